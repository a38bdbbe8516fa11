package gamestate

import (
	"fmt"
	"image"

	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/ui"
	"upright/render"
)

const proseLeading = 15

// note is a paragraph. An empty one is a gap, where a page likes to end.
type note struct {
	color render.Color
	text  string
}

// reader shows any amount of text in any script, a page at a time, on a game's tube.
type reader struct {
	*Machine
	title   *game.Title
	heading string
	pages   [][]note // each note is one line
	page    int
	menu    ui.Menu
}

func newReader(m *Machine, title *game.Title, heading string, notes []note, buttons ...ui.Item) *reader {
	r := &reader{Machine: m, title: title, heading: heading}
	r.paginate(notes)
	if len(r.pages) > 1 {
		turn := func(by int) func() { return func() { r.page = (r.page + by + len(r.pages)) % len(r.pages) } }
		r.menu.Items, r.menu.Focus = []ui.Item{ui.Button("◀ Previous", turn(-1)), ui.Button("Next ▶", turn(1))}, 1
	}
	r.menu.Items = append(append(r.menu.Items, buttons...), ui.Button("Back", m.pop))
	r.menu.Columns, r.menu.Back = len(r.menu.Items), m.pop
	return r
}

func (r *reader) area() image.Rectangle {
	return image.Rect(2*ui.Margin, ui.HeaderHeight+4, r.title.Tube.W-2*ui.Margin, r.title.Tube.H-ui.FooterHeight-26)
}

func (r *reader) paginate(notes []note) {
	pen, room := render.Pen{Face: r.Fonts.Prose}, r.area().Dy()/proseLeading
	var lines []note
	for _, n := range notes {
		if n.text == "" {
			lines = append(lines, n)
		}
		for _, line := range pen.Wrap(n.text, r.area().Dx()) {
			lines = append(lines, note{n.color, line})
		}
	}
	for len(lines) > room {
		end := room
		for gap := room; gap > room/2; gap-- {
			if lines[gap].text == "" {
				end = gap
				break
			}
		}
		r.pages, lines = append(r.pages, lines[:end]), lines[end:]
		if lines[0].text == "" {
			lines = lines[1:]
		}
	}
	if len(lines) > 0 || r.pages == nil {
		r.pages = append(r.pages, lines)
	}
}

func (r *reader) traits() traits { return traits{title: r.title, patient: true} }

func (r *reader) update(frame *controls.Frame) { r.sound(r.menu.Update(frame)) }

func (r *reader) draw(c *render.Canvas) {
	r.theme.Backdrop(c)
	r.theme.Heading(c, r.heading)
	area := r.area()
	r.theme.Panel(c, area.Inset(-6))
	for i, line := range r.pages[r.page] {
		render.Pen{Face: r.Fonts.Prose, Color: line.color}.Left(c, area.Min.X, area.Min.Y+i*proseLeading-2, line.text)
	}
	if len(r.pages) > 1 {
		r.theme.Text.In(ui.Dim).Right(c, area.Max.X, 16, fmt.Sprintf("%d of %d", r.page+1, len(r.pages)))
	}
	width := 100 * len(r.menu.Items)
	r.menu.Draw(c, r.theme, render.Rect((c.W-width)/2, area.Max.Y+9, width, 17))
	r.drawHints(c, &r.menu, "Back")
}
