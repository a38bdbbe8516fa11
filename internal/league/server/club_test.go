package server_test

import (
	"bytes"
	"fmt"
	"html"
	"image/png"
	"math/rand/v2"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"upright/internal/league/api"
	"upright/internal/league/leaguetest"
	"upright/internal/league/server"
	"upright/internal/replay"
)

const releasedDatabase = "../../frozen/testdata/1/league.db"

// openAt starts a league at noon on a copy of a database, or on none, after some statements have been run on it.
func openAt(t testing.TB, original string, statements ...string) (s *server.Server, store *server.Store, path string) {
	path = filepath.Join(t.TempDir(), "league.db")
	if original != "" {
		file, err := os.ReadFile(original)
		if err != nil || os.WriteFile(path, file, 0o644) != nil {
			t.Fatal("cannot copy", original)
		}
	}
	for _, statement := range statements {
		execute(t, path, statement)
	}
	store, err := server.OpenStore(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = store.Close() })
	s = server.New(store, unlimited(), discard)
	s.Now = func() time.Time { return noon }
	return s, store, path
}

// expectBestsAndNames works out from a whole board what the lists that triggers keep must say.
func expectBestsAndNames(t *testing.T, s http.Handler, query string) {
	t.Helper()
	var bests []api.Entry
	games := map[string]int{}
	for _, entry := range decode[api.Page](t, get(s, "/v1/scores?per_page=100&"+query), http.StatusOK).Entries {
		games[entry.Name]++
		if games[entry.Name] == 1 {
			bests = append(bests, entry)
		}
	}
	for i, best := range bests {
		player := decode[api.Player](t, get(s, "/v1/player?per_page=100&name="+best.Name), http.StatusOK)
		if !slices.Equal(player.Bests, []api.Entry{best}) || player.Total != games[best.Name] || len(player.Entries) != player.Total {
			t.Fatalf("%+v, but the best of %d is %+v", player, games[best.Name], best)
		}
		best.Rank = i + 1
		page := decode[api.Page](t, get(s, fmt.Sprint("/v1/scores?best=1&per_page=1&page=", i+1, "&", query)), http.StatusOK)
		if page.Total != len(bests) || !slices.Equal(page.Entries, []api.Entry{best}) {
			t.Fatalf("%+v, want %+v of %d", page, best, len(bests))
		}
	}
}

func TestBestsRecordsAndNamesFollowEveryChange(t *testing.T) {
	s, store := serverAt(t, noon)
	random := rand.New(rand.NewPCG(1, 2))
	anyName := func() string { return string(rune('A' + random.IntN(6))) }
	var records []int64
	const games = 30
	for _, played := range leaguetest.QuickGames(t, games) {
		if receipt := decode[api.Receipt](t, post(s, anyName(), played.Encode()), http.StatusCreated); receipt.Rank == 1 {
			records = slices.Insert(records, 0, receipt.ID)
		}
		expectBestsAndNames(t, s, singleQuery)
	}
	if listed := recordIDs(t, s); len(records) < 2 || !slices.Equal(listed, records) {
		t.Errorf("the records are %v, want %v", listed, records)
	}
	for _, i := range random.Perm(games) {
		if _, err := store.Rename(t.Context(), int64(i+1), anyName()); err != nil {
			t.Fatal(err)
		}
		expectBestsAndNames(t, s, singleQuery)
		if _, err := store.Remove(t.Context(), int64(i+1)); err != nil {
			t.Fatal(err)
		}
		expectBestsAndNames(t, s, singleQuery)
	}
	decode[api.Refusal](t, get(s, "/v1/player?name=A"), http.StatusNotFound)
}

func recordIDs(t *testing.T, s http.Handler) (ids []int64) {
	for _, entry := range decode[api.Records](t, get(s, "/v1/records"), http.StatusOK).Entries {
		ids = append(ids, entry.ID)
	}
	return ids
}

func TestAReleasedDatabaseJoinsTheClub(t *testing.T) {
	s, _, _ := openAt(t, releasedDatabase, `INSERT INTO entries
		SELECT 101 + key, key, 'drift/standard/normal', 'AB' || (key % 2), value, 1, '2026-01-01' FROM json_each('[50, 40, 60, 60, 55, 70]')`,
		`INSERT INTO entries VALUES (200, 'x', 'drift/standard/hard', char(0x3164), 5, 1, '2026-01-01')`)
	expectBestsAndNames(t, s, "game=drift")
	if listed := recordIDs(t, s); len(listed) != 6 || !slices.Equal(listed[:4], []int64{200, 106, 103, 101}) {
		t.Errorf("the records are %v", listed)
	}
	if err := s.DrawPictures(t.Context()); err != nil {
		t.Fatal(err)
	}
	// The entries that have no replay get no picture, and stop no other.
	if page := get(s, "/").Body.String(); strings.Count(page, "/v1/pictures/") != 2 || !strings.Contains(page, "SW1") || !strings.Contains(page, "(no name)") {
		t.Error(page)
	}
}

