package ledger

import (
	"strings"
	"testing"

	"upright/internal/notice"
	"upright/internal/store/disk"
	"upright/internal/store/disk/disktest"
)

const path = "data/books.json"

func open(t *testing.T, fsys disk.FS) *Store {
	notices := &notice.Queue{}
	writer := disk.NewWriter(fsys, notices)
	t.Cleanup(writer.Close)
	s := Open(writer, notices, "data")
	s.Mend()
	writer.Flush()
	return s
}

func TestALostLedgerComesBackFromItsBackup(t *testing.T) {
	for damage, named := range map[string]string{
		"":                         "it is empty",
		"{\n\"credits\": 3,\n}":    "line 3",
		"{\n\"credits\": \"3\"\n}": `line 2: "credits" cannot be a string`,
		"{}":                       "it is empty",
		"gone":                     "is missing",
	} {
		fsys := disktest.New()
		fsys.Put(path, []byte(`{"format": 1, "credits": 2, "coins": 40}`)) // the first release kept no backup
		open(t, fsys)
		fsys.Put(path, []byte(damage))
		if damage == "gone" {
			_ = fsys.Remove(path)
		}
		s := open(t, fsys)
		if notices := s.files.Notices.Take(); s.Credits != 2 || s.Coins != 40 || len(notices) != 1 || !strings.Contains(notices[0], named) {
			t.Errorf("%q gave %+v and %q", damage, s.Ledger, notices)
		}
		if again := open(t, fsys); again.Coins != 40 || len(again.files.Notices.Take()) > 0 {
			t.Errorf("%q was not mended", damage)
		}
		if damage != "gone" && string(fsys.Get(path+".damaged-1")) != damage {
			t.Errorf("%q was not kept", damage)
		}
	}
}

func TestADesktopGetsNoLedger(t *testing.T) {
	fsys := disktest.New()
	open(t, fsys)
	if names, _ := fsys.List("data"); len(names) > 0 {
		t.Errorf("it wrote %v", names)
	}
}

func TestAPowerCutCountsACoinOnceOrNotAtAll(t *testing.T) {
	for steps, saved := 0, false; !saved; steps++ {
		fsys := disktest.New()
		fsys.Put(path, []byte(`{"format": 1, "coins": 40}`))
		s := open(t, fsys)
		fsys.CutPowerAfter(steps)
		s.Insert(1, 1)
		saved = s.files.Writer.Flush()
		for _, rebooted := range fsys.Reboots() {
			if coins := open(t, rebooted).Coins; coins != 41 && (saved || coins != 40) {
				t.Fatalf("a cut after %d steps left %d", steps, coins)
			}
		}
	}
}
