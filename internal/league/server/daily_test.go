package server_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"upright/gamestate/game"
	"upright/internal/daily"
	"upright/internal/league/api"
	"upright/internal/league/leaguetest"
	"upright/internal/league/server"
	"upright/internal/replay"
	"upright/internal/store/scores"
)

var (
	noon  = time.Date(2027, time.March, 3, 12, 0, 0, 0, time.UTC)
	today = daily.DateOf(noon)
)

func serverAt(t testing.TB, now time.Time) (*server.Server, *server.Store) {
	s, store := leaguetest.NewServer(t, unlimited())
	s.Now = func() time.Time { return now }
	return s, store
}

// tries returns games of a date with different scores, the best first.
func tries(t *testing.T, date daily.Date, count int) (games []*replay.Replay) {
	for seed := uint64(0); len(games) < count; seed++ {
		try := leaguetest.Try(t, date, seed)
		if !slices.ContainsFunc(games, func(g *replay.Replay) bool { return g.Result.Scores[0] == try.Result.Scores[0] }) {
			games = append(games, try)
		}
	}
	slices.SortFunc(games, func(a, b *replay.Replay) int { return int(b.Result.Scores[0] - a.Result.Scores[0]) })
	return games
}

func standings(t *testing.T, s http.Handler, month string) string {
	var rows []string
	for _, row := range decode[api.Month](t, get(s, "/v1/month?month="+month), http.StatusOK).Standings {
		rows = append(rows, fmt.Sprintf("%s %d/%d/%d", row.Name, row.Points, row.Wins, row.Days))
	}
	return strings.Join(rows, ", ")
}

func TestOnlyTheDatesOwnGameIsTaken(t *testing.T) {
	s, _ := serverAt(t, noon)
	for want, change := range map[string]func(*game.Options){
		"not the game of 2027-03-03": func(o *game.Options) { o.Seed++ },
		"not the game of 2027-03-02": func(o *game.Options) { o.Daily = (today - 1).String() },
		"is not a date":              func(o *game.Options) { o.Daily += "/slow" },
		"only as a day's challenge":  func(o *game.Options) { o.Daily = "" },
		"not ranked":                 func(o *game.Options) { o.Practice = true },
	} {
		refusal := decode[api.Refusal](t, post(s, "ANN", leaguetest.Try(t, today, 1, change).Encode()), http.StatusUnprocessableEntity)
		if !refusal.Final || !strings.Contains(refusal.Reason, want) {
			t.Errorf("want %q: %+v", want, refusal)
		}
	}
}

func TestADayOpensAnHourEarlyAndClosesAWeekLate(t *testing.T) {
	const day = 24 * time.Hour
	file := leaguetest.Try(t, today, 1).Encode()
	for since, want := range map[time.Duration]string{
		-30 * day:           `the league's date is 2027-02-01","final":true`,
		-61 * time.Minute:   `in the future: the league's date is 2027-03-02","final":false`,
		-59 * time.Minute:   `"rank":1`,
		8*day - time.Minute: `"rank":1`,
		8 * day:             `closed 7 days after its date","final":true`,
	} {
		s, _ := serverAt(t, today.Time().Add(since))
		if answer := post(s, "ANN", file).Body.String(); !strings.Contains(answer, want) {
			t.Errorf("after %v: %s", since, answer)
		}
	}
	s, _ := serverAt(t, noon)
	if get(s, "/daily?date=2027-03-04").Code != http.StatusNotFound || get(s, "/v1/daily?date=2027-03-04").Code != http.StatusBadRequest {
		t.Error("tomorrow's game is given away")
	}
}

