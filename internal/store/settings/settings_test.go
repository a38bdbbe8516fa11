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
	s := Open(writer, notices, "config")
	s.Mend()
	writer.Flush()
	return s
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
		"mastr = 5":                              "line 3: sound.mastr is ignored: there is no such setting",
		"master = 500":                           "line 3: sound.master is ignored: 500 is not from 0 to 100",
		`master = "loud"`:                        `line 3: sound.master is ignored: "loud" is the wrong kind`,
		"master = loud":                          `line 3: "master = loud" is ignored`,
		"[picture]\ncrt='x'":                     "line 4: picture.crt is ignored: x is not one of",
		"[reached]\ncoins_per_credit = 1":        "line 4: reached.coins_per_credit is ignored: it belongs under [cabinet]",
		"[withdrawn]\ninvaders = true":           "line 4: withdrawn.invaders is ignored: there is no such game; choose from invaders/1978, invaders/attack, invaders/rapid.",
		"[withdrawn]\n'Swarm/standard' = true":   "choose from swarm/attack, swarm/standard.",
		"[switches]\n'invaders/1978/lives' = 9":  "line 4: switches.invaders/1978/lives is ignored: 9 is not one of [3 4 5 6]",
		"[switches]\n'drift/standard/lives' = 2": "there is no such switch; choose from drift/endless/more-lives, drift/standard/more-lives.",
		"[sound]\neffects = 15":                  "line 4: sound.effects is set again, so line 2 is ignored",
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
		s := open(t, fsys)
		fsys.CutPowerAfter(steps)
		saved = s.setMusic(20)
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
		s, _, _ := parse(file, Defaults())
		if again, mistakes, err := parse(s.encode(), Defaults()); s.check() != nil || err != nil || len(mistakes) > 0 || !bytes.Equal(again.encode(), s.encode()) {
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

func TestCapitalTrueAndFalseAreReadAndTheirLinesNamed(t *testing.T) {
	want := Defaults()
	want.Cabinet.SetUp, want.Cabinet.CoinsPerCredit, want.Controls.Rumble = true, 2, false
	s := open(t, holding(strings.NewReplacer("= false", "= False", "= true", "= TRUE # mine").Replace(string(want.encode()))))
	if !reflect.DeepEqual(s.Settings, want) || len(s.Mistakes) != 1 || !strings.Contains(s.Mistakes[0], "lines 10, 17, 25,") {
		t.Errorf("got %+v and %q", s.Settings, s.Mistakes)
	}
}

func TestAnyWayOfWritingTOMLIsRead(t *testing.T) {
	s := open(t, holding("sound.music = 15\nassists = { autofire = true }\n[bindings]\nkeyboard = \"\"\"\nfire=key4\nalt=key5\"\"\"\n[ player ] # me\ninitials='AB'"))
	if s.Sound.Music != 15 || !s.Assists.Autofire || s.Bindings["keyboard"] != "fire=key4\nalt=key5" || s.Player.Initials != "AB" || s.Mistakes != nil {
		t.Errorf("got %+v and %q", s.Settings, s.Mistakes)
	}
}

func TestALostFileComesBackFromItsBackup(t *testing.T) {
	const coinCabinet = "# mine\n[cabinet]\nset_up = true\ncoins_per_credit = 2\n"
	for damage, named := range map[string]string{
		"": "it is empty", "\x00\x00\x00": "it is not text", "what\n": "line 1", strings.Repeat("x\n", 5000): "over 100 lines", "gone": "is missing",
	} {
		fsys := holding(coinCabinet) // the first release kept no backup
		open(t, fsys)
		if string(fsys.Get(path)) != coinCabinet {
			t.Fatal("backing the file up rewrote it")
		}
		fsys.Put(path, []byte(damage))
		if damage == "gone" {
			_ = fsys.Remove(path)
		}
		s := open(t, fsys)
		if notices := s.notices.Take(); s.Cabinet.CoinsPerCredit != 2 || len(notices) != 1 || !strings.Contains(notices[0], named) {
			t.Errorf("%.20q gave %+v and %q", damage, s.Cabinet, notices)
		}
		if again := open(t, fsys); !again.Cabinet.SetUp || len(again.notices.Take()) > 0 {
			t.Errorf("%.20q was not mended", damage)
		}
	}
}

func TestAnEmptyFileWithNoBackupIsNotPassedOverInSilence(t *testing.T) {
	if notices := open(t, holding("")).notices.Take(); len(notices) != 1 || !strings.Contains(notices[0], "it is empty") {
		t.Errorf("it said %q", notices)
	}
}

func TestWhatAMistakeOrACutLosesComesFromTheBackup(t *testing.T) {
	want := Defaults()
	want.Cabinet.SetUp, want.Cabinet.CoinsPerCredit = true, 2
	want.Bindings["keyboard"] = "fire=key4"
	whole := string(want.encode())
	for name, file := range map[string]string{
		"cut off":         strings.Split(whole, "[controls]")[0],
		"a broken header": strings.Replace(whole, "[cabinet]", "[cabinet", 1),
		"a quoted price":  strings.Replace(whole, "credit = 2", `credit = "2"`, 1),
	} {
		fsys := holding(whole)
		open(t, fsys)
		fsys.Put(path, []byte(file))
		for range 2 {
			if s := open(t, fsys); !reflect.DeepEqual(s.Settings, want) || s.Mistakes == nil {
				t.Errorf("%s gives %+v and %q", name, s.Cabinet, s.Mistakes)
			}
		}
	}
}
