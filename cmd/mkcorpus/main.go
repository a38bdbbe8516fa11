// Command mkcorpus records the games that pin each revision of the rules that has
// none yet. Replay files that are named as arguments are added to their archives.
// It never changes or removes a game.
package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"

	"upright/gamestate/catalog"
	"upright/gamestate/example"
	"upright/gamestate/game"
	"upright/internal/corpus"
	"upright/internal/replay"
)

const folder = "internal/corpus/testdata"

func main() {
	// The manual's example is pinned too, to keep the whole mechanism under test.
	catalog.Titles = append(catalog.Titles, example.Title)
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "mkcorpus:", err)
		os.Exit(1)
	}
}

func run(replays []string) error {
	for title, rules := range catalog.Everything() {
		if err := freeze(title, rules); err != nil {
			return err
		}
	}
	for _, path := range replays {
		if err := add(path); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}
	return nil
}

func freeze(title *game.Title, rules *game.RuleSet) error {
	path := filepath.Join(folder, corpus.ArchiveName(title, rules))
	if _, err := os.Stat(path); err == nil {
		return nil
	}
	games, err := corpus.Record(title, rules)
	if err != nil {
		return err
	}
	return save(path, games)
}

func add(replayPath string) error {
	file, err := os.ReadFile(replayPath)
	if err != nil {
		return err
	}
	recording, err := replay.Decode(bytes.NewReader(file))
	if err != nil {
		return err
	}
	match, err := catalog.Start(recording.Options)
	if err != nil {
		return err
	}
	added, err := corpus.NewGame(filepath.Base(replayPath), recording)
	if err != nil {
		return err
	}
	path := filepath.Join(folder, corpus.ArchiveName(match.Title, match.Rules))
	games, err := corpus.Read(path)
	if err != nil {
		return err
	}
	return save(path, append(games, added))
}

func save(path string, games []corpus.Game) error {
	var archive bytes.Buffer
	if err := corpus.Write(&archive, games); err != nil {
		return err
	}
	fmt.Printf("%s: %d games\n", path, len(games))
	return os.WriteFile(path, archive.Bytes(), 0o644)
}
