package disk

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"upright/internal/textfile"
)

// Unmarshal reads a JSON file that a person may have edited. An error names its line.
func Unmarshal(file []byte, into any) error {
	text := textfile.Decode(file)
	err := json.Unmarshal(text, into)
	lineOf := func(offset int64) int { return 1 + bytes.Count(text[:offset], []byte("\n")) }
	if len(bytes.TrimSpace(text)) == 0 {
		return errors.New("it is empty")
	} else if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d: %w", lineOf(syntax.Offset), err)
	} else if kind, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("line %d: %q cannot be a %s", lineOf(kind.Offset), kind.Field, kind.Value)
	}
	return err
}
