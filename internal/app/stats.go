package app

import (
	"fmt"
	"slices"
	"time"

	"upright/internal/clock"
	"upright/internal/ui"
	"upright/render"
)

// drawStats paints the frame times, as figures and as a bar for each frame.
func drawStats(c *render.Canvas, face render.Face, meter *clock.Meter, period time.Duration, tier render.Tier) {
	const graphHeight = 24 // twice the period
	panel := render.Rect(ui.Margin, ui.Margin, len(meter.Recent)+8, graphHeight+44)
	c.Fill(panel, render.Black.WithAlpha(215))
	var total time.Duration
	for i := range meter.Recent {
		interval, color := meter.Recent[(meter.Next+i)%len(meter.Recent)], ui.Cyan
		total += interval
		if interval > period*3/2 {
			color = ui.Rose
		}
		height := int(min(interval*graphHeight/(2*period), graphHeight))
		c.Fill(render.Rect(panel.Min.X+4+i, panel.Max.Y-4-height, 1, height), color)
	}
	ms := func(d time.Duration) float64 { return d.Seconds() * 1000 }
	for i, line := range []string{
		fmt.Sprintf("%.1f ms, worst %.1f", ms(total)/float64(len(meter.Recent)), ms(slices.Max(meter.Recent[:]))),
		fmt.Sprintf("game %.2f ms, %s", ms(meter.Last.Work), tier),
		fmt.Sprintf("missed %d", meter.Missed),
	} {
		render.Pen{Face: face, Color: render.White}.Left(c, panel.Min.X+4, panel.Min.Y+4+i*ui.LineHeight, line)
	}
}
