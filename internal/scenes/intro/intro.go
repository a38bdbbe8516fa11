// Package intro is the splash and the opening film.
package intro

import (
	"image"
	"image/gif"
	"runtime/debug"

	"upright/assets"
	"upright/internal/background"
	"upright/internal/controls"
	"upright/internal/scene"
	"upright/render"
)

// fadeTime is how long the film takes to fade out, in hundredths of a second. A fade within the
// file would store every pixel of each frame.
const fadeTime = 50

// intro plays the video.
type intro struct {
	scene.Base
	*scene.Stage
	decoding *background.Task[*gif.GIF]
	screen   render.Canvas
	// leadIn gives other music time to fade, so that sound and picture start together.
	leadIn int
	ticks  int
	next   int // frame
	due    int // of that frame, in hundredths of a second
	length int // of the film, likewise
}

// New returns the film.
func New(stage *scene.Stage) scene.Scene { return newIntro(stage) }

func newIntro(stage *scene.Stage) *intro {
	return &intro{Stage: stage, leadIn: scene.Second / 3, decoding: background.Start(func() *gif.GIF {
		film, err := gif.DecodeAll(assets.Open(assets.Intro))
		if err != nil {
			panic(err) // it is built in
		}
		return film
	})}
}

func (i *intro) Traits() scene.Traits {
	traits := scene.Traits{Name: "intro", Idle: scene.BlocksAttract, Fine: true}
	if i.ticks > 0 {
		traits.Music = assets.IntroTrack
	}
	return traits
}

func (i *intro) Update(frame *controls.Frame) {
	film, decoded := i.decoding.Poll()
	if frame.Pressed != 0 {
		i.Pop()
		return
	}
	i.leadIn--
	if i.leadIn > 0 || !decoded {
		return
	}
	if i.ticks == 0 {
		for _, delay := range film.Delay {
			i.length += delay
		}
	}
	i.ticks++
	if i.elapsed() < i.due {
		return
	}
	if i.next == len(film.Image) {
		i.Pop()
		return
	}
	i.screen.Resize(film.Config.Width, film.Config.Height)
	i.show(film.Image[i.next])
	i.due += film.Delay[i.next]
	i.next++
}

// show paints a frame over those before it.
func (i *intro) show(picture *image.Paletted) {
	var colors [256]render.Color
	for index, color := range picture.Palette {
		r, g, b, a := color.RGBA()
		colors[index] = render.RGBA(uint8(r), uint8(g), uint8(b), uint8(a))
	}
	for n, index := range picture.Pix {
		if color := colors[index]; color.Alpha() != 0 {
			i.screen.Plot(picture.Rect.Min.X+n%picture.Stride, picture.Rect.Min.Y+n/picture.Stride, color)
		}
	}
}

func (i *intro) elapsed() int { return i.ticks * 100 / scene.Second }

// Leave hands the film's megabytes back to the system, which Go would
// otherwise keep for minutes.
func (i *intro) Leave() {
	decoding := i.decoding
	i.decoding = nil
	background.Start(func() struct{} {
		decoding.Wait()
		decoding = nil
		debug.FreeOSMemory()
		return struct{}{}
	})
}

func (i *intro) Draw(c *render.Canvas) {
	c.Clear(render.Black)
	c.Blit(&i.screen, (c.W-i.screen.W)/2, (c.H-i.screen.H)/2)
	if left := max(i.length-i.elapsed(), 0); left < fadeTime {
		c.Fill(c.Bounds(), render.Black.WithAlpha(uint8(255*(fadeTime-left)/fadeTime)))
	}
}
