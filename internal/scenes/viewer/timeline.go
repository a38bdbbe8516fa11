package viewer

import (
	"image"

	"upright/internal/controls"
	"upright/internal/ui"
	"upright/render"
)

// timeline is the whole replay as a bar.
type timeline struct {
	bar      image.Rectangle // as last drawn
	dragging bool
}

// reach is where a click counts as on the bar.
func (t *timeline) reach() image.Rectangle { return t.bar.Inset(-6) }

func (t *timeline) drag(frame *controls.Frame, end int) (tick int, dragged bool) {
	grabbed := frame.Pressed.Has(controls.Click) && frame.Pointer.In(t.reach())
	t.dragging = grabbed || t.dragging && frame.Held.Has(controls.Click)
	if !t.dragging {
		return 0, false
	}
	across := min(max(frame.Pointer.X-t.bar.Min.X, 0), t.bar.Dx())
	return int(int64(end) * int64(across) / int64(t.bar.Dx())), true
}

func (t *timeline) x(tick, end int) int {
	return t.bar.Min.X + int(int64(t.bar.Dx())*int64(tick)/int64(max(end, 1)))
}

// drawTimeline has levels as strokes above the bar, and deaths as crosses below it.
func (v *viewer) drawTimeline(c *render.Canvas, bar image.Rectangle) {
	t, end := &v.timeline, v.player.End()
	t.bar = bar
	now := t.x(v.target, end)
	c.Fill(bar, ui.Edge)
	c.Fill(image.Rect(bar.Min.X, bar.Min.Y, now, bar.Max.Y), ui.Cyan)
	if v.clipFrom >= 0 {
		c.Fill(image.Rect(t.x(v.clipFrom, end), bar.Min.Y, now, bar.Max.Y), render.White)
	}
	for _, mark := range v.survey.Marks {
		x := t.x(mark.Tick, end)
		if mark.Level > 0 {
			c.Fill(render.Rect(x, bar.Min.Y-3, 1, 3), ui.Amber)
		} else {
			c.Stamp(icons["death"][0], x-1, bar.Max.Y+1, 1, ui.Rose)
		}
	}
	if v.onTimeline {
		c.Disc(now, bar.Min.Y+1, 4, ui.Rose)
	}
	c.Disc(now, bar.Min.Y+1, 2, render.White)
}
