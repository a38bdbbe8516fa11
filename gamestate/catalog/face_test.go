package catalog

import (
	"io/fs"
	"slices"
	"testing"

	"upright/assets"
	"upright/gamestate/example"
	"upright/gamestate/game"
	"upright/render"
)

// shipped leaves out the manual's example, which other tests add.
func shipped() []*game.Title {
	return slices.DeleteFunc(slices.Clone(Titles), func(title *game.Title) bool { return title == example.Title })
}

func eachFace(t *testing.T, test func(*testing.T, *game.Face)) {
	for _, title := range shipped() {
		t.Run(title.ID, func(t *testing.T) {
			t.Parallel()
			test(t, title.Face)
		})
	}
}

func isOpaque(c *render.Canvas) bool {
	return !slices.ContainsFunc(c.Pix, func(pixel render.Color) bool { return pixel.Alpha() != 255 })
}

func TestEveryTitleHasAFaceOfItsOwn(t *testing.T) {
	palettes, themes := map[game.Palette]bool{}, map[string]bool{assets.MenuMusic: true}
	for _, title := range shipped() {
		face := title.Face
		if palettes[face.Palette] || themes[face.Theme] {
			t.Errorf("%s shares its palette or its theme", title.ID)
		}
		palettes[face.Palette], themes[face.Theme] = true, true
		if _, err := fs.Stat(assets.Sounds, face.Theme); err != nil {
			t.Error(err)
		}
	}
}

func TestAFacesSignsFit(t *testing.T) {
	eachFace(t, func(t *testing.T, face *game.Face) {
		if sign := face.Marquee(); sign.W != game.MarqueeWidth || sign.H != game.MarqueeHeight || !isOpaque(sign) {
			t.Errorf("the marquee is %dx%d, and opaque: %v", sign.W, sign.H, isOpaque(sign))
		}
		if logo := face.Logo(); logo.W > game.MaxLogoWidth || logo.H > game.MaxLogoHeight || isOpaque(logo) {
			t.Errorf("the logo is %dx%d, and opaque: %v", logo.W, logo.H, isOpaque(logo))
		}
	})
}

func TestAnIllustrationFillsEitherScreenMovesAndDependsOnlyOnTheTick(t *testing.T) {
	eachFace(t, func(t *testing.T, face *game.Face) {
		for _, size := range [][2]int{{320, 240}, {240, 320}} {
			at := func(tick int, calm bool) *render.Canvas {
				c := render.NewCanvas(size[0], size[1])
				face.Illustrate(c, tick, calm)
				if !isOpaque(c) {
					t.Fatalf("at %v, tick %d is not all painted", size, tick)
				}
				return c
			}
			first := at(100, false)
			// A cabinet may have been on for half a year.
			for tick := int64(0); tick < 1<<30; tick = 3*tick + 37 {
				at(int(tick), tick%2 == 0)
			}
			if !slices.Equal(first.Pix, at(100, false).Pix) || slices.Equal(first.Pix, at(130, false).Pix) {
				t.Errorf("at %v it has a memory, or stands still", size)
			}
		}
	})
}

func TestSideArtFillsAnyWidthAndDiffersOnTheRight(t *testing.T) {
	eachFace(t, func(t *testing.T, face *game.Face) {
		for width := 30; width <= 450; width += 70 {
			left, right := render.NewCanvas(width, 360), render.NewCanvas(width, 360)
			face.PaintSide(left, false)
			face.PaintSide(right, true)
			if !isOpaque(left) || !isOpaque(right) || slices.Equal(left.Pix, right.Pix) {
				t.Errorf("at a width of %d they are unpainted, or the same", width)
			}
		}
	})
}