func TestOnlyATopGameHasAPictureAndNoRequestDrawsOne(t *testing.T) {
	s, store := serverAt(t, noon)
	games := []*replay.Replay{rapid(t), leaguetest.Game(t, "invaders", "rapid", 2)}
	slices.SortFunc(games, func(a, b *replay.Replay) int { return int(a.Result.Scores[0] - b.Result.Scores[0]) })
	expect := func(want ...int) {
		t.Helper()
		var pictured []int
		for id := 1; id <= len(games); id++ {
			if _, err := png.Decode(get(s, fmt.Sprint("/v1/pictures/", id)).Body); err == nil {
				pictured = append(pictured, id)
			}
		}
		if !slices.Equal(pictured, want) {
			t.Errorf("%v have pictures, want %v", pictured, want)
		}
	}
	draw := func() {
		if err := s.DrawPictures(t.Context()); err != nil {
			t.Fatal(err)
		}
	}
	post(s, "ANN", games[0].Encode())
	expect()
	draw()
	expect(1)
	post(s, "BOB", games[1].Encode())
	draw()
	expect(2)
	if _, err := store.Remove(t.Context(), 2); err != nil {
		t.Fatal(err)
	}
	expect()
	draw()
	expect(1)
}

var linkPattern = regexp.MustCompile(`(?:href|src)="([^"]*)"`)

func TestEveryLinkWorksUnderAProxysPathAndNamesStayText(t *testing.T) {
	const root, name = "http://club.example/arcade", `<b>'"&#/?;--`
	s, _ := serverAt(t, noon)
	s.Title = "<b>Club</title>"
	for _, played := range append(leaguetest.QuickGames(t, 30), rapid(t), leaguetest.Try(t, today, 1)) {
		decode[api.Receipt](t, post(s, name, played.Encode()), http.StatusCreated)
	}
	if err := s.DrawPictures(t.Context()); err != nil {
		t.Fatal(err)
	}
	proxy := http.StripPrefix("/arcade", s)
	found, named := []string{root + "/"}, map[string]bool{}
	for i := 0; i < len(found); i++ {
		answer := get(proxy, found[i])
		page := answer.Body.String()
		if answer.Code != http.StatusOK {
			t.Errorf("%s gives %d", found[i], answer.Code)
		}
		if !strings.HasPrefix(answer.Header().Get("Content-Type"), "text/html") {
			continue
		}
		if address, err := api.ParseAddress(found[i]); address != root {
			t.Errorf("the game takes %s as %q, %v", found[i], address, err)
		}
		if strings.Contains(page, "<b>") || strings.Contains(page, "<script") || !strings.Contains(page, "&lt;b&gt;Club") {
			t.Fatalf("%s is %s", found[i], page)
		}
		here, _ := url.Parse(found[i])
		named[here.Path] = named[here.Path] || strings.Contains(page, "<bdi>"+html.EscapeString(name))
		for _, link := range linkPattern.FindAllStringSubmatch(page, -1) {
			target, err := here.Parse(html.UnescapeString(link[1]))
			if err != nil {
				t.Fatal(err)
			}
			// The days and the months go back to 1970.
			when := target.Query().Get("date") + target.Query().Get("month")
			if (when == "" || when >= "2027-02") && !slices.Contains(found, target.String()) {
				found = append(found, target.String())
			}
		}
	}
	for _, path := range []string{"/", "/daily", "/month", "/player", "/records"} {
		if !named["/arcade"+path] {
			t.Errorf("%s does not show the name", path)
		}
	}
}

func TestALinkCannotPutWordsOnAPage(t *testing.T) {
	s, _ := serverAt(t, noon)
	for _, target := range []string{"/?board=swarm/standard/easy/", "/?game=", "/player?name=", "/daily?date=", "/month?month=", "/?board=swarm/standard/easy/daily="} {
		if answer := get(s, target+"gotcha"); answer.Code != http.StatusNotFound || strings.Contains(answer.Body.String(), "gotcha") {
			t.Errorf("%s gives %d: %s", target, answer.Code, answer.Body)
		}
	}
}

func TestDamageWhileServingIsReportedAndCostsNoOutboxItsScores(t *testing.T) {
	for name, spoil := range map[string]func(path string, file []byte) error{
		"overwritten": func(path string, file []byte) error {
			file[bytes.LastIndex(file, []byte("swarm/standard/normal "))]++
			return os.WriteFile(path, append(file, make([]byte, 4096)...), 0o644)
		},
		"removed": func(path string, _ []byte) error { return os.Remove(path) },
	} {
		s, _, path := openAt(t, releasedDatabase)
		decode[struct{}](t, get(s, "/healthz"), http.StatusOK)
		file, err := os.ReadFile(path)
		if err != nil || spoil(path, file) != nil {
			t.Fatal("cannot spoil it")
		}
		for range 30 { // on a slow machine the check outlasts a question's patience
			if get(s, "/healthz").Code != http.StatusOK {
				break
			}
		}
		health := decode[api.Refusal](t, get(s, "/healthz"), http.StatusServiceUnavailable)
		if !strings.Contains(health.Reason, "restore") || decode[api.Refusal](t, post(s, "ANN", rapid(t).Encode()), http.StatusServiceUnavailable).Final {
			t.Errorf("%s: %v", name, health)
		}
	}
}
