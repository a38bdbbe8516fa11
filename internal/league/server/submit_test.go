package server_test

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"upright/gamestate/catalog"
	"upright/gamestate/example"
	"upright/gamestate/game"
	"upright/internal/league/api"
	"upright/internal/league/leaguetest"
	"upright/internal/league/server"
	"upright/internal/replay"
)

// watchedGame calls a function on every tick.
type watchedGame struct {
	game.Game
	onTick *func()
}

func (w watchedGame) Step(in game.Input) {
	(*w.onTick)()
	w.Game.Step(in)
}

// watched adds a title to the catalogue. It returns one of its games, and the function that its ticks call.
func watched(t *testing.T) (*replay.Replay, *func()) {
	onTick := new(func() {})
	title, rules := *example.Title, *example.Title.RuleSets[0]
	rules.New = func(o game.Options) game.Game { return watchedGame{example.Title.RuleSets[0].New(o), onTick} }
	title.RuleSets = []*game.RuleSet{&rules}
	before := catalog.Titles
	catalog.Titles = append(slices.Clone(before), &title)
	t.Cleanup(func() { catalog.Titles = before })
	return leaguetest.Game(t, title.ID, "", 1), onTick
}

// repacked is another file of the same recording, with a note wherever one can go.
func repacked(t *testing.T, file []byte, note string) []byte {
	unpacker, err := gzip.NewReader(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	data, _ := io.ReadAll(unpacker)
	var out bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&out, gzip.NoCompression)
	if note == "comment" {
		packer.Comment = note
	} else {
		data = append([]byte(`{"kind":"`+note+`",`), data[1:]...)
	}
	_, _ = packer.Write(data)
	_ = packer.Close()
	return out.Bytes()
}

func TestAGameThatIsKnownIsNotPlayedAgain(t *testing.T) {
	played, onTick := watched(t)
	s, store := leaguetest.NewServer(t, unlimited())
	ticks := 0
	*onTick = func() { ticks++ }
	first := decode[api.Receipt](t, post(s, "ONE", played.Encode()), http.StatusCreated)
	for _, file := range [][]byte{played.Encode(), repacked(t, played.Encode(), "again")} {
		if again := decode[api.Receipt](t, post(s, "TWO", file), http.StatusOK); again.Entry != first.Entry || !again.Duplicate {
			t.Errorf("%+v came back as %+v", first, again)
		}
	}
	if _, err := store.Remove(t.Context(), first.ID); err != nil {
		t.Fatal(err)
	}
	decode[api.Refusal](t, post(s, "ONE", played.Encode()), http.StatusGone)
	if ticks != played.Ticks() {
		t.Errorf("%d ticks were played, of a game of %d", ticks, played.Ticks())
	}
}

func TestAForgeryNeitherBlocksAGameNorPassesForIt(t *testing.T) {
	s, _ := leaguetest.NewServer(t, unlimited())
	played, forged := rapid(t), rapid(t)
	forged.Runs = []replay.Run{{Ticks: int32(played.Ticks())}}
	decode[api.Refusal](t, post(s, "EVE", forged.Encode()), http.StatusUnprocessableEntity)
	decode[api.Receipt](t, post(s, "ANN", played.Encode()), http.StatusCreated)
	decode[api.Refusal](t, post(s, "EVE", forged.Encode()), http.StatusUnprocessableEntity)
}

func TestAStoredReplayHasOnlyTheGame(t *testing.T) {
	for _, note := range []string{"comment", "advertisement"} {
		s, _ := leaguetest.NewServer(t, unlimited())
		played := rapid(t)
		receipt := decode[api.Receipt](t, post(s, "ANN", repacked(t, played.Encode(), note)), http.StatusCreated)
		file := get(s, receipt.Replay).Body.Bytes()
		stored, err := replay.Decode(bytes.NewReader(file))
		if err != nil || !bytes.Equal(stored.Encode(), played.Encode()) {
			t.Fatalf("it is another game: %v", err)
		}
		if bytes.Contains(file, []byte(note)) || bytes.Contains(repacked(t, file, "x"), []byte(note)) {
			t.Errorf("the %s is still there", note)
		}
	}
}

