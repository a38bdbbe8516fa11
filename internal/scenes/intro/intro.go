// Package intro is the splash and the opening film.
package intro

import (
	"image"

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
	film     *film
	decoding *background.Task[*image.Paletted] // the next frame
	screen   render.Canvas
	// leadIn gives other music time to fade, so that sound and picture start together.
	leadIn int
	ticks  int
	next   int // frame
	due    int // of that frame, in hundredths of a second
}

// New returns the film.
func New(stage *scene.Stage) scene.Scene {
	i := &intro{Stage: stage, leadIn: scene.Second / 3, film: cut([]byte(assets.Copy(assets.Intro)))}
	i.decode(0)
	return i
}

func (i *intro) decode(frame int) {
	i.decoding = background.Start(func() *image.Paletted { return i.film.decode(frame) })
}

func (i *intro) Traits() scene.Traits {
	traits := scene.Traits{Name: "intro", Idle: scene.BlocksAttract, Fine: true}
	if i.ticks > 0 {
		traits.Music = assets.IntroTrack
	}
	return traits
}

func (i *intro) Update(frame *controls.Frame) {
	if frame.Pressed != 0 {
		i.Pop()
		return
	}
	i.leadIn--
	if i.leadIn > 0 {
		return
	}
	i.ticks++
	if i.elapsed() < i.due {
		return
	}
	if i.next == len(i.film.frames) {
		i.Pop()
		return
	}
	i.screen.Resize(i.film.size.X, i.film.size.Y)
	i.show(i.decoding.Wait())
	i.due += i.film.frames[i.next].delay
	i.next++
	if i.next < len(i.film.frames) {
		i.decode(i.next)
	}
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

func (i *intro) Draw(c *render.Canvas) {
	c.Clear(render.Black)
	c.Blit(&i.screen, (c.W-i.screen.W)/2, (c.H-i.screen.H)/2)
	if left := max(i.film.length-i.elapsed(), 0); left < fadeTime {
		c.Fill(c.Bounds(), render.Black.WithAlpha(uint8(255*(fadeTime-left)/fadeTime)))
	}
}
