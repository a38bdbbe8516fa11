package bank

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"upright/gamestate/game"
	"upright/internal/lazyregexp"
	"upright/internal/quiz/markup"
	"upright/internal/quiz/table"
)

var (
	// tightSeparator matches what parts the cells of a table, as against the words of a sentence.
	tightSeparator = lazyregexp.New(`\t|[,;][^ ]|\?[,;]|^"|"$|\|`)
	thousands      = lazyregexp.New(`(\s\d{1,3})(,\d{3})+\b`)
	// sentence matches a line whose commas are punctuation.
	sentence = lazyregexp.New(`^[^,?:_]*, .*[.!?]$|, (and|but|or|which|that|such as|so|with|without) `)
)

// cutter parts a line into the two sides of a card.
type cutter func(line string) (front, back string, ok bool)

// cardCutter returns nil unless a text is flashcards that would be cut at their commas if read as CSV.
func cardCutter(text string) cutter {
	lines := strings.FieldsFunc(text[:min(len(text), 64<<10)], func(r rune) bool { return r == '\n' })
	for _, separator := range []string{";", " - ", " – ", ": ", ",", ", "} {
		cut := func(line string) (front, back string, ok bool) { return strings.Cut(line, separator) }
		cards, commas := 0, 0
		for _, line := range lines {
			front, back, ok := cut(strings.TrimSpace(line))
			switch {
			case !ok, tightSeparator().MatchString(front), tightSeparator().MatchString(thousands().ReplaceAllString(back, "$1")):
			case separator == ";" && strings.Contains(back, ";"), separator == "," && strings.HasPrefix(back, " "):
			case separator == ", " && !sentence().MatchString(line):
			default:
				cards++
				commas += min(strings.Count(line, ", "), 1)
			}
		}
		if 3*cards > 2*len(lines) && (commas > 0 || len(separator) > 1) {
			return cut
		}
	}
	return nil
}

func cardTable(text string, cut cutter) (t table.Table, err error) {
	number := 0
	for line := range strings.Lines(text) {
		number++
		front, back, _ := cut(line)
		if row, filled := table.NewRow(number, []string{front, back}); filled {
			t.Rows = append(t.Rows, row)
		}
		if len(t.Rows) > maxRows {
			return t, table.ErrTooLong
		}
	}
	return t, nil
}

// ankiDirective matches a line at the top of Anki's export, such as "#tags column:3".
var ankiDirective = lazyregexp.New(`^"?#(separator|html|columns|tags|deck|notetype|(?:guid|notetype|deck|tags) column):([^\n"]*)[^\n]*\n`)

// ankiTable keeps the first two fields of each note, which are its front and its back.
func ankiTable(text string) (table.Table, markup.Kind, error) {
	kind, blank := markup.Undeclared, ""
	var bookkeeping []int // columns
	for {
		match := ankiDirective().FindStringSubmatch(text)
		if match == nil {
			break
		}
		value := strings.Trim(match[2], " \t,;")
		if column, err := strconv.Atoi(value); err == nil && strings.HasSuffix(match[1], " column") {
			bookkeeping = append(bookkeeping, column-1)
		}
		if match[1] == "html" && value == "true" {
			kind = markup.HTML
		}
		text, blank = text[len(match[0]):], blank+"\n"
	}
	t, err := table.ReadCSV(blank+text, func(table.Row) bool { return false }, maxRows)
	for _, row := range t.Rows {
		fields := 0
		for column := range row.Cells {
			if slices.Contains(bookkeeping, column) || fields == 2 {
				row.Cells[column] = ""
			} else {
				fields++
			}
		}
	}
	return t, kind, err
}

// A card's wrong answers are drawn from the backs that are nearest to its own in length,
// so that length gives nothing away.
const (
	wrongPerCard = 3
	nearestBacks = 12
)

var cloze = lazyregexp.New(`\{\{c\d+::`)

// drawWrongAnswers completes drafts that have only a right answer. The draw is the same each time.
func drawWrongAnswers(cards []draft) {
	var deck []*draft
	for i := range cards {
		card := &cards[i]
		if cloze().MatchString(card.text.Text) {
			card.skip = notSingleChoice("a cloze card")
		}
		if card.skip == "" && len(card.choices) == 1 && card.makePlain() {
			deck = append(deck, card)
		}
	}
	back := func(card *draft) string { return card.choices[0].Text }
	slices.SortStableFunc(deck, func(a, b *draft) int { return cmp.Compare(len(back(a)), len(back(b))) })
	// Two cards may have the same front, and then either back is right.
	answers := map[[2]string]bool{}
	pair := func(front, back string) [2]string { return [2]string{strings.ToLower(front), strings.ToLower(back)} }
	var backs []string
	place := map[string]int{}
	for _, card := range deck {
		answers[pair(card.text.Text, back(card))] = true
		if _, seen := place[back(card)]; !seen {
			place[back(card)] = len(backs)
			backs = append(backs, back(card))
		}
	}
	random := game.Rand(1)
	for _, card := range deck {
		start := game.Clamp(place[back(card)]-nearestBacks/2, 0, max(len(backs)-nearestBacks, 0))
		near := slices.Clone(backs[start:min(start+nearestBacks, len(backs))])
		near = slices.DeleteFunc(near, func(other string) bool { return answers[pair(card.text.Text, other)] })
		game.Shuffle(&random, near)
		for _, other := range near[:min(len(near), wrongPerCard)] {
			card.choices = append(card.choices, choice{Passage: markup.Passage{Text: other, Kind: markup.Literal}})
		}
	}
}

// makePlain converts both sides of a card, so that one which cannot be shown is not lent to others.
func (d *draft) makePlain() (ok bool) {
	reader := markup.NewReader(d.text, []markup.Passage{d.choices[0].Passage})
	for _, side := range []*markup.Passage{&d.text, &d.choices[0].Passage} {
		text, reason := reader.Plain(*side)
		if reason != "" || text == "" {
			d.skip = cmp.Or(reason, "one side of it is empty")
			return false
		}
		*side = markup.Passage{Text: text, Kind: markup.Literal}
	}
	return true
}
