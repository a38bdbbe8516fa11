package scores

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"upright/internal/notice"
	"upright/internal/store/disk"
	"upright/internal/store/disk/disktest"
)

// TestMain lets the test binary stand in for a copy of the program. Given a
// folder, it enters scores from a number upwards and prints each once it is saved.
func TestMain(m *testing.M) {
	folder := os.Getenv("SCORES_FOLDER")
	if folder == "" {
		os.Exit(m.Run())
	}
	first, _ := strconv.Atoi(os.Getenv("SCORES_FIRST"))
	notices := &notice.Queue{}
	writer := disk.NewWriter(disk.OS{}, notices)
	s, _ := Open(writer, notices, folder, noFactory)
	fmt.Println("ready")
	for score := first; score < first+scoresPerCopy; score++ {
		r := claimed(int64(score))
		r.Options.Level = 2 + score/Rows // a board for every ten, so that none drops off
		s.Add(strconv.Itoa(score), r, "", nil)
		if writer.Flush() {
			fmt.Println(score)
		}
	}
}

const scoresPerCopy = 50

type copyOfUpright struct {
	*exec.Cmd
	output *bufio.Reader
}

func startCopy(t *testing.T, folder string, first int) copyOfUpright {
	command := exec.Command(os.Args[0])
	command.Env = append(os.Environ(), "SCORES_FOLDER="+folder, "SCORES_FIRST="+strconv.Itoa(first))
	pipe, err := command.StdoutPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	c := copyOfUpright{command, bufio.NewReader(pipe)}
	_, _ = c.output.ReadString('\n')
	return c
}

// saved waits for the copy to end.
func (c copyOfUpright) saved() []string {
	out, _ := io.ReadAll(c.output)
	_ = c.Wait() // it may have been killed
	return strings.Fields(string(out))
}

func expectOnDisk(t *testing.T, folder string, scores []string) {
	t.Helper()
	s := open(t, disk.OS{}, folder, noFactory)
	for _, score := range scores {
		i := slices.IndexFunc(s.saved.Entries, func(e Entry) bool { return strconv.FormatInt(e.Score, 10) == score })
		if i < 0 {
			t.Fatalf("score %s is lost", score)
		}
		if _, err := s.Replay(s.saved.Entries[i]); err != nil {
			t.Fatalf("score %s: %v", score, err)
		}
	}
	if notices := s.files.notices.Take(); len(notices) > 0 {
		t.Fatal(notices)
	}
}

func TestNoScoreIsLostToTwoHundredKills(t *testing.T) {
	random, total := rand.New(rand.NewPCG(1, 2)), 0
	for range 10 {
		folder := t.TempDir()
		var saved []string
		for kill := range 20 {
			c := startCopy(t, folder, 1+kill*scoresPerCopy)
			if kill%2 == 0 { // however slow the disk, some scores are at stake
				line, _ := c.output.ReadString('\n')
				saved = append(saved, strings.TrimSpace(line))
			}
			time.Sleep(time.Duration(random.IntN(15_000)) * time.Microsecond)
			_ = c.Process.Kill()
			saved = append(saved, c.saved()...)
			expectOnDisk(t, folder, saved)
		}
		total += len(saved)
	}
	t.Logf("%d scores were at stake", total)
}

func TestNoScoreIsLostToTwoCopiesAtOnce(t *testing.T) {
	folder := t.TempDir()
	one, other := startCopy(t, folder, 100), startCopy(t, folder, 200)
	saved := append(one.saved(), other.saved()...)
	expectOnDisk(t, folder, saved)
	if len(saved) != 2*scoresPerCopy {
		t.Errorf("only %d were saved", len(saved))
	}
}

func TestNoScoreIsLostToAPowerCutAtAnyStep(t *testing.T) {
	for _, damaged := range []bool{false, true} {
		for steps, saved := 0, false; !saved; steps++ {
			fsys := disktest.New()
			s := open(t, fsys, "data", noFactory)
			s.enter(10, "A")
			if damaged {
				fsys.Put(tablePath, []byte("{"))
			}
			fsys.CutPowerAfter(steps)
			s.Add("new", claimed(20), "", nil)
			saved = s.files.Flush()
			for _, rebooted := range fsys.Reboots() {
				if rows := open(t, rebooted, "data", noFactory).rows(); rows != "???20 A10" && (saved || rows != "A10") {
					t.Fatalf("a cut after %d steps left %q", steps, rows)
				}
			}
		}
	}
}

func TestFullDiskIsOneWarningAndTheScoreIsSavedLater(t *testing.T) {
	fsys := disktest.New()
	s := open(t, fsys, "data", noFactory)
	s.enter(10, "A")
	fsys.SetFull(true)
	if s.enter(20, "B") || s.enter(30, "C") || len(s.files.notices.Take()) != 1 {
		t.Error("want two failures and one notice")
	}
	s.expect(t, "C30 B20 A10")
	open(t, fsys, "data", noFactory).expect(t, "A10")
	fsys.SetFull(false)
	s.files.Flush()
	open(t, fsys, "data", noFactory).expect(t, "C30 B20 A10")
}

func TestRealDiskThatIsFullOrCannotBeWritten(t *testing.T) {
	if _, err := os.Stat("/dev/full"); err != nil {
		t.Skip("this needs Linux")
	}
	full := t.TempDir()
	if err := os.Symlink("/dev/full", filepath.Join(full, tableName+".tmp")); err != nil {
		t.Fatal(err)
	}
	// Permissions would not stop root, but nobody can make a folder in /proc.
	for folder, cause := range map[string]string{full: "no space left", "/proc/upright": "/proc/upright"} {
		s := open(t, disk.OS{}, folder, noFactory)
		s.enter(10, "A")
		s.expect(t, "A10")
		if notices := s.files.notices.Take(); len(notices) != 1 || !strings.Contains(notices[0], cause) {
			t.Errorf("%s: the notices are %q", folder, notices)
		}
	}
}
