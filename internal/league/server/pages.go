package server

import (
	"cmp"
	"database/sql"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/daily"
	"upright/internal/league/api"
	"upright/internal/store/scores"
)

var errNoTable = refuseForGood(http.StatusNotFound, errors.New("there is no such table"))

// showcase is a board's first entries, and the picture of its top game if that has been drawn.
type showcase struct {
	api.Page
	Picture string
}

// Name is the board's caption, but shorter for the one that a new game goes to.
func (s showcase) Name() string {
	for title, rules := range catalog.All() {
		if s.Board == scores.BoardOf(game.Defaults(title, rules)) {
			return title.Caption(rules)
		}
	}
	return s.Board.Caption()
}

func readShowcase(tx *sql.Tx, board scores.Board, rows int) (s showcase, err error) {
	s.Page, err = readBoard(tx, board, true, top(rows))
	if len(s.Entries) > 0 {
		s.Picture, err = pictureOf(tx, s.Entries[0].ID)
	}
	return s, err
}

func (s *Server) frontOrBoardPage(tx *sql.Tx, query url.Values) (page, error) {
	if query.Has("board") || query.Has("game") {
		return s.boardPage(tx, query)
	}
	return s.frontPage(tx)
}

func (s *Server) frontPage(tx *sql.Tx) (page, error) {
	const tries, standings, podium, records = 5, 10, 3, 6
	var body struct {
		Today   dayView
		Month   api.Month
		Records []api.Entry
		Tables  []showcase
	}
	var dayErr, monthErr, recordsErr error
	body.Today, dayErr = s.viewDay(tx, url.Values{"per_page": {strconv.Itoa(tries)}})
	body.Month, monthErr = readMonth(tx, s.today().Time().Format(monthLayout), top(standings))
	body.Records, recordsErr = readRecords(tx, records)
	for title, rules := range catalog.All() {
		table, err := readShowcase(tx, scores.BoardOf(game.Defaults(title, rules)), podium)
		// A league that has just been upgraded has its scores on an earlier revision's table.
		for earlier := rules.Revision - 1; earlier > 0 && err == nil && table.Total == 0; earlier-- {
			var older showcase
			older, err = readShowcase(tx, scores.BoardOf(game.Defaults(title, rules.At(earlier))), podium)
			if older.Total > 0 {
				table = older
			}
		}
		if err != nil {
			return page{}, err
		}
		if table.Total > 0 || rules == title.RuleSets[0] {
			body.Tables = append(body.Tables, table)
		}
	}
	return page{Template: "front.html", Heading: "Home", Section: ".", Body: body}, cmp.Or(dayErr, monthErr, recordsErr)
}

type boardLink struct {
	Text    string
	Board   scores.Board
	Current bool
}

type boardView struct {
	api.Page
	Best   bool
	Leader showcase
	Pager  pager
	// Usual has the tables of the newest rules, and Others the rest of the game's.
	Usual, Others []boardLink
}

func (s *Server) boardPage(tx *sql.Tx, query url.Values) (page, error) {
	if !query.Has("revision") {
		query.Set("revision", catalog.Latest)
	}
	table, err := s.board(tx, query)
	if err != nil {
		return page{}, err
	}
	if day := dayOf(table.Board); day != "" {
		return s.dayPage(tx, url.Values{"date": {day}})
	}
	// A board that nobody has played is not named, or a link could put any words on the page.
	if table.Total == 0 && !slices.Contains(scores.StandardBoards(), table.Board) {
		return page{}, errNoTable
	}
	view := boardView{Page: table, Best: bestIn(query)}
	list := url.Values{"board": {string(table.Board)}}
	if view.Best {
		list.Set("best", "1")
	}
	view.Pager = pagerFor(table.Paging, list, query)
	view.Leader, err = readShowcase(tx, table.Board, 1)
	if err != nil {
		return page{}, err
	}
	boards, err := readBoards(tx)
	view.Usual, view.Others = linksBeside(table.Board, boards)
	return page{Template: "board.html", Heading: table.Board.Caption(), Section: gameOf(table.Board), Body: view}, err
}

