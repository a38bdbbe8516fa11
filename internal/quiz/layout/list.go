package layout

import (
	"slices"
	"strings"

	"upright/internal/lazyregexp"
)

// quoted stands for the separator of a list that a script has written: ['a', 'b'], or {"A": "a", "B": "b"}.
const quoted = "[]"

var quotedItem = lazyregexp.New(`"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'`)

func isQuotedList(cell string) bool {
	return len(cell) > 1 && strings.ContainsAny(cell[:1], "[{") && strings.ContainsAny(cell[len(cell)-1:], "]}") &&
		strings.ContainsAny(cell[1:2], `"']}`)
}

// separatorOf returns what parts the items in a column of lists, or "" if it has none.
func (s *sheet) separatorOf(column int) string {
	cells := s.cells(column)
	if nearlyAll(cells, isQuotedList) {
		return quoted
	}
	for _, separator := range []string{"\n", "||", "|", ";", ", ", ","} {
		if most(cells, func(cell string) bool { return strings.Contains(cell, separator) }) {
			return separator
		}
	}
	return ""
}

var unescape = strings.NewReplacer(`\\`, `\`, `\"`, `"`, `\'`, `'`, `\n`, "\n")

func splitList(cell, separator string) (items []string) {
	switch separator {
	case "":
		return []string{cell}
	case quoted:
		return splitQuoted(cell)
	default:
		for item := range strings.SplitSeq(cell, separator) {
			items = append(items, strings.TrimSpace(item))
		}
	}
	return items
}

// splitQuoted returns nothing for a list with an item that is not quoted, or with labels
// that are out of order, since a key would then count wrongly.
func splitQuoted(cell string) (items []string) {
	if strings.Trim(quotedItem().ReplaceAllString(cell, ""), "[]{},: \n") != "" {
		return nil
	}
	var labels []string
	for i, match := range quotedItem().FindAllStringSubmatch(cell, -1) {
		item := unescape.Replace(match[1] + match[2])
		if cell[0] == '{' && i%2 == 0 {
			labels = append(labels, item)
		} else {
			items = append(items, item)
		}
	}
	if !slices.IsSorted(labels) {
		return nil
	}
	return items
}
