package swarm

import (
	"sync"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// endingProps holds the sprites that several of the ending's pictures share.
type endingProps struct {
	stars  [3]*render.Canvas      // the smallest first
	shoals [3][2][]*render.Canvas // by kind, frame and direction
}

var endingShared = sync.OnceValue(func() *endingProps {
	props := &endingProps{}
	for i, percent := range [...]int{30, 45, 70} {
		props.stars[i] = endingStar(percent)
	}
	for i, name := range [...]string{"minnow", "dart", "manta"} {
		for frame := range 2 {
			props.shoals[i][frame] = sprites[name][frame].Turns(directions)
		}
	}
	return props
})

// endingStar returns a star of five points in its halo.
func endingStar(percent int) *render.Canvas {
	halo := paint.Halo(percent/6+2, goldRamp.Color(3).WithAlpha(150))
	f := paint.NewFigure(halo.W, halo.H)
	p := paint.Pen{X: halo.W / 2, Y: halo.H / 2, Percent: percent}
	star := p.Symmetric("M0 -11 L3 -4 L11 -3 L5 2 L7 10 L0 5")
	f.Fill(star, goldRamp, 205)
	f.Fill(p.Disc(0, 0, 4), goldRamp, 255)
	halo.Blit(f.Canvas(), 0, 0)
	return halo
}

// endingShip is the large ship in one pose, in each player's livery.
type endingShip struct {
	pen      paint.Pen
	liveries [game.MaxPlayers]paint.Cutout
}

func endingNewShip(percent, degrees int) endingShip {
	pen := paint.Pen{Percent: percent, Degrees: degrees}
	first := paint.Cut(paintFighter, 36, pen)
	other := first
	other.Picture = first.Picture.Recolored(func(color render.Color) render.Color {
		if color == hullRamp.Color(0) {
			return color // the outline
		}
		return secondLivery(color)
	})
	return endingShip{pen, [...]paint.Cutout{first, other}}
}

// draw paints the ship in flight. When calm, its flames are steady.
func (s *endingShip) draw(c *render.Canvas, player, x, y, tick int, calm bool) {
	flame := 28
	if !calm {
		flame += paint.Swing(tick, 7, 3)
	}
	pen := s.pen
	pen.X, pen.Y = x, y
	for _, side := range pen.Sides() {
		for i := range 3 {
			leftX, leftY := side.Pixel(1+i, 20)
			rightX, rightY := side.Pixel(9-i, 20)
			tipX, tipY := side.Pixel(5, 20+flame*(3-i)/3)
			c.Polygon(goldRamp.Color(2+i+i/2), leftX, leftY, rightX, rightY, tipX, tipY)
		}
	}
	s.liveries[player].Draw(c, x, y)
}

// endingPilots lists the players whose ships are in the pictures.
func (w *world) endingPilots() (players [game.MaxPlayers]int, count int) {
	crew := w.crew()
	for i := range crew {
		if crew[i].Lives > 0 || crew[i].state == flying {
			players[count] = crew[i].index
			count++
		}
	}
	return players, count
}

// endingPaintRock paints a boulder with a lit top and a shaded side.
func endingPaintRock(f *paint.Figure, p paint.Pen, ramp paint.Ramp, level int) {
	rock := p.Path("M-24 20 L-22 -6 L-13 -14 L8 -13 L21 -7 L24 3 L15 13 L9 24")
	f.Plate(rock, ramp, level)
	f.Shade(p.Path("M-22 -6 L-13 -14 L8 -13 L21 -7 L9 -3 L-7 -4 L-12 -1"), 55)
	f.Shade(p.Path("M9 -3 L21 -7 L24 3 L15 13 L9 24 L4 8"), -45)
	f.Shade(p.Line("M-8 -2 L-5 6 L-10 12 M-5 6 L0 9"), -50)
}

// endingAtSide returns a pen that is so far from the left side of the picture, or from the right
// and mirrored.
func endingAtSide(side, in, y, percent int) paint.Pen {
	if side == 0 {
		return paint.Pen{X: in, Y: y, Percent: percent}
	}
	return paint.Pen{X: width - in, Y: y, Percent: percent, Flip: true}
}

// endingAbove returns the rows of a canvas above y, for clipping at a waterline.
func endingAbove(c *render.Canvas, y int) *render.Canvas {
	return &render.Canvas{W: c.W, H: y, Pix: c.Pix[:c.W*y]}
}

// endingShafts is how much light falls on a pixel, from -128 to 127, in rays that fan out downwards.
func endingShafts(x, y int) int {
	return paint.Mottle(4, 4096+(x-width/2)*5200/(y+170), 0) - 128
}
