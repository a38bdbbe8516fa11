package swarm

import (
	"slices"

	"upright/gamestate/game"
	"upright/gamestate/game/fx"
	"upright/gamestate/internal/paint"
	"upright/render"
	"upright/render/cache"
)

const endingQuayY = 230

var endingNightRamp = paint.Ramp{0x040618, 0x0a0e2c, 0x121848, 0x1c2860, 0x2c4078, 0x446090}

// endingHarbourPen draws the island close up.
var endingHarbourPen = paint.Pen{X: 104, Y: endingQuayY, Percent: 130}

// endingHarbour holds the parts of the closing picture: home at night, under the stars that were freed.
type endingHarbour struct {
	shore *render.Canvas
	ship  endingShip
}

var endingHarbourArt = cache.Value(func() *endingHarbour {
	shore := render.NewCanvas(width, endingQuayY)
	endingNightRamp.Wash(shore, func(x, y int) int {
		milkyWay := max(60-game.Abs(y+x*2/3-170), 0) * paint.Cloud(3, 12*x, 12*y) / 90
		return y*y/260 + milkyWay
	})
	starless := slices.Clone(shore.Pix[72*width : 106*width])
	paint.Stars(shore, 5, 330, endingCream)
	copy(shore.Pix[72*width:], starless) // a star beside a score would read as a decimal point
	for i, at := range [...][2]int{{16, 20}, {62, 12}, {200, 16}, {150, 24}, {210, 116}, {14, 112}, {110, 134}, {20, 160}} {
		shore.Put(endingShared().stars[i%3], at[0], at[1])
	}
	f := paint.NewFigure(width, endingQuayY)
	endingPaintIsland(f, endingHarbourPen)
	shore.Blit(f.Canvas().Recolored(func(color render.Color) render.Color {
		if color == render.RGB(endingLampColor) {
			return color
		}
		return color.Mix(endingNightRamp.Color(1), 120)
	}), 0, 0)
	return &endingHarbour{shore: shore, ship: endingNewShip(72, 0)}
})

func (w *world) drawEndingHarbour(c *render.Canvas, view *game.View) {
	const jettyY = 274
	scene := endingHarbourArt()
	copy(c.Pix, scene.shore.Pix)
	lampX, lampY := endingHarbourPen.Pixel(endingLampX, endingLampY)
	endingDrawBeam(c, lampX, lampY, w.clock+second)
	endingReflect(c, endingQuayY, w.clock, endingNightRamp.Color(3), endingNightRamp.Color(1))
	endingDrawGlitter(c, lampX, endingQuayY, w.clock, goldRamp.Color(4))
	endingDrawJetty(c, jettyY)

	endingHeading(c, view, width/2, 44, 3, gold, "THE END")
	crew := w.crew()
	for i := range crew {
		p, across := &crew[i], 2*i+1-len(crew)
		if p.Level == w.level {
			scene.ship.liveries[p.index].Draw(c, 168+20*across, jettyY-19)
		}
		name := "FINAL SCORE"
		if len(w.players) > 1 {
			name = playerNames[p.index]
		}
		fx.Centered(c, render.Pen{Face: view.Text, Color: playerColors[p.index]}, width/2+52*across, 76, name)
		fx.Centered(c, render.Pen{Face: view.Bold, Color: render.White, Scale: 3 - len(crew)}, width/2+52*across, 88, fx.Digits(p.Score))
	}
}

// endingDrawJetty paints the planks on which the ships stand.
func endingDrawJetty(c *render.Canvas, y int) {
	const left = 112
	for x := left + 4; x < width; x += 26 {
		c.Fill(render.Rect(x, y-4, 4, height), coralRamp.Color(1))
		c.Fill(render.Rect(x, y-4, 1, height), coralRamp.Color(3))
	}
	c.Fill(render.Rect(left, y, width, 6), coralRamp.Color(0))
	for x := left; x < width; x += 7 {
		c.Fill(render.Rect(x, y, 6, 5), coralRamp.Color(2))
		c.Fill(render.Rect(x, y, 6, 1), coralRamp.Color(4))
	}
}
