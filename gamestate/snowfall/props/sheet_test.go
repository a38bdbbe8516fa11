package props

import (
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"upright/assets"
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// skies are the top and the horizon of morning, afternoon, dusk and night.
var skies = [][2]uint32{{0x7080c8, 0xf8b8c0}, {0x5890d0, 0xf8d890}, {0x583880, 0xf89058}, {0x080c28, 0x304070}}

// pages are the rows of the contact sheet, which shows each under every sky.
var pages = []func(c *render.Canvas){drawLedges, drawLandmarks, drawRivals, drawDangers}

// TestContactSheet saves everything as one picture, if $SCENES names a folder.
func TestContactSheet(t *testing.T) {
	folder := os.Getenv("SCENES")
	if folder == "" {
		t.Skip("$SCENES names no folder")
	}
	whole := render.NewCanvas(320*len(skies), 240*len(pages))
	for row, page := range pages {
		for column, sky := range skies {
			c := backdrop(sky)
			page(c)
			whole.Blit(c, 320*column, 240*row)
		}
	}
	file, err := os.Create(filepath.Join(folder, "snowfall-props.png"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if err := png.Encode(file, whole.Image()); err != nil {
		t.Fatal(err)
	}
}

func backdrop(sky [2]uint32) *render.Canvas {
	c := render.NewCanvas(320, 240)
	top, horizon := render.RGB(sky[0]), render.RGB(sky[1])
	c.Clear(horizon)
	c.Gradient(render.Rect(0, 0, 320, 140), top, horizon)
	skyline := paint.Hills(2, 200, 40, 60)
	for x := range c.W {
		c.Fill(render.Rect(x, skyline(x), 1, c.H), top.Mix(ink, 70))
	}
	c.Fill(render.Rect(0, 224, 320, 16), render.RGB(0x484068))
	c.Fill(render.Rect(0, 224, 320, 4), snow)
	return c
}

func drawHero(c *render.Canvas, x, y int) {
	hero := render.MustParseSheet(assets.SnowfallSprites)["idle"][0].Outlined(ink)
	paint.Stand(c, hero, image.Pt(x, y+1))
}

func drawLedges(c *render.Canvas) {
	Rail(c, 6, 312, 40)
	Sail(c, 36, 40, 32, 1, true, 0)
	Sail(c, 100, 40, 48, -1, true, 16)
	Sail(c, 180, 40, 64, 1, false, 0)
	Sail(c, 260, 40, 32, 1, true, 8)
	drawHero(c, 264, 40)
	for i, out := range []int{100, 100, 100, 80, 50, 20, 0, 0, 0} {
		Flap(c, 8+16*i, 76, 1, out, 0)
		Flap(c, 8+16*i, 104, -1, out, 10)
	}
	drawHero(c, 30, 76)
	Gate(c, 170, 64, 4, 1, 0)
	Gate(c, 194, 64, 4, -1, 21)
	Gate(c, 218, 64, 4, 1, 64)
	Mooring(c, 280, 116)
	Balloon(c, 280, 116, 1, false, 0)
	Drift(c, 8, 224, 32, 0, 48, 1, false, 0)
	Drift(c, 52, 224, 48, 24, 64, -1, true, 0)
	Drift(c, 112, 224, 48, 80, 80, 1, false, 7)
	Drift(c, 172, 224, 32, 48, 48, -1, false, 14)
	drawHero(c, 190, 176)
	Balloon(c, 240, 196, -1, true, 0)
	drawHero(c, 240, 196)
	Mooring(c, 290, 190)
}

func drawLandmarks(c *render.Canvas) {
	Updraft(c, render.Rect(8, 16, 32, 112), 1, true, 10)
	Updraft(c, render.Rect(52, 16, 64, 112), -1, true, 50)
	Updraft(c, render.Rect(128, 16, 48, 112), 1, false, 0)
	for row, tiles := range []int{3, 4, 5, 5} {
		Lee(c, render.Rect(200, 80+16*row, 16*tiles, 16), 0)
	}
	drawHero(c, 230, 140)
	for i := range 5 {
		Burr(c, 196+24*i, 20, game.Degrees(50*i))
		Bell(c, 196+24*i, 50, 15*i)
	}
	c.Blit(BellIcon(), 300, 70)
	Mill(c, 22, 224, 0)
	Mill(c, 60, 224, game.Degrees(36))
	Flag(c, 90, 224, false, 1, 0)
	Flag(c, 110, 224, true, 1, 0)
	Flag(c, 152, 224, true, -1, 10)
	drawHero(c, 170, 224)
	Hut(c, 212, 224, false, -1, 0)
	Hut(c, 276, 224, true, 1, 30)
}

func drawRivals(c *render.Canvas) {
	NorthWind(c, 44, 44, 1, 0, false, 0)
	NorthWind(c, 130, 44, 1, 50, false, 0)
	NorthWind(c, 276, 44, -1, 100, false, 0)
	NorthWind(c, 44, 130, 1, 0, true, 0)
	drawHero(c, 200, 170)
	Whiteout(c, 186, 0, 100)
	Gusts(c, 100, 1, 100)
}

func drawDangers(c *render.Canvas) {
	Whiteout(c, 110, 500, 900)
	Avalanche(c, 170, 0, 200)
	drawHero(c, 210, 80)
}
