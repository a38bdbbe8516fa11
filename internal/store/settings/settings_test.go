package settings

import (
	"bytes"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"upright/internal/notice"
	"upright/internal/store/disk"
	"upright/internal/store/disk/disktest"
	"upright/render"
)

const path = "config/" + fileName

func open(t *testing.T, fsys disk.FS) *Store {
	notices := &notice.Queue{}
	writer := disk.NewWriter(fsys, notices)
	t.Cleanup(writer.Close)
	return Open(writer, notices, "config")
}

func holding(file string) *disktest.Memory {
	fsys := disktest.New()
	fsys.Put(path, []byte(file))
	return fsys
}

func (s *Store) setMusic(volume int) (saved bool) {
	s.Change(func(s *Settings) { s.Sound.Music = volume })
	return s.writer.Flush()
}

func TestTwoCopiesKeepEachOthersChangesButNotTheirFlags(t *testing.T) {
	fsys := disktest.New()
	one, other := open(t, fsys), open(t, fsys)
	one.Picture.CRT = render.TierOff
	other.Change(func(s *Settings) { s.Assists.Slow = true })
	other.writer.Flush()
	one.setMusic(15)

	want := Defaults()
	want.Sound.Music, want.Assists.Slow = 15, true
	if got := open(t, fsys); !reflect.DeepEqual(got.Settings, want) || len(got.notices.Take()) > 0 {
		t.Errorf("got %+v", got.Settings)
	}
}

func TestFileSavedByNotepadOpens(t *testing.T) {
	const text = "[sound]\r\nmusic = 15 # caf\u00e9\r\n"
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	for _, file := range []string{"\ufeff" + text, wide, strings.Replace(text, "\u00e9", "\xe9", 1)} {
		if s := open(t, holding(file)); s.Sound.Music != 15 || len(s.notices.Take()) > 0 {
			t.Errorf("%q gave %+v", file, s.Sound)
		}
	}
}

func TestMistypedSettingIsNamedAndCostsNoOther(t *testing.T) {
	for line, named := range map[string]string{
		"mastr = 5":          "sound.mastr: there is no such setting",
		"master = 500":       "sound.master: 500 is not from 0 to 100",
		`master = "loud"`:    `sound.master: "loud" is the wrong kind`,
		"master = loud":      `line 3 ("master = loud")`,
		"[picture]\ncrt='x'": "picture.crt: x is not one of",
	} {
		file := "[sound]\neffects = 15\n" + line + "\n"
		fsys := holding(file)
		s := open(t, fsys)
		if notices := s.notices.Take(); s.Sound.Effects != 15 || s.Sound.Master != 100 || len(notices) != 1 || !strings.Contains(notices[0], named) {
			t.Errorf("%q gave %+v and %q", line, s.Sound, notices)
		}
		s.setMusic(5)
		if string(fsys.Get(path+".damaged-1")) != file || open(t, fsys).Sound.Effects != 15 {
			t.Errorf("%q: saving lost something", line)
		}
	}
}

func TestFileOfANewerVersionIsLeftUntouched(t *testing.T) {
	fsys := holding("format = 2\n")
	s := open(t, fsys)
	s.setMusic(5)
	if string(fsys.Get(path)) != "format = 2\n" || s.Sound.Music != 5 || len(s.notices.Take()) != 1 {
		t.Errorf("the file is now %q", fsys.Get(path))
	}
}

func TestPowerCutLeavesTheOldSettingsOrTheNew(t *testing.T) {
	for steps, saved := 0, false; !saved; steps++ {
		fsys := holding("[sound]\nmusic = 15\n")
		fsys.CutPowerAfter(steps)
		saved = open(t, fsys).setMusic(20)
		for _, rebooted := range fsys.Reboots() {
			if music := open(t, rebooted).Sound.Music; music != 20 && (saved || music != 15) {
				t.Fatalf("a cut after %d steps left %d", steps, music)
			}
		}
	}
}

func FuzzSettings(f *testing.F) {
	defaults := Defaults()
	f.Add(defaults.encode())
	f.Fuzz(func(t *testing.T, file []byte) {
		s, _, _ := parse(file)
		if again, mistakes, err := parse(s.encode()); s.check() != nil || err != nil || len(mistakes) > 0 || !bytes.Equal(again.encode(), s.encode()) {
			t.Fatalf("%+v does not survive being saved: %v %v", s, mistakes, err)
		}
	})
}

func TestTablesOfAnySizeAreSavedEntryByEntry(t *testing.T) {
	fsys := holding("[bindings]\nold = 'fire=button1'\nbad = 'fire=banana'\n")
	s := open(t, fsys)
	s.Change(func(s *Settings) { s.Bindings["0300-1"], s.Switches["invaders/1978/lives"] = "alt=axis2+", 5 })
	s.writer.Flush()
	if got := open(t, fsys); len(got.Bindings) != 2 || got.Bindings["0300-1"] != "alt=axis2+" || got.Switches["invaders/1978/lives"] != 5 {
		t.Errorf("got %v and %v", got.Bindings, got.Switches)
	}
}
