package scenery

import (
	"image"
	"sync"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// mover is something small that lives in a picture. It stays where it is anchored and only leans with
// the wind, so that nothing leaps across the screen when the wind turns.
type mover struct {
	draw  func(c *render.Canvas, at image.Point, color render.Color, wind, tick int)
	at    image.Point
	color uint32
}

// moverReach is the farthest that a mover strays from its anchor.
const moverReach = 48

func drawSmoke(c *render.Canvas, at image.Point, color render.Color, wind, tick int) {
	const puffs, life = 7, 210
	for i := range puffs {
		age := (tick + i*life/puffs) % life
		x := at.X + wind*age*(age+60)/2600 + paint.Swing(age+40*i, 120, 1)
		c.Disc(x, at.Y-age/10, (age+40)/70, color.WithAlpha(uint8(150-age*150/life)))
	}
}

// drawSpindrift draws the plume of snow that the wind strips from a summit.
func drawSpindrift(c *render.Canvas, at image.Point, color render.Color, wind, tick int) {
	const grains, life = 14, 120
	for i := range grains {
		age := (tick + i*life/grains) % life
		x := at.X + wind*age/3
		y := at.Y + 2 + age*(i*5%9-5)/90 + paint.Swing(age+9*i, 100, 1)
		c.Fill(render.Rect(x-1, y, 3, 1), color.WithAlpha(uint8(140-age)))
	}
}

const sailTurns = 16 // pictures in a quarter of a turn

var sails = sync.OnceValue(func() (turns [sailTurns]*render.Canvas) {
	for i := range turns {
		turns[i] = render.NewCanvas(37, 37)
		for arm := range 4 {
			p := paint.Pen{X: 18, Y: 18, Degrees: 90*arm + 90*i/sailTurns}
			fill(turns[i], p.Box(0, -17, 5, 12), render.White.WithAlpha(150))
			fill(turns[i], p.Line("M0 0 L0 -17"), render.White)
		}
	}
	return turns
})

// drawSails turns a mill's sails, always the same way, under a pennant that shows the wind.
func drawSails(c *render.Canvas, at image.Point, color render.Color, wind, tick int) {
	c.Stamp(sails()[tick/7%sailTurns], at.X-18, at.Y-18, 1, color)
	for along := range 6 {
		c.Plot(at.X+wind*along, at.Y-10+paint.Swing(tick+60-8*along, 48, along)/3, color)
	}
}

// drawLantern floats a paper lantern, whose tassel trails in the wind.
func drawLantern(c *render.Canvas, at image.Point, color render.Color, wind, tick int) {
	x, y := at.X+paint.Swing(tick, 410, 3), at.Y+paint.Swing(tick, 290, 4)
	c.Disc(x, y, 4, color.WithAlpha(44))
	c.Fill(render.Rect(x-1, y-2, 3, 4), color)
	c.Fill(render.Rect(x, y, 1, 2), lamplight)
	c.Plot(x+wind, y+3, color)
}

// farBalloon is a mask: the more opaque a pixel is, the darker it is drawn.
var farBalloon = sync.OnceValue(func() *render.Canvas {
	c := render.NewCanvas(16, 20)
	for x, y := range screen.Path("M8 0 C18 0 17 10 10 17 L6 17 C-1 10 -2 0 8 0").Pixels() {
		gore := (2*x - 15) * 12 / (24 - game.Abs(y-6)*game.Abs(y-6)/7)
		c.Pix[y*c.W+x] = render.White.WithAlpha(uint8(130 + 4*x + (gore+21)/3%2*60))
	}
	return c
})

func drawFarBalloon(c *render.Canvas, at image.Point, color render.Color, wind, tick int) {
	y := at.Y + paint.Swing(tick, 520, 4)
	c.Stamp(farBalloon(), at.X-8, y-18, 1, color)
	c.Fill(render.Rect(at.X-1, y-2, 2, 2), lamplight)
	c.Fill(render.Rect(at.X-2+wind, y+1, 4, 2), color)
}