// linksBeside picks the boards of the same game as one that is shown.
func linksBeside(shown scores.Board, boards []scores.Board) (usual, others []boardLink) {
	title, _, _ := catalog.Find(gameOf(shown), "") // boardIn has found it
	var newest []scores.Board
	for _, rules := range title.RuleSets {
		options := game.Defaults(title, rules)
		for _, options.Difficulty = range rules.Difficulties() {
			newest = append(newest, scores.BoardOf(options))
		}
	}
	for _, board := range boards {
		if gameOf(board) != title.ID {
			continue
		}
		text := strings.TrimLeft(strings.TrimPrefix(board.Caption(), title.Name), ", ")
		if slices.Contains(newest, board) {
			text, _, _ = strings.Cut(text, "revision ")
			usual = append(usual, boardLink{cmp.Or(strings.TrimRight(text, ", "), "Standard"), board, board == shown})
		} else {
			others = append(others, boardLink{cmp.Or(text, "Standard"), board, board == shown})
		}
	}
	return usual, others
}

func (s *Server) playerPage(tx *sql.Tx, query url.Values) (page, error) {
	const shownPictures = 4
	player, err := s.player(tx, query)
	if err != nil {
		return page{}, err
	}
	body := struct {
		api.Player
		Held     int // tables that it tops
		Pictures []showcase
		Pager    pager
	}{Player: player, Pager: pagerFor(player.Paging, url.Values{"name": {player.Name}}, query)}
	for _, best := range player.Bests {
		if best.Rank > 1 {
			break
		}
		body.Held++
		if len(body.Pictures) < shownPictures {
			held, err := readShowcase(tx, best.Board, 1)
			if err != nil {
				return page{}, err
			}
			body.Pictures = append(body.Pictures, held)
		}
	}
	return page{Template: "player.html", Heading: shownName(player.Name), Body: body}, nil
}

func (s *Server) recordsPage(tx *sql.Tx, query url.Values) (page, error) {
	records, err := s.records(tx, query)
	return page{Template: "records.html", Heading: "Recent records", Section: "records", Body: records.Entries}, err
}

type dayView struct {
	api.Day
	Challenge      daily.Challenge
	Picture        string
	Pager          pager
	Today          bool
	Previous, Next string // dates, or ""
}

func (s *Server) viewDay(tx *sql.Tx, query url.Values) (dayView, error) {
	day, err := s.day(tx, query)
	if err != nil {
		return dayView{}, err
	}
	date, _ := daily.Parse(day.Date) // we wrote it
	view := dayView{Day: day, Challenge: daily.On(date), Today: date == s.today()}
	view.Pager = pagerFor(day.Paging, url.Values{"date": {day.Date}}, query)
	if date > 0 {
		view.Previous = (date - 1).String()
	}
	if date < s.today() {
		view.Next = (date + 1).String()
	}
	first, err := readDay(tx, date, top(1))
	if len(first.Tries) > 0 {
		view.Picture, err = pictureOf(tx, first.Tries[0].ID)
	}
	return view, err
}

func (s *Server) dayPage(tx *sql.Tx, query url.Values) (page, error) {
	view, err := s.viewDay(tx, query)
	return page{Template: "day.html", Heading: "Daily challenge, " + shortDate(view.Date), Section: "daily", Body: view}, err
}

func (s *Server) monthPage(tx *sql.Tx, query url.Values) (page, error) {
	month, err := s.month(tx, query)
	if err != nil {
		return page{}, err
	}
	type playedDay struct {
		api.Day
		Challenge daily.Challenge
	}
	body := struct {
		api.Month
		Pager          pager
		Days           []playedDay // the newest first
		Previous, Next string      // months, or ""
		PlacePoints    []int
	}{Month: month, Pager: pagerFor(month.Paging, url.Values{"month": {month.Month}}, query), PlacePoints: placePoints}
	first, _ := daily.Parse(month.Month + "-01") // we wrote it
	following := daily.DateOf(first.Time().AddDate(0, 1, 0))
	if first > 0 {
		body.Previous = (first - 1).Time().Format(monthLayout)
	}
	if following <= s.today() {
		body.Next = following.Time().Format(monthLayout)
	}
	for date := min(following-1, s.today()); date >= first; date-- {
		day, err := readDay(tx, date, top(1))
		if err != nil {
			return page{}, err
		}
		if day.Total > 0 {
			body.Days = append(body.Days, playedDay{day, daily.On(date)})
		}
	}
	return page{Template: "month.html", Heading: first.Time().Format("January 2006"), Section: "month", Body: body}, nil
}
