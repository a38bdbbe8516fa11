package results

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// quizSection is one quiz's part of the page.
type quizSection struct {
	Name                                   string
	Games, Won, Questions, Answered, Right int
	Endings                                []ending
	Bands                                  []band
	Students                               []studentRow
	UnderHalf                              int // students
	// Missed has the hardest first. Nobody got one of Known wrong, and nobody reached those of Unasked.
	Missed, Known, Unasked []questionCard
}

// ending is how some games ended.
type ending struct {
	Class, Words string
	Games        int
}

// band is the students whose share of right answers is in one range.
type band struct {
	Label            string
	Students, Height int // the height is a percentage
	UnderHalf        bool
}

type studentRow struct {
	Name                         string
	Games, Best, Answered, Right int
	UnderHalf                    bool
	Endings                      []ending
}

type questionCard struct {
	Rank             int
	Text, Answer     string
	Answered, Missed int
	Choices          []choiceRow
	// Misleading is set if a wrong answer is so popular that the key may be at fault.
	Misleading bool
}

type choiceRow struct {
	Text             string
	Times            int
	Right, Converted bool
}

func newQuizSection(name string, students, questions []*tally) quizSection {
	s := quizSection{Name: name, Questions: len(questions)}
	outcomes := map[string]int{}
	slices.SortFunc(students, alphabetical)
	for _, t := range students {
		row := studentRow{
			Name: t.name, Games: t.games, Best: t.best, Answered: t.right + t.missed, Right: t.right,
			UnderHalf: t.right < t.missed, Endings: endingsOf(t.outcomes),
		}
		s.Students = append(s.Students, row)
		s.Games += row.Games
		s.Answered += row.Answered
		s.Right += row.Right
		if row.UnderHalf {
			s.UnderHalf++
		}
		for outcome, games := range t.outcomes {
			outcomes[outcome] += games
		}
	}
	s.Won = outcomes[outcomeWon]
	s.Endings, s.Bands = endingsOf(outcomes), bandsOf(s.Students)

	slices.SortFunc(questions, hardestFirst)
	for i, t := range questions {
		switch card := newQuestionCard(i+1, t); {
		case card.Missed > 0:
			s.Missed = append(s.Missed, card)
		case card.Answered > 0:
			s.Known = append(s.Known, card)
		default:
			s.Unasked = append(s.Unasked, card)
		}
	}
	return s
}

// endingsOf lists the outcomes that occur, the best first.
func endingsOf(outcomes map[string]int) []ending {
	return slices.DeleteFunc([]ending{
		{"won", "Won", outcomes[outcomeWon]},
		{"short", "Too few right", outcomes[outcomeFellShort]},
		{"fell", "Base fell", outcomes[outcomeLost]},
		{"left", "Unfinished", outcomes[outcomeUnfinished]},
		{"left", "Not stated", outcomes[""]},
	}, func(e ending) bool { return e.Games == 0 })
}

// bandsOf sorts the students who answered anything into tenths. The last band includes 100%.
func bandsOf(students []studentRow) []band {
	const count = 10
	bands := make([]band, count)
	tallest := 0
	for _, s := range students {
		if s.Answered > 0 {
			b := &bands[min(count*s.Right/s.Answered, count-1)]
			b.Students++
			tallest = max(tallest, b.Students)
		}
	}
	for i := range bands {
		bands[i].Label = fmt.Sprint(100 * i / count)
		bands[i].Height = percent(bands[i].Students, tallest)
		bands[i].UnderHalf = i < count/2
	}
	return bands
}

// alphabetical puts Émile among the Es.
func alphabetical(a, b *tally) int {
	letters := func(t *tally) string { return norm.NFD.String(strings.ToLower(t.name)) }
	return strings.Compare(letters(a), letters(b))
}

// hardestFirst orders by miss rate, and then by how many answers bear that out.
func hardestFirst(a, b *tally) int {
	missRate := func(t *tally) int { return 10_000 * t.missed / max(t.right+t.missed, 1) }
	return cmp.Or(missRate(b)-missRate(a), b.missed-a.missed, b.right-a.right, byName(a, b), strings.Compare(a.name, b.name))
}

func newQuestionCard(rank int, t *tally) questionCard {
	const tooManyForChance = 3
	card := questionCard{Rank: rank, Text: t.spacedName, Answer: t.spacedAnswer, Answered: t.right + t.missed, Missed: t.missed}
	card.Choices = []choiceRow{{Text: t.spacedAnswer, Times: t.right, Right: true}}
	for _, text := range slices.Sorted(maps.Keys(t.wrong)) {
		times := t.wrong[text]
		card.Choices = append(card.Choices, choiceRow{Text: cmp.Or(text, "(not recorded)"), Times: times, Converted: isLost(text)})
		card.Misleading = card.Misleading || text != "" && times > t.right && times >= tooManyForChance
	}
	slices.SortStableFunc(card.Choices, func(a, b choiceRow) int { return b.Times - a.Times })
	return card
}
