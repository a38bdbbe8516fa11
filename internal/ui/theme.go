// Package ui is the look of the cabinet's own screens, and the one widget that
// they are all made of.
package ui

import (
	"image"
	"slices"
	"strconv"

	"upright/gamestate/game"
	"upright/render"
)

// The cabinet's palette.
var (
	Night = render.RGB(0x0c0824)
	Dusk  = render.RGB(0x2a1450)
	Edge  = render.RGB(0x4b3c8c)
	Dim   = render.RGB(0x9c94cc)
	Ink   = render.RGB(0xf0ecff)
	Amber = render.RGB(0xffc53c)
	Rose  = render.RGB(0xf03c80)
	Cyan  = render.RGB(0x58e4ff)
)

const (
	// Width and Height are those of the cabinet's own screens. In portrait they change places.
	Width, Height = 320, 240
	// LineHeight suits running text.
	LineHeight = 11
	// Margin keeps text clear of a tube's rounded corners.
	Margin = 12
	// HeaderHeight and FooterHeight are what Heading and Hints take up.
	HeaderHeight = 32
	FooterHeight = 20
)

// Theme draws the parts of a screen.
type Theme struct {
	Text, Bold render.Pen
	Tick       int  // drives whatever moves
	Calm       bool // nothing may flash

	face *game.Face    // whose colours are worn; nil for the cabinet's
	wall render.Canvas // its backdrop, once it has been painted
	// scratch holds an illustration that is to be enlarged.
	scratch render.Canvas
}

var cabinetPalette = game.Palette{Dark: Night, Body: Edge, Highlight: Rose.Mix(Night, 95), Accent: Amber}

// PaletteOf returns a title's colours, or the cabinet's if it has none.
func PaletteOf(title *game.Title) game.Palette {
	if title == nil || title.Face == nil {
		return cabinetPalette
	}
	return title.Face.Palette
}

// Wear gives all that is drawn from now on a title's colours and backdrop, or for nil the cabinet's.
func (t *Theme) Wear(title *game.Title) {
	t.face = nil
	if title != nil {
		t.face = title.Face
	}
	t.Bold.Color = t.Palette().Accent
}

// Palette is the colours that are being worn.
func (t *Theme) Palette() game.Palette {
	if t.face == nil {
		return cabinetPalette
	}
	return t.face.Palette
}

// NewTheme returns a theme that writes in the given fonts.
func NewTheme(fonts game.Fonts) *Theme {
	return &Theme{Text: render.Pen{Face: fonts.Text, Color: Ink}, Bold: render.Pen{Face: fonts.Bold, Color: Amber}}
}

// Blink is true two thirds of the time, or always if flashing is to be avoided.
func (t *Theme) Blink() bool { return t.Calm || t.Tick%60 < 40 }

// Title writes large capitals with a shadow, as large as fits up to scale.
func (t *Theme) Title(c *render.Canvas, y, scale int, text string) {
	for scale > 1 && t.Bold.Times(scale).Width(text) > c.W-2*Margin {
		scale--
	}
	pen := t.Bold.Times(scale)
	pen.In(t.Palette().Highlight).Center(c, c.W/2+scale/2, y+(scale+1)/2, text)
	pen.Center(c, c.W/2, y, text)
}

// Heading writes a screen's title at the top.
func (t *Theme) Heading(c *render.Canvas, text string) { t.Title(c, 10, 2, text) }

// Panel darkens a rectangle and rules it off.
func (t *Theme) Panel(c *render.Canvas, r image.Rectangle) {
	c.Fill(r.Inset(1), t.Palette().Dark.WithAlpha(225))
	c.Frame(r, t.Palette().Body)
}

// Veil dims a game so that a menu can be read over it.
func (t *Theme) Veil(c *render.Canvas) {
	c.Fill(c.Bounds(), t.Palette().Dark.WithAlpha(205))
	t.Footer(c)
}

// Footer blanks the strip that Hints writes in.
func (t *Theme) Footer(c *render.Canvas) {
	c.Fill(render.Rect(0, c.H-FooterHeight, c.W, FooterHeight), t.Palette().Dark)
}

// Paragraph writes wrapped lines, centred in r, and returns the y below them.
func (t *Theme) Paragraph(c *render.Canvas, r image.Rectangle, color render.Color, text string) int {
	y := r.Min.Y
	for _, line := range t.Text.Wrap(text, r.Dx()) {
		t.Text.In(color).Center(c, (r.Min.X+r.Max.X)/2, y, line)
		y += LineHeight
	}
	return y
}

