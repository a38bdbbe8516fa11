// Package arcade paints the cabinets and the sign that the main menu and the intro show.
package arcade

import (
	"image"
	"strings"
	"sync"

	"upright/assets"
	"upright/gamestate/game"
	"upright/internal/ui"
	"upright/render"
)

// CabinetWidth is that of every cabinet.
const CabinetWidth = 90

// The tops of a cabinet's parts.
const (
	marqueeY = 4
	speakerY = marqueeY + game.MarqueeHeight + 2
	bezelY   = speakerY + 8
	deckY    = bezelY + 74
	lipY     = deckY + 14
	frontY   = lipY + 7
)

// Marquee is where a cabinet has its sign.
var Marquee = render.Rect((CabinetWidth-game.MarqueeWidth)/2, marqueeY, game.MarqueeWidth, game.MarqueeHeight)

var cabinetParts = sync.OnceValue(func() render.Sheet { return render.MustParseSheet(assets.CabinetParts) })

var (
	laminate = render.RGB(0x16141e)
	steel    = render.RGB(0x3a3a48)
)

// ScreenOf is where a title's picture is on its cabinet.
func ScreenOf(title *game.Title) image.Rectangle {
	w, h := 72, 54
	if title.Tube.Sideways {
		w, h = 50, 66
	}
	return render.Rect((CabinetWidth-w)/2, (bezelY+deckY-h)/2, w, h)
}

// PaintCabinet paints all of one that does not move.
func PaintCabinet(title *game.Title, theme *ui.Theme, height int) *render.Canvas {
	c, palette := render.NewCanvas(CabinetWidth, height), ui.PaletteOf(title)
	paintFront(c, palette)
	paintBezel(c, palette, ScreenOf(title))
	paintHead(c, title, theme)
	paintSides(c, palette)
	paintDeck(c, palette)
	return c
}

// paintHead paints the marquee in its rails, and the speakers that face down beneath it.
func paintHead(c *render.Canvas, title *game.Title, theme *ui.Theme) {
	palette := ui.PaletteOf(title)
	c.Fill(image.Rect(3, 1, c.W-3, speakerY), laminate)
	if title.Face != nil {
		c.Blit(title.Face.Marquee(), Marquee.Min.X, Marquee.Min.Y)
	} else {
		c.Gradient(Marquee, palette.Highlight, palette.Body)
		theme.Bold.Center(c, c.W/2, ui.TextY(Marquee), theme.Bold.Fit(strings.ToUpper(title.Name), Marquee.Dx()))
	}
	for _, y := range [...]int{Marquee.Min.Y - 2, Marquee.Max.Y} {
		c.Fill(render.Rect(4, y, c.W-8, 1), steel.Mix(render.White, 70))
		c.Fill(render.Rect(4, y+1, c.W-8, 1), steel)
	}
	c.Gradient(image.Rect(4, speakerY, c.W-4, bezelY), laminate.Mix(palette.Accent, 50), laminate)
	for _, x := range [...]int{c.W / 4, c.W * 3 / 4} {
		c.Put(cabinetParts()["speaker"][0], x, speakerY+4)
	}
}

// paintBezel paints the printed card round the tube, and the inner walls that lead back to it.
func paintBezel(c *render.Canvas, palette game.Palette, screen image.Rectangle) {
	well := image.Rect(4, bezelY, c.W-4, deckY)
	c.Gradient(well, render.Black.Mix(palette.Dark, 120), palette.Dark.Mix(palette.Body, 90))
	c.Frame(screen.Inset(-3), palette.Body.Mix(palette.Dark, 60))
	// Whatever room the tube leaves has stripes, as the printed ones did.
	for i, color := range [...]render.Color{palette.Accent, palette.Highlight, palette.Body} {
		stripe := color.Mix(palette.Dark, 110)
		if inset := 6 + 3*i; screen.Min.X-inset > well.Min.X+3 {
			c.Fill(image.Rect(screen.Min.X-inset, screen.Min.Y+4*i, screen.Min.X-inset+1, screen.Max.Y-4*i), stripe)
			c.Fill(image.Rect(screen.Max.X+inset-1, screen.Min.Y+4*i, screen.Max.X+inset, screen.Max.Y-4*i), stripe)
		} else if i < 2 {
			c.Fill(render.Rect(screen.Min.X+8*i, screen.Max.Y+4+2*i, screen.Dx()-16*i, 1), stripe)
			c.Fill(render.Rect(screen.Min.X+8*i, screen.Min.Y-5-2*i, screen.Dx()-16*i, 1), stripe)
		}
	}
	c.Fill(screen.Inset(-2), render.Black)
	c.Gradient(screen, render.RGB(0x141a1c), render.RGB(0x080a0c))
	c.Fill(render.Rect(4, bezelY, c.W-8, 2), render.Black.WithAlpha(150))
}

