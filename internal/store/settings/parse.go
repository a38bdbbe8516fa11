package settings

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/league/api"
	"upright/internal/textfile"
)

// key is one setting's place in the file. The section is "" at the top.
type key struct{ section, name string }

func (k key) String() string { return strings.TrimPrefix(k.section+"."+k.name, ".") }

func sortedKeys(values map[key]any) []key {
	return slices.SortedFunc(maps.Keys(values), func(a, b key) int { return strings.Compare(a.String(), b.String()) })
}

var errEmpty = errors.New("it is empty")

// parse takes each setting that it can, so that one slip does not cost the rest,
// and names the others. What the file does not set is as in the base, which is used up.
// The error is for a file that cannot be used at all.
func parse(file []byte, base Settings) (s Settings, found mistakes, err error) {
	s = base
	text := string(textfile.Decode(file))
	entries, found, err := readEntries(text)
	switch {
	case err != nil:
		return s, nil, err
	case entries == nil && found == nil:
		return s, nil, errEmpty
	case entries == nil:
		return s, nil, errors.New(found[0].String())
	}
	// A file that we wrote begins with this comment and ends with this table.
	if strings.HasPrefix(text, "# Upright rewrites") && !strings.Contains(text, "reached") {
		found.add(entries[len(entries)-1].line, "the file is cut off here")
	}
	setOn := map[key]int{}
	for _, e := range entries {
		if e.key == (key{name: "format"}) {
			if version, _ := e.value.(int64); version > format {
				return Defaults(), nil, fmt.Errorf("format %d %w", version, game.ErrTooNew)
			}
			continue
		}
		if err := s.take(e); err != nil {
			found.add(e.line, fmt.Sprintf("%s is ignored: %v", e.key, err))
			continue
		}
		if earlier := setOn[e.key]; earlier > 0 {
			found.add(e.line, fmt.Sprintf("%s is set again, so line %d is ignored", e.key, earlier))
		}
		setOn[e.key] = e.line
	}
	slices.SortFunc(found, func(a, b mistake) int { return a.lines[0] - b.lines[0] })
	return s, found, nil
}

// keyboardBinding has the name of another setting.
var keyboardBinding = key{"bindings", controls.KeyboardID}

func (s *Settings) take(e entry) error {
	err := checkGame(e.key, e.value)
	if err == nil {
		err = s.set(e.key, e.value)
	}
	// A line that is added at the end of the file lands in the last table.
	if section, known := sections()[e.name]; err != nil && known && section != e.section && e.key != keyboardBinding {
		return fmt.Errorf("it belongs under [%s]", section)
	}
	return err
}

// sections says which section each setting is in, by its name.
var sections = sync.OnceValue(func() map[string]string {
	defaults, byName := Defaults(), map[string]string{}
	for k := range defaults.values() {
		if k.section != "" {
			byName[k.name] = k.section
		}
	}
	return byName
})

func readValues(text string) (map[key]any, error) {
	var document map[string]any
	if err := toml.Unmarshal([]byte(text), &document); err != nil {
		return nil, err
	}
	values := map[key]any{}
	for section, value := range document {
		inner, isSection := value.(map[string]any)
		if !isSection {
			values[key{name: section}] = value
		}
		for name, value := range inner {
			values[key{section, name}] = value
		}
	}
	return values, nil
}

func (s *Settings) encode() []byte {
	file, _ := toml.Marshal(s) // plain values always marshal
	return file
}

func (s *Settings) values() map[key]any {
	values, _ := readValues(string(s.encode())) // our own output always reads
	return values
}

// set changes one setting, or nothing if the value will not do.
func (s *Settings) set(k key, value any) error {
	document := map[string]any{k.name: value}
	if k.section != "" {
		document = map[string]any{k.section: document}
	}
	text, err := toml.Marshal(document)
	if err != nil {
		return err
	}
	trial := *s
	trial.Withdrawn, trial.Switches, trial.Bindings = maps.Clone(s.Withdrawn), maps.Clone(s.Switches), maps.Clone(s.Bindings)
	trial.Reached, trial.Ignored, trial.Lessons = maps.Clone(s.Reached), maps.Clone(s.Ignored), maps.Clone(s.Lessons)
	trial.Told, trial.Won = maps.Clone(s.Told), maps.Clone(s.Won)
	err = toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(&trial)
	if _, unknown := errors.AsType[*toml.StrictMissingError](err); unknown {
		return errors.New("there is no such setting")
	} else if err != nil {
		return fmt.Errorf("%#v is the wrong kind of value", value)
	}
	trial.League.Address, err = api.ParseAddress(trial.League.Address)
	if err != nil {
		return err
	}
	if err := trial.check(); err != nil {
		return err
	}
	*s = trial
	return nil
}
