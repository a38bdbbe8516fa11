// Package demo films the autopilot through the real shaders, for machines with
// no display and for the manual.
package demo

import (
	"context"
	"image"
	"image/gif"
	"math"
	"time"

	"upright/gamestate/game"
	"upright/internal/host"
	"upright/internal/reel"
	"upright/render"
)

const (
	// A GIF counts in hundredths of a second, and 3 ticks are exactly 5 of them.
	ticksPerFrame = 3
	frameDelay    = 5
	// warmUp is played unseen, so that the film starts in the thick of things.
	warmUp = 29 * game.TicksPerSecond
)

// Film plays a match under a pilot and returns so many seconds of it.
func Film(ctx context.Context, window host.Window, match *game.Match, pilot game.Pilot, view *game.View, look render.Look, seconds int) (*gif.GIF, error) {
	play := func(ticks int) {
		for ; ticks > 0 && !match.Over(); ticks-- {
			match.Step(pilot.Next())
		}
	}
	tube := match.Title.Tube
	picture := render.Picture{
		Canvas: render.NewCanvas(tube.W, tube.H), Viewport: render.Fit(tube, window.Size(), render.Mount{}), Look: look,
		Elapsed: frameDelay * time.Second / 100,
	}
	picture.Viewport.Bend = look.Bend()

	play(warmUp)
	var film reel.Reel
	for range seconds * game.TicksPerSecond / ticksPerFrame {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		play(ticksPerFrame)
		match.Draw(picture.Canvas, view)
		film.Add(window.Capture(picture), frameDelay)
	}
	return &film.GIF, nil
}

// SizeFor is a window that gives each of the tube's scanlines three pixels.
func SizeFor(tube render.Tube) image.Point {
	if tube.Sideways {
		return image.Pt(3*tube.W, int(math.Round(3*float64(tube.W)/tube.Aspect())))
	}
	return image.Pt(int(math.Round(3*float64(tube.H)*tube.Aspect())), 3*tube.H)
}
