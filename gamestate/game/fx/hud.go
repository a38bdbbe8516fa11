package fx

import (
	"image"
	"strconv"

	"upright/gamestate/game"
	"upright/render"
)

// Digits writes a number. Being inlined, it allocates nothing for text that is
// only drawn, which strconv.FormatInt would on every frame.
func Digits(n int64) string { return string(strconv.AppendInt(make([]byte, 0, 20), n, 10)) }

// Centered writes text with a shadow, so that it reads over anything.
func Centered(c *render.Canvas, pen render.Pen, x, y int, text string) {
	pen.In(render.Black.WithAlpha(pen.Color.Alpha())).Center(c, x+1, y+1, text)
	pen.Center(c, x, y, text)
}

// Gauge paints a bar that is n/of full. Any amount above nothing shows.
func Gauge(c *render.Canvas, r image.Rectangle, n, of int, color render.Color) {
	c.Fill(r.Inset(1), color.Mix(render.Black, 215))
	c.Frame(r, color.Mix(render.Black, 130))
	r = r.Inset(1)
	r.Max.X = r.Min.X + (r.Dx()*game.Clamp(n, 0, of)+of-1)/of
	c.Gradient(r, color.Mix(render.White, 110), color)
}

// Banner announces something across the picture, opening as age counts up from 0.
func Banner(c *render.Canvas, view *game.View, y, age int, color render.Color, heading, detail string) {
	open := min(age+1, 10)
	band := render.Rect(0, y+19-2*open, c.W, 4*open)
	c.Fill(band, render.Black.WithAlpha(150))
	c.Fill(render.Rect(0, band.Min.Y, c.W, 1), color.WithAlpha(110))
	c.Fill(render.Rect(0, band.Max.Y, c.W, 1), color.WithAlpha(110))
	if open < 6 {
		return
	}
	slide := max(18-age, 0)
	slide *= slide / 4
	pen := render.Pen{Face: view.Bold, Color: color, Scale: 2}
	if pen.Width(heading) > c.W-8 {
		pen.Scale, y = 1, y+2
	}
	if detail == "" {
		y += 6
	}
	Centered(c, pen, c.W/2-slide, y+6, heading)
	Centered(c, render.Pen{Face: view.Text, Color: render.White}, c.W/2+slide, y+26, detail)
}

// ClockPen is for the clock of a timed game. In the last seconds it takes the alarm's colour, and flashes as each one passes.
func ClockPen(view *game.View, usual, alarm render.Color) render.Pen {
	pen := render.Pen{Face: view.Bold, Color: usual, Scale: 2}
	switch {
	case !view.Clock.Hurries():
		return pen
	case view.Calm:
		return pen.In(alarm)
	}
	flash := 200 * (view.Clock.TicksLeft % game.TicksPerSecond) / game.TicksPerSecond
	return pen.In(alarm.Mix(usual, uint8(flash)))
}
