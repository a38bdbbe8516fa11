package atlas

import (
	"image"
	"strings"

	"upright/gamestate/game/fx"
	"upright/internal/ui"
	"upright/render"
)

// This is what every map is drawn with.

const stopSize = 19

func stopArea(at image.Point) image.Rectangle {
	return render.Rect(at.X-stopSize/2, at.Y-stopSize/2, stopSize, stopSize)
}

func backArea(tube render.Tube, top int) image.Rectangle {
	const width = 38
	return render.Rect(tube.W-ui.Margin-width, top, width, ui.RowHeight)
}

func drawBanner(c *render.Canvas, theme *ui.Theme, height int, name string) {
	const opacity, fadeRows = 190, 8
	dark := theme.Palette().Dark
	c.Fill(render.Rect(0, 0, c.W, height), dark.WithAlpha(opacity))
	c.Shade(render.Rect(0, height, c.W, fadeRows), dark, opacity, 0)
	fx.Centered(c, theme.Bold, c.W/2, 4, strings.ToUpper(name))
}

func drawPanelGround(c *render.Canvas, theme *ui.Theme, r image.Rectangle) {
	c.Shade(r, theme.Palette().Dark, 215, 255)
	c.Fill(render.Rect(0, r.Min.Y, c.W, 1), theme.Palette().Body)
}

func drawOpenStop(c *render.Canvas, theme *ui.Theme, at image.Point, number int) {
	c.Disc(at.X, at.Y, 9, ui.Night)
	c.Disc(at.X, at.Y, 8, ui.Ink)
	c.Disc(at.X, at.Y, 7, theme.Palette().Highlight)
	theme.Text.In(render.White).Center(c, at.X, at.Y-3, fx.Digits(int64(number)))
}

func drawCursor(c *render.Canvas, theme *ui.Theme, at image.Point) {
	c.Ring(at.X, at.Y, 12, ui.Night)
	c.Ring(at.X, at.Y, 11, theme.Palette().Accent)
	bob := [...]int{0, 0, 1, 2, 3, 3, 2, 1}[theme.Tick/6%8]
	c.Put(sprites["Cursor"][0], at.X, at.Y-15-bob)
}

// drawLock starts a line with a padlock, and says what opens it.
func drawLock(c *render.Canvas, theme *ui.Theme, at image.Point, key string) {
	c.Put(sprites["Locked"][0], at.X+4, at.Y+3)
	theme.Text.In(ui.Dim).Left(c, at.X+13, at.Y, key)
}

func drawButton(c *render.Canvas, theme *ui.Theme, item ui.Item, focused, framed bool) {
	pen, palette := theme.Text, theme.Palette()
	switch {
	case item.Inert:
		return
	case focused:
		c.Fill(item.Area.Inset(1), palette.Highlight)
		c.Frame(item.Area, palette.Highlight.Mix(render.White, 70))
		pen = pen.In(render.White)
	case framed:
		c.Frame(item.Area, palette.Body)
	}
	pen.Center(c, middleOf(item.Area).X, ui.TextY(item.Area), item.Label)
}
