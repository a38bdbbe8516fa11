package server

import (
	"cmp"
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"time"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/daily"
	"upright/internal/store/scores"
)

func windowIn(query url.Values) (window, error) {
	const usualSize, maxSize, maxPage = 25, 100, 100_000_000
	number := func(name string, usual, most int) (int, error) {
		n, err := strconv.Atoi(cmp.Or(query.Get(name), strconv.Itoa(usual)))
		if err != nil || n < 1 || n > most {
			return 0, fmt.Errorf("%s is a number from 1 to %d", name, most)
		}
		return n, nil
	}
	page, pageErr := number("page", 1, maxPage)
	size, sizeErr := number("per_page", usualSize, maxSize)
	return window{page, size}, cmp.Or(pageErr, sizeErr)
}

func bestIn(query url.Values) bool {
	best, _ := strconv.ParseBool(query.Get("best")) // anything else is no
	return best
}

// dateIn is today unless a date is given. A day that has not begun stays a surprise.
func dateIn(query url.Values, now time.Time) (daily.Date, error) {
	date, err := daily.Parse(cmp.Or(query.Get("date"), daily.DateOf(now).String()))
	if err == nil && date > lastOpen(now) {
		return 0, fmt.Errorf("%s is in the future", date)
	}
	return date, err
}

// monthIn returns the first day of the month that is given, or of this one.
func monthIn(query url.Values, now time.Time) (daily.Date, error) {
	month := cmp.Or(query.Get("month"), now.UTC().Format(monthLayout))
	first, err := daily.Parse(month + "-01")
	if err != nil || first > lastOpen(now) {
		return 0, fmt.Errorf("%.20q is not a month that has begun: write it like 2026-12", month)
	}
	return first, nil
}

// boardIn takes a board's whole name, or else the game, rules, revision and difficulty of a standard one.
func boardIn(query url.Values) (scores.Board, error) {
	if query.Has("board") {
		return namedBoard(scores.Board(query.Get("board")))
	}
	title, rules, err := catalog.Find(query.Get("game"), query.Get("rules"))
	if err != nil {
		return "", err
	}
	options := game.Defaults(title, rules)
	options.Difficulty = cmp.Or(game.Difficulty(query.Get("difficulty")), game.Normal)
	// With no revision given, the answer stays what it was before there was a second.
	options.Revision, err = catalog.ParseRevision(title, rules, cmp.Or(query.Get("revision"), "1"))
	if err != nil {
		return "", err
	}
	return scores.BoardOf(options), rules.Check(options)
}

// namedBoard fills in the rules and difficulty that a name leaves out. The board of a
// revision that this league does not know is only empty.
func namedBoard(name scores.Board) (scores.Board, error) {
	id, rulesID, difficulty, apart := name.Parts()
	title, rules, err := catalog.Find(id, rulesID)
	if err != nil {
		return "", err
	}
	options := game.Defaults(title, rules.At(name.Revision()))
	options.Difficulty = cmp.Or(difficulty, game.Normal)
	parts := append([]string{title.ID, rules.ID, string(options.Difficulty)}, apart...)
	return scores.Board(strings.Join(parts, "/")), rules.Check(options)
}
