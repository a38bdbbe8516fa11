package intro

import (
	"upright/internal/controls"
	"upright/internal/scene"
	"upright/internal/ui"
	"upright/render"
)

const splashTicks = 3 * scene.Second / 2

// splash shows the marquee while the intro is decoded.
type splash struct {
	scene.Base
	*scene.Stage
	marquee *render.Canvas
	intro   *intro // until it has taken over
	ticks   int
}

// NewSplash returns the first screen at a desktop, which leads to the film.
func NewSplash(stage *scene.Stage, marquee *render.Canvas) scene.Scene {
	return &splash{Stage: stage, marquee: marquee, intro: newIntro(stage)}
}

func (*splash) Traits() scene.Traits { return scene.Traits{Name: "splash", Idle: scene.BlocksAttract} }

func (s *splash) Update(frame *controls.Frame) {
	s.ticks++
	film := s.intro
	_, decoded := film.decoding.Poll()
	if frame.Pressed != 0 {
		s.Pop()
	} else if decoded && s.ticks >= splashTicks {
		s.intro = nil
		s.Replace(film)
	}
}

func (s *splash) Leave() {
	if s.intro != nil {
		s.intro.Leave()
	}
}

func (s *splash) Draw(c *render.Canvas) {
	c.Clear(render.Black)
	for ring := range 8 {
		c.Oval(c.W/2, c.H/2, 158-5*ring, 100-5*ring, ui.Dusk.WithAlpha(26))
	}
	c.Blit(s.marquee, (c.W-s.marquee.W)/2, (c.H-s.marquee.H)/2)
	s.Theme.Hints(c, ui.Hint{Control: "Any button", Verb: "Skip"})
}
