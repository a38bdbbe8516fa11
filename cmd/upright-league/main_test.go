package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"upright/internal/league/api"
	"upright/internal/league/leaguetest"
)

// TestMain lets a test start this program, by starting itself again.
func TestMain(m *testing.M) {
	if os.Getenv("BE_THE_LEAGUE") != "" {
		main()
		return
	}
	os.Exit(m.Run())
}

func program(args ...string) *exec.Cmd {
	command := exec.Command(os.Args[0], args...)
	command.Env = append(os.Environ(), "BE_THE_LEAGUE=1")
	return command
}

func serve(t *testing.T, database string) (process *exec.Cmd, url string) {
	process = program("--db", database, "--addr", "127.0.0.1:0", "--rate", "0")
	log, _ := process.StderrPipe()
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = process.Process.Kill(), process.Wait() })
	var first struct{ URL string }
	for lines := bufio.NewReader(log); first.URL == ""; {
		if line, _ := lines.ReadBytes('\n'); json.Unmarshal(line, &first) != nil {
			t.Fatalf("it said %s", line)
		}
	}
	go func() { _, _ = io.Copy(io.Discard, log) }()
	return process, first.URL
}

func status(url string) int {
	answer, err := http.Get(url)
	if err != nil {
		return 0
	}
	answer.Body.Close()
	return answer.StatusCode
}

func TestEveryAcknowledgedScoreSurvivesAKillUnderLoad(t *testing.T) {
	const rounds, each, clients = 5, 80, 16
	database := filepath.Join(t.TempDir(), "league.db")
	games := leaguetest.QuickGames(t, rounds*each)
	var acknowledged []api.Receipt
	for round := range rounds {
		files := make(chan []byte, each)
		for _, played := range games[round*each:][:each] {
			files <- played.Encode()
		}
		close(files)
		process, url := serve(t, database)
		var mutex sync.Mutex
		var all sync.WaitGroup
		killAt := len(acknowledged) + 10 + 7*round
		for range clients {
			all.Go(func() {
				for file := range files {
					answer, err := http.Post(url+"/v1/scores?name=A", "", bytes.NewReader(file))
					var receipt api.Receipt
					if err != nil || json.NewDecoder(answer.Body).Decode(&receipt) != nil || answer.Body.Close() != nil {
						return
					}
					mutex.Lock()
					acknowledged = append(acknowledged, receipt)
					if len(acknowledged) == killAt {
						_ = process.Process.Kill()
					}
					mutex.Unlock()
				}
			})
		}
		all.Wait()
	}
	_, url := serve(t, database)
	ids := map[int64]bool{}
	for _, receipt := range acknowledged {
		if ids[receipt.ID] || status(url+receipt.Replay) != http.StatusOK {
			t.Errorf("%+v is lost", receipt)
		}
		ids[receipt.ID] = true
	}
	if len(ids) < 100 || len(ids) == rounds*each {
		t.Errorf("%d were acknowledged, so it was not killed under load", len(ids))
	}

	// The operator's commands work beside the running server.
	first := acknowledged[0]
	for _, args := range [][]string{{"backup", database + ".copy"}, {"remove", fmt.Sprint(first.ID)}} {
		if out, err := program(append(args, "--db", database)...).CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", args, out)
		}
	}
	if _, copyURL := serve(t, database+".copy"); status(url+first.Replay) != http.StatusNotFound || status(copyURL+first.Replay) != http.StatusOK {
		t.Error("the entry is still there, or not in the backup")
	}
}

func TestMistakesAreExplained(t *testing.T) {
	missing := filepath.Join(t.TempDir(), "none.db")
	for args, want := range map[string]string{
		"remove x": "2 is not an ID", "remove 1": "1 name the database", "--rate -1": "2 not below", "serve": "2 unknown command",
		"rename 1 \u3164": "2 can be seen", "rename 1 A": "1 name the database", "--title \u202e": "2 can be seen",
		"check": "1 no such file", "restore": "2 accepts 1 arg", "restore none": "1 no such file",
	} {
		command := program(append(strings.Fields(args), "--db", missing)...)
		if out, _ := command.CombinedOutput(); fmt.Sprint(command.ProcessState.ExitCode()) != want[:1] || !strings.Contains(string(out), want[2:]) {
			t.Errorf("%s exits with %d: %s", args, command.ProcessState.ExitCode(), out)
		}
	}
}
