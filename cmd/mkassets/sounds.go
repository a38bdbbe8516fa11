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

// makeSounds turns each sfx/BANK.toml into the files of sfx/BANK.
func makeSounds() error {
	sources, err := filepath.Glob(filepath.Join(root, "sfx", "*.toml"))
	if err != nil {
		return err
	}
	for _, source := range sources {
		sounds, err := renderRecipes(source)
		if err != nil {
			return err
		}
		bank := strings.TrimSuffix(filepath.Base(source), ".toml")
		for name, s := range sounds {
			file, extension, err := s.encode()
			if err != nil {
				return err
			}
			if err := write(filepath.Join("sfx", bank, name+extension), file); err != nil {
				return err
			}
		}
	}
	return nil
}

func encodeMP3(wav []byte, comment string) ([]byte, error) {
	encode := exec.Command("lame", "--quiet", "-b", "96", "--id3v1-only", "--tc", comment, "-", "-")
	encode.Stdin = bytes.NewReader(wav)
	mp3, err := encode.Output()
	if err != nil {
		return nil, fmt.Errorf("lame: %w", err)
	}
	return mp3, nil
}

// sound is a recipe, and what it makes.
type sound struct {
	recipe  synth.Recipe
	samples []float64
}

// encode returns the sound as a file of the format that its recipe asks for.
func (s sound) encode() (file []byte, extension string, err error) {
	wav := synth.WAV(s.samples)
	if !s.recipe.MP3 {
		return wav, ".wav", nil
	}
	mp3, err := encodeMP3(wav, s.stamp())
	return mp3, ".mp3", err
}

// stamp goes into an encoded file's comments, so that a test can tell that it is
// up to date without decoding it.
func stamp(recipe []byte) string { return fmt.Sprintf("recipe=%.8x", sha256.Sum256(recipe)) }

func (s sound) stamp() string { return stamp(fmt.Append(nil, s.recipe)) }

// renderRecipes returns each sound of a source.
func renderRecipes(source string) (map[string]sound, error) {
	text, err := os.ReadFile(source)
	if err != nil {
		return nil, err
	}
	recipes, err := synth.ParseRecipes(string(text))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", source, err)
	}
	sounds := map[string]sound{}
	for name, recipe := range recipes {
		samples, err := recipe.Render()
		if err != nil {
			return nil, fmt.Errorf("%s: %s: %w", source, name, err)
		}
		sounds[name] = sound{recipe, samples}
	}
	return sounds, nil
}
