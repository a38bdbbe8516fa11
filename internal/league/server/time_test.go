package server_test

import (
	"cmp"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"upright/gamestate/game"
	"upright/internal/league/api"
	"upright/internal/league/leaguetest"
	"upright/internal/league/server"
	"upright/internal/replay"
)

const singleQuery = "game=snowfall&rules=single"

func TestEqualScoresRankByTimeWhereTheRulesAsk(t *testing.T) {
	const games, pageSize = 12, 5
	s, _ := leaguetest.NewServer(t, unlimited())
	var want []api.Entry
	for _, played := range leaguetest.QuickGames(t, games) {
		receipt := decode[api.Receipt](t, post(s, "ABC", played.Encode()), http.StatusCreated)
		want = append(want, receipt.Entry)
		slices.SortStableFunc(want, func(a, b api.Entry) int { return cmp.Or(cmp.Compare(b.Score, a.Score), a.Ticks-b.Ticks) })
		if receipt.Ticks != played.Ticks() || receipt.Rank != 1+slices.Index(want, receipt.Entry) {
			t.Errorf("a game of %d ticks is %+v among %+v", played.Ticks(), receipt, want)
		}
	}
	for i := range want {
		want[i].Rank = i + 1
	}
	var listed []api.Entry
	for number := 1; len(listed) < games; number++ {
		target := fmt.Sprintf("/v1/scores?%s&per_page=%d&page=%d", singleQuery, pageSize, number)
		listed = append(listed, decode[api.Page](t, get(s, target), http.StatusOK).Entries...)
	}
	if !slices.Equal(listed, want) {
		t.Errorf("the pages have %+v, want %+v", listed, want)
	}
	if page := get(s, "/?"+singleQuery).Body.String(); !strings.Contains(page, "<th>Time</th>") || !strings.Contains(page, game.Stopwatch(want[0].Ticks)) {
		t.Errorf("the web page is %s", page)
	}
}

func TestOtherBoardsHaveNoTime(t *testing.T) {
	s, _ := leaguetest.NewServer(t, unlimited())
	answers := post(s, "ABC", rapid(t).Encode()).Body.String() + get(s, "/?game=invaders&rules=rapid").Body.String()
	if strings.Contains(answers, "ticks") || strings.Contains(answers, "Time") {
		t.Error(answers)
	}
}

func TestADatabaseOfTheFirstReleaseGetsItsTimes(t *testing.T) {
	const released = "../../frozen/testdata/1/"
	path := filepath.Join(t.TempDir(), "league.db")
	file, err := os.ReadFile(released + "league.db")
	if err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, file, 0o644); err != nil {
		t.Fatal(err)
	}
	execute(t, path, `INSERT INTO entries VALUES
		(NULL, 'snowfall/single/normal 18446744073709551615 900 0123456789012345', 'snowfall/single/normal', 'SLOW', 120, 1, ''),
		(NULL, 'snowfall/single/normal 7 800 1e00000000000000', 'snowfall/single/normal', 'FAST', 120, 1, '')`)
	played, err := replay.Load(released + "replays/snowfall-single-3831fb6e6b19.upr")
	if err != nil {
		t.Fatal(err)
	}

	store, err := server.OpenStore(path)
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	s := server.New(store, unlimited(), discard)
	var times []int
	for _, query := range []string{singleQuery, "game=swarm"} {
		for _, entry := range decode[api.Page](t, get(s, "/v1/scores?"+query), http.StatusOK).Entries {
			times = append(times, entry.Ticks)
		}
	}
	if want := []int{800, 900, played.Ticks(), 0}; !slices.Equal(times, want) {
		t.Errorf("the times are %v, want %v", times, want)
	}
}
