package rapid

import (
	"slices"

	"upright/gamestate/game"
	"upright/gamestate/game/gametest"
	"upright/render"
)

func start(level, players int) *world {
	return newWorld(&revision1, game.Options{Difficulty: game.Normal, Seed: 1, Level: level, Players: players})
}

// quiet returns a game in which no bomb falls until the round changes.
func quiet(level int) *world {
	w := start(level, 1)
	w.bomb.wait = 1 << 30
	return w
}

func (w *world) hold(buttons game.Buttons, ticks int) {
	for range ticks {
		w.Step(game.Press(buttons))
	}
}

func (w *world) flying() (count int) {
	for _, s := range w.shots {
		if s.flying {
			count++
		}
	}
	return count
}

func (w *world) dropBombOnCannon() {
	w.bomb = bomb{falling: true, x: w.cannonX + muzzle, y: (cannonY - 2) * unit}
	w.hold(0, 1)
}

func (w *world) ramCannon() {
	w.grid.y = cannonY
	w.grid.alive = 1 << 5
	w.shots[0].x = 0 // out of the way
	w.hold(0, 1)
}

func (w *world) land() {
	w.grid.y = w.rules.grid.landingY - invaderHeight
	w.grid.alive = 1
	w.hold(0, 1)
}

func (w *world) shootInvader(n int) {
	cell := w.grid.cell(n)
	w.shots[0] = shot{flying: true, x: cell.X + 8, y: cell.Y + invaderHeight}
	w.hold(0, 1)
}

// shows reports whether the picture has a headline in it.
func (w *world) shows(headline string) bool {
	view := &game.View{Fonts: gametest.Fonts()}
	got, want := render.NewCanvas(224, 256), render.NewCanvas(224, 256)
	w.Draw(got, view)
	want.Clear(render.Black)
	render.Pen{Face: view.Text, Color: render.White, Scale: 2}.Center(want, 112, 104, headline)
	return slices.Equal(got.Pix[100*224:128*224], want.Pix[100*224:128*224])
}
