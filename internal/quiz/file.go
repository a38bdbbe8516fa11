package quiz

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/pelletier/go-toml/v2"

	"upright/gamestate/game"
	"upright/internal/textfile"
)

// File is a lecturer's questions, and what the TOML file beside them has locked.
type File struct {
	Contents
	Locks
	ID, Name string
}

// Locks are the settings that a student cannot change. Nil leaves one free.
type Locks struct{ Count, Seconds *int }

// Load reads a question file. It is no error if every question is skipped: see Playable.
func Load(path string) (*File, error) {
	data, err := readLimited(path)
	if err != nil {
		return nil, err
	}
	contents, err := Parse(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	stem := strings.TrimSuffix(path, filepath.Ext(path))
	f := &File{Contents: *contents, Name: tidy(copySuffix.ReplaceAllString(filepath.Base(stem), ""))}
	// The questions are part of the ID, so that an edited quiz starts new tables.
	digest := sha256.New()
	_ = json.NewEncoder(digest).Encode(f.Questions) // plain values always marshal
	f.ID = fmt.Sprintf("%s~%.4x", slug(f.Name, "quiz"), digest.Sum(nil))
	f.Locks, err = readLocks(stem + ".toml")
	if err != nil {
		return nil, err
	}
	return f, nil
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
		text.WriteString(q.Text + strings.Join(q.Choices, ""))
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

func readLimited(path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil {
		if info.IsDir() {
			return nil, fmt.Errorf("%s is a folder, not a file", path)
		}
		if info.Size() > MaxBytes {
			return nil, fmt.Errorf("%s: %w", path, errTooLarge)
		}
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, MaxBytes+1))
}

func readLocks(path string) (locks Locks, err error) {
	data, err := readLimited(path)
	if errors.Is(err, os.ErrNotExist) {
		return locks, nil
	} else if err != nil {
		return locks, err
	}
	var values map[string]any
	if err := toml.NewDecoder(bytes.NewReader(textfile.Decode(data))).Decode(&values); err != nil {
		if fault, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ := fault.Position()
			err = fmt.Errorf("line %d: %w", line, err)
		}
		return locks, fmt.Errorf("%s: %w", path, err)
	}
	for key, value := range values {
		var n int
		switch strings.ReplaceAll(strings.ToLower(key), "-", "_") {
		case "questions":
			n, err = ParseCount(fmt.Sprint(value))
			locks.Count = &n
		case "time_limit":
			n, err = ParseTimeLimit(fmt.Sprint(value))
			locks.Seconds = &n
		default:
			err = errors.New("the settings are questions and time_limit")
		}
		if err != nil {
			return Locks{}, fmt.Errorf("%s: %s: %w", path, key, err)
		}
	}
	return locks, nil
}

// ParseCount reads the number of questions in a game.
func ParseCount(text string) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 || n > game.MaxQuestions {
		return 0, fmt.Errorf("give a number from 1 to %d", game.MaxQuestions)
	}
	return n, nil
}

// ParseTimeLimit reads minutes, or a length such as 90s, and returns seconds.
func ParseTimeLimit(text string) (int, error) {
	if text == "none" {
		return 0, nil
	}
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "m" // a bare number is minutes
	} else {
		text = strings.TrimSuffix(strings.ReplaceAll(text, " ", ""), "in") // "5 min" becomes "5m"
	}
	length, err := time.ParseDuration(text)
	if err != nil || length != 0 && length < time.Second || length > game.MaxTimeLimit*time.Second {
		return 0, fmt.Errorf("give minutes, or a length such as 90s, up to %dh; 0 is no limit", game.MaxTimeLimit/3600)
	}
	return int(length / time.Second), nil
}

// Shelf lists the question files in the "quizzes" folder of each of some folders.
func Shelf(folders ...string) (paths []string) {
	for _, folder := range folders {
		entries, _ := os.ReadDir(filepath.Join(folder, "quizzes")) // most people have none
		for _, entry := range entries {
			name := strings.ToLower(entry.Name())
			path := filepath.Join(folder, "quizzes", entry.Name())
			if !entry.IsDir() && !notAQuiz.MatchString(name) && !slices.Contains(paths, path) {
				paths = append(paths, path)
			}
		}
	}
	return paths
}

var (
	notAQuiz   = regexp.MustCompile(`^[.~]|^readme|^thumbs\.db$|\.(toml|ini)$`)
	copySuffix = regexp.MustCompile(` ?\([0-9]\)$`) // which a browser adds to a second download
	notSlug    = regexp.MustCompile(`[^\pL\pN]+`)
)

// slug makes text safe for the name of a file or of a score table.
func slug(text, fallback string) string {
	return cmp.Or(strings.Trim(fmt.Sprintf("%.24s", notSlug.ReplaceAllString(strings.ToLower(text), "-")), "-"), fallback)
}
