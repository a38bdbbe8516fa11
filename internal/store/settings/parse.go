package settings

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"upright/gamestate/game"
	"upright/internal/textfile"
)

// maxMistakes is how many broken lines a file may have and still be read.
const maxMistakes = 5

// key is one setting's place in the file. The section is "" at the top.
type key struct{ section, name string }

func (k key) String() string { return strings.TrimPrefix(k.section+"."+k.name, ".") }

// parse takes each setting that it can, so that one slip does not cost the rest,
// and names the others. The error is for a file that cannot be used at all.
func parse(file []byte) (s Settings, mistakes []string, err error) {
	s = Defaults()
	values, mistakes, err := readValues(textfile.Decode(file))
	if err != nil {
		return s, nil, err
	}
	if version, _ := values[key{name: "format"}].(int64); version > format {
		return s, nil, fmt.Errorf("format %d %w", version, game.ErrTooNew)
	}
	delete(values, key{name: "format"})
	for _, k := range slices.SortedFunc(maps.Keys(values), func(a, b key) int { return strings.Compare(a.String(), b.String()) }) {
		if err := s.set(k, values[k]); err != nil {
			mistakes = append(mistakes, fmt.Sprintf("%s: %v", k, err))
		}
	}
	return s, mistakes, nil
}

// readValues blanks each line that is not TOML until the rest is.
func readValues(text []byte) (values map[key]any, mistakes []string, err error) {
	if bytes.IndexByte(text, 0) >= 0 {
		return nil, nil, errors.New("it is not text")
	}
	lines := bytes.Split(text, []byte("\n"))
	for range maxMistakes + 1 {
		var document map[string]any
		err = toml.Unmarshal(bytes.Join(lines, []byte("\n")), &document)
		if err == nil {
			return flatten(document), mistakes, nil
		}
		syntax, ok := errors.AsType[*toml.DecodeError](err)
		if !ok {
			break
		}
		number, _ := syntax.Position()
		number = min(max(number, 1), len(lines))
		mistakes = append(mistakes, fmt.Sprintf("line %d (%.40q): %s",
			number, bytes.TrimSpace(lines[number-1]), strings.TrimPrefix(err.Error(), "toml: ")))
		lines[number-1] = nil
	}
	return nil, nil, err
}

func flatten(document map[string]any) map[key]any {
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
	return values
}

func (s *Settings) encode() []byte {
	file, _ := toml.Marshal(s) // plain values always marshal
	return file
}

func (s *Settings) values() map[key]any {
	values, _, _ := readValues(s.encode()) // our own output always reads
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
	trial.Reached = maps.Clone(s.Reached)
	err = toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(&trial)
	if _, unknown := errors.AsType[*toml.StrictMissingError](err); unknown {
		return errors.New("there is no such setting")
	} else if err != nil {
		return fmt.Errorf("%#v is the wrong kind of value", value)
	}
	if err := trial.check(); err != nil {
		return err
	}
	*s = trial
	return nil
}
