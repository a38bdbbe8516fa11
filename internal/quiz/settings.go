package quiz

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/pelletier/go-toml/v2"

	"upright/gamestate/game"
	"upright/internal/lazyregexp"
	"upright/internal/quiz/layout"
	"upright/internal/store/disk"
	"upright/internal/textfile"
)

// settings is what the TOML file beside the questions says.
type settings struct {
	Locks
	columns     layout.Setting
	columnsText string
}

const maxSettingsBytes = 1 << 20

// SettingsPath names the TOML file of some questions.
func SettingsPath(questions string) string {
	return strings.TrimSuffix(questions, filepath.Ext(questions)) + ".toml"
}

// settingsText is empty if there is no such file.
func settingsText(path string) ([]byte, error) {
	data, err := textfile.ReadFile(path, maxSettingsBytes)
	switch {
	case errors.Is(err, os.ErrNotExist):
		return nil, nil
	case errors.Is(err, textfile.ErrTooLarge):
		return nil, fmt.Errorf("%s: it is larger than 1 MB", path)
	}
	return textfile.Decode(data), err
}

func readSettings(path string) (s settings, err error) {
	text, err := settingsText(path)
	if err != nil {
		return s, err
	}
	var values map[string]any
	if err := toml.NewDecoder(bytes.NewReader(text)).Decode(&values); err != nil {
		if fault, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ := fault.Position()
			err = fmt.Errorf("line %d: %w", line, err)
		}
		return s, fmt.Errorf("%s: %w", path, err)
	}
	for key, value := range values {
		if err := s.set(strings.ReplaceAll(strings.ToLower(key), "-", "_"), fmt.Sprint(value)); err != nil {
			return settings{}, fmt.Errorf("%s: %s: %w", path, key, err)
		}
	}
	return s, nil
}

func (s *settings) set(key, value string) (err error) {
	var n int
	switch key {
	case "questions":
		n, err = ParseCount(value)
		s.Count = &n
	case "time_limit":
		n, err = ParseTimeLimit(value)
		s.Seconds = &n
	case "difficulty":
		s.Difficulty, err = ParseDifficulty(value)
	case "map":
		s.Map = strings.TrimSpace(value)
	case "columns":
		s.columnsText = strings.Trim(value, "[]") // it may be written as a list
		s.columns, err = layout.ParseSetting(s.columnsText)
	default:
		err = errors.New("the settings are questions, time_limit, difficulty, map and columns")
	}
	return err
}

// SettingsText is a TOML file by which the questions are read and locked as they are now.
func (f *File) SettingsText() []byte {
	text := []byte("# How the questions are read, and what is locked.\n")
	if f.columnsUsed != "" {
		text = fmt.Appendf(text, "columns = %q\n", strings.Join(strings.Fields(f.columnsUsed), " "))
	}
	if f.Count != nil {
		text = fmt.Appendf(text, "questions = %d\n", *f.Count)
	}
	if f.Seconds != nil && *f.Seconds%60 == 0 {
		text = fmt.Appendf(text, "time_limit = %d\n", *f.Seconds/60)
	} else if f.Seconds != nil {
		text = fmt.Appendf(text, "time_limit = \"%ds\"\n", *f.Seconds)
	}
	if f.Difficulty != "" {
		text = fmt.Appendf(text, "difficulty = %q\n", f.Difficulty)
	}
	if f.Map != "" {
		text = fmt.Appendf(text, "map = %q\n", f.Map)
	}
	return text
}

// emptyColumns matches a columns line that says nothing, the only kind that a file in doubt can have.
var emptyColumns = lazyregexp.New(`(?mi)^\s*columns\s*=.*\n?`)

// SaveColumns puts a columns line at the top of the TOML file of some questions, and keeps the rest.
func SaveColumns(fsys disk.FS, questions, columns string) error {
	path := SettingsPath(questions)
	text, err := settingsText(path)
	if err != nil {
		return err
	}
	return disk.Replace(fsys, path, fmt.Appendf(nil, "columns = %q\n%s", columns, emptyColumns().ReplaceAll(text, nil)))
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
