package widget

import (
	"image"

	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/scene"
	"upright/internal/ui"
	"upright/render"
)

// Page is a screen that is only a heading and a menu, with a line of help.
type Page struct {
	scene.Base
	*scene.Stage
	Menu    ui.Menu
	Decor   *game.Title // whose look and theme it has; nil for the cabinet's
	Preview *Demo       // shown beside the menu, if set
	// Warning, if set, gives a line to show above the menu, or "".
	Warning func() string

	heading   string
	thumbnail Thumbnail
}

// NewPage adds the button that leads back.
func NewPage(stage *scene.Stage, heading string, items ...ui.Item) *Page {
	items = append(items, ui.Button("Back", stage.Pop))
	return &Page{Stage: stage, heading: heading, Menu: ui.Menu{Items: items, Back: stage.Pop}}
}

// WorthAsking is the length from which a game is not given up without a question.
const WorthAsking = 30 * scene.Second

// Confirm asks a question, and starts on the answer that changes nothing.
func Confirm(stage *scene.Stage, question, yes string, do func()) *Page {
	p := NewPage(stage, question, ui.Button(yes, func() {
		stage.Pop()
		do()
	}))
	p.Menu.Items[1].Label = "No"
	p.Menu.Focus = 1
	return p
}

// Link returns a button that opens another scene.
func Link(stage *scene.Stage, label, help string, open func() scene.Scene) ui.Item {
	return ui.Button(label, func() { stage.Push(open()) }).Explained(help)
}

func (p *Page) Traits() scene.Traits {
	traits := scene.About(p.heading, p.Decor)
	traits.Menu = &p.Menu
	traits.Idle = scene.DelaysAttract
	return traits
}

func (p *Page) Update(frame *controls.Frame) {
	if p.Preview != nil {
		p.Preview.Step()
	}
	p.UpdateMenu(&p.Menu, frame)
}

func (p *Page) drawPreview(c *render.Canvas, area image.Rectangle) image.Rectangle {
	return p.thumbnail.Draw(c, p.Theme, area, p.Preview.Match, p.GameView(p.Preview.Best))
}

func (p *Page) Draw(c *render.Canvas) {
	p.Theme.Backdrop(c)
	p.Theme.Heading(c, p.heading)
	help := render.Rect(ui.Margin, c.H-ui.FooterHeight-2*ui.LineHeight-2, c.W-2*ui.Margin, 0)
	area := image.Rect(c.W/2-104, ui.HeaderHeight+4, c.W/2+104, help.Min.Y-8)
	switch {
	case p.Preview != nil && c.H > c.W:
		area.Min.Y = p.drawPreview(c, render.Rect(0, ui.HeaderHeight, c.W, 88)).Max.Y + 8
	case p.Preview != nil:
		area.Min.X, area.Max.X = ui.Margin+3, 204
		p.drawPreview(c, image.Rect(212, area.Min.Y, c.W-ui.Margin, area.Max.Y))
	}
	height := min(p.Menu.Height(), area.Dy()/p.Menu.Rows()*p.Menu.Rows())
	area = render.Rect(area.Min.X, area.Min.Y+(area.Dy()-height)/2, area.Dx(), height)
	p.Theme.Panel(c, area.Inset(-3))
	p.Menu.Draw(c, p.Theme, area)
	if p.Warning != nil {
		p.Theme.Text.In(ui.Amber).Center(c, c.W/2, area.Min.Y-ui.LineHeight-4, p.Warning())
	}
	if p.Preview == nil {
		help.Min.Y = min(help.Min.Y, area.Max.Y+12)
	}
	p.drawHelp(c, help.Min.Y)
	p.DrawHints(c, &p.Menu, "Back")
}

func (p *Page) drawHelp(c *render.Canvas, y int) {
	p.Theme.Note(c, y, ui.Ink.Mix(ui.Dim, 60), p.Menu.Focused().Help)
}
