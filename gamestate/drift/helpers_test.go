package drift

import (
	"slices"

	"upright/gamestate/game"
)

func newWorld(options game.Options) *world { return revision1.start(options).(*world) }

func on(difficulty game.Difficulty, level int) game.Options {
	options := game.Defaults(Title, ruleSet1)
	options.Difficulty, options.Level = difficulty, level
	return options
}

// playing returns a level whose opening dialogs have been dismissed.
func playing(level int) *world {
	w := newWorld(on(game.Normal, level))
	w.wait(0)
	return w
}

// bare returns a level with only a far corner's rubble in it, and a ship that can be hurt.
func bare(level int) *world {
	w := playing(level)
	clear(w.bodies.slots[1:])
	w.still(rubble, small, 20, 200)
	w.ship.grace = 0
	return w
}

// still adds a body that does not move.
func (w *world) still(k kind, s size, x, y int) *body {
	b := w.spawn(k, s, game.At(x, y), 0)
	b.speed = 0
	return b
}

// hold plays some ticks, and dismisses every dialog at once.
func (w *world) hold(buttons game.Buttons, ticks int) {
	w.stories.queued = 0
	for range ticks {
		w.Step(game.Press(buttons))
		w.stories.queued = 0
	}
}

func (w *world) wait(ticks int) { w.hold(0, ticks) }

func (w *world) tap(button game.Buttons) {
	w.Step(game.Press(button))
	w.Step(game.Input{})
}

func (w *world) first(k kind) *body { return w.bodies.find(only(k)) }

func (w *world) shootAt(b *body) {
	w.bodies.add(body{kind: shot, at: b.at, radius: game.One, health: 1})
	w.wait(1)
}

func (w *world) sounding(loop string) bool {
	loops := w.Ambience().Loops
	return slices.Contains(loops[:], loop)
}
