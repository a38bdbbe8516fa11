package resume

import (
	"slices"
	"strings"
	"testing"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/notice"
	"upright/internal/replay"
	"upright/internal/store/disk"
	"upright/internal/store/disk/disktest"
)

const path = "data/resume/id.journal"

func open(t *testing.T, fsys disk.FS) *Store {
	notices := &notice.Queue{}
	writer := disk.NewWriter(fsys, notices)
	t.Cleanup(writer.Close)
	return Open(writer, notices, Folder("data", false))
}

func begin(s *Store, id string) *Log {
	title := catalog.Titles[0]
	match, _ := catalog.Start(game.Defaults(title, title.RuleSets[0]))
	return s.Begin(id, replay.Record(match))
}

func (l *Log) play(ticks int) (saved bool) {
	for i := range ticks {
		l.recorder.Step(game.Press(game.Buttons(i / 7 % 32)))
	}
	l.Sync()
	return l.store.writer.Flush()
}

func TestPowerCutLosesOnlyWhatWasNotSynced(t *testing.T) {
	for steps, saved := 0, 0; saved < 720; steps++ {
		fsys := disktest.New()
		fsys.CutPowerAfter(steps)
		log, hashes := begin(open(t, fsys), "id"), map[int]uint64{}
		for saved = 0; saved < 720; saved += 240 {
			ok := log.play(240)
			hashes[log.Ticks()] = log.recorder.Hash()
			if !ok {
				break
			}
		}
		for _, rebooted := range fsys.Reboots() {
			logs := open(t, rebooted).Logs()
			if len(logs) == 0 && saved == 0 {
				continue
			}
			if got, ok := logs[0].Restore(); !ok || got.Tick() < saved || got.Hash() != hashes[got.Tick()] {
				t.Fatalf("a cut after %d steps lost some of %d ticks", steps, saved)
			}
		}
	}
}

func TestGameGoesOnAfterATornTailOrAFullDisk(t *testing.T) {
	fsys := disktest.New()
	first := open(t, fsys)
	begin(first, "id").play(300)
	first.Close()
	fsys.Put(path, append(fsys.Get(path), 9, 0, 0))

	log := open(t, fsys).Logs()[0]
	log.Restore()
	log.play(100)
	fsys.SetFull(true)
	log.play(100)
	fsys.SetFull(false)
	log.play(100)
	if got, ok := open(t, fsys.Reboots()[0]).Logs()[0].Restore(); !ok || got.Tick() != 600 || got.Hash() != log.recorder.Hash() {
		t.Error("the game did not come back whole")
	}
}

func TestRunningCopyLocksItsGame(t *testing.T) {
	t.Chdir(t.TempDir())
	running := open(t, disk.OS{})
	begin(running, "id").play(10)
	if len(open(t, disk.OS{}).Logs()) != 0 {
		t.Error("a second copy was offered the game")
	}
	running.Close()
	if len(open(t, disk.OS{}).Logs()) != 1 {
		t.Error("the game was not offered once the first had gone")
	}
}

func TestLatestGameComesFirst(t *testing.T) {
	fsys := disktest.New()
	s := open(t, fsys)
	a, b := begin(s, "a"), begin(s, "b")
	for _, log := range []*Log{a, b, a, b, a} {
		log.play(10)
		if open(t, fsys.Reboots()[0]).Logs()[0].ID != log.ID {
			t.Fatalf("%s does not come first", log.ID)
		}
	}
}

func TestResumeThatFailsIsSetAside(t *testing.T) {
	log := begin(open(t, disktest.New()), "id")
	log.play(300)
	track := log.recorder.Since(0)
	track.Checks[0].Hash++
	for cause, file := range map[string][]byte{
		"header":   make([]byte, 100),
		"tick 240": slices.Concat(replay.JournalHead(1, log.Options), replay.JournalChunk(track, 0)),
	} {
		fsys := disktest.New()
		fsys.Put(path, file)
		s := open(t, fsys)
		for _, log := range s.Logs() {
			log.Restore()
		}
		s.writer.Flush()
		notices := strings.Join(s.notices.Take(), "\n")
		if len(s.Logs()) > 0 || fsys.Get(path) != nil || !slices.Equal(fsys.Get("data/resume/game.damaged-1"), file) || !strings.Contains(notices, cause) {
			t.Errorf("%s: it said %q", cause, notices)
		}
	}
}
