package snowfall

import (
	"slices"

	"upright/gamestate/game"
)

// onStage starts the single screen for 0, or else a stage of the tour.
func onStage(number int) *world {
	if number == 0 {
		return single1.start(game.Options{Seed: 1, Level: 1}).(*world)
	}
	return tour1.start(game.Options{Seed: 1, Level: number}).(*world)
}

// allStages is in the order of onStage's numbers.
func allStages() []*stage { return slices.Concat(single1.stages(), tour1.stages()) }

func (w *world) hold(buttons game.Buttons, ticks int) {
	for ; ticks > 0 && !w.over; ticks-- {
		w.Step(game.Press(buttons))
	}
}

// standing puts the hero on top of the tile beneath a place.
func standing(number, column, row int) *world {
	w := onStage(number)
	w.feet = tileBottom(column, row)
	w.hold(0, 1)
	return w
}
