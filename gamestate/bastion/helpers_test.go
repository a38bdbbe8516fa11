package bastion

import (
	"image"
	"slices"
	"strings"
	"testing"

	"upright/gamestate/game"
)

func newWorld(options game.Options) *world { return revision1.start(options).(*world) }

func standard() game.Options { return game.Defaults(Title, ruleSet1) }

func withQuestions(questions ...game.Question) game.Options {
	options := standard()
	options.Quiz = game.Quiz{Pack: "test", Questions: questions}
	return options
}

func (w *world) wait(ticks int) {
	for ; ticks > 0 && !w.over; ticks-- {
		w.Step(game.Input{Pointer: game.Pointer{X: w.lastInput.Pointer.X, Y: w.lastInput.Pointer.Y}})
	}
}

func (w *world) clickAt(at image.Point) {
	w.wait(1)
	w.Step(game.Input{Pointer: game.Pointer{X: int16(at.X), Y: int16(at.Y), Down: true}})
}

// click clicks on the first target whose name starts in each of these ways.
func (w *world) click(t *testing.T, names ...string) {
	t.Helper()
	for _, name := range names {
		targets := w.Observe().(observation).Targets
		i := slices.IndexFunc(targets, func(s seenTarget) bool { return strings.HasPrefix(s.Name, name) })
		if i < 0 {
			t.Fatalf("%q is not among %v", name, targets)
		}
		w.clickAt(image.Point(targets[i].Point))
	}
}

func (w *world) reply(right bool) {
	choice := w.question().Right
	if !right {
		choice = (choice + 1) % len(w.question().Choices)
	}
	w.wait(revision1.input.doubleClickTicks)
	w.clickAt(middleOf(w.rectOf(control{answerSlot, choice})))
}

// skirmish returns a map with one tower near the start and one sturdy enemy, and no waves.
func skirmish(k towerKind, e enemyKind) *world {
	w := newWorld(standard())
	w.restFor = 1 << 30
	place := cell(3*columns + 2)
	if k == defense {
		place = w.road[3]
	}
	w.build(tower{kind: k, cell: place})
	w.enemies = []enemy{{kind: e, health: 10_000, fullHealth: 10_000, coins: 7, hidden: e == kitty}}
	return w
}
