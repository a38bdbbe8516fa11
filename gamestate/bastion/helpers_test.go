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
	w.wait(w.rules.input.doubleClickTicks)
	w.clickAt(middleOf(w.rectOf(control{answerSlot, choice})))
	w.answeredFor = 0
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

func onMap(level int, seed uint64) game.Options {
	options := game.Defaults(Title, ruleSet2)
	options.Level, options.Seed = level, seed
	return options
}

func newCampaign(options game.Options) *world { return revision2.start(options).(*world) }

// post returns a quiet map with one tower on its first plot, or a wall on its first site.
func post(k towerKind, level, branch int) *world {
	w := newCampaign(onMap(1, 1))
	w.restFor, w.unitHealth = 1<<30, 10
	w.build(tower{kind: k, level: level, branch: branch, cell: w.sites(k)[0]})
	return w
}

// send puts a sturdy enemy on the first road, at the point that is nearest to a cell, less some pixels.
func (w *world) send(e enemy, near cell, before int) *enemy {
	road, nearest := &w.Roads[e.road], game.Px(width)
	for i, point := range road.Points {
		if gap := point.Sub(near.middle()); gap.Within(nearest) {
			e.distance, nearest = road.Step.Part(i+1, 1)-game.Px(before), gap.Length()
		}
	}
	e.health, e.fullHealth, e.at = sturdy, sturdy, road.Along(e.distance)
	w.enemies = append(w.enemies, e)
	return &w.enemies[len(w.enemies)-1]
}

const sturdy = 10_000

func (w *world) command(c game.Command) {
	w.wait(1)
	w.Step(game.Input{Pointer: w.lastInput.Pointer}.With(c))
}

func (w *world) press(buttons ...game.Buttons) {
	for _, b := range buttons {
		w.Step(game.Input{Pointer: w.lastInput.Pointer})
		w.Step(game.Input{Players: [game.MaxPlayers]game.Buttons{b}, Pointer: w.lastInput.Pointer})
	}
}
