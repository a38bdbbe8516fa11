package gamestate

import (
	"image"

	"upright/assets"
	"upright/internal/controls"
	"upright/internal/ui"
	"upright/render"
)

// page is a screen that is only a heading and a menu, with a line of help.
type page struct {
	*Machine
	heading string
	menu    ui.Menu
	preview *demo // shown beside the menu, if set
}

// newPage adds the button that leads back.
func (m *Machine) newPage(heading string, items ...ui.Item) *page {
	return &page{Machine: m, heading: heading, menu: ui.Menu{Items: append(items, ui.Button("Back", m.pop)), Back: m.pop}}
}

// link returns a button that opens another scene.
func link[S scene](m *Machine, label, help string, open func() S) ui.Item {
	return ui.Button(label, func() { m.push(open()) }).Explained(help)
}

func (*page) traits() traits { return traits{patient: true, music: assets.MenuMusic} }

func (p *page) update(frame *controls.Frame) {
	if p.preview != nil {
		p.preview.advance()
	}
	p.sound(p.menu.Update(frame))
}

func (p *page) draw(c *render.Canvas) {
	p.theme.Backdrop(c)
	p.theme.Heading(c, p.heading)
	help := render.Rect(ui.Margin, c.H-ui.FooterHeight-2*ui.LineHeight-2, c.W-2*ui.Margin, 0)
	area := image.Rect(c.W/2-104, ui.HeaderHeight+4, c.W/2+104, help.Min.Y-8)
	switch {
	case p.preview != nil && p.Portrait:
		area.Min.Y = p.drawThumbnail(c, p.preview, render.Rect(0, ui.HeaderHeight, c.W, 88)).Max.Y + 8
	case p.preview != nil:
		area.Min.X, area.Max.X = ui.Margin+3, 204
		p.drawThumbnail(c, p.preview, image.Rect(212, area.Min.Y, c.W-ui.Margin, area.Max.Y))
	}
	height := min(p.menu.Height(), area.Dy()/p.menu.Rows()*p.menu.Rows())
	area = render.Rect(area.Min.X, area.Min.Y+(area.Dy()-height)/2, area.Dx(), height)
	p.theme.Panel(c, area.Inset(-3))
	p.menu.Draw(c, p.theme, area)
	if p.preview == nil {
		help.Min.Y = min(help.Min.Y, area.Max.Y+12)
	}
	p.theme.Paragraph(c, help, ui.Ink.Mix(ui.Dim, 150), p.menu.Focused().Help)
	p.drawHints(c, &p.menu, "Back")
}
