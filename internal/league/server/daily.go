package server

import (
	"database/sql"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"upright/internal/daily"
	"upright/internal/league/api"
	"upright/internal/store/scores"
)

const (
	// clockSkew is how early a day's challenge may come.
	clockSkew = time.Hour
	// graceDays is how long after its day an outbox may deliver a try.
	graceDays = 7

	monthLayout = "2006-01"
)

// placePoints go to a day's first places, whatever the scores, so that every game weighs the same.
var placePoints = []int{20, 16, 13, 11, 9, 7, 5, 4, 3, 2}

// pointsForPlaying go to any other try. The schema's index "placed" relies on their being 1.
func pointsForPlaying(day string) int {
	if day == "" {
		return 0
	}
	return 1
}

var (
	byPlace    = order{"assisted, score DESC, ticks, id", "assisted DESC, score, ticks DESC, id DESC"}
	byStanding = order{"points DESC, wins DESC, name", "points, wins, name DESC"}
)

// dayOf is "" for a board that is not a daily challenge's.
func dayOf(board scores.Board) string {
	_, rest, _ := strings.Cut(string(board), "/daily=")
	day, _, _ := strings.Cut(rest, "/")
	return day
}

// assistsOf lists those of a daily board, which has no other part after its date.
func assistsOf(board scores.Board) []string {
	_, rest, _ := strings.Cut(string(board), "/daily=")
	if _, assists, found := strings.Cut(rest, "/"); found {
		return strings.Split(assists, "/")
	}
	return nil
}

// lastOpen is the newest day that takes tries.
func lastOpen(now time.Time) daily.Date { return daily.DateOf(now.Add(clockSkew)) }

// checkOpen refuses a try that comes too early or too late.
func checkOpen(day string, now time.Time) error {
	if day == "" {
		return nil
	}
	date, err := daily.Parse(day)
	today := daily.DateOf(now)
	switch {
	case err != nil:
		return refuseForGood(http.StatusUnprocessableEntity, err)
	case date > lastOpen(now):
		// An outbox may keep a try for a few days, but not for the years that a wrong clock can be ahead.
		return &api.Refusal{
			Status: http.StatusUnprocessableEntity, Final: date > today+graceDays,
			Reason: fmt.Sprintf("the challenge of %s is in the future: the league's date is %s", date, today),
		}
	case date < today-graceDays:
		return refuseForGood(http.StatusUnprocessableEntity, fmt.Errorf("the challenge of %s closed %d days after its date", date, graceDays))
	}
	return nil
}

func checkFirstTry(tx *sql.Tx, day, name string) error {
	tried, err := count(tx, "SELECT 1 FROM entries WHERE day = ? AND name = ? AND day != ''", day, name)
	if tried > 0 {
		return refuseForGood(http.StatusConflict, fmt.Errorf("%s has played the challenge of %s already, and only the first try counts", name, day))
	}
	return err
}

// award shares out a day's points afresh.
func award(tx *sql.Tx, day string) error {
	if day == "" {
		return nil
	}
	places, err := firstPlaces(tx, day)
	if err != nil {
		return err
	}
	if _, err := tx.Exec("UPDATE entries SET points = ?, won = 0 WHERE day = ? AND points > 1", pointsForPlaying(day), day); err != nil {
		return err
	}
	for id, place := range places {
		if _, err := tx.Exec("UPDATE entries SET points = ?, won = ? WHERE id = ?", placePoints[place], place == 0, id); err != nil {
			return err
		}
	}
	return nil
}

// firstPlaces gives the place, from 0, of each entry that earns placePoints. Equal tries share the
// higher one, since the day begins at a different hour for each player.
func firstPlaces(tx *sql.Tx, day string) (map[int64]int, error) {
	rows, err := tx.Query("SELECT id, assisted, score, ticks FROM entries WHERE day = ? AND day != '' ORDER BY "+byPlace.forward, day)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	type result struct{ assisted, score, ticks int64 }
	var above result
	places, place := map[int64]int{}, 0
	for rows.Next() {
		var id int64
		var r result
		if err := rows.Scan(&id, &r.assisted, &r.score, &r.ticks); err != nil {
			return nil, err
		}
		if r != above {
			above, place = r, len(places)
		}
		if place >= len(placePoints) {
			break
		}
		places[id] = place
	}
	return places, rows.Err()
}

func scanTry(row scanner) (try api.Try, err error) {
	try.Entry, err = scanEntryAnd(row, &try.Points)
	try.Assists = assistsOf(try.Board)
	return try, err
}

// readDay returns part of a day's table, in which the assisted tries come after the others.
func readDay(tx *sql.Tx, date daily.Date, w window) (api.Day, error) {
	total, err := count(tx, "SELECT sum(total) FROM boards WHERE day = ?", date.String())
	if err != nil {
		return api.Day{}, err
	}
	tries, err := collect(tx, scanTry, w.query(entryColumns+", points", "entries WHERE day = ? AND day != ''", byPlace, total), date.String())
	for i := range tries {
		tries[i].Rank = w.before() + i + 1
	}
	return api.Day{Date: date.String(), Board: scores.BoardOf(daily.On(date).Options()), Paging: w.paging(total), Tries: tries}, err
}

const standingColumns = "name, points, wins, days"

func scanStanding(row scanner) (s api.Standing, err error) {
	err = row.Scan(&s.Name, &s.Points, &s.Wins, &s.Days)
	return s, err
}

func readMonth(tx *sql.Tx, month string, w window) (api.Month, error) {
	total, err := count(tx, "SELECT total FROM months WHERE month = ?", month)
	if err != nil {
		return api.Month{}, err
	}
	standings, err := collect(tx, scanStanding,
		"SELECT * FROM (SELECT "+standingColumns+" FROM standings WHERE month = ?"+w.clauses(byStanding, total)+") ORDER BY "+byStanding.forward, month)
	for i := range standings {
		standings[i].Rank = w.before() + i + 1
	}
	return api.Month{Month: month, Paging: w.paging(total), Standings: standings}, err
}

// readStanding gives no rank.
func readStanding(tx *sql.Tx, month, name string) (api.Standing, error) {
	standing, err := scanStanding(tx.QueryRow("SELECT "+standingColumns+" FROM standings WHERE month = ? AND name = ?", month, name))
	if errors.Is(err, sql.ErrNoRows) {
		return api.Standing{Name: name}, nil
	}
	return standing, err
}