// DrawGlass rounds a tube's corners, and puts a gleam on it.
func DrawGlass(c *render.Canvas, r image.Rectangle) {
	for _, corner := range [...]image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
		x, y := r.Min.X+corner.X*(r.Dx()-1), r.Min.Y+corner.Y*(r.Dy()-1)
		c.Plot(x, y, render.Black)
		c.Plot(x+1-2*corner.X, y, render.Black.WithAlpha(150))
		c.Plot(x, y+1-2*corner.Y, render.Black.WithAlpha(150))
	}
	x, y := r.Min.X+2, r.Min.Y+2
	c.Polygon(render.White.WithAlpha(16), x, y, x+r.Dx()/2, y, x, y+r.Dy()/3)
}

// paintSides paints the edges of the two side panels, with their bright moulding.
func paintSides(c *render.Canvas, palette game.Palette) {
	edge := palette.Highlight.Mix(palette.Accent, 70)
	for y := range c.H {
		// They stand furthest forward at the marquee and at the deck, and so look widest there.
		inset := 2
		if y < speakerY+3 || y >= deckY-2 && y < frontY+3 {
			inset = 1
		}
		fall := uint8(110 * y / c.H)
		for i, color := range [...]render.Color{edge.Mix(render.Black, 110), edge.Mix(render.White, 40), edge, palette.Body.Mix(render.Black, 130)} {
			if y == 0 && i == 0 {
				continue
			}
			c.Plot(inset+i, y, color.Mix(render.Black, fall))
			c.Plot(c.W-1-inset-i, y, color.Mix(render.Black, fall+25))
		}
	}
}

// paintDeck paints the control panel, which slopes towards the player.
func paintDeck(c *render.Canvas, palette game.Palette) {
	for y := deckY; y < lipY; y++ {
		inset := 5 - 5*(y-deckY)/(lipY-deckY-1)
		c.Fill(render.Rect(inset, y, c.W-2*inset, 1), palette.Body.Mix(render.Black, uint8(110-8*(y-deckY))))
		c.Plot(inset, y, palette.Accent.Mix(palette.Body, 90))
		c.Plot(c.W-1-inset, y, palette.Accent.Mix(palette.Body, 130))
	}
	c.Fill(render.Rect(6, deckY, c.W-12, 1), steel)
	c.Fill(render.Rect(0, lipY, c.W, 1), palette.Body.Mix(render.White, 110))
	c.Gradient(image.Rect(0, lipY+1, c.W, frontY), palette.Body, palette.Body.Mix(render.Black, 130))
	c.Fill(render.Rect(0, lipY+3, c.W, 1), palette.Accent)
	for _, x := range [...]int{c.W - 17, c.W - 11} {
		c.Put(cabinetParts()["start"][0], x, deckY+4)
	}
}

// DrawControls paints the stick and the two buttons as the autopilot holds them.
func DrawControls(c *render.Canvas, at image.Point, palette game.Palette, held game.Buttons, shade render.Color) {
	part := func(name string, frame, x, y int, tint render.Color) {
		sprite := cabinetParts()[name][frame]
		c.PutTinted(sprite, at.X+x, at.Y+y, tint)
		c.Stamp(sprite, at.X+x-sprite.W/2, at.Y+y-sprite.H/2, 1, shade)
	}
	part("stick", held.Across()+1, 25, deckY+3, 0)
	for i, button := range [...]game.Buttons{game.Fire, game.Alt} {
		frame := 0
		if held.Has(button) {
			frame = 1
		}
		part("button", frame, 49+12*i, deckY+9-i, [...]render.Color{palette.Accent, palette.Highlight}[i].WithAlpha(150))
	}
}

// paintFront paints the panel at the player's knees, with its stripes and its coin door.
func paintFront(c *render.Canvas, palette game.Palette) {
	panel := image.Rect(4, frontY, c.W-4, c.H)
	c.Gradient(panel, palette.Body.Mix(render.Black, 70), palette.Body.Mix(render.Black, 170))
	for i, color := range [...]render.Color{palette.Accent, palette.Highlight} {
		for x := panel.Min.X; x < panel.Max.X; x++ {
			y := c.H - 16 + 4*i - game.Abs(2*x+1-c.W)*panel.Dy()/200
			c.Fill(render.Rect(x, y, 1, 3), color.Mix(render.Black, 90))
		}
	}
	c.Shade(render.Rect(panel.Min.X, frontY, panel.Dx(), 7), render.Black, 190, 20)
	c.Put(cabinetParts()["door"][0], c.W/2, frontY+8+panel.Dy()*3/10)
	c.Fill(image.Rect(panel.Min.X, c.H-4, panel.Max.X, c.H), laminate)
	c.Fill(render.Rect(panel.Min.X, c.H-5, panel.Dx(), 1), steel)
}
