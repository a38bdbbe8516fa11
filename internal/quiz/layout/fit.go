package layout

import (
	"slices"
	"strings"
)

// fits reports whether a row is what the layout would lead one to expect.
func (l Layout) fits(r row) bool {
	answers := l.answersIn(r)
	key := r.Cell(l.keyColumn(r))
	switch kind := l.key(); {
	case kind == Right:
		namesColumn := len(key) > 1 && !isNumber(key) && max(l.place(NumberKey, key, answers), l.place(LetterKey, key, answers)) >= 0
		return !namesColumn && fitsAsRight(answer{Cell: Cell{Text: key}, look: r.Looks[l.keyColumn(r)]}, answers)
	case count(answers, isFilled) < 2:
		return false
	case kind == Unused:
		return placeByMark(answers) >= 0
	default:
		return l.place(kind, key, answers) >= 0 || kind != TextKey && isSeveralKeys(key) && isLetter(key[:1]) == (kind == LetterKey)
	}
}

func (l Layout) repeatsExactly(r row) bool {
	key := unlabelled(strings.TrimPrefix(r.Cell(l.keyColumn(r)), l.keyPrefix))
	return slices.ContainsFunc(l.answersIn(r), func(a answer) bool { return unlabelled(a.Text) == key })
}

// hasAnswers is false for a row of another kind of question, such as one with a gap to fill.
func (l Layout) hasAnswers(r row) bool {
	return l.key() == Right || count(l.answersIn(r), isFilled) > 1
}

// fitsAsRight is false if some cell looks like a key: it repeats another, is marked, or is a
// lone letter or figure among words.
func fitsAsRight(right answer, wrong []answer) bool {
	all := slices.DeleteFunc(slices.Concat([]answer{right}, wrong), func(a answer) bool { return !isFilled(a) })
	if right.Text == "" || placeByMark(all) > 0 {
		return false
	}
	all = all[:min(len(all), maxColumns)]
	seen := map[string]bool{}
	for _, cell := range all {
		if seen[unlabelled(cell.Text)] || len(all) > 2 && len(cell.Text) < 16 && isOddOneOut(cell, all) {
			return false
		}
		seen[unlabelled(cell.Text)] = true
	}
	return true
}

func isOddOneOut(cell answer, all []answer) bool {
	bare := keyWrapping().ReplaceAllString(strings.ToLower(cell.Text), "")
	switch {
	case isLetter(bare):
		return count(all, func(a answer) bool { return isLetter(a.Text) || len(a.Text) == 2 && !hasDigit(a.Text) }) <= 1
	case len(bare) == 1 && hasDigit(bare):
		return count(all, func(a answer) bool { return isNumber(a.Text) }) <= 1 || most(all, func(a answer) bool { return !hasDigit(a.Text) })
	default:
		return false
	}
}

// rightText is the answer that a layout takes from a row, or "".
func (l Layout) rightText(r row) string {
	e := l.entry(r)
	if e.Skip != "" {
		return ""
	}
	return unlabelled(star().ReplaceAllString(e.Choices[e.Right].Text, ""))
}

// agree reports whether two layouts never take different answers from a row.
func agree(a, b Layout) bool {
	return !slices.ContainsFunc(a.sheet.judged, func(r row) bool {
		one, other := a.rightText(r), b.rightText(r)
		return one != other && one != "" && other != ""
	})
}

// echoesChoices reports whether a column of right answers is often one of the supposed wrong
// ones, word for word or nearly. Then it may be a key that is written loosely.
func (l Layout) echoesChoices() bool {
	rows := l.sheet.judged
	echoes := func(like func(right, wrong string) bool) int {
		return count(rows, func(r row) bool {
			right := r.fold(l.column(Right))
			return right != "" && slices.ContainsFunc(l.answersIn(r), func(a answer) bool { return like(right, a.folded) })
		})
	}
	same := func(right, wrong string) bool { return right == wrong }
	within := func(right, wrong string) bool {
		return min(len(right), len(wrong)) > 3 && (strings.Contains(right, wrong) || strings.Contains(wrong, right))
	}
	return 10*echoes(same) > len(rows) || 2*echoes(within) > len(rows)
}
