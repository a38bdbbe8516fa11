package widget

import (
	"fmt"
	"image"

	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/scene"
	"upright/internal/ui"
	"upright/render"
)

const proseLeading = 15

// Paragraph is some of a reader's text. An empty one is a gap, where a page prefers to end.
type Paragraph struct {
	Color render.Color
	Text  string
}

// Reader shows any amount of text in any script, a page at a time, on a game's tube.
type Reader struct {
	scene.Base
	*scene.Stage
	title   *game.Title
	heading string
	pages   [][]Paragraph // each is one line
	page    int
	menu    ui.Menu
}

// NewReader adds the buttons that turn the pages and lead back.
func NewReader(stage *scene.Stage, title *game.Title, heading string, text []Paragraph, buttons ...ui.Item) *Reader {
	r := &Reader{Stage: stage, title: title, heading: heading}
	r.paginate(r.wrap(text))
	if len(r.pages) > 1 {
		r.menu.Items = []ui.Item{ui.Button("◀ Previous", func() { r.turn(-1) }), ui.Button("Next ▶", func() { r.turn(1) })}
		r.menu.Focus = 1
	}
	r.menu.Items = append(r.menu.Items, buttons...)
	r.menu.Items = append(r.menu.Items, ui.Button("Back", stage.Pop))
	r.menu.Columns = len(r.menu.Items)
	r.menu.Back = stage.Pop
	return r
}

func (r *Reader) turn(by int) { r.page = (r.page + by + len(r.pages)) % len(r.pages) }

func (r *Reader) area() image.Rectangle {
	return image.Rect(2*ui.Margin, ui.HeaderHeight+4, r.title.Tube.W-2*ui.Margin, r.title.Tube.H-ui.FooterHeight-26)
}

func (r *Reader) wrap(text []Paragraph) (lines []Paragraph) {
	pen := render.Pen{Face: r.View.Prose}
	for _, paragraph := range text {
		if paragraph.Text == "" {
			lines = append(lines, paragraph)
		}
		for _, line := range pen.Wrap(paragraph.Text, r.area().Dx()) {
			lines = append(lines, Paragraph{paragraph.Color, line})
		}
	}
	return lines
}

func (r *Reader) paginate(lines []Paragraph) {
	room := r.area().Dy() / proseLeading
	for len(lines) > room {
		end := room
		for gap := room; gap > room/2; gap-- {
			if lines[gap].Text == "" {
				end = gap
				break
			}
		}
		r.pages = append(r.pages, lines[:end])
		lines = lines[end:]
		if lines[0].Text == "" {
			lines = lines[1:]
		}
	}
	if len(lines) > 0 || r.pages == nil {
		r.pages = append(r.pages, lines)
	}
}

func (r *Reader) Traits() scene.Traits {
	return scene.Traits{Name: r.heading, Menu: &r.menu, Title: r.title, Rules: r.title.RuleSets[0], Idle: scene.DelaysAttract}
}

func (r *Reader) Update(frame *controls.Frame) { r.UpdateMenu(&r.menu, frame) }

func (r *Reader) Draw(c *render.Canvas) {
	r.Theme.Backdrop(c)
	r.Theme.Heading(c, r.heading)
	area := r.area()
	r.Theme.Panel(c, area.Inset(-6))
	for i, line := range r.pages[r.page] {
		render.Pen{Face: r.View.Prose, Color: line.Color}.Left(c, area.Min.X, area.Min.Y+i*proseLeading-2, line.Text)
	}
	if len(r.pages) > 1 {
		r.Theme.Text.In(ui.Dim).Right(c, area.Max.X, 16, fmt.Sprintf("%d of %d", r.page+1, len(r.pages)))
	}
	width := 100 * len(r.menu.Items)
	r.menu.Draw(c, r.Theme, render.Rect((c.W-width)/2, area.Max.Y+9, width, 17))
	r.DrawHints(c, &r.menu, "Back")
}
