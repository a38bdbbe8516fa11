package widget

import (
	"image"
	"strings"

	"upright/gamestate/game"
	"upright/internal/scene"
	"upright/internal/ui"
	"upright/render"
)

// logoRoom is the rows at the top of an illustration that are its logo's.
const logoRoom = 70

// DrawPoster paints a title's illustration and logo, and darkens it below a line, for words to go there.
func DrawPoster(c *render.Canvas, theme *ui.Theme, title *game.Title, wordsTop int) {
	const fadeRows, darkest = 16, 205
	if face := title.Face; face == nil {
		theme.Backdrop(c)
		theme.Title(c, logoRoom/3, 3, strings.ToUpper(title.Name))
	} else {
		face.Illustrate(c, theme.Tick, theme.Calm)
		c.Put(face.Logo(), c.W/2, logoRoom/2+2)
	}
	dark := theme.Palette().Dark
	c.Shade(render.Rect(0, wordsTop-fadeRows, c.W, fadeRows), dark, 0, darkest)
	c.Fill(image.Rect(0, wordsTop, c.W, c.H), dark.WithAlpha(darkest))
}

// DrawInstructions paints what a game is, what it pays and how it is worked, above a line.
func DrawInstructions(c *render.Canvas, stage *scene.Stage, title *game.Title, rules *game.RuleSet, bottom int) {
	const gap = 6
	theme := stage.Theme
	theme.Backdrop(c)
	theme.Heading(c, strings.ToUpper(title.Caption(rules)))
	width := c.W - 2*ui.Margin
	aboutHeight := len(theme.Text.Wrap(rules.About, width-2*gap))*ui.LineHeight + 8
	points := render.Rect(ui.Margin, 0, (width-gap)*4/9, max(PrizesHeight(rules), ControlsHeight(title, rules)))
	keys := image.Rect(points.Max.X+gap, 0, c.W-ui.Margin, points.Dy())
	if c.H > c.W {
		points = render.Rect(ui.Margin, 0, width, PrizesHeight(rules))
		keys = render.Rect(ui.Margin, points.Max.Y+gap, width, ControlsHeight(title, rules))
	}
	top := ui.HeaderHeight + max(bottom-ui.HeaderHeight-aboutHeight-gap-keys.Max.Y, 0)/2
	about := render.Rect(ui.Margin, top, width, aboutHeight)
	theme.Panel(c, about)
	theme.Paragraph(c, image.Rect(about.Min.X+gap, top+5, about.Max.X-gap, about.Max.Y), ui.Ink, rules.About)
	below := image.Pt(0, about.Max.Y+gap)
	DrawPrizes(c, theme, points.Add(below), rules)
	DrawControls(c, theme, keys.Add(below), title, rules, stage.CardLabels())
}
