// Package handout makes the folder that a lecturer gives to a class: the program, and one
// quiz that it opens on.
package handout

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"upright/internal/quiz"
	"upright/internal/quiz/bank"
	"upright/internal/textfile"
)

// part is one file of a hand-out.
type part struct {
	name string // with slashes
	data []byte
	mode fs.FileMode
}

const (
	ordinary   fs.FileMode = 0o644
	executable fs.FileMode = 0o755
)

// Pack makes a hand-out of the questions at source, which were loaded as file, with the
// locks that file now has. The folder is new, empty, or an earlier hand-out. If Pack fails,
// the folder is as it was.
func Pack(folder, source string, file *quiz.File, program Program) error {
	parts, err := quizParts(source, file)
	if err != nil {
		return err
	}
	programParts, err := program.parts()
	if err != nil {
		return fmt.Errorf("cannot copy the program: %w", err)
	}
	parts = append(parts, programParts...)
	parts = append(parts, part{"README.txt", readme(file.Name, program), ordinary})
	parts = append(parts, part{quiz.MarkerName, quiz.EncodeMarker(filepath.Base(source), namesOf(parts)), ordinary})

	earlier, err := earlierParts(folder)
	if err != nil {
		return err
	}
	if err := checkRoom(folder, earlier, parts); err != nil {
		return err
	}
	if err := install(folder, earlier, parts); err != nil {
		return fmt.Errorf("cannot make the hand-out in %s: %w", folder, err)
	}
	return nil
}

func quizParts(source string, file *quiz.File) ([]part, error) {
	if err := file.Playable(); err != nil {
		return nil, err
	}
	name := filepath.Base(source)
	if !quiz.IsOffered(name) {
		return nil, fmt.Errorf("the game passes over a file called %s: rename it, to week3.csv for example", name)
	}
	if info, err := os.Stat(source); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s cannot be copied: save the questions in an ordinary file", source)
	}
	questions, err := textfile.ReadFile(source, bank.MaxBytes)
	if err != nil {
		return nil, err
	}
	name = path.Join(quiz.ShelfName, name)
	return []part{{name, questions, ordinary}, {quiz.SettingsPath(name), file.SettingsText(), ordinary}}, nil
}

func namesOf(parts []part) (names []string) {
	for _, p := range parts {
		names = append(names, p.name)
	}
	return names
}