// Note writes wrapped lines, centred, on a plate that keeps them legible over a picture.
func (t *Theme) Note(c *render.Canvas, y int, color render.Color, text string) {
	const padding = 4
	lines := t.Text.Wrap(text, c.W-2*Margin)
	width := 0
	for _, line := range lines {
		width = max(width, t.Text.Width(line))
	}
	if width == 0 {
		return
	}
	t.Plate(c, render.Rect((c.W-width)/2-padding, y-padding+1, width+2*padding, len(lines)*LineHeight+padding-1))
	t.Paragraph(c, render.Rect(Margin, y, c.W-2*Margin, 0), color, text)
}

// Plate darkens a rectangle with rounded corners, for words to go on.
func (t *Theme) Plate(c *render.Canvas, r image.Rectangle) {
	ground := t.Palette().Dark.Mix(render.Black, 90).WithAlpha(205)
	c.Fill(r.Inset(1), ground)
	c.Frame(r, ground)
}

// Figure returns an item that only shows a number.
func (t *Theme) Figure(label string, number int) Item {
	return Item{Inert: true, Paint: func(c *render.Canvas, r image.Rectangle, _ bool) {
		t.Text.Left(c, r.Min.X+6, TextY(r), label)
		t.Text.In(Cyan).Right(c, r.Max.X-6, TextY(r), strconv.Itoa(number))
	}}
}

// Line returns the Paint of an item that only shows some text.
func (t *Theme) Line(color render.Color, text func() string) func(*render.Canvas, image.Rectangle, bool) {
	return func(c *render.Canvas, r image.Rectangle, _ bool) {
		t.Text.In(color).Center(c, (r.Min.X+r.Max.X)/2, TextY(r), t.Text.Fit(text(), r.Dx()-4))
	}
}

// Tabs returns an item that shows some names side by side, with one of them chosen.
func Tabs(t *Theme, names []string, chosen int, choose func(int)) Item {
	tab := func(r image.Rectangle, i int) image.Rectangle {
		width := min((r.Dx()-2)/len(names), 64)
		return render.Rect(middleOf(r)-width*len(names)/2+width*i, r.Min.Y+1, width, r.Dy()-2)
	}
	step := func(by int) { choose((chosen + by + len(names)) % len(names)) }
	click := func(at image.Point, r image.Rectangle) {
		choose(game.Clamp((at.X-tab(r, 0).Min.X)/tab(r, 0).Dx(), 0, len(names)-1))
	}
	return Item{Step: step, Click: click, Paint: func(c *render.Canvas, r image.Rectangle, focused bool) {
		for i, name := range names {
			pen := t.Text.In(Dim)
			if i == chosen {
				c.Fill(tab(r, i), t.Palette().Accent)
				pen = pen.In(t.Palette().Dark)
			} else if focused {
				pen = pen.In(Ink)
			}
			pen.Center(c, middleOf(tab(r, i)), TextY(r), pen.Fit(name, tab(r, i).Dx()))
		}
	}}
}

// Hint says what a control does.
type Hint struct{ Control, Verb string }

// Hints writes a row of hints along the bottom, or as many as fit.
func (t *Theme) Hints(c *render.Canvas, hints ...Hint) {
	const inner, between = 4, 12
	hints = slices.DeleteFunc(hints, func(h Hint) bool { return h.Control == "" })
	width := -between
	for i, hint := range hints {
		more := t.Text.Width(hint.Control) + inner + t.Text.Width(hint.Verb) + between
		if width+more > c.W-Margin {
			hints = hints[:i]
			break
		}
		width += more
	}
	x, y := (c.W-width)/2, c.H-FooterHeight+5
	for _, hint := range hints {
		x = t.Text.In(Cyan).Left(c, x, y, hint.Control) + inner - 1
		x = t.Text.In(Dim).Left(c, x, y, hint.Verb) + between - 1
	}
}

// tickPeriod is about 26 days. An int has 32 bits on some Pis, and a cabinet may be on for years.
const tickPeriod = 1 << 27

// Advance moves Tick on, and starts it again before it could overflow.
func (t *Theme) Advance() { t.Tick = (t.Tick + 1) % tickPeriod }
