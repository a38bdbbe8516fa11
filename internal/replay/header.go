package replay

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"upright/gamestate/game"
)

// newestFormat is that of replays and of journals.
const newestFormat = 2

// formatFor is the oldest format that holds a game. The first release would pass over
// the marks of practice and of the coach, a daily's date and a question's feedback, but refuses
// a higher format.
func formatFor(options game.Options) int {
	hasFeedback := slices.ContainsFunc(options.Quiz.Questions, game.Question.HasFeedback)
	if options.IsPractice() || options.Coached || options.Daily != "" || options.Quiz.Picked != nil || hasFeedback {
		return 2
	}
	return 1
}

// refuseUnknown fails if a header, which has been read already, has a field that
// this version lacks. To ignore one could rank a game that a later version marked
// as practice.
func refuseUnknown[Header any](text []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(new(Header)); err != nil {
		return fmt.Errorf("a game with the %.80s %w", strings.TrimPrefix(err.Error(), "json: "), game.ErrTooNew)
	}
	return nil
}
