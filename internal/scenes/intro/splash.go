package intro

import (
	"upright/internal/controls"
	"upright/internal/scene"
	"upright/internal/ui"
	"upright/render"
)

const splashTicks = 3 * scene.Second / 2

// splash shows the marquee.
type splash struct {
	scene.Base
	*scene.Stage
	marquee  *render.Canvas
	picture  render.Canvas
	withFilm bool
	ticks    int
}

// NewSplash returns the first screen at a desktop, which may lead on to the film.
func NewSplash(stage *scene.Stage, marquee *render.Canvas, withFilm bool) scene.Scene {
	return &splash{Stage: stage, marquee: marquee, withFilm: withFilm}
}

func (*splash) Traits() scene.Traits { return scene.Traits{Name: "splash", Idle: scene.BlocksAttract} }

func (s *splash) Update(frame *controls.Frame) {
	s.ticks++
	switch {
	case frame.Pressed != 0:
		s.Pop()
	case s.ticks < splashTicks:
	case s.withFilm:
		s.Replace(New(s.Stage))
	default:
		s.Pop()
	}
}

func (s *splash) Draw(c *render.Canvas) {
	if s.picture.Bounds() != c.Bounds() {
		s.picture.Resize(c.W, c.H)
		s.paintWall(&s.picture)
	}
	copy(c.Pix, s.picture.Pix)
	s.Theme.Hints(c, ui.Hint{Control: "Any button", Verb: "Skip"})
}

// paintWall hangs the marquee on the arcade's wall, which has no other light.
func (s *splash) paintWall(c *render.Canvas) {
	ui.PaintBricks(c)
	ui.PaintFloor(c, c.H-ui.FooterHeight-20)
	c.Fill(c.Bounds(), render.Black.WithAlpha(110))
	at := c.Bounds().Size().Sub(s.marquee.Bounds().Size()).Div(2)
	at.Y -= 14
	for _, x := range [...]int{at.X + 40, c.W / 2, c.W - at.X - 40} {
		c.Glow(x, at.Y+s.marquee.H/2, 110, ui.Rose.WithAlpha(70))
	}
	c.Stamp(s.marquee, at.X, at.Y+4, 1, render.Black.WithAlpha(130))
	c.Blit(s.marquee, at.X, at.Y)
}
