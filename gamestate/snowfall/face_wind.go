package snowfall

import (
	"image"
	"sync"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// The title picture's wind blows left and then right, once in galePeriod ticks.
const (
	galePeriod = 12 * second
	fullGale   = 256
)

// galeAt is the wind at a tick, from -fullGale (leftward) to fullGale.
func galeAt(tick int) int {
	swing := paint.Swing(paint.Wrap(tick+galePeriod/8, galePeriod), galePeriod, 3*fullGale)
	return game.Clamp(-swing, -fullGale, fullGale)
}

// galeTravel is how many pixels the wind has carried the air by each tick of its period.
var galeTravel = sync.OnceValue(func() []int {
	travel := make([]int, galePeriod)
	sum := 0
	for tick := range travel {
		travel[tick] = 2 * sum / fullGale
		sum += galeAt(tick)
	}
	return travel
})

// drawFlurry draws flakes at one depth, from 1 (far) to 3 (near).
func drawFlurry(c *render.Canvas, count, depth, tick int) {
	const margin = 8 // hides a flake while it wraps round
	frames := faceSheet()["flake"]
	travel := galeTravel()[tick%galePeriod]
	trail := galeAt(tick) * 3 / fullGale
	random := game.Rand(depth)
	for i := range count {
		speed := 4*depth + random.Below(4) // sixteenths of the wind's
		x := random.Below(c.W) + travel*speed/16 + paint.Swing(tick+29*i, 130+i, depth)
		y := random.Below(c.H) + tick*speed/24
		x, y = paint.Wrap(x, c.W+2*margin)-margin, paint.Wrap(y, c.H+2*margin)-margin
		switch depth {
		case 1:
			c.Plot(x, y, render.RGB(0xa8c0f0))
		case 2:
			c.Line(x, y, x-trail, y-1, render.White.WithAlpha(110))
			c.Fill(render.Rect(x, y, 2, 2), render.RGB(0xe0ecff))
		default:
			c.Put(frames[(tick/20+i)%len(frames)], x, y)
		}
	}
}

// drawGusts draws streaks of air, which fade as the wind drops.
func drawGusts(c *render.Canvas, top, tick int) {
	const length = 64
	travel := galeTravel()[tick%galePeriod]
	strength := game.Abs(galeAt(tick))
	for i := range 5 {
		left := paint.Wrap(173*i+travel*(5+i%3)/4, c.W+2*length) - length
		for along := range length {
			x := left + along
			y := top + 23*i + paint.Swing(x+length+40*i, 150, 5)
			c.Plot(x, y, render.White.WithAlpha(uint8(min(along, length-along)*strength/56)))
		}
	}
}

var scarfRamp = paint.Ramp{0x582820, 0xe08828, 0xffd848}

// drawScarf draws an end of the scarf, of so many links, which hangs droop degrees below the wind.
// Each link feels the wind a little later than the last, so that a turn runs down it like a whip.
func drawScarf(c *render.Canvas, knot image.Point, links, droop, tick int) {
	var buffer [40]image.Point
	chain := buffer[:links]
	at := game.At(knot.X, knot.Y)
	for i := range chain {
		gale := galeAt(tick - i)
		flutter := paint.Swing(paint.Wrap(tick-2*i+droop, 40), 40, 14+i) * game.Abs(gale) / fullGale
		heading := game.Degrees(180 - gale*(94-droop)/fullGale + flutter)
		at = at.Add(heading.Times(game.Px(2)))
		chain[i] = image.Pt(at.Pixel())
	}
	tip := chain[links-1]
	ahead := tip.Sub(chain[links-5])
	for strand := -1; strand <= 1; strand++ {
		across := image.Pt(-ahead.Y, ahead.X).Mul(strand)
		from, to := tip.Add(across.Div(3)), tip.Add(ahead).Add(across.Div(2))
		c.Line(from.X, from.Y+1, to.X, to.Y+1, scarfRamp.Color(0))
		c.Line(from.X, from.Y, to.X, to.Y, scarfRamp.Color(2))
	}
	// A link is narrow where the cloth twists and shows its edge.
	radius := func(i int) int { return 2 + game.Abs(paint.Swing(paint.Wrap(tick/2-2*i+droop, 80), 80, 2)) }
	for i, link := range chain {
		c.Oval(link.X, link.Y, 3, radius(i)+1, scarfRamp.Color(0))
	}
	for i, link := range chain {
		shade, lit := scarfRamp.Color(1), scarfRamp.Color(2)
		if fromTip := links - i; fromTip < 12 && fromTip/2%2 == 1 {
			shade, lit = render.RGB(0xb82848), render.RGB(0xf04848)
		}
		c.Oval(link.X, link.Y, 2, radius(i), shade)
		c.Oval(link.X, link.Y-1, 2, radius(i)-1, lit)
	}
}

// drawLeap draws the hero with his top left corner at a point, and his hat and scarf in the wind.
func drawLeap(c *render.Canvas, at image.Point, tick int) {
	knot := at.Add(image.Pt(41, 42))
	drawScarf(c, knot, 24, 30, tick+9)
	drawScarf(c, knot, 35, 0, tick)
	frames := faceSheet()["hero"]
	c.Blit(frames[(galeAt(tick)+fullGale)*len(frames)/(2*fullGale+1)], at.X, at.Y)
	if tick%(4*second) >= 4*second-10 {
		c.Blit(faceSprite("blink"), at.X+40, at.Y+29)
	}
}
