package results

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"upright/gamestate/game"
	"upright/internal/lazyregexp"
	"upright/internal/quiz/markup"
	"upright/internal/quiz/table"
	"upright/internal/textfile"
)

// The limits of a result file, which may hold a whole class's games.
const (
	maxBytes = 10 << 20
	maxRows  = 200_000
)

var errNotResult = errors.New("it is not a result file")

// playedGame is a Result as it has come back.
type playedGame struct {
	path              string
	id, student, quiz string
	score             int
	scoreCell         string
	scored            bool // the cell could be read
	outcome, date     string
	marks             []mark
}

func (g *playedGame) setScore(cell string) {
	score, ok := wholeNumber(cell)
	g.score, g.scoreCell, g.scored = score, cell, ok
}

func (g *playedGame) answered() (n int) {
	for _, m := range g.marks {
		if m.result != markNotAsked {
			n++
		}
	}
	return n
}

// isLaterThan reports whether g went on from where another file of the same game was left.
func (g *playedGame) isLaterThan(other *playedGame) bool {
	return other.outcome == outcomeUnfinished && (g.outcome != outcomeUnfinished || g.answered() > other.answered())
}

type mark struct {
	question, answer, result string
	// These keep their indents and empty lines, for the page.
	spacedQuestion, spacedAnswer, given string
}

func readFile(path string) (games []*playedGame, err error) {
	tables, err := readTables(path)
	if errors.Is(err, textfile.ErrTooLarge) || errors.Is(err, table.ErrTooLong) {
		return nil, errors.New("it has more than 10 MB, or 200,000 rows")
	} else if err != nil {
		return nil, err
	}
	reader := gameReader{path: path, byID: map[string]*playedGame{}}
	for _, t := range tables {
		reader.columns = nil
		for _, row := range t.Rows {
			if err := reader.read(row); err != nil {
				return nil, err
			}
		}
	}
	if len(reader.games) == 0 {
		return nil, errNotResult
	}
	return reader.games, nil
}

func readTables(path string) ([]table.Table, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, errNotResult
	}
	file, err := textfile.ReadFile(path, maxBytes)
	switch {
	case err != nil:
		return nil, err
	case table.IsWorkbook(file):
		return table.ReadWorkbook(file, maxRows)
	case bytes.HasPrefix(file, []byte("PK\x03\x04")), bytes.HasPrefix(file, []byte("\xd0\xcf\x11\xe0")):
		return nil, errors.New("it is an archive, or a workbook that is not .xlsx: unpack it, or save it as .xlsx or CSV")
	}
	t, err := table.ReadCSV(string(textfile.Decode(file)), isHeader, maxRows)
	return []table.Table{t}, err
}

func headingOf(cell string) string {
	return strings.ToLower(strings.Join(strings.Fields(strings.NewReplacer("_", " ", "-", " ").Replace(cell)), " "))
}

func isHeader(row table.Row) bool {
	has := func(name string) bool {
		return slices.ContainsFunc(row.Cells, func(cell string) bool { return strings.EqualFold(cell, name) })
	}
	return has("student") && has("question") && has("result") && has("game")
}

// gameReader gathers the rows of one file into games.
type gameReader struct {
	path    string
	columns map[string]int // by heading; nil above the header
	games   []*playedGame
	byID    map[string]*playedGame
}

var gameID = lazyregexp.New(`^g[0-9a-f]+$`)

func (r *gameReader) read(row table.Row) error {
	if isHeader(row) {
		r.columns = map[string]int{}
		for column, cell := range slices.Backward(row.Cells) {
			r.columns[headingOf(cell)] = column
		}
		return nil
	}
	if r.columns == nil {
		return nil
	}
	if row.Broken {
		return fmt.Errorf("line %d: a quotation mark has no partner", row.Line)
	}
	spaced := func(name string) string {
		if column, found := r.columns[name]; found {
			return unescapeFormulas(row.Cell(column))
		}
		return ""
	}
	cell := func(name string) string { return markup.Tidy(spaced(name)) }
	id, result := strings.ToLower(cell("game")), strings.ToLower(cell("result"))
	marked := result == markRight || result == markWrong || result == markNotAsked
	if !marked && !slices.ContainsFunc(row.Cells, gameID().MatchString) {
		return nil // a row of totals, or a remark
	}
	if format, _ := wholeNumber(cell("format")); format > 1 {
		return fmt.Errorf("line %d %w", row.Line, game.ErrTooNew)
	}
	if !marked {
		return fmt.Errorf("line %d: the result is %.20q, not right, wrong or not asked", row.Line, result)
	}
	if id == "" {
		return fmt.Errorf("line %d: its game column is empty", row.Line)
	}
	outcome := strings.ToLower(cell("outcome"))
	if !slices.Contains([]string{"", outcomeWon, outcomeLost, outcomeFellShort, outcomeUnfinished}, outcome) {
		return fmt.Errorf("line %d: the outcome is %.20q, not won, lost, too few right or unfinished", row.Line, outcome)
	}
	g := r.byID[id]
	if g == nil {
		g = &playedGame{path: r.path, id: id, student: cmp.Or(cell("student"), NoName), quiz: cell("quiz"), outcome: outcome, date: cell("date")}
		g.setScore(cell("score"))
		r.byID[id], r.games = g, append(r.games, g)
	}
	g.marks = append(g.marks, mark{
		question: cell("question"), answer: cell("right answer"), result: result,
		spacedQuestion: spaced("question"), spacedAnswer: spaced("right answer"), given: spaced("answer given"),
	})
	return nil
}

// formattedWhole has the figures of a whole number that may have thousands marks, and decimals that are zero.
var formattedWhole = lazyregexp.New(`^\+?([0-9]{1,3}(?:[,. '’][0-9]{2,3})*[,. '’][0-9]{3}|[0-9]+)(?:[.,]00?)?$`)

func wholeNumber(cell string) (n int, ok bool) {
	match := formattedWhole().FindStringSubmatch(cell)
	if match == nil {
		return 0, false
	}
	n, err := strconv.Atoi(notFigures().ReplaceAllString(match[1], ""))
	return n, err == nil
}

var notFigures = lazyregexp.New(`[^0-9]+`)
