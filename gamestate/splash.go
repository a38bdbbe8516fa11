package gamestate

import (
	"image/gif"
	"runtime/debug"
	"strings"

	"upright/assets"
	"upright/internal/background"
	"upright/internal/controls"
	"upright/internal/ui"
	"upright/render"
)

const splashTicks = 3 * second / 2

// splash shows the marquee while the intro is decoded.
type splash struct {
	*Machine
	intro *intro
	ticks int
}

func newSplash(m *Machine) *splash { return &splash{Machine: m, intro: newIntro(m)} }

func (*splash) traits() traits { return traits{busy: true} }

func (s *splash) update(frame *controls.Frame) {
	s.ticks++
	_, decoded := s.intro.decoding.Poll()
	if frame.Pressed != 0 {
		s.intro.leave()
	} else if decoded && s.ticks >= splashTicks {
		s.replace(s.intro)
	}
}

func (s *splash) draw(c *render.Canvas) {
	c.Clear(render.Black)
	for ring := range 8 {
		c.Oval(c.W/2, c.H/2, 158-5*ring, 100-5*ring, ui.Dusk.WithAlpha(26))
	}
	c.Blit(s.Marquee, (c.W-s.Marquee.W)/2, (c.H-s.Marquee.H)/2)
	s.theme.Hints(c, ui.Hint{Control: "Any button", Verb: "Skip"})
}

// intro plays the video.
type intro struct {
	*Machine
	decoding *background.Task[*gif.GIF]
	screen   render.Canvas
	// leadIn gives other music time to fade, so that sound and picture start together.
	leadIn int
	ticks  int
	next   int // frame
	due    int // of that frame, in hundredths of a second
}

func newIntro(m *Machine) *intro {
	return &intro{Machine: m, leadIn: second / 3, decoding: background.Start(func() *gif.GIF {
		film, err := gif.DecodeAll(strings.NewReader(assets.Intro))
		if err != nil {
			panic(err) // it is built in
		}
		return film
	})}
}

func (i *intro) traits() traits {
	if i.ticks == 0 {
		return traits{busy: true}
	}
	return traits{busy: true, music: assets.IntroTrack}
}

func (i *intro) update(frame *controls.Frame) {
	film, decoded := i.decoding.Poll()
	if frame.Pressed != 0 {
		i.leave()
		return
	}
	i.leadIn--
	if i.leadIn > 0 || !decoded {
		return
	}
	i.ticks++
	if i.ticks*100/second < i.due {
		return
	}
	if i.next == len(film.Image) {
		i.leave()
		return
	}
	picture := film.Image[i.next]
	i.screen.Resize(film.Config.Width, film.Config.Height)
	for n, index := range picture.Pix {
		r, g, b, a := picture.Palette[index].RGBA()
		i.screen.Plot(picture.Rect.Min.X+n%picture.Stride, picture.Rect.Min.Y+n/picture.Stride, render.RGBA(uint8(r), uint8(g), uint8(b), uint8(a)))
	}
	i.next, i.due = i.next+1, i.due+film.Delay[i.next]
}

// leave also hands the film's megabytes back to the system, which Go would
// otherwise keep for minutes.
func (i *intro) leave() {
	decoding := i.decoding
	i.decoding = nil
	i.pop()
	background.Start(func() struct{} {
		decoding.Wait()
		decoding = nil
		debug.FreeOSMemory()
		return struct{}{}
	})
}

func (i *intro) draw(c *render.Canvas) {
	c.Clear(render.Black)
	c.Blit(&i.screen, (c.W-i.screen.W)/2, (c.H-i.screen.H)/2)
}
