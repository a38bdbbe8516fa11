package server_test

import (
	"bytes"
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/league/api"
	"upright/internal/league/leaguetest"
	"upright/internal/league/server"
	"upright/internal/replay"
	"upright/internal/store/scores"
)

var discard = slog.New(slog.DiscardHandler)

func unlimited() server.Limits {
	limits := server.UsualLimits()
	limits.PerMinute = 0
	return limits
}

func ask(s http.Handler, method, target string, body io.Reader) *httptest.ResponseRecorder {
	answer := httptest.NewRecorder()
	s.ServeHTTP(answer, httptest.NewRequest(method, target, body))
	return answer
}

func get(s http.Handler, target string) *httptest.ResponseRecorder { return ask(s, "GET", target, nil) }

func post(s http.Handler, name string, file []byte) *httptest.ResponseRecorder {
	return ask(s, "POST", "/v1/scores?name="+url.QueryEscape(name), bytes.NewReader(file))
}

func decode[T any](t testing.TB, answer *httptest.ResponseRecorder, status int) (body T) {
	t.Helper()
	if err := json.Unmarshal(answer.Body.Bytes(), &body); err != nil || answer.Code != status {
		t.Fatalf("status %d, want %d: %.300s", answer.Code, status, answer.Body)
	}
	return body
}

func rapid(t testing.TB, changes ...func(*game.Options)) *replay.Replay {
	return leaguetest.Game(t, "invaders", "rapid", 1, changes...)
}

func TestEveryRuleSetIsRankedListedAndDownloaded(t *testing.T) {
	s, _ := leaguetest.NewServer(t, unlimited())
	for title, rules := range catalog.All() {
		played := leaguetest.Game(t, title.ID, rules.ID, 1)
		receipt := decode[api.Receipt](t, post(s, "ABC", played.Encode()), http.StatusCreated)
		page := decode[api.Page](t, get(s, "/v1/scores?game="+title.ID+"&rules="+rules.ID+"&revision=latest"), http.StatusOK)
		if receipt.Score != played.Result.Scores[0] || receipt.Rank != 1 || len(receipt.Date) != 10 || !slices.Equal(page.Entries, []api.Entry{receipt.Entry}) {
			t.Errorf("%+v is listed as %+v", receipt, page)
		}
		if !bytes.Equal(get(s, receipt.Replay).Body.Bytes(), played.Encode()) {
			t.Errorf("%s downloads as another file", receipt.Board)
		}
	}
}

func TestSameGameIsStoredOnceUnderTheFirstName(t *testing.T) {
	s, _ := leaguetest.NewServer(t, unlimited())
	played := rapid(t)
	first := decode[api.Receipt](t, post(s, "ONE", played.Encode()), http.StatusCreated)
	played.Checks = played.Checks[1:] // another file, but the same game
	if again := decode[api.Receipt](t, post(s, "TWO", played.Encode()), http.StatusOK); again.Entry != first.Entry || !again.Duplicate {
		t.Errorf("%+v came back as %+v", first, again)
	}
}

