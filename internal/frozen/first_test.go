package frozen_test

import (
	"bytes"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"upright/internal/league/client"
	"upright/internal/league/server"
	"upright/internal/quiz/results"
	"upright/internal/replay"
	"upright/internal/store/ledger"
	"upright/internal/store/resume"
	"upright/internal/store/scores"
	"upright/internal/store/settings"
)

// These are the files of the first release.
const first = "testdata/1"

func TestSettings(t *testing.T) {
	s := settings.Open(sample(t, first))
	if s.Sound.Music != 40 || s.Cabinet.CoinsPerCredit != 2 || s.Player.Initials != "XYZ" || s.Reached["drift/standard"] != 5 {
		t.Errorf("%+v", s.Settings)
	}
}

func TestLedger(t *testing.T) {
	if b := ledger.Open(sample(t, first)); b.Credits != 1 || b.Change != 1 || b.Coins != 3 {
		t.Errorf("%+v", b.Ledger)
	}
}

func TestScoresAndTheirReplays(t *testing.T) {
	writer, queue, folder := sample(t, first)
	store, err := scores.Open(writer, queue, folder, scores.Encode(nil))
	if err != nil {
		t.Fatal(err)
	}
	found := map[string]int64{}
	for _, board := range store.Boards() {
		for _, row := range store.Board(board) {
			if store.Verified(row) {
				found[row.Name] = row.Score
			}
		}
	}
	if len(found) != 2 || found["ABC"] != 4108 || found["XYZ"] != 10 {
		t.Errorf("the verified scores are %v", found)
	}
}

func TestUnfinishedGame(t *testing.T) {
	writer, notices, folder := sample(t, first)
	store := resume.Open(writer, notices, resume.Folder(folder, false))
	defer store.Close()
	if len(store.Logs()) != 1 {
		t.Fatalf("%d games wait", len(store.Logs()))
	}
	if game, ok := store.Logs()[0].Restore(); !ok || game.Title.ID != "drift" || game.Tick() < 240 {
		t.Error("it cannot be continued")
	}
}

func TestStudentsResult(t *testing.T) {
	report, err := results.Summarize(first + "/results")
	if err != nil || !strings.Contains(string(report.CSV()), "Student One,week1,1,1,1,1,100%,4108") {
		t.Errorf("%v: %s", err, report.CSV())
	}
}

func TestLeagueDatabaseAndOutbox(t *testing.T) {
	writer, queue, folder := sample(t, first)
	store, err := server.OpenStore(filepath.Join(folder, "league.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	web := httptest.NewServer(server.New(store, server.UsualLimits(), slog.New(slog.DiscardHandler)))
	defer web.Close()
	league := client.Open(writer, queue, folder)
	defer league.Close()

	// The league has the game in the outbox already, and must know it again.
	var notices []string
	for deadline := time.Now().Add(time.Minute); notices == nil && time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		notices = league.Update(web.URL)
	}
	if rows, _ := league.Top("snowfall/single/normal"); len(rows) != 1 || len(notices) != 1 || !strings.Contains(notices[0], "10 points rank 1") {
		t.Errorf("%v, and the table is %v", notices, rows)
	}
	rows, err := league.Top("swarm/standard/normal")
	if err != nil || len(rows) != 1 || rows[0].Name != "SW1" || rows[0].Score != 2710 {
		t.Fatalf("%v, %v", rows, err)
	}
	var game *replay.Replay
	game, err = league.Replay(rows[0].ID)
	if err != nil || game.Verify() != nil {
		t.Errorf("its replay gives %v", err)
	}
	removed, _ := os.ReadFile(first + "/removed.upr")
	answer, err := http.Post(web.URL+"/v1/scores?name=A", "", bytes.NewReader(removed))
	if err != nil || answer.Body.Close() != nil || answer.StatusCode != http.StatusGone {
		t.Errorf("a removed game gives %v, %v", answer, err)
	}
}
