package bank

import (
	"slices"
	"strings"

	"upright/internal/lazyregexp"
)

var (
	// allOrNone matches "all of the above" and its kin, in a few languages.
	allOrNone = lazyregexp.New(`(?i)^(all|none|both|neither|any|either)\b.*\b(above|these|previous|preceding|them|the (other|answer|option)s)\b|^(both|neither|all|none)\.?$|` +
		`^(alle|keine)\b.*\b(oben|obigen|genannten|davon)|ci-dessus|^(todas|todos|ninguna|ninguno|nenhuma)\b.*\banteriores|выше ?перечисленн`)
	// namesOthers matches "A and C" or "both 1 and 2", and "all of the below".
	namesOthers = lazyregexp.New(`(?i)^((both|only|either|neither|answers?|options?) )*\(?[a-f]\)?(, ?\(?[a-f]\)?)*,? (and|or|nor|&|und|et|y) \(?[a-f]\)?( only| are \w+)?\.?$|` +
		`^(both|answers|options) [1-6] and [1-6]|^(all|none) of the (below|following)`)
	// mayNameOthers is a looser namesOthers. It is used only where the file gives an
	// order, since a false match then does no more than keep that order.
	mayNameOthers = lazyregexp.New(`\b[A-F]\)?,? ?(and|or|nor|but not|&|\+|,|und|et|y) ?\(?[A-F]\b|\([A-Fa-f]\)|(?i:\b(answer|option|choice)s? [a-f1-6]\b)`)
)

// sortRank puts ordinary answers first, then those that refer to others, then "none of these".
func sortRank(answer string) int {
	switch lower := strings.ToLower(answer); {
	case !allOrNone().MatchString(answer) && !namesOthers().MatchString(answer):
		return 0
	case strings.HasPrefix(lower, "n") || strings.HasPrefix(lower, "keine"):
		return 2
	default:
		return 1
	}
}

// keptInPlace returns how many choices at the end of the list must not be shuffled.
func keptInPlace(choices []string, ordered bool) int {
	if ordered || slices.ContainsFunc(choices, namesOthers().MatchString) {
		return len(choices)
	}
	if first := slices.IndexFunc(choices, allOrNone().MatchString); first >= 0 {
		return len(choices) - first
	}
	return 0
}

// ownLabel matches the "B." or "(2)" that a choice may start with, and has its letter or figure.
var ownLabel = lazyregexp.New(`^\(?(?:([A-Ha-h])(?:\)|(?:[.:]|->)\s)|([1-8])[.)]\s)`)

// dropLabels takes off the labels of choices that all have one, since the game shuffles them
// and gives its own. The choices are put in the labels' order, to which one of them may refer.
func dropLabels(choices []option) (dropped bool) {
	const letters, figures = "ABCDEFGH", "12345678"
	labels, texts := make([]string, len(choices)), make([]string, len(choices))
	for i, c := range choices[:min(len(choices), 9)] {
		match := ownLabel().FindStringSubmatch(c.text)
		if match == nil {
			return false
		}
		text := strings.TrimSpace(c.text[len(match[0]):])
		if text == "" || slices.Contains(texts, text) { // as in 1. Mai and 2. Mai
			return false
		}
		labels[i], texts[i] = strings.ToUpper(match[1]+match[2]), text
	}
	run := strings.Join(slices.Sorted(slices.Values(labels)), "")
	if len(run) != len(choices) || !strings.HasPrefix(letters, run) && !strings.HasPrefix(figures, run) {
		return false
	}
	if !slices.IsSorted(labels) && !slices.ContainsFunc(choices, func(c option) bool { return !speciesName().MatchString(c.text) }) {
		return false
	}
	for i, c := range slices.Clone(choices) {
		c.text = texts[i]
		choices[strings.Index(run, labels[i])] = c
	}
	return true
}

var speciesName = lazyregexp.New(`^[A-Z]\. [a-z]+$`)
