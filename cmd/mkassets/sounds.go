package main

import (
	"fmt"
	"os"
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
		for name, wav := range sounds {
			if err := write(filepath.Join("sfx", bank, name+".wav"), wav); err != nil {
				return err
			}
		}
	}
	return nil
}

// renderRecipes returns a WAV file for each recipe in a source.
func renderRecipes(source string) (map[string][]byte, error) {
	text, err := os.ReadFile(source)
	if err != nil {
		return nil, err
	}
	recipes, err := synth.ParseRecipes(string(text))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", source, err)
	}
	sounds := map[string][]byte{}
	for name, recipe := range recipes {
		samples, err := recipe.Render()
		if err != nil {
			return nil, fmt.Errorf("%s: %s: %w", source, name, err)
		}
		sounds[name] = synth.WAV(samples)
	}
	return sounds, nil
}
