package props

import (
	"image"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// chevronGap and rippleGap divide both the field's width and its height, so the pattern wraps.
const (
	chevronGap = 80
	rippleGap  = 40
)

// ripple is how far a current's edge bends inward, along one wave.
var ripple = func() (bends [rippleGap]int) {
	for i := range bends {
		bends[i] = (paint.Swing(i, rippleGap, 12) + 16) / 10
	}
	return bends
}()

// Current paints a band right across the field, which pushes in the direction dx, dy.
// One of them is 1 or -1, and the other is 0.
func Current(c *render.Canvas, band image.Rectangle, dx, dy, tick int) {
	if !band.Overlaps(c.Bounds()) {
		return
	}
	s := newStream(c, band, dx, dy)
	s.drawBanks(tick)
	s.drawStreaks(tick)
	s.drawChevrons(tick)
}

// stream is a current's band, measured along the flow and across it.
type stream struct {
	c                     *render.Canvas
	origin, along, across image.Point
	length, width         int
}

func newStream(c *render.Canvas, band image.Rectangle, dx, dy int) stream {
	s := stream{c, band.Min, image.Pt(1, 0), image.Pt(0, 1), band.Dx(), band.Dy()}
	if dx == 0 {
		s.along, s.across = s.across, s.along
		s.length, s.width = s.width, s.length
	}
	if dx+dy < 0 {
		s.origin = s.origin.Add(s.along.Mul(s.length - 1))
		s.along = s.along.Mul(-1)
	}
	return s
}

// streak paints from its head back upstream, and loses so much opacity with each pixel.
func (s *stream) streak(head, across, length, alpha, fade int) {
	along := paint.Wrap(head, s.length)
	x, y := s.origin.X+across*s.across.X, s.origin.Y+across*s.across.Y
	for range length {
		s.c.Plot(x+along*s.along.X, y+along*s.along.Y, foam.WithAlpha(uint8(alpha)))
		alpha -= fade
		along--
		if along < 0 {
			along = s.length - 1
		}
	}
}

// drawBanks paints a wavy line down each side.
func (s *stream) drawBanks(tick int) {
	phase := paint.Wrap(-tick/2, rippleGap)
	near, far := s.origin, s.origin.Add(s.across.Mul(s.width-1))
	for range s.length {
		bend := s.across.Mul(min(ripple[phase], s.width-1))
		color := foam.WithAlpha(uint8(40 + 14*ripple[phase]))
		s.c.Plot(near.X+bend.X, near.Y+bend.Y, color)
		s.c.Plot(far.X-bend.X, far.Y-bend.Y, color)
		near, far = near.Add(s.along), far.Add(s.along)
		phase++
		if phase == rippleGap {
			phase = 0
		}
	}
}

// drawStreaks paints the water, which is quickest and brightest in midstream.
func (s *stream) drawStreaks(tick int) {
	random := game.Rand(s.width)
	for across := 4; across < s.width-4; across += 4 {
		depth := min(across, s.width-1-across, 16)
		travelled := tick * (9 + depth/3 + random.Below(4)) / 16
		start := random.Below(s.length)
		for i := range 3 {
			length := random.Between(12, 26)
			alpha := 44 + 3*depth + random.Below(44)
			s.streak(travelled+start+i*s.length/3+random.Below(50), across, length, alpha, alpha/length)
		}
	}
}

// drawChevrons shows which way the water goes, even in a still picture.
func (s *stream) drawChevrons(tick int) {
	rows := max(s.width/28, 1)
	size := min(4, (s.width-1)/2)
	for row := range rows {
		middle := s.width * (2*row + 1) / (2 * rows)
		for along := 0; along < s.length; along += chevronGap {
			point := tick + along + row%2*chevronGap/2
			for arm := -size; arm <= size; arm++ {
				s.streak(point-game.Abs(arm), middle+arm, 3, 136-10*game.Abs(arm), 26)
			}
		}
	}
}
