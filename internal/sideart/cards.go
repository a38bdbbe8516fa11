package sideart

import (
	"image"
	"strings"

	"upright/gamestate/game"
	"upright/internal/scenes/widget"
	"upright/internal/ui"
	"upright/render"
)

const (
	widestCard  = 136
	cardGap     = 4 // between two cards
	bandHeight  = 12
	leading     = 10
	keyLeading  = 12
	iconColumn  = 18
	bottomInset = 6
)

// ink is short of white, so that the tube stays the brightest thing on the screen.
var ink = render.RGB(0xdcdce4)

// printer makes cards in a title's colours.
type printer struct {
	theme   *ui.Theme
	palette game.Palette
}

// drawCards stands the cards at the foot of each side, so that the art above them is seen.
func (p printer) drawCards(c *render.Canvas, s Subject, left, right image.Rectangle) {
	width := min(left.Dx()-2, widestCard)
	about := p.card(width, strings.ToUpper(headingOf(s)), func(body *render.Canvas) int { return p.writeAbout(body, s.Rules.About) })
	hints := widget.ControlHints(s.Title, s.Rules, s.Labels)
	keys := p.card(width, "CONTROLS", func(body *render.Canvas) int { return p.writeKeys(body, hints) })
	points := p.card(width, "POINTS", func(body *render.Canvas) int { return p.writePrizes(body, s.Rules.Prizes) })
	switch {
	case len(s.Rules.Prizes) == 0 || min(about.H, keys.H)+cardGap+points.H+bottomInset > c.H/2:
		stack(c, left, about)
		stack(c, right, keys)
	case about.H <= keys.H:
		stack(c, left, points, about)
		stack(c, right, keys)
	default:
		stack(c, left, about)
		stack(c, right, points, keys)
	}
}

// stack piles cards up from the bottom of a bar.
func stack(c *render.Canvas, bar image.Rectangle, cards ...*render.Canvas) {
	y := bar.Max.Y - bottomInset
	for _, card := range cards {
		y -= card.H
		x := bar.Min.X + (bar.Dx()-card.W)/2
		c.Stamp(card, x+1, y+2, 1, render.Black.WithAlpha(130))
		c.Blit(card, x, y)
		y -= cardGap
	}
}

// card makes one with a heading on a band. write fills in its body, and returns the height that it used.
func (p printer) card(width int, heading string, write func(body *render.Canvas) int) *render.Canvas {
	padding := 3
	if width > 100 {
		padding = 7
	}
	body := render.NewCanvas(width-2*padding, usualHeight)
	body.Clear(p.palette.Dark)
	body.Resize(body.W, min(write(body), body.H))

	card := render.NewCanvas(width, bandHeight+body.H+padding+2)
	band := p.palette.Accent.Mix(p.palette.Dark, 65)
	card.Fill(card.Bounds().Inset(1), p.palette.Dark)
	card.Frame(card.Bounds(), band.Mix(p.palette.Dark, 110))
	card.Fill(render.Rect(1, 0, width-2, 1), band)
	card.Gradient(render.Rect(0, 1, width, bandHeight-1), band, band.Mix(p.palette.Dark, 45))
	pen := p.theme.Bold
	if pen.Width(heading) > width-2 {
		pen = p.theme.Text
	}
	pen.In(p.palette.Dark).Center(card, width/2, 3, pen.Fit(heading, width-2))
	card.Blit(body, padding, bandHeight+(padding+1)/2)
	return card
}

func (p printer) writeAbout(c *render.Canvas, text string) int {
	y := 1
	for _, line := range p.theme.Text.Wrap(text, c.W) {
		p.theme.Text.In(ink).Center(c, c.W/2, y, line)
		y += leading
	}
	return y
}

// writeKeys puts each key on a cap beside what it does, or beneath that where there is no room.
func (p printer) writeKeys(c *render.Canvas, hints []ui.Hint) (y int) {
	const capMargin = 2
	pen := p.theme.Text.In(ink)
	for _, hint := range hints {
		if hint.Verb == "" { // another key for the same
			for _, line := range pen.Wrap(hint.Control, c.W) {
				pen.In(ink.Mix(p.palette.Dark, 50)).Right(c, c.W, y+1, line)
				y += leading
			}
			continue
		}
		name := pen.Fit(hint.Control, c.W-2*capMargin)
		capWidth := max(pen.Width(name)+2*capMargin, 9)
		pen.Left(c, 0, y+2, pen.Fit(hint.Verb, c.W))
		if pen.Width(hint.Verb)+2+capWidth > c.W {
			y += leading + 1
		}
		key := render.Rect(c.W-capWidth, y, capWidth, keyLeading-1)
		p.drawCap(c, key)
		pen.In(render.White).Left(c, key.Min.X+(capWidth-pen.Width(name))/2, y+2, name)
		y += keyLeading
	}
	return y
}

func (p printer) drawCap(c *render.Canvas, r image.Rectangle) {
	top := p.palette.Highlight.Mix(p.palette.Dark, 90)
	c.Fill(r.Inset(1), top)
	c.Frame(r, top)
	c.Fill(render.Rect(r.Min.X+1, r.Min.Y, r.Dx()-2, 1), p.palette.Highlight)
}

func (p printer) writePrizes(c *render.Canvas, prizes []game.Prize) (y int) {
	for _, prize := range prizes {
		lines := p.theme.Text.Wrap(prize.Worth, c.W-iconColumn)
		height := max(prize.Icon.H+1, leading*len(lines))
		x, top := (iconColumn-2-prize.Icon.W)/2, y+(height-prize.Icon.H)/2
		if prize.Tint != 0 {
			c.Stamp(prize.Icon, x, top, 1, prize.Tint)
		} else {
			c.Blit(prize.Icon, x, top)
		}
		for i, line := range lines {
			p.theme.Text.In(ink).Right(c, c.W, y+1+(height-leading*len(lines))/2+i*leading, line)
		}
		y += height
	}
	return y
}

// headingOf names a timed rule set, whose card says only what is different about it.
func headingOf(s Subject) string {
	if s.Rules.Timed {
		return s.Rules.Name
	}
	return s.Title.Name
}
