package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"upright/internal/synth"
	"upright/internal/synth/tracker"
)

// musicQuality keeps the Ogg files within their budget. After changing it, empty
// them, since only a changed track is encoded, and this command does not build with none.
const musicQuality = "0.5"

// makeMusic turns each music/BAND/TRACK.toml into music/TRACK.ogg. It goes on
// after a faulty track, so that one run shows all that needs mending.
func makeMusic() error {
	folder := filepath.Join(root, "music")
	errs := []error{makeIntroSound()}
	for _, source := range tracker.List(os.DirFS(folder)) {
		errs = append(errs, makeTrack(folder, source))
	}
	return errors.Join(errs...)
}

func makeTrack(folder, source string) error {
	song, err := tracker.Load(os.DirFS(folder), source)
	if err != nil {
		return err
	}
	if faults := song.Check(); len(faults) > 0 {
		return faultsIn(source, faults)
	}
	path := filepath.Join(folder, song.Name+".ogg")
	rendered := song.Render()
	if old, err := readFigures(path); err == nil && old.describe(song, rendered) {
		return nil
	}
	ogg, err := encodeOgg(rendered.Samples, musicQuality)
	if err != nil {
		return err
	}
	decoded := rendered
	decoded.Samples, err = decodeOgg(ogg)
	if err != nil {
		return err
	}
	decoded.LoopStart = smoothestLoopStart(decoded)
	figures := measure(decoded)
	if faults := figures.faults(); len(faults) > 0 {
		return faultsIn(source, faults)
	}
	figures.Source, figures.Outline = song.Digest, outline(rendered.Samples)
	stamped, err := json.Marshal(figures)
	if err != nil {
		return err
	}
	opening, loop := song.Seconds()
	fmt.Printf("%s: opening %.1f s, loop %.1f s, %d kB\n", path, opening, loop, len(ogg)/1000)
	return writeOgg(path, ogg, []string{
		"TITLE=" + song.Title,
		fmt.Sprint("LOOPSTART=", decoded.LoopStart),
		fmt.Sprint("LOOPLENGTH=", decoded.LoopLength),
		"FIGURES=" + string(stamped),
	})
}

func faultsIn(source string, faults []string) error {
	return fmt.Errorf("%s: %s", source, strings.Join(faults, "\n"+source+": "))
}

// smoothestLoopStart finds where the encoder's noise, which differs at the two
// ends of the loop, makes the least step. It keeps clear of the file's last block.
func smoothestLoopStart(r tracker.Recording) int {
	best := r
	for range tracker.Overlap / 2 {
		r.LoopStart++
		if r.Click() < best.Click() {
			best = r
		}
	}
	return best.LoopStart
}

// makeIntroSound encodes the intro's sound track, which is a recipe and plays once.
func makeIntroSound() error {
	source := filepath.Join(root, "video", "intro.toml")
	recipe, err := os.ReadFile(source)
	if err != nil {
		return err
	}
	sounds, err := renderRecipes(source)
	if err != nil {
		return err
	}
	ogg, err := oggenc(synth.WAV(sounds["intro"].samples), "--quality", "1", "--comment", stamp(recipe))
	if err != nil {
		return err
	}
	return write(filepath.Join("video", "intro.ogg"), ogg)
}
