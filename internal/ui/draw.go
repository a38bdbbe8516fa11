package ui

import (
	"image"
	"strconv"

	"upright/render"
)

// Draw paints the menu from the top of an area, with rows as high as fit, and
// returns the y below it.
func (m *Menu) Draw(c *render.Canvas, t *Theme, area image.Rectangle) int {
	m.area, m.rowHeight = area, min(area.Dy()/m.Rows(), m.tallestRow())
	if !m.Unlit {
		bar := m.Cell(m.Focus).Add(m.glide)
		c.Fill(bar.Inset(1), t.Palette().Highlight)
		c.Frame(bar, t.Palette().Highlight.Mix(render.White, 70))
	}
	for i := range m.Items {
		m.drawItem(c, t, i)
	}
	return area.Min.Y + m.Rows()*m.rowHeight
}

// TextY is where text goes to look centred in a cell.
func TextY(cell image.Rectangle) int { return cell.Min.Y + (cell.Dy()-7)/2 }

func (m *Menu) drawItem(c *render.Canvas, t *Theme, i int) {
	item, cell, focused := &m.Items[i], m.Cell(i), i == m.Focus
	y, label, value := TextY(cell), t.Text.In(Ink.Mix(Dim, 110)), t.Text.In(Cyan)
	if focused {
		label, value = t.Text.In(render.White), t.Text.In(t.Palette().Accent.Mix(render.White, 90))
	}
	control := m.control(i)
	switch {
	case item.Paint != nil:
		item.Paint(c, cell, focused)
	case item.Slider != nil:
		label.Left(c, cell.Min.X+6, y, item.Label)
		slider, track := item.Slider, m.track(i)
		filled := track.Dx() * (slider.Get() - slider.Min) / (slider.Max - slider.Min)
		c.Fill(track, t.Palette().Body)
		c.Fill(render.Rect(track.Min.X, track.Min.Y, filled, track.Dy()), value.Color)
		c.Fill(render.Rect(track.Min.X+filled-1, y, 3, 7), label.Color)
		value.Right(c, control.Max.X, y, strconv.Itoa(slider.Get()))
	case item.Value != nil:
		label.Left(c, cell.Min.X+6, y, item.Label)
		value.Center(c, (control.Min.X+control.Max.X)/2, y, value.Fit(item.Value(), control.Dx()-14))
		label.Left(c, control.Min.X, y, "◀")
		label.Right(c, control.Max.X, y, "▶")
	default:
		label.Center(c, (cell.Min.X+cell.Max.X)/2, y, label.Fit(item.Label, cell.Dx()-4))
	}
}
