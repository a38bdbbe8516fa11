package assets

import (
	"bytes"
	"io/fs"
	"runtime"
	"strings"
	"testing"
)

func TestSoundsAreStreamedWhole(t *testing.T) {
	names, _ := fs.Glob(StreamedSounds(), "sfx/*/*")
	if len(names) == 0 {
		t.Fatal("no sounds are listed")
	}
	embedded := contents(Sounds)
	for _, name := range append(names, MenuMusic, IntroTrack) {
		want, _ := Sounds.ReadFile(name)
		if got, err := fs.ReadFile(StreamedSounds(), name); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s has %d bytes that differ from its %d: %v", name, len(got), len(want), err)
		}
		if _, _, found := locate(embedded[name]); !found && runtime.GOOS == "linux" {
			t.Errorf("%s is not read from the program's file", name)
		}
	}
}

func TestCopyTakesAnyText(t *testing.T) {
	for _, text := range []string{Intro, Intro[1000:2000], strings.Clone(Intro), ""} {
		if Copy(text) != text {
			t.Errorf("a text of %d bytes has changed", len(text))
		}
	}
}
