package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"upright/internal/store/scores"
)

const (
	tableFile     = "highscores.json"
	scoresPackage = "internal/store/scores"
)

// factory is the tables as they lie in the repository.
type factory struct {
	root    string
	Entries []scores.Entry `json:"entries"`
}

func openFactory(root string) (*factory, error) {
	data, err := os.ReadFile(filepath.Join(root, tableFile))
	if err != nil {
		return nil, fmt.Errorf("%w: run make scores at the top of the repository", err)
	}
	f := &factory{root: root}
	if err := json.Unmarshal(data, f); err != nil {
		return nil, fmt.Errorf("%s: %w", tableFile, err)
	}
	return f, nil
}

func (f *factory) path(name string) string { return filepath.Join(f.root, scoresPackage, name) }

// isFull reports whether a board has all its rows, and their replays.
func (f *factory) isFull(board scores.Board) bool {
	rows := 0
	for _, e := range f.Entries {
		if _, err := os.Stat(f.path(e.FactoryFile())); err == nil && e.Board == board {
			rows++
		}
	}
	return rows == scores.Rows
}

// keepOnly removes the tables of any other boards.
func (f *factory) keepOnly(boards []scores.Board) error {
	for {
		stray := slices.IndexFunc(f.Entries, func(e scores.Entry) bool { return !slices.Contains(boards, e.Board) })
		if stray < 0 {
			return nil
		}
		if err := f.put(f.Entries[stray].Board, nil); err != nil {
			return err
		}
	}
}

// put replaces a board's rows and replays.
func (f *factory) put(board scores.Board, rows []played) error {
	folder := f.path(board.FactoryFolder())
	if err := os.RemoveAll(folder); err != nil {
		return err
	}
	f.Entries = slices.DeleteFunc(f.Entries, func(e scores.Entry) bool { return e.Board == board })
	for _, row := range rows {
		if err := os.MkdirAll(folder, 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(f.path(row.FactoryFile()), row.recording.Encode(), 0o644); err != nil {
			return err
		}
		f.Entries = append(f.Entries, row.Entry)
	}
	return os.WriteFile(filepath.Join(f.root, tableFile), scores.Encode(f.Entries), 0o644)
}