func TestWhatDoesNotDeserveARankIsRefusedWithItsReason(t *testing.T) {
	s, _ := leaguetest.NewServer(t, unlimited())
	spoiled := func(spoil func(*replay.Replay)) []byte {
		r := rapid(t)
		spoil(r)
		return r.Encode()
	}
	ownQuiz := func(o *game.Options) { o.Quiz.Questions = []game.Question{{Text: "?", Choices: []string{"a"}}} }
	for reason, file := range map[string][]byte{
		"was recorded":          spoiled(func(r *replay.Replay) { r.Result.Scores[0]++ }),
		"mismatch at tick 480":  spoiled(func(r *replay.Replay) { r.Checks[1].Hash++; r.Checks[4].Hash++ }),
		"no points":             spoiled(func(r *replay.Replay) { r.Result.Scores[0] = 0 }),
		"not finished":          spoiled(func(r *replay.Replay) { r.Result.Finished = false }),
		"Finished:false":        spoiled(func(r *replay.Replay) { r.Track = replay.Track{} }),
		"not ranked":            spoiled(func(r *replay.Replay) { r.Options.SeedChosen = true }),
		"the autopilot":         spoiled(func(r *replay.Replay) { r.Options.Autopilot = true }),
		"one-player":            rapid(t, func(o *game.Options) { o.Players = 2 }).Encode(),
		"built-in packs":        leaguetest.Game(t, "bastion", "", 1, ownQuiz).Encode(),
		"must be upgraded":      spoiled(func(r *replay.Replay) { r.Options.Revision = 99 }),
		"not an Upright replay": []byte("hello"),
		"larger than 1 MB":      make([]byte, api.MaxBytes+1),
		"longer than 4 hours": spoiled(func(r *replay.Replay) {
			r.Track = replay.Track{Runs: []replay.Run{{Ticks: api.MaxTicks + 1}}, Checks: []replay.Check{{Tick: api.MaxTicks + 1}}}
		}),
	} {
		answer := post(s, "ABC", file)
		if refusal := decode[api.Refusal](t, answer, max(answer.Code, 400)); !strings.Contains(refusal.Reason, reason) || refusal.Final == (reason == "must be upgraded") {
			t.Errorf("want %q: %+v", reason, refusal)
		}
	}
	for _, name := range []string{"", "a\nb", "\u202eabc", "\u3164", strings.Repeat("x", 17)} {
		if !decode[api.Refusal](t, post(s, name, rapid(t).Encode()), http.StatusBadRequest).Final {
			t.Errorf("%q would stay in an outbox", name)
		}
	}
	for _, query := range []string{"", "game=pong", "game=swarm&difficulty=mad", "game=swarm&page=0", "game=swarm&per_page=101", "board=x"} {
		decode[api.Refusal](t, get(s, "/v1/scores?"+query), http.StatusBadRequest)
	}
	if page := decode[api.Page](t, get(s, "/v1/scores?game=invaders&rules=rapid"), http.StatusOK); page.Total != 0 || page.Entries == nil {
		t.Errorf("%+v", page)
	}
}

// sendAll posts games over real connections, and checks every page of their board.
func sendAll(t testing.TB, games []*replay.Replay, clients int) time.Duration {
	s, _ := leaguetest.NewServer(t, unlimited())
	web := httptest.NewServer(s)
	defer web.Close()
	files := make([][]byte, len(games))
	for i, g := range games {
		files[i] = g.Encode()
	}
	var all sync.WaitGroup
	began := time.Now()
	for client := range clients {
		all.Go(func() {
			for i := client; i < len(games); i += clients {
				answer, err := web.Client().Post(fmt.Sprint(web.URL, "/v1/scores?name=", i), "", bytes.NewReader(files[i]))
				if err != nil || answer.Body.Close() != nil || answer.StatusCode != http.StatusCreated {
					t.Errorf("game %d: %v %v", i, answer, err)
				}
			}
		})
	}
	all.Wait()
	took := time.Since(began)

	var listed []api.Entry
	for number := 1; number <= len(games)/7+2; number++ {
		listed = append(listed, decode[api.Page](t, get(s, fmt.Sprint("/v1/scores?per_page=7&page=", number, "&board=", scores.BoardOf(games[0].Options))), http.StatusOK).Entries...)
	}
	for i, g := range games {
		if at := slices.IndexFunc(listed, func(e api.Entry) bool { return e.Name == fmt.Sprint(i) }); at < 0 || listed[at].Score != g.Result.Scores[0] || listed[at].Rank != at+1 {
			t.Fatalf("game %d is at %d of %d", i, at, len(listed))
		}
	}
	byRank := func(a, b api.Entry) int {
		return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(a.Ticks, b.Ticks), cmp.Compare(a.ID, b.ID))
	}
	if len(listed) != len(games) || !slices.IsSortedFunc(listed, byRank) {
		t.Errorf("the table is out of order: %v", listed)
	}
	return took
}

func TestManyClientsAtOnceAreAllRanked(t *testing.T) {
	sendAll(t, leaguetest.QuickGames(t, 100), 50)
}

// tenMinutes plays Invaders for that long, if it can, and then lets go. A fresh pilot
// on each tick never tires.
func tenMinutes(seed uint64) *replay.Replay {
	title, rules, _ := catalog.Find("invaders", "1978")
	options := game.Defaults(title, rules)
	options.Seed, options.Switches = seed, map[string]int{"lives": 6}
	match, _ := game.NewMatch(title, rules, options)
	recorder, random := replay.Record(match), game.Rand(seed)
	for !recorder.Over() {
		var in game.Input
		if match.Tick() < 10*60*60 && !random.OneIn(50) {
			in = match.Autopilot(seed).Next()
		}
		recorder.Step(in)
	}
	return recorder.Replay()
}

