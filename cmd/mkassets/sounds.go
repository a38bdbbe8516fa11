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
		for name, samples := range sounds {
			if err := write(filepath.Join("sfx", bank, name+".wav"), synth.WAV(samples)); err != nil {
				return err
			}
		}
	}
	return nil
}

// renderRecipes returns the samples of each recipe in a source.
func renderRecipes(source string) (map[string][]float64, error) {
	text, err := os.ReadFile(source)
	if err != nil {
		return nil, err
	}
	recipes, err := synth.ParseRecipes(string(text))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", source, err)
	}
	sounds := map[string][]float64{}
	for name, recipe := range recipes {
		samples, err := recipe.Render()
		if err != nil {
			return nil, fmt.Errorf("%s: %s: %w", source, name, err)
		}
		sounds[name] = samples
	}
	return sounds, nil
}
