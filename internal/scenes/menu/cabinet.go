package menu

import (
	"image"

	"upright/gamestate/game"
	"upright/internal/arcade"
	"upright/internal/lineup"
	"upright/internal/scenes/widget"
	"upright/internal/store/scores"
	"upright/internal/ui"
	"upright/render"
)

const (
	// lightTicks is how long a cabinet takes to light up or to dim.
	lightTicks = 8
	// warmTicks is how long its tube takes to open out.
	warmTicks = 12
	// The darkness over one that is not in focus, out of 255.
	bodyShade, screenShade = 90, 25
)

// cabinet is one game's machine in the main menu, with that game running on it.
type cabinet struct {
	title    *game.Title
	offering lineup.Offering
	best     scores.Entry
	demo     *widget.Demo // nil until it is switched on
	onFor    int          // ticks
	light    int          // from 0 to lightTicks

	// These are painted with the room.
	body, sign *render.Canvas
	dim        *render.Layer
	screen     render.Canvas
}

// offer switches the cabinet off, if it is running another rule set.
func (b *cabinet) offer(o lineup.Offering) {
	if b.offering != o {
		b.offering, b.demo = o, nil
	}
}

func (b *cabinet) switchOn(demo *widget.Demo) {
	b.demo, b.onFor = demo, 0
	b.screen.Resize(0, 0)
}

func (b *cabinet) step(lit bool) {
	if lit {
		b.light = min(b.light+1, lightTicks)
	} else {
		b.light = max(b.light-1, 0)
	}
	if b.demo != nil {
		b.demo.Step()
		b.onFor++
	}
}

// show puts a game on the screen. It draws that at its own size first, on scratch.
func (b *cabinet) show(match *game.Match, view *game.View, scratch *render.Canvas) {
	scratch.Resize(b.title.Tube.W, b.title.Tube.H)
	match.Draw(scratch, view)
	size := arcade.ScreenOf(b.title).Size()
	b.screen.Resize(size.X, size.Y)
	b.screen.Shrink(scratch, b.screen.Bounds())
}

func (b *cabinet) paint(theme *ui.Theme, height int) {
	b.body = arcade.PaintCabinet(b.title, theme, height)
	b.dim = render.NewLayer(b.body.Recolored(func(c render.Color) render.Color { return c.Mix(ui.Night, bodyShade) }))
	b.sign = render.NewCanvas(arcade.Marquee.Dx(), arcade.Marquee.Dy())
	b.sign.Blit(b.body, -arcade.Marquee.Min.X, -arcade.Marquee.Min.Y)
}

func (b *cabinet) draw(c *render.Canvas, at image.Point) {
	shade := func(darkest int) render.Color {
		return ui.Night.WithAlpha(uint8(darkest * (lightTicks - b.light) / lightTicks))
	}
	switch b.light {
	case 0:
		c.BlitLayer(b.dim, at.X, at.Y)
	case lightTicks:
		c.Blit(b.body, at.X, at.Y)
	default:
		c.Blit(b.body, at.X, at.Y)
		c.Stamp(b.body, at.X, at.Y, 1, shade(bodyShade))
	}
	// The marquee and the screen give their own light.
	c.Blit(b.sign, at.X+arcade.Marquee.Min.X, at.Y+arcade.Marquee.Min.Y)
	c.Fill(arcade.Marquee.Add(at), shade(screenShade))
	var held game.Buttons
	if b.demo != nil {
		screen := arcade.ScreenOf(b.title).Add(at)
		b.drawScreen(c, screen)
		c.Fill(screen, shade(screenShade))
		held = b.demo.Input.Players[0]
	}
	arcade.DrawControls(c, at, ui.PaletteOf(b.title), held, shade(bodyShade))
}

// drawScreen opens the picture out from a line, as a tube does when it is switched on.
func (b *cabinet) drawScreen(c *render.Canvas, r image.Rectangle) {
	left := warmTicks - min(b.onFor, warmTicks)
	hidden := (b.screen.H/2 - 1) * left * left / (warmTicks * warmTicks)
	seen := render.Rect(r.Min.X, r.Min.Y, b.screen.W, b.screen.H).Intersect(c.Bounds())
	if seen.Empty() {
		return
	}
	for y := max(hidden, 0); y < seen.Dy()-hidden; y++ {
		copy(c.Row(r.Min.Y + y)[seen.Min.X:], b.screen.Row(y)[seen.Min.X-r.Min.X:])
	}
	arcade.DrawGlass(c, r)
}