func TestANameHasOneTryADayAndAssistedOnesComeLast(t *testing.T) {
	s, _ := serverAt(t, noon)
	games := tries(t, today, 3)
	games[0].Options.Slow = true
	first := decode[api.Receipt](t, post(s, "ANN", games[2].Encode()), http.StatusCreated)
	for _, later := range games[:2] {
		if refusal := decode[api.Refusal](t, post(s, "ANN", later.Encode()), http.StatusConflict); !refusal.Final {
			t.Error(refusal)
		}
	}
	decode[api.Receipt](t, post(s, "ANN", games[2].Encode()), http.StatusOK)
	decode[api.Receipt](t, post(s, "BOB", games[0].Encode()), http.StatusCreated)

	day := decode[api.Day](t, get(s, "/v1/daily"), http.StatusOK)
	if len(day.Tries) != 2 || day.Tries[0].Entry != first.Entry || day.Tries[0].Assists != nil || fmt.Sprint(day.Tries[1].Assists, day.Tries[1].Points) != "[slow] 16" {
		t.Errorf("%+v", day)
	}
	for _, target := range []string{"/", "/daily", "/?board=" + string(day.Board)} {
		if page := get(s, target).Body.String(); !strings.Contains(page, `BOB</bdi></a> <span class="assist">slow`) {
			t.Errorf("%s does not mark the assist", target)
		}
	}
	if club := decode[api.Club](t, get(s, "/v1/club"), http.StatusOK); !slices.Equal(club.Boards, scores.StandardBoards()) {
		t.Errorf("a daily board is among %v", club.Boards)
	}
	if records := decode[api.Records](t, get(s, "/v1/records"), http.StatusOK); len(records.Entries) > 0 {
		t.Errorf("a try is among %v", records)
	}
}

func TestTheMonthAddsUpPlacesAndFollowsTheOperator(t *testing.T) {
	s, store := serverAt(t, noon)
	ids := map[string]int64{}
	for date, names := range map[daily.Date][]string{today: {"ANN", "BOB", "CY"}, today - 1: {"BOB", "CY"}, today - 3: {"CY"}} {
		for i, try := range slices.Backward(tries(t, date, len(names))) {
			ids[fmt.Sprint(names[i], int(today-date))] = decode[api.Receipt](t, post(s, names[i], try.Encode()), http.StatusCreated).ID
		}
	}
	expect := func(month, want string) {
		t.Helper()
		if got := standings(t, s, month); got != want {
			t.Errorf("%s is %s, want %s", month, got, want)
		}
	}
	expect("", "BOB 36/1/2, CY 29/0/2, ANN 20/1/1")
	expect("2027-02", "CY 20/1/1")
	if _, err := store.Rename(t.Context(), ids["ANN0"], "BOB"); err == nil {
		t.Error("a name has two tries on one day")
	}
	if _, err := store.Rename(t.Context(), ids["BOB1"], "ANN"); err != nil {
		t.Fatal(err)
	}
	expect("", "ANN 40/2/2, CY 29/0/2, BOB 16/0/1")
	if _, err := store.Remove(t.Context(), ids["BOB0"]); err != nil {
		t.Fatal(err)
	}
	expect("", "ANN 40/2/2, CY 32/0/2")
	if month := decode[api.Month](t, get(s, "/v1/month"), http.StatusOK); month.Total != 2 {
		t.Errorf("%+v", month)
	}
}

func TestEqualTriesShareAPlaceAndAnyTryEarnsAPoint(t *testing.T) {
	s, store, path := openAt(t, "")
	for i, score := range []int{99, 90, 90, 90, 80, 70, 60, 50, 40, 30, 20, 20, 10} {
		execute(t, path, fmt.Sprintf(`INSERT INTO entries (game, board, name, score, level, date, day, points)
			VALUES (%d, 'a/b/normal/daily=%[3]s', %[1]d, %[2]d, 1, '', '%[3]s', 1)`, i, score, today))
	}
	if _, err := store.Remove(t.Context(), 1); err != nil {
		t.Fatal(err)
	}
	var points []int
	for _, try := range decode[api.Day](t, get(s, "/v1/daily"), http.StatusOK).Tries {
		points = append(points, try.Points)
	}
	if want := []int{20, 20, 20, 11, 9, 7, 5, 4, 3, 2, 2, 1}; !slices.Equal(points, want) {
		t.Errorf("the points are %v, want %v", points, want)
	}
}