func BenchmarkThousandGames(b *testing.B) {
	var games []*replay.Replay
	ticks := 0
	for seed := uint64(0); len(games) < 1000; seed++ {
		if g := tenMinutes(seed); g.Ticks() >= 10*60*60 {
			games, ticks = append(games, g), ticks+g.Ticks()
		} else if seed > 100 && seed > 10*uint64(len(games)) {
			b.Fatalf("only %d of %d games last ten minutes", len(games), seed)
		}
	}
	for b.Loop() {
		b.ReportMetric(1000/sendAll(b, games, 50).Seconds(), "games/s")
	}
	b.ReportMetric(float64(ticks)/1000/3600, "minutes/game")
}

func execute(t testing.TB, path, statement string) {
	db, _ := sql.Open("sqlite", path)
	defer db.Close()
	if _, err := db.Exec(statement); err != nil {
		t.Fatal(err)
	}
}

func TestOneAddressIsSlowedAndOthersAreNot(t *testing.T) {
	for _, trusted := range []bool{false, true} {
		limits := server.UsualLimits()
		limits.PerMinute, limits.TrustProxy = 1, trusted
		s, _ := leaguetest.NewServer(t, limits)
		status := func(peer, forwarded string) int {
			request, answer := httptest.NewRequest("GET", "/healthz", nil), httptest.NewRecorder()
			request.RemoteAddr = peer + ":1"
			request.Header.Set("X-Forwarded-For", fmt.Sprint("10.0.0.", rand.N(250), ", ", forwarded))
			s.ServeHTTP(answer, request)
			return answer.Code
		}
		got := []int{status("192.0.2.1", "192.0.2.7"), status("192.0.2.1", "192.0.2.7"), status("192.0.2.2", "192.0.2.8"), status("192.0.2.1", "192.0.2.9")}
		if want := []int{200, 429, 200, map[bool]int{false: 429, true: 200}[trusted]}; !slices.Equal(got, want) {
			t.Errorf("trusting the proxy %v: %v", trusted, got)
		}
	}
}

func TestShutdownFinishesTheRequestInHand(t *testing.T) {
	s, _ := leaguetest.NewServer(t, unlimited())
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	stopped := make(chan error)
	go func() { stopped <- s.Serve(ctx, listener) }()
	connection, err := net.Dial("tcp", listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer connection.Close()
	file := rapid(t).Encode()
	fmt.Fprintf(connection, "POST /v1/scores?name=A HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\nConnection: close\r\nContent-Length: %d\r\n\r\n", len(file))
	_, _ = connection.Read(make([]byte, 100)) // the handler has asked for the body
	stop()
	_, _ = connection.Write(file)
	if answer, _ := io.ReadAll(connection); !bytes.Contains(answer, []byte("201 Created")) || <-stopped != nil {
		t.Errorf("%s", answer)
	}
}

func TestRemovedGameStaysOutAndABackupStillHasIt(t *testing.T) {
	s, store := leaguetest.NewServer(t, unlimited())
	file, backup := rapid(t).Encode(), filepath.Join(t.TempDir(), "it's a copy?.db")
	receipt := decode[api.Receipt](t, post(s, "ABC", file), http.StatusCreated)
	if err := store.Backup(t.Context(), backup); err != nil || store.Backup(t.Context(), backup) == nil {
		t.Fatalf("a backup gives %v, or was overwritten", err)
	}
	if _, err := store.Remove(t.Context(), receipt.ID); err != nil {
		t.Fatal(err)
	}
	decode[api.Refusal](t, post(s, "ABC", file), http.StatusGone)
	decode[api.Refusal](t, get(s, receipt.Replay), http.StatusNotFound)
	copied, err := server.OpenStore(backup)
	if err != nil {
		t.Fatal(err)
	}
	defer copied.Close()
	for want, league := range []http.Handler{s, server.New(copied, unlimited(), discard)} {
		if page := decode[api.Page](t, get(league, "/v1/scores?board="+string(receipt.Board)), http.StatusOK); page.Total != want || len(page.Entries) != want {
			t.Errorf("%+v", page)
		}
	}
}

func TestAnotherProgramsDatabaseAndANewerOneAreLeftAlone(t *testing.T) {
	for reason, statement := range map[string]string{
		"another program": "CREATE TABLE recipes (x)",
		"newer Upright":   "PRAGMA application_id = 0x55504c47; PRAGMA user_version = 99",
	} {
		path := filepath.Join(t.TempDir(), "x.db")
		execute(t, path, statement)
		if _, err := server.OpenStore(path); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("want %q: %v", reason, err)
		}
	}
}
