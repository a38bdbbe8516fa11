package rapid

import (
	"strings"
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/game/gametest"
	"upright/render"
)

var title = &game.Title{ID: "invaders", Tube: render.Tube{W: 224, H: 256}, RuleSets: []*game.RuleSet{Rules}}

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

// picture draws the game, and saves it if $SCENES names a folder.
func (w *world) picture(t *testing.T, name string) *render.Canvas {
	t.Helper()
	return gametest.Snapshot(t, title, w, "rapid-"+name)
}

// shows reports whether the picture has a headline in it.
func (w *world) shows(headline string) bool {
	view := &game.View{Fonts: gametest.Fonts()}
	got, letters := render.NewCanvas(224, 256), render.NewCanvas(224, 256)
	w.Draw(got, view)
	render.Pen{Face: view.Bold, Color: render.White, Scale: 2}.Center(letters, 112, messageY+6, strings.ToUpper(headline))
	for i, pixel := range letters.Pix {
		if pixel != 0 && got.Pix[i] != gold && got.Pix[i] != coral {
			return false
		}
	}
	return true
}
