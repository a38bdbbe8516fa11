package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"upright/internal/league/api"
	"upright/internal/league/leaguetest"
	"upright/internal/replay"
)

// club is a league in a process of its own.
type club struct {
	*testing.T
	database, url string
	process       *exec.Cmd
	unsent        []*replay.Replay
}

func newClub(t *testing.T) *club {
	c := &club{T: t, database: filepath.Join(t.TempDir(), "league.db"), unsent: leaguetest.QuickGames(t, 30)}
	c.start()
	return c
}

func (c *club) start() { c.process, c.url = serve(c.T, c.database) }

func (c *club) stop(signal os.Signal) { _, _ = c.process.Process.Signal(signal), c.process.Wait() }

func (c *club) send(games int) {
	for _, played := range c.unsent[:games] {
		answer, err := http.Post(c.url+"/v1/scores?name=A", "", bytes.NewReader(played.Encode()))
		if err != nil || answer.Body.Close() != nil || answer.StatusCode != http.StatusCreated {
			c.Fatal(answer, err)
		}
	}
	c.unsent = c.unsent[games:]
}

func (c *club) table() (page api.Page) {
	answer, err := http.Get(c.url + "/v1/scores?game=snowfall&rules=single")
	if err != nil || json.NewDecoder(answer.Body).Decode(&page) != nil || answer.Body.Close() != nil {
		c.Fatal(answer, err)
	}
	return page
}

// run expects a command's exit status, and some of its words.
func (c *club) run(status int, words string, args ...string) string {
	c.Helper()
	command := program(append(args, "--db", c.database)...)
	out, _ := command.CombinedOutput()
	if command.ProcessState.ExitCode() != status || !strings.Contains(string(out), words) {
		c.Fatalf("%v exits with %d: %s", args, command.ProcessState.ExitCode(), out)
	}
	return string(out)
}

func (c *club) read(path string) []byte {
	file, err := os.ReadFile(path)
	if err != nil {
		c.Fatal(err)
	}
	return file
}

func (c *club) overwrite(file []byte) {
	if err := os.WriteFile(c.database, file, 0o644); err != nil {
		c.Fatal(err)
	}
}

func TestACopyPutOverTheDatabaseAfterACrashIsServedWhole(t *testing.T) {
	for name, takeCopy := range map[string]func(*club) []byte{
		"a backup": func(c *club) []byte {
			c.run(0, "", "backup", c.database+".copy")
			return c.read(c.database + ".copy")
		},
		"the file of a stopped server": func(c *club) []byte {
			c.stop(syscall.SIGTERM)
			defer c.start()
			return c.read(c.database)
		},
	} {
		t.Run(name, func(t *testing.T) {
			c := newClub(t)
			c.send(3)
			copied := takeCopy(c)
			c.send(10)
			c.stop(os.Kill)
			c.start()
			c.send(10)
			c.stop(os.Kill)
			c.run(0, "Entries: 23", "check")

			c.overwrite(copied)
			c.run(0, "left from another database", "check")
			c.start()
			c.send(1)
			c.run(0, "Entries: 4", "check")
			if aside, _ := filepath.Glob(c.database + "-wal.stale-*"); len(aside) != 1 || c.table().Total != 4 {
				t.Errorf("%d entries are served, and %v set aside", c.table().Total, aside)
			}
		})
	}
}

func TestRestoreWaitsForTheServerToStopAndKeepsWhatItReplaces(t *testing.T) {
	c := newClub(t)
	backup := c.database + ".monday"
	c.send(3)
	c.run(0, "", "backup", backup)
	c.send(5)
	c.run(1, "stop the server", "restore", backup)
	// The first release takes no lock of ours.
	if err := os.Remove(c.database + ".lock"); err != nil {
		t.Fatal(err)
	}
	c.run(1, "stop the server", "restore", backup)
	c.stop(os.Kill)

	c.run(1, "the database itself", "restore", c.database)
	for reason, file := range map[string][]byte{"is empty": nil, "not a database": bytes.Repeat([]byte("text"), 500), "damaged": c.read(backup)[:20_000]} {
		if err := os.WriteFile(backup+".bad", file, 0o644); err != nil {
			t.Fatal(err)
		}
		c.run(1, reason, "restore", backup+".bad")
	}
	_, kept, _ := strings.Cut(c.run(0, "Restored", "restore", backup), "kept as ")
	kept = strings.TrimSuffix(kept, ".\n")
	c.run(0, "Entries: 3", "check")
	// That undoes it, with the scores that were only in the log.
	c.run(0, "Restored", "restore", kept)
	c.start()
	if total := c.table().Total; total != 8 {
		t.Errorf("%d entries were kept", total)
	}
}

func TestADamagedDatabaseIsNotServed(t *testing.T) {
	c := newClub(t)
	c.send(5)
	c.run(0, "", "backup", c.database+".copy")
	c.stop(syscall.SIGTERM)
	// An index no longer agrees with its table, which no ordinary query notices.
	damaged := c.read(c.database)
	damaged[bytes.LastIndex(damaged, []byte("snowfall/single/normal "))]++
	c.overwrite(damaged)
	for _, args := range [][]string{{"--addr", "127.0.0.1:0"}, {"check"}, {"backup", c.database + ".bad"}} {
		c.run(1, "upright-league restore FILE", args...)
	}
	if !bytes.Equal(c.read(c.database), damaged) {
		t.Error("it was written to")
	}
	c.run(0, "Restored", "restore", c.database+".copy")
	c.start()
	if status(c.url+"/healthz") != http.StatusOK || c.table().Total != 5 {
		t.Error("the restore did not mend it")
	}
}

func TestCheckAndRestoreFindARottenReplay(t *testing.T) {
	c := newClub(t)
	file := c.unsent[0].Encode()
	c.send(1)
	c.stop(syscall.SIGTERM)
	rotten := c.read(c.database)
	rotten[bytes.Index(rotten, file)+len(file)/2]++
	c.overwrite(rotten)
	c.run(1, "entry 1 has lost its replay", "check")

	fresh := newClub(t)
	fresh.send(2)
	fresh.stop(syscall.SIGTERM)
	fresh.run(1, "entry 1 has lost its replay", "restore", c.database)
	fresh.run(0, "Entries: 2", "check")
	c.run(0, "Removed", "remove", "1")
	fresh.run(0, "Restored", "restore", c.database)
}

func TestRenameWorksBesideTheServer(t *testing.T) {
	c := newClub(t)
	c.send(2)
	c.run(0, `Renamed "A" to "Ann Lee"`, "rename", "2", " Ann Lee ")
	c.run(1, "no such entry", "rename", "3", "B")
	var names []string
	for _, entry := range c.table().Entries {
		names = append(names, fmt.Sprint(entry.ID, entry.Name))
	}
	slices.Sort(names)
	if !slices.Equal(names, []string{"1A", "2Ann Lee"}) {
		t.Error(names)
	}
}
