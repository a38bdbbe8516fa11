package sideart

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/gamestate/game/gametest"
	"upright/internal/controls"
	"upright/internal/scenes/widget"
	"upright/internal/ui"
	"upright/render"
)

var keyboard = &controls.Labels{
	Across: "←→", Along: "↑↓", Up: "↑", Down: "↓", Fire: "Space", Alt: "X", Pause: "Esc", Rewind: "Backspace", Types: true,
}

func paintBeside(tube render.Tube, subject Subject, screen image.Point) (*render.Canvas, render.Bezel, render.Viewport) {
	v := render.Fit(tube, screen, render.Mount{})
	art, bezel := new(Painter).Paint(ui.NewTheme(gametest.Fonts()), subject, screen, v.SideBar())
	return art, bezel, v
}

// canRead looks for words, pixel by pixel: their ink all of one colour, and none of that between.
func canRead(c *render.Canvas, within image.Rectangle, words string) bool {
	pen := render.Pen{Face: gametest.Fonts().Text, Color: render.White}
	shape := render.NewCanvas(pen.Width(words), pen.Face.Height())
	pen.Left(shape, 0, 0, words)
	first := slices.Index(shape.Pix, render.White)
	isAt := func(x, y int) bool {
		color := c.At(x+first%shape.W, y+first/shape.W)
		for i, pixel := range shape.Pix {
			if (c.At(x+i%shape.W, y+i/shape.W) == color) != (pixel != 0) {
				return false
			}
		}
		return true
	}
	for y := within.Min.Y; y+shape.H <= within.Max.Y; y++ {
		for x := within.Min.X; x+shape.W <= within.Max.X; x++ {
			if isAt(x, y) {
				return true
			}
		}
	}
	return false
}

func TestEveryInstructionCanBeReadInTheLowerHalfBesideTheBezel(t *testing.T) {
	for title, rules := range catalog.All() {
		words := strings.Fields(rules.About)
		for _, hint := range widget.ControlHints(title, rules, keyboard) {
			words = append(words, strings.Fields(hint.Verb+" "+hint.Control)...)
		}
		for _, screen := range []image.Point{{1280, 720}, {1366, 768}, {1920, 1200}} {
			for _, tube := range slices.Compact([]render.Tube{title.Tube, title.Tube.Widened()}) {
				art, bezel, v := paintBeside(tube, Subject{title, rules, keyboard}, screen)
				where := fmt.Sprintf("%s, %d wide, at %v", title.Caption(rules), tube.W, screen)
				if screen.X < 2*art.W || screen.Y < 2*art.H {
					t.Errorf("%s: the art is %dx%d", where, art.W, art.H)
				}
				left := image.Rect(0, art.H/2, (v.Rect.Min.X-bezel.Width)*art.W/screen.X, art.H)
				right := left.Add(image.Pt(art.W-left.Dx(), 0))
				for _, word := range words {
					if !canRead(art, left, word) && !canRead(art, right, word) {
						t.Errorf("%s: %q cannot be read", where, word)
					}
				}
			}
		}
	}
}

func TestAFacePaintsEachSideAtASizeThatItIsMadeFor(t *testing.T) {
	title := *catalog.Titles[0]
	title.Face = &game.Face{PaintSide: func(c *render.Canvas, right bool) {
		if c.W < 60 || c.W > 300 || c.H < 270 || c.H > 540 {
			t.Errorf("it is asked for %dx%d", c.W, c.H)
		}
		c.Clear(render.RGB(0xff0000))
		if right {
			c.Clear(render.RGB(0x0000ff))
		}
	}}
	for _, screen := range []image.Point{{1280, 720}, {1280, 800}, {1920, 1200}, {2256, 1504}, {3440, 1440}, {5120, 1440}} {
		for _, tube := range []render.Tube{title.Tube, title.Tube.Widened()} {
			art, bezel, v := paintBeside(tube, Subject{&title, title.RuleSets[0], keyboard}, screen)
			x := (v.Rect.Min.X-bezel.Width)*art.W/screen.X - 8
			red, _, _, _ := art.At(x, 20).Channels()
			_, _, blue, _ := art.At(art.W-1-x, 20).Channels()
			if red < 150 || blue < 150 || bezel.Width == 0 {
				t.Errorf("at %v the sides have %d of red and %d of blue, and the bezel is %d wide", screen, red, blue, bezel.Width)
			}
		}
	}
}

func TestAnotherDeviceChangesTheCardsWithoutPaintingTheSidesAgain(t *testing.T) {
	painted := 0
	title := *catalog.Titles[0]
	title.Face = &game.Face{Palette: cabinetFace.Palette, PaintSide: func(*render.Canvas, bool) { painted++ }}
	var painter Painter
	theme := ui.NewTheme(gametest.Fonts())
	for _, labels := range []*controls.Labels{keyboard, {Fire: "Trigger"}} {
		art, _ := painter.Paint(theme, Subject{&title, title.RuleSets[0], labels}, image.Pt(1280, 720), 0.25)
		if !canRead(art, art.Bounds(), labels.Fire) || painted != 2 {
			t.Errorf("the card lacks %s, or %d sides are too many", labels.Fire, painted)
		}
	}
}

func TestATitleWithNoFaceHasTheCabinetsSides(t *testing.T) {
	title := *catalog.Titles[0]
	title.Face = nil
	own, _, _ := paintBeside(title.Tube, Subject{}, image.Pt(1280, 720))
	plain, _, _ := paintBeside(title.Tube, Subject{Title: &title}, image.Pt(1280, 720))
	if !slices.Equal(own.Pix, plain.Pix) {
		t.Error("they differ")
	}
}
