package bank

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

// scalar is a string, or a number or boolean as it was written.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	if strings.ContainsAny(string(data[:1]), `"[{n`) {
		return json.Unmarshal(data, (*string)(s))
	}
	*s = scalar(data)
	return nil
}

// readList hands over each item of a bare list, or of the list that has some name.
func readList(text, name string, found func(line int, item json.RawMessage) bool) error {
	// The whole is checked first, so that nothing below can fail on syntax.
	if syntax, bad := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(text), new(json.RawMessage))); bad {
		return fmt.Errorf("line %d: %w", lineAt(text, int(syntax.Offset)), syntax)
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	if !enterList(decoder, name) {
		return fmt.Errorf("line 1: it has no list called %q", name)
	}
	line := 1
	counted := 0 // the offset up to which lines have been counted
	for decoder.More() {
		var raw json.RawMessage
		if err := decoder.Decode(&raw); err != nil {
			return err
		}
		start := int(decoder.InputOffset()) - len(raw)
		line += strings.Count(text[counted:start], "\n")
		counted = start
		if !found(line, raw) {
			break
		}
	}
	return nil
}

// enterList reads up to the list's first item.
func enterList(decoder *json.Decoder, name string) bool {
	if token, _ := decoder.Token(); token == json.Delim('[') {
		return true
	}
	for decoder.More() {
		token, _ := decoder.Token()
		if key, _ := token.(string); strings.EqualFold(key, name) {
			token, _ := decoder.Token()
			return token == json.Delim('[')
		}
		if decoder.Decode(new(json.RawMessage)) != nil {
			break
		}
	}
	return false
}

// lineAt counts the lines up to a place in a text.
func lineAt(text string, offset int) int {
	return 1 + strings.Count(text[:min(offset, len(text))], "\n")
}
