package tracker

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

const (
	testKit = `
[tick]
voices = [{ wave = "noise", hz = [9000], ms = 50 }]
`
	testBand = `
tune = "C5 E5 G5 E5 F5 A5 C6"

[instruments.lead]
range = "C4 C6"
waves = [{ wave = "sine" }]

[instruments.pad]
range = "C3 C5"
waves = [{ wave = "triangle" }]
`
	testSong = `
key = "C major"
tempo = 30
beats = 4
echo = { beats = 0.25, feedback = 0.3 }
opening = "c"
loop = "a b c b"

[patterns.a]
chords = "C | F"
lead = "C5 E5 G5 E5 | F5 A5 C6 -"

[patterns.b]
chords = "G | Am"
lead = "D5 | E5"
pad = "*"

[patterns.c]
chords = "Dm | G7"
pad = "1 5"
tick = "x.o."
`
	testFile = "band/song.toml"
)

// loadChanged loads the test song, with each pair of texts replaced in whichever file has the first.
func loadChanged(t *testing.T, changes ...string) (*Song, error) {
	t.Helper()
	files := fstest.MapFS{}
	for name, text := range map[string]string{kitFile: testKit, "band/" + bandFile: testBand, testFile: testSong} {
		files[name] = &fstest.MapFile{Data: []byte(strings.NewReplacer(changes...).Replace(text))}
	}
	return Load(files, testFile)
}

func mustLoad(t *testing.T, changes ...string) *Song {
	t.Helper()
	song, err := loadChanged(t, changes...)
	if err != nil {
		t.Fatal(err)
	}
	return song
}

func TestErrorsNameThePlaceAndTheCause(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"tempo =", "speed =", "band/song.toml: line 3: unknown key speed"},
		{"beats = 4", "beats = four", "band/song.toml: line 4: "},
		{"tempo = 30", "tempo = 0", "tempo must be"},
		{"beats = 4", "beats = 0", "beats must be"},
		{"beats = 4", "beats = 4\nswing = 1.0", "swing must be"},
		{"feedback = 0.3", "feedback = 1.0", "echo needs"},
		{"a b c b", "", "loop must list"},
		{"a b c b", "a b d", "pattern d: it is in the order, but is not written"},
		{"a b c b", "a c", "pattern b is in neither"},
		{"beats = 4", "beats = 4\nlevels = { harp = 1 }", "levels: no pattern plays harp"},
		{"C major", "C happy", `"C happy" is not a key`},
		{"G | Am", "G | Amin", `pattern b: chords: bar 2: "Amin" is not a chord`},
		{"G | Am", "G/H | Am", "bar 1: \"G/H\" is not a chord: a bass note"},
		{`chords = "G | Am"`, "", "pattern b: chords: each bar needs a chord"},
		{"F5 A5 C6 -", "F5 A5 C6", "pattern a: lead: bar 2: 3 steps do not add up to 4 beats"},
		{"x.o.", "x.o.x", "pattern c: tick: bar 1: 5 steps do not add up"},
		{"D5 | E5", "D5 | E5 | E5", "pattern b: lead: its 3 bars do not fit evenly into the pattern's 2"},
		{"D5 | E5", "D5 | H5", `pattern b: lead: bar 2: "H5" is not a note`},
		{"D5 | E5", "- | E5", "bar 1: there is nothing to hold"},
		{"D5 | E5", "% | E5", "bar 1: there is no bar to repeat"},
		{"D5 | E5", "D5 . | ~E5", "bar 2: a slide joins"},
		{"D5 | E5", "~D5 | E5", "bar 1: a slide joins"},
		{"D5 | E5", "@c", "pattern b: lead: pattern c has no lead written out"},
		{"D5 | E5", "@a up", `cannot shift lead by "up"`},
		{"1 5", "1 4", "pattern c: pad: bar 1: 4 is not a degree"},
		{"x.o.", "x.y.", `"y" is not a stroke`},
		{"tick =", "tock =", "pattern c: tock: the band has no such instrument"},
		{`"sine"`, `"sign"`, `band/band.toml: instrument lead: unknown wave "sign"`},
		{`"C4 C6"`, `"C6 C4"`, "instrument lead: its range"},
		{`"C4 C6"`, "\"C4 C6\"\nrelease = -1", "cannot be negative"},
		{`"C4 C6"`, "\"C4 C6\"\npan = 2", "pan and spread"},
		{"instruments.pad", "instruments.tick", "a drum has that name"},
		{"G5 E5 F5 A5 C6", "G5", "the tune has 3 notes"},
		{`"noise"`, `"nose"`, `kit.toml: drum tick: voice 1: unknown wave "nose"`},
	} {
		if _, err := loadChanged(t, c.old, c.new); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %q, got %v, want %q", c.new, err, c.want)
		}
	}
}

func TestRowsMeanTheseNotes(t *testing.T) {
	for _, c := range []struct{ chords, row, want string }{
		{"G | Am", "*", "D3+G3+B3 C3+E3+A3"},
		{"G7 | -", "* | -", "D3+F3+B3"},
		{"G | Am7", "1 3 5 7", "G3 B3 D4 G4 A3 C4 E4 G4"},
		{"C/E | F", "1 5 8 12 | 1+12", "E3 G3 E4 G4 F3+C5"},
		{"G | Am", "G4! . B4? - | %", "G4 B4 G4 B4"},
		{"G | Am", "@a.lead -12", "C4 E4 G4 E4 F4 A4 C5"},
		{"G | Am", "@c", "G3 D4 A3 E4"},
	} {
		song := mustLoad(t, "G | Am", c.chords, `pad = "*"`, `pad = "`+c.row+`"`)
		b := song.sections[2]
		var words []string
		for _, note := range song.lines()["pad"] {
			if note.start < b.start || note.start >= b.end {
				continue
			}
			var names []string
			for _, pitch := range note.Pitches {
				names = append(names, noteName(pitch))
			}
			words = append(words, strings.Join(names, "+"))
		}
		if got := strings.Join(words, " "); got != c.want {
			t.Errorf("%q over %q is %q, want %q", c.row, c.chords, got, c.want)
		}
	}
}

func TestDigestFollowsEachFile(t *testing.T) {
	for _, change := range [][]string{{"9000", "9001"}, {"triangle", "saw"}, {"x.o.", "x.x."}} {
		if mustLoad(t, change...).Digest == mustLoad(t).Digest {
			t.Errorf("%q left the digest as it was", change)
		}
	}
}

func TestListFindsSongsOnly(t *testing.T) {
	files := fstest.MapFS{kitFile: {}, "a/band.toml": {}, "a/one.toml": {}, "b/two.toml": {}, "one.ogg": {}}
	if got := List(files); !slices.Equal(got, []string{"a/one.toml", "b/two.toml"}) {
		t.Errorf("got %v", got)
	}
}
