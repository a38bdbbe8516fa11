package disk

import (
	"errors"
	"fmt"

	"upright/gamestate/game"
)

// UnmarshalFormat is Unmarshal for a file with a "format" from 1 to newest. It fails
// with game.ErrTooNew for a later one, whatever else that holds.
func UnmarshalFormat(file []byte, newest int, into any) error {
	var head struct {
		Format int `json:"format"`
	}
	err := Unmarshal(file, &head)
	switch {
	case err != nil:
		return err
	case head.Format > newest:
		return fmt.Errorf("format %d %w", head.Format, game.ErrTooNew)
	case head.Format < 1:
		return errors.New(`it lacks "format"`)
	}
	return Unmarshal(file, into)
}
