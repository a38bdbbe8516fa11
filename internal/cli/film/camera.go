// Package film makes GIFs of games through the real shaders, with no display.
package film

import (
	"image"
	"math"
	"time"

	"upright/gamestate/game"
	"upright/internal/host"
	"upright/internal/reel"
	"upright/render"
)

// A GIF counts in hundredths of a second, and 3 ticks are exactly 5 of them.
const ticksPerFrame = 3

// Camera films one game, in a window that nobody sees.
type Camera struct {
	Window host.Window
	View   game.View
	Look   render.Look
	// Backdrop, if set, is seen behind the picture in the full tier.
	Backdrop *render.Canvas

	canvas *render.Canvas
	film   reel.Encoder
}

// expose draws the match as it stands, which also leaves its afterimage on the phosphor.
func (c *Camera) expose(match *game.Match) *render.Canvas {
	tube := match.Title.Tube
	if c.canvas == nil {
		c.canvas = render.NewCanvas(tube.W, tube.H)
	}
	match.Draw(c.canvas, &c.View)
	viewport := render.Fit(tube, c.Window.Size(), render.Mount{})
	viewport.Bend = c.Look.Bend()
	return c.Window.Capture(render.Picture{
		Canvas: c.canvas, Viewport: viewport, Look: c.Look, Backdrop: c.Backdrop,
		Elapsed: ticksPerFrame * time.Second / game.TicksPerSecond,
	})
}

// shoot adds the match as it stands to the film, as a frame that lasts so many ticks.
func (c *Camera) shoot(match *game.Match, ticks int) error {
	hundredths := math.Round(100 * float64(ticks) / game.TicksPerSecond)
	return c.film.Add(c.expose(match), int(hundredths))
}

// SizeFor is a window that gives each of the tube's scanlines three pixels.
func SizeFor(tube render.Tube) image.Point {
	if tube.Sideways {
		return image.Pt(3*tube.W, int(math.Round(3*float64(tube.W)/tube.Aspect())))
	}
	return image.Pt(int(math.Round(3*float64(tube.H)*tube.Aspect())), 3*tube.H)
}