func TestAGameThatRunsOutOfTimeIsStoppedAndSoonLeftAlone(t *testing.T) {
	const timeout = 300 * time.Millisecond
	played, onTick := watched(t)
	s, _ := leaguetest.NewServer(t, server.Limits{Timeout: timeout, Verifiers: 1})
	file, ticks := played.Encode(), 0
	*onTick = func() {
		ticks++
		if ticks == 1 {
			time.Sleep(timeout)
		}
		time.Sleep(time.Millisecond) // so that it cannot end before a busy machine has noticed
	}
	plays := 0
	var answer *httptest.ResponseRecorder
	for range 6 {
		ticks = 0
		answer = post(s, "ANN", file)
		plays += min(ticks, 1)
		if ticks >= played.Ticks() || decode[api.Refusal](t, answer, answer.Code).Final {
			t.Fatalf("after %d ticks: %s", ticks, answer.Body)
		}
	}
	// An outbox goes on to its next game after a 422.
	if refusal := decode[api.Refusal](t, answer, http.StatusUnprocessableEntity); plays > 2 || !strings.Contains(refusal.Reason, "timeout") {
		t.Errorf("it was played %d times: %v", plays, refusal)
	}
	ticks = 0
	s.Now = func() time.Time { return time.Now().Add(25 * time.Hour) }
	if answer := post(s, "ANN", file); answer.Code != http.StatusServiceUnavailable {
		t.Errorf("it is not tried on the next day: %s", answer.Body)
	}
}

func TestAFullQueueIsToldToComeBack(t *testing.T) {
	played, onTick := watched(t)
	s, _ := leaguetest.NewServer(t, server.Limits{Timeout: time.Minute, Verifiers: 1})
	other := rapid(t).Encode()
	*onTick = func() {
		*onTick = func() {}
		if answer := post(s, "B", other); decode[api.Refusal](t, answer, http.StatusServiceUnavailable).Final || answer.Header().Get("Retry-After") == "" {
			t.Error("it is not asked to come back")
		}
	}
	decode[api.Receipt](t, post(s, "A", played.Encode()), http.StatusCreated)
	decode[api.Receipt](t, post(s, "B", other), http.StatusCreated)
}

func TestStalledUploadsKeepNobodyOut(t *testing.T) {
	const stalls, kept = 80, 64
	s, _ := leaguetest.NewServer(t, server.Limits{Timeout: time.Minute, Verifiers: 1})
	web := httptest.NewServer(s)
	defer web.Close()
	var answers []*bufio.Reader
	for range stalls {
		connection, err := net.Dial("tcp", web.Listener.Addr().String())
		if err != nil {
			t.Fatal(err)
		}
		defer connection.Close()
		_ = connection.SetDeadline(time.Now().Add(time.Minute))
		fmt.Fprint(connection, "POST /v1/scores?name=A HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\nContent-Length: 1000\r\n\r\n")
		answer := bufio.NewReader(connection)
		if begun, err := http.ReadResponse(answer, nil); err != nil || begun.StatusCode != http.StatusContinue {
			t.Fatal(begun, err)
		}
		answers = append(answers, answer)
	}
	// Not even someone at the same address.
	if answer, err := web.Client().Post(web.URL+"/v1/scores?name=B", "", bytes.NewReader(rapid(t).Encode())); err != nil || answer.Body.Close() != nil || answer.StatusCode != http.StatusCreated {
		t.Error(answer, err)
	}
	for _, oldest := range answers[:stalls-kept] {
		if answer, err := http.ReadResponse(oldest, nil); err != nil || answer.StatusCode != http.StatusRequestTimeout {
			t.Fatal(answer, err)
		}
	}
}
