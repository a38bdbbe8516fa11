package main

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"upright/internal/synth"
)

// musicSources lists the recipes whose tracks become Ogg files beside them.
func musicSources(root string) []string {
	music, _ := filepath.Glob(filepath.Join(root, "music", "*.toml")) // only a bad pattern is an error
	return append(music, filepath.Join(root, "video", "intro.toml"))
}

// stamp goes into a track's comments, so that a test can tell that it is up to
// date without decoding it.
func stamp(recipe []byte) string { return fmt.Sprintf("recipe=%.8x", sha256.Sum256(recipe)) }

func makeMusic() error {
	for _, source := range musicSources(root) {
		recipe, err := os.ReadFile(source)
		if err != nil {
			return err
		}
		tracks, err := renderRecipes(source)
		if err != nil {
			return err
		}
		for name, track := range tracks {
			// Without a fixed serial number, every run would change the file.
			encode := exec.Command("oggenc", "--quiet", "--quality", "1", "--serial", "1", "--comment", stamp(recipe),
				"--output", filepath.Join(filepath.Dir(source), name+".ogg"), "-")
			encode.Stdin = bytes.NewReader(synth.WAV(track.samples))
			if out, err := encode.CombinedOutput(); err != nil {
				return fmt.Errorf("oggenc: %w %s", err, strings.TrimSpace(string(out)))
			}
		}
	}
	return nil
}
