package widget

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/scene"
	"upright/internal/ui"
	"upright/render"
)

const (
	proseLeading = 15
	tallyHeight  = 42
)

// Paragraph is some of a reader's text. An empty one is a gap, where a page prefers to end.
type Paragraph struct {
	Color render.Color
	Text  string
	Code  bool // has it set in the face of a fixed width
}

func (p Paragraph) isGap() bool { return p.Text == "" && !p.Code }

// Tally is a count that heads a reader's pages.
type Tally struct {
	Color render.Color
	Label string
	Count int
}

// Document is what a reader shows.
type Document struct {
	Heading string
	Tallies []Tally
	Text    []Paragraph
}

// Reader shows any amount of text in any script, a page at a time, in a game's look.
type Reader struct {
	scene.Base
	*scene.Stage
	title    *game.Title
	document Document
	tube     render.Tube   // that the pages were made for
	pages    [][]Paragraph // each is one line
	page     int
	buttons  []ui.Item // those that turn no page
	menu     ui.Menu
}

// NewReader adds the buttons that turn the pages and lead back.
func NewReader(stage *scene.Stage, title *game.Title, document Document, buttons ...ui.Item) *Reader {
	r := &Reader{Stage: stage, title: title, document: document, buttons: append(buttons, ui.Button("Back", stage.Pop))}
	r.layOut(r.Traits().Tube(false))
	return r
}

// layOut makes the pages and their buttons afresh.
func (r *Reader) layOut(tube render.Tube) {
	r.tube = tube
	r.pages, r.page = nil, 0
	r.paginate(r.wrap(r.document.Text))
	r.menu = ui.Menu{Items: r.buttons, Back: r.Pop}
	if len(r.pages) > 1 {
		turns := []ui.Item{ui.Button("◀ Previous", func() { r.turn(-1) }), ui.Button("Next ▶", func() { r.turn(1) })}
		r.menu.Items = slices.Concat(turns, r.buttons)
		r.menu.Focus = 1
	}
	r.menu.Columns = len(r.menu.Items)
}

func (r *Reader) turn(by int) { r.page = (r.page + by + len(r.pages)) % len(r.pages) }

// area is the most that a page's text may take.
func (r *Reader) area() image.Rectangle {
	top := ui.HeaderHeight + 10
	if len(r.document.Tallies) > 0 {
		top += tallyHeight + 4
	}
	width := min(r.tube.W-4*ui.Margin, 400)
	return image.Rect((r.tube.W-width)/2, top, (r.tube.W+width)/2, r.tube.H-ui.FooterHeight-32)
}

func (r *Reader) pen(p Paragraph) render.Pen {
	if p.Code && r.View.Code != nil {
		return render.Pen{Face: r.View.Code, Color: p.Color}
	}
	return render.Pen{Face: r.View.Prose, Color: p.Color}
}

func (r *Reader) wrap(text []Paragraph) (lines []Paragraph) {
	for _, paragraph := range text {
		if paragraph.Text == "" {
			lines = append(lines, paragraph)
		}
		for _, line := range r.pen(paragraph).Wrap(paragraph.Text, r.area().Dx()) {
			lines = append(lines, Paragraph{paragraph.Color, line, paragraph.Code})
		}
	}
	return lines
}

func (r *Reader) paginate(lines []Paragraph) {
	room := r.area().Dy() / proseLeading
	for len(lines) > room {
		end := room
		for gap := room; gap > room/2; gap-- {
			if lines[gap].isGap() {
				end = gap
				break
			}
		}
		r.pages = append(r.pages, lines[:end])
		lines = lines[end:]
		if lines[0].isGap() {
			lines = lines[1:]
		}
	}
	if len(lines) > 0 || r.pages == nil {
		r.pages = append(r.pages, lines)
	}
}

func (r *Reader) Traits() scene.Traits {
	traits := scene.About(r.document.Heading, r.title)
	traits.Menu = &r.menu
	traits.Fine = true
	traits.Idle = scene.DelaysAttract
	return traits
}

func (r *Reader) Update(frame *controls.Frame) {
	// The wheel stops at either end, since a spin is not counted.
	switch frame.Command {
	case game.ScrollUp:
		r.page = max(r.page-1, 0)
	case game.ScrollDown:
		r.page = min(r.page+1, len(r.pages)-1)
	default:
	}
	r.UpdateMenu(&r.menu, frame)
}

func (r *Reader) Draw(c *render.Canvas) {
	if c.W != r.tube.W {
		r.layOut(r.Traits().Tube(c.H > c.W))
	}
	r.Theme.Backdrop(c)
	// A short text has a panel of its own height, with the tallies and the buttons close to it.
	area, spare := r.area(), 0
	if len(r.pages) == 1 {
		spare = area.Dy() - len(r.pages[0])*proseLeading
	}
	area.Min.Y += spare / 2
	area.Max.Y -= spare / 2
	r.Theme.Heading(c, r.document.Heading)
	panel := area.Inset(-6)
	r.drawTallies(c, render.Rect(panel.Min.X, panel.Min.Y-tallyHeight-4, panel.Dx(), tallyHeight))
	r.Theme.Panel(c, panel)
	r.drawPage(c, area)
	if len(r.pages) > 1 {
		r.Theme.Text.Right(c, area.Max.X, 16, fmt.Sprintf("%d of %d", r.page+1, len(r.pages)))
	}
	width := min(100*len(r.menu.Items), panel.Dx()-4)
	buttons := render.Rect((c.W-width)/2, panel.Max.Y+6, width, r.menu.Height())
	r.Theme.Panel(c, buttons.Inset(-2))
	r.menu.Draw(c, r.Theme, buttons)
	r.DrawHints(c, &r.menu, "Back")
}

func (r *Reader) drawTallies(c *render.Canvas, row image.Rectangle) {
	const gap = 4
	edge := func(i int) int { return row.Min.X + (row.Dx()+gap)*i/len(r.document.Tallies) }
	for i, tally := range r.document.Tallies {
		card := image.Rect(edge(i), row.Min.Y, edge(i+1)-gap, row.Max.Y)
		middle := (card.Min.X + card.Max.X) / 2
		r.Theme.Panel(c, card)
		c.Fill(render.Rect(card.Min.X+1, card.Min.Y, card.Dx()-2, 2), tally.Color)
		r.Theme.Bold.In(tally.Color).Times(2).Center(c, middle, card.Min.Y+8, strconv.Itoa(tally.Count))
		r.Theme.Text.Center(c, middle, card.Max.Y-14, tally.Label)
	}
}

// drawPage rules a line across each gap.
func (r *Reader) drawPage(c *render.Canvas, area image.Rectangle) {
	for i, line := range r.pages[r.page] {
		y := area.Min.Y + i*proseLeading
		if line.isGap() {
			c.Fill(render.Rect(area.Min.X, y+proseLeading/2, area.Dx(), 1), r.Theme.Palette().Body)
		}
		pen := r.pen(line)
		y += (r.View.Prose.Height() - pen.Face.Height()) / 2
		if !line.Code && render.RightToLeft(line.Text) {
			pen.Right(c, area.Max.X, y, line.Text)
		} else {
			pen.Left(c, area.Min.X, y, line.Text)
		}
	}
}
