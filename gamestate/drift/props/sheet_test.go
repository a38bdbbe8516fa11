package props

import (
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"upright/assets"
	"upright/gamestate/game"
	"upright/gamestate/game/fx"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// pages are the contact sheet, a field each.
var pages = []func(c *render.Canvas){drawWaters, drawSmallThings, drawBosses, drawCreeper}

// TestContactSheet saves everything as one picture, if $SCENES names a folder.
func TestContactSheet(t *testing.T) {
	folder := os.Getenv("SCENES")
	if folder == "" {
		t.Skip("$SCENES names no folder")
	}
	skies := []fx.Nebula{
		{render.RGB(0x101c4c), render.RGB(0x0c3450)},
		{render.RGB(0x08302c), render.RGB(0x1c2c48)},
		{render.RGB(0x3c1c14), render.RGB(0x281838)},
		{render.RGB(0x280c40), render.RGB(0x380c28)},
	}
	whole := render.NewCanvas(640, 480)
	for i, page := range pages {
		c := render.NewCanvas(320, 240)
		skies[i].Draw(c, 130*i, 90*i)
		page(c)
		whole.Blit(c, i%2*320, i/2*240)
	}
	file, err := os.Create(filepath.Join(folder, "drift-props.png"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if err := png.Encode(file, whole.Image()); err != nil {
		t.Fatal(err)
	}
}

var driftSprites = render.MustParseSheet(assets.DriftSprites)

func drawWaters(c *render.Canvas) {
	Current(c, image.Rect(0, 4, 320, 60), 1, 0, 500)
	Eddy(c, 60, 124, 56, 1, 100)
	Bellows(c, 170, 124, 54, 0, true, 100)
	Magnet(c, 270, 124, 50, On, 100)
	Eddy(c, 44, 222, 40, -1, 100)
	Magnet(c, 270, 218, 40, Warming, 0)
	Bellows(c, 170, 220, 40, 100, false, 0)
	c.Put(driftSprites["ship"][0], 110, 30)
}

func drawSmallThings(c *render.Canvas) {
	for i := range 4 {
		Buoy(c, 16+28*i, 18, i > 0, []int{99, 99, 2, 10}[i], 0)
		Bellows(c, 130+26*i, 18, 0, 33*i, false, 24*i)
		Crate(c, 14+20*i, 46, game.Degrees(35*i))
		Anchor(c, 96+22*i, 46, game.Degrees(35*i))
		Boat(c, 190+26*i, 46, game.Degrees(50*i), i, 30)
		Crate(c, 18+30*i, 76, 0)
		IceBlock(c, 18+30*i, 76, i)
		Thicket(c, []int{10, 34, 78, 144}[i], 200, []int{4, 12, 24, 36}[i], 0)
	}
	Magnet(c, 240, 18, 0, Off, 0)
	Magnet(c, 268, 18, 0, Spent, 0)
	c.Put(driftSprites["ship"][0], 300, 18)
	Lamp(c, 300, 46, 0)
	Socket(c, 146, 84, false, false, 0)
	Socket(c, 186, 84, false, true, 20)
	Socket(c, 226, 84, true, false, 0)
	Dock(c, 280, 84, false, 0)
	Dock(c, 280, 140, true, 14)
	for i := range 3 {
		Floe(c, []int{22, 68, 126}[i], 130, 16+6*i)
	}
	c.Put(driftSprites["beetle"][0], 190, 130)
	Gear(c, 220, 204, 16, -1, 3)
	Gear(c, 274, 204, 22, 1, 0)
}

func drawBosses(c *render.Canvas) {
	for i := range 6 {
		Dredger(c, 28+52*i, 28, game.Degrees([]int{0, 180, 180, 90, 135, 250}[i]), []int{0, 0, 100, 60, 30, 100}[i], false, 0, 10*i)
		Dredger(c, 28+52*i, 86, game.Degrees(170+62*i), 20*i, i < 3, render.White.WithAlpha(uint8(i/5*150)), 10*i)
		Rime(c, 28+52*i, 150, []int{0, 0, 10, 40, 70, 100}[i], game.Degrees(70*i), 0, 10*i)
	}
	for plates := range 4 {
		c.Put(driftSprites["magpie"][0], 28+52*plates, 208)
		MagpieArmour(c, 28+52*plates, 208, plates)
	}
	c.Put(driftSprites["platform"][0], 240, 208)
	c.Put(driftSprites["ship"][0], 290, 208)
}

func drawCreeper(c *render.Canvas) {
	for i := range 8 {
		CreeperHead(c, 18+28*i, 18, game.Degrees(i/4*90), i%4*33, false, 0)
		CreeperHead(c, 18+28*i, 46, game.Degrees(180+i/4*45), i%4*33, true, 0)
		CreeperBud(c, 18+28*i, 72, game.Degrees(i/5*40*i), i%5*25, 0)
	}
	for row := range 2 {
		var links [12]image.Point
		var headings [len(links)]game.Angle
		at := game.At(170, 130+60*row)
		for i := range links {
			links[i].X, links[i].Y = at.Pixel()
			headings[i] = game.Degrees(90 + game.Wave(i+3*row, 10, game.Px(50)).Int())
			at = at.Sub(headings[i].Times(game.Px(13)))
		}
		for i, link := range links[1:] {
			CreeperStem(c, links[i].X, links[i].Y, link.X, link.Y)
		}
		for i := len(links) - 1; i > 0; i-- {
			CreeperBud(c, links[i].X, links[i].Y, headings[i], 100*paint.Bit(i%4 == 3-row), 0)
		}
		CreeperHead(c, links[0].X, links[0].Y, headings[0], 100-60*row, row == 1, 0)
	}
	CreeperStem(c, 220, 110, 250, 130)
	Current(c, image.Rect(272, 0, 316, 240), 0, -1, 100)
}
