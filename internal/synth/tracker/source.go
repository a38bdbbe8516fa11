// Package tracker turns songs written as text into stereo sound, and checks
// them. It runs in the asset generator, not in the game. docs/music.md
// describes the format.
package tracker

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

const (
	kitFile  = "kit.toml"
	bandFile = "band.toml"
)

// Song is a track's source with its patterns laid out in playing order.
type Song struct {
	Name   string // of its file, without the folder or extension
	Title  string
	Digest string // changes when a file that the song is read from does
	Notes  []Note // by pattern, then part, then time

	score     score
	band      band
	kit       map[string]drum
	tune      []int
	sections  []section
	harmonies []harmony // one for each tick
	loopStart int       // in ticks
}

// score is a track's file.
type score struct {
	Title    string             `toml:"title"`
	Key      string             `toml:"key"`
	Borrowed string             `toml:"borrowed"` // the chords that leave the key
	Tempo    float64            `toml:"tempo"`    // beats a minute
	Beats    int                `toml:"beats"`    // in a bar
	Swing    float64            `toml:"swing"`    // the share of a beat that its first half takes
	Gain     float64            `toml:"gain"`     // dB from the usual loudness
	Echo     echo               `toml:"echo"`
	Levels   map[string]float64 `toml:"levels"` // dB from each part's usual level
	Opening  string             `toml:"opening"`
	Loop     string             `toml:"loop"`
	Patterns map[string]pattern `toml:"patterns"`
}

// pattern has a row of chords, perhaps a key, and a row for each instrument and drum that plays.
type pattern map[string]string

// band is what the tracks of one folder share.
type band struct {
	Tune        string                `toml:"tune"`
	Instruments map[string]instrument `toml:"instruments"`
}

// List returns the file of every song below the folder that holds the kit.
func List(music fs.FS) []string {
	files, _ := fs.Glob(music, "*/*.toml") // only a bad pattern is an error
	return slices.DeleteFunc(files, func(file string) bool { return path.Base(file) == bandFile })
}

// Load reads a song, the band beside it, and the kit. An error names the file,
// and the line or else the pattern, part and bar.
func Load(music fs.FS, file string) (*Song, error) {
	song := &Song{Name: strings.TrimSuffix(path.Base(file), ".toml")}
	digest := sha256.New()
	for _, source := range []struct {
		file    string
		into    any
		prepare func() error
	}{
		{kitFile, &song.kit, song.prepareKit},
		{path.Join(path.Dir(file), bandFile), &song.band, song.prepareBand},
		{file, &song.score, song.arrange},
	} {
		text, err := fs.ReadFile(music, source.file)
		if err != nil {
			return nil, err
		}
		digest.Write(text)
		if err := decode(text, source.into); err != nil {
			return nil, fmt.Errorf("%s: %w", source.file, err)
		}
		if err := source.prepare(); err != nil {
			return nil, fmt.Errorf("%s: %w", source.file, err)
		}
	}
	song.Title = song.score.Title
	song.Digest = fmt.Sprintf("%.8x", digest.Sum(nil))
	return song, nil
}

func decode(text []byte, into any) error {
	err := toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(into)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ := unknown.Errors[0].Position()
		return fmt.Errorf("line %d: unknown key %s", line, strings.Join(unknown.Errors[0].Key(), "."))
	}
	if malformed, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := malformed.Position()
		return fmt.Errorf("line %d: %w", line, err)
	}
	return err
}

func (s *Song) prepareKit() error {
	for _, name := range sortedKeys(s.kit) {
		drum := s.kit[name]
		if err := drum.prepare(); err != nil {
			return fmt.Errorf("drum %s: %w", name, err)
		}
		s.kit[name] = drum
	}
	return nil
}

func (s *Song) prepareBand() (err error) {
	const shortestTune = 7 // fewer notes could turn up by chance
	s.tune, err = parseNotes(strings.Fields(s.band.Tune))
	if err != nil {
		return fmt.Errorf("tune: %w", err)
	}
	if len(s.tune) < shortestTune {
		return fmt.Errorf("the tune has %d notes, and needs %d", len(s.tune), shortestTune)
	}
	for _, name := range sortedKeys(s.band.Instruments) {
		if _, taken := s.kit[name]; taken {
			return fmt.Errorf("instrument %s: a drum has that name", name)
		}
		instrument := s.band.Instruments[name]
		if err := instrument.prepare(); err != nil {
			return fmt.Errorf("instrument %s: %w", name, err)
		}
		s.band.Instruments[name] = instrument
	}
	return nil
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
