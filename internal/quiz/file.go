// Package quiz is a lecturer's question file, with the settings beside it. Package bank reads
// the questions, and package results has what students hand in. docs/quizzes.md is the manual.
package quiz

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"upright/gamestate/game"
	"upright/internal/lazyregexp"
	"upright/internal/quiz/bank"
	"upright/internal/quiz/markup"
	"upright/internal/textfile"
)

// File is a lecturer's questions, and what the TOML file beside them has locked.
type File struct {
	bank.Contents
	Locks
	ID, Name string
	// Columns is that setting as it was given to LoadAs.
	Columns string

	columnsUsed string // from there, or else from the TOML file
}

// Load reads a question file. It is no error if every question is skipped: see Playable.
func Load(path string) (*File, error) { return LoadAs(path, "") }

// LoadAs is Load with a columns setting which, unless it is empty, takes the place of that in the TOML file.
func LoadAs(path, columns string) (*File, error) {
	data, err := textfile.ReadFile(path, bank.MaxBytes)
	if errors.Is(err, textfile.ErrTooLarge) {
		return nil, fmt.Errorf("%s: %w", path, bank.ErrTooLarge)
	} else if err != nil {
		return nil, err
	}
	settings, err := readSettings(SettingsPath(path))
	if err != nil {
		return nil, err
	}
	if columns != "" {
		if err := settings.set("columns", columns); err != nil {
			return nil, fmt.Errorf("columns: %w", err)
		}
	}
	contents, err := bank.Parse(data, settings.columns)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	stem := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	name := markup.Tidy(copySuffix().ReplaceAllString(stem, ""))
	return &File{
		Contents: *contents, Locks: settings.Locks, Name: name, ID: idOf(name, contents.Questions),
		Columns: columns, columnsUsed: settings.columnsText,
	}, nil
}

// idOf digests the questions, so that an edited quiz starts new tables. Feedback changes no
// game, and is left out.
func idOf(name string, questions []game.Question) string {
	bare := slices.Clone(questions)
	for i := range bare {
		bare[i].Feedback, bare[i].Notes = "", nil
	}
	digest := sha256.New()
	_ = json.NewEncoder(digest).Encode(bare) // plain values always marshal
	return fmt.Sprintf("%s~%.4x", textfile.Slug(name, "quiz"), digest.Sum(nil))
}

// Reading says how the file was read.
func (f *File) Reading() string {
	if f.Layouts == nil {
		return "Read as " + f.Format + "."
	}
	how := strings.Join(f.Layouts, ". Then ")
	return "Read as " + f.Format + ". " + strings.ToUpper(how[:1]) + how[1:] + "."
}

// Playable returns nil if the file has a question to play, or else the reason that it has none.
func (f *File) Playable() error {
	switch {
	case len(f.Questions) > 0:
		return nil
	case len(f.Skipped) > 0:
		return fmt.Errorf("%s has no question that can be played (%s)", f.Name, f.Skipped[0])
	default:
		return fmt.Errorf("%s has no questions", f.Name)
	}
}

// Summary says how many questions were loaded and skipped.
func (f *File) Summary() string {
	return fmt.Sprintf("%s: %s loaded, %d skipped.", f.Name, Plural(len(f.Questions), "question"), len(f.Skipped))
}

// Text is all that the questions would show.
func (f *File) Text() string {
	var text strings.Builder
	for _, q := range f.Questions {
		text.WriteString(q.Text + strings.Join(q.Choices, "") + q.Feedback + strings.Join(q.Notes, ""))
	}
	return text.String()
}

// Plural writes a count of something.
func Plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Deal returns the quiz of one game: the player's settings, except those that
// the file locks, and questions drawn by the seed.
func (f *File) Deal(wanted game.Quiz, seed uint64) game.Quiz {
	q := game.Quiz{Pack: f.ID, Name: f.Name, Count: *cmp.Or(f.Count, &wanted.Count), Seconds: *cmp.Or(f.Seconds, &wanted.Seconds)}
	q.Questions = game.Draw(f.Questions, cmp.Or(q.Count, game.UsualQuestions), seed)
	q.Count = CountFor(len(q.Questions), len(f.Questions))
	return q
}

// CountFor returns Quiz.Count for a game that wants so many of a pack's questions.
// The default number is always written as 0, so that equal games share a score table.
func CountFor(wanted, available int) int {
	wanted = min(wanted, available)
	if wanted == min(game.UsualQuestions, available) {
		return 0
	}
	return wanted
}

// Shelf lists the question files in the "quizzes" folder of each of some folders.
func Shelf(folders ...string) (paths []string) {
	for _, folder := range folders {
		entries, _ := os.ReadDir(filepath.Join(folder, ShelfName)) // most people have none
		for _, entry := range entries {
			path := filepath.Join(folder, ShelfName, entry.Name())
			if !entry.IsDir() && IsOffered(entry.Name()) && !slices.Contains(paths, path) {
				paths = append(paths, path)
			}
		}
	}
	return paths
}

// IsOffered reports whether Shelf lists a file of this name.
func IsOffered(name string) bool { return !notAQuiz().MatchString(strings.ToLower(name)) }

var (
	notAQuiz   = lazyregexp.New(`^[.~]|^readme|^thumbs\.db$|\.(toml|ini)$`)
	copySuffix = lazyregexp.New(` ?\([0-9]\)$`) // which a browser adds to a second download
)
