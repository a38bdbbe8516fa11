package snowfall

import (
	"strings"
	"testing"

	"upright/gamestate/game"
	"upright/internal/ruletest"
)

func tourAt(level int) game.Options {
	options := game.Defaults(Title, tourRuleSet2)
	options.Level = level
	return options
}

func onMountain(level int) *world { return tour2.start(tourAt(level)).(*world) }

func inTrial(level int) *world { return tour2.start(tourAt(level).With(trialSwitch, 1)).(*world) }

// sketch returns a game on a stage with the given settings and lowest rows, and a wind of a pixel a tick to the
// right. The rows are widened by repeating their last letters, and a star is put out of reach.
func sketch(settings string, rows ...string) *world {
	const columns = 40
	lines := []string{"Sketch | 60 | 100 | A hint.", settings, strings.Repeat(".", columns-1) + "*"}
	for range height/tile - 1 - len(rows) {
		lines = append(lines, strings.Repeat(".", columns))
	}
	for _, row := range rows {
		lines = append(lines, row+strings.Repeat(row[len(row)-1:], columns-len(row)))
	}
	w := onMountain(1)
	w.beginAttempt(tour2.parseStage(tour2.stageList[0], strings.Join(lines, "\n")))
	w.placeStars()
	return w
}

func (w *world) turnTheWind() {
	w.hold(game.Alt, 1)
	w.hold(0, 1)
}

// level is how many pixels the feet are above the top of the lowest row.
func (w *world) level() int { return (w.rows-1)*tile - w.feet.Y.Int() }

// holdUntil holds some buttons until an event comes, and returns it.
func holdUntil[E any](t *testing.T, w *world, buttons game.Buttons, seconds int) E {
	t.Helper()
	for range seconds * second {
		w.hold(buttons, 1)
		if events := ruletest.EventsOf[E](w); events != nil {
			return events[0]
		}
	}
	var none E
	t.Fatalf("no %T came; the hero is at %v", none, w.feet.Point())
	return none
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
