package scenery

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// sky paints a night that is brightest at a point of the horizon, with long streaks of dust and faint stars.
func (s *stage) sky(ramp paint.Ramp, seed, lightX, horizon int) {
	ramp.Wash(s.canvas, func(x, y int) int {
		up := game.Abs(horizon - y)
		if y > horizon {
			up *= 2
		}
		streaks := paint.Mottle(seed, 2*x-y, 11*y+2*x) + paint.Mottle(seed+1, 5*x, 30*y+6*x)/2 - 192
		return 22000/(100+up*3/2) - 30 - game.Abs(x-lightX)/5 + streaks/6
	})
	paint.Stars(s.canvas, seed, 190, render.RGB(0x8c9cc8).WithAlpha(120))
}

// paintPlanet paints a banded giant with a ring, lit from the left.
func paintPlanet(f *paint.Figure, x, y, radius int, ramp, belts paint.Ramp) {
	p := turned(x, y, radius, -14)
	ring := p.Oval(0, 0, 196, 38).Minus(p.Oval(0, -1, 134, 23))
	gap := p.Oval(0, 0, 176, 33).Minus(p.Oval(0, 0, 170, 31))
	ring = ring.Minus(gap)
	ringLevel := func(atX, _ int) int { return 140 - 30*(atX-x)/radius }
	f.Paint(ring, belts, ringLevel)

	globe := at(x, y, radius).Disc(0, 0, 100)
	latitude := func(atX, atY int) int {
		dx, dy := 256*(atX-x)/radius, 256*(atY-y)/radius
		return 7*(dy+dx/4+dx*dx/1500) + paint.Mottle(8, 3*dx, 9*dy)/2
	}
	f.Paint(globe, ramp, func(atX, atY int) int {
		dx, dy := 256*(atX-x)/radius, 256*(atY-y)/radius
		facing := paint.Sqrt(256*256 - dx*dx - dy*dy)
		sun := max((-5*dx-3*dy+3*facing)/8, -10)
		return 30 + sun*(200+paint.Mottle(6, 0, 2*latitude(atX, atY))/3)>>8
	})
	belted := paint.Where(globe.Bounds(), func(atX, atY int) bool { return paint.Mottle(3, 0, latitude(atX, atY)) > 140 })
	f.Dye(belted.Within(globe), belts)
	front := ring.Within(p.Box(-200, 0, 400, 50))
	f.Shade(front.Moved(1, 3).Within(globe), -50)
	f.Paint(front, belts, ringLevel)
	f.Texture(globe.Plus(ring), stipple)
}

// glitter adds the glints of a sea, which are thickest under a light at x.
func (s *stage) glitter(x, horizon int, color uint32) {
	s.shine(light{
		bounds: render.Rect(0, horizon+1, width, height),
		color:  color,
		strength: func(atX, y int) int {
			down := y - horizon
			crest := paint.Mottle(7, (atX-width/2)*1500/(40+down), 230*y)
			return min(8*(crest-176-game.Abs(atX-x)/4), 255-down)
		},
		phase:    func(y int) int { return hash(1, 0, y) },
		slowness: 4,
	})
}

// paintDustBanks paints the sea of dust below a row, which is lit from above x.
func paintDustBanks(f *paint.Figure, ramp paint.Ramp, top, lightX int) {
	for bank := range 5 {
		y := top + bank*(13+2*bank)
		f.Fill(screen.Box(0, y+12, width, height), ramp, 70-14*bank)
		scatter(bank, -20, width+20, 16-2*bank, func(x int, random *game.Rand) {
			p := at(x, y+random.Below(9), random.Between(70, 110)+16*bank)
			level := 150 - 26*bank - game.Abs(x-lightX)/6
			billow := p.Oval(0, 8, 14, 10).Plus(p.Oval(-15, 13, 11, 7), p.Oval(14, 14, 12, 7))
			f.Fill(billow, ramp, level+30)
			f.Fill(billow.Moved(0, 2), ramp, level)
			f.Fill(billow.Moved(2, 8), ramp, level-28)
		})
	}
}
