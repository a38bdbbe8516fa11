package bank

import (
	"fmt"
	"slices"
	"strings"

	"upright/gamestate/game"
	"upright/internal/quiz/layout"
	"upright/internal/quiz/markup"
)

// Unsettled is the error for a spreadsheet whose right answers would be a guess.
type Unsettled struct {
	Place
	Why      string
	Readings []Reading // the likeliest first
	Warnings []string
}

// Reading is one way that it could be meant.
type Reading struct {
	Columns string // the setting that chooses it
	About   string
	// Example is from a row on which the readings differ, if there is one. It has no text if none can be played.
	Example game.Question
}

func (u *Unsettled) Error() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s: %s.\n", u.Place, u.Why)
	for i, r := range u.Readings {
		fmt.Fprintf(&text, "%d. Perhaps %s.\n", i+1, r.About)
		if q := r.Example; q.Text != "" {
			fmt.Fprintf(&text, "   Then %s.\n", Outline(q))
		}
		fmt.Fprintf(&text, "   columns = %q\n", r.Columns)
	}
	for _, warning := range u.Warnings {
		text.WriteString(warning + "\n")
	}
	text.WriteString("To settle it, put the right columns line in a .toml file of the same name, or give its value to --columns")
	return text.String()
}

// Outline gives a question and its answer on one line.
func Outline(q game.Question) string {
	return fmt.Sprintf("%q has the answer %q", shortened(q.Text), shortened(q.Choices[q.Right]))
}

func shortened(text string) string {
	const most = 80
	letters := []rune(strings.Join(strings.Fields(text), " "))
	if len(letters) > most {
		return string(letters[:most-1]) + "…"
	}
	return string(letters)
}

// sampleRows is how many are searched for an example.
const sampleRows = 50

func newUnsettled(doubt *layout.Unsettled, sheet string, kind markup.Kind, warnings []string) *Unsettled {
	u := &Unsettled{Place: Place{doubt.Line, sheet}, Why: doubt.Why, Warnings: warnings}
	var samples []map[int]game.Question // by line
	var lines []int
	for _, l := range doubt.Layouts {
		sample := map[int]game.Question{}
		drafts := draftsOf(l, sheet, kind)
		for _, d := range drafts[:min(len(drafts), sampleRows)] {
			if q, reason := d.finish(); reason == "" {
				sample[d.Line] = q
				lines = append(lines, d.Line)
			}
		}
		samples = append(samples, sample)
	}
	slices.Sort(lines)
	telling := slices.IndexFunc(lines, func(line int) bool { return allDiffer(samples, line) })
	for i, l := range doubt.Layouts {
		line := max(telling, slices.IndexFunc(lines, func(line int) bool { return samples[i][line].Text != "" }))
		reading := Reading{Columns: l.Setting(), About: l.String()}
		if line >= 0 {
			reading.Example = samples[i][lines[line]]
		}
		u.Readings = append(u.Readings, reading)
	}
	return u
}

// allDiffer reports whether each sample has a question on a line, and no two have the same answer to it.
func allDiffer(samples []map[int]game.Question, line int) bool {
	seen := map[string]bool{}
	for _, sample := range samples {
		q, found := sample[line]
		if !found || seen[q.Choices[q.Right]] {
			return false
		}
		seen[q.Choices[q.Right]] = true
	}
	return true
}
