package main

import (
	"image"

	"upright/assets"
	"upright/gamestate/bastion"
	"upright/gamestate/drift"
	"upright/gamestate/game"
	"upright/gamestate/invaders"
	"upright/gamestate/snowfall"
	"upright/gamestate/swarm"
	"upright/internal/arcade"
	"upright/internal/ui"
	"upright/render"
)

const (
	signY                     = 118
	cabinetTop, cabinetHeight = 176, 204
	cabinetPitch              = arcade.CabinetWidth + 4
	// warmTime is how many seconds a cabinet takes to light up.
	warmTime = 0.1
)

// These are on the middle cabinet.
var (
	middleScreen = image.Pt(filmSize/2, cabinetTop+75)
	coinSlot     = image.Pt(filmSize/2+6, cabinetTop+156)
)

// filmCabinet is one of the row, which wakes on a note of the march.
type filmCabinet struct {
	title *game.Title
	wakes float64
	body  *render.Canvas // with its screen dark
	lit   *render.Canvas
}

// filmSet is the room that the intro is filmed in.
type filmSet []filmCabinet

func newFilmSet() filmSet {
	set := filmSet{
		{title: drift.Title, wakes: 2.0},
		{title: swarm.Title, wakes: 1.2},
		{title: invaders.Title, wakes: lightsOn},
		{title: bastion.Title, wakes: 1.6},
		{title: snowfall.Title, wakes: 2.4},
	}
	text, bold := assets.SourceFaces()
	theme := ui.NewTheme(game.Fonts{Text: text, Bold: bold})
	for i := range set {
		b := &set[i]
		b.body = arcade.PaintCabinet(b.title, theme, cabinetHeight)
		arcade.DrawControls(b.body, image.Point{}, b.title.Face.Palette, 0, 0)
		b.lit = render.FromImage(b.body.Image())
		paintTitleScreen(b.lit, b.title)
	}
	return set
}

func paintTitleScreen(cabinet *render.Canvas, title *game.Title) {
	picture := render.NewCanvas(ui.Width, ui.Height)
	if title.Tube.Sideways {
		picture.Resize(ui.Height, ui.Width)
	}
	title.Face.Illustrate(picture, 0, true)
	picture.Put(title.Face.Logo(), picture.W/2, game.MaxLogoHeight*2/3)
	cabinet.Shrink(picture, arcade.ScreenOf(title))
	arcade.DrawGlass(cabinet, arcade.ScreenOf(title))
}

func cabinetCorner(i int) image.Point {
	return image.Pt((filmSize-arcade.CabinetWidth)/2+(i-2)*cabinetPitch, cabinetTop)
}

func (s filmSet) paint(now float64, logo *render.Canvas) *render.Canvas {
	const foot = cabinetTop + cabinetHeight
	c := render.NewCanvas(filmSize, filmSize)
	ui.PaintBricks(c)
	ui.PaintFloor(c, foot-26)
	c.Fill(c.Bounds(), render.Black.WithAlpha(70))
	if now >= logoFormed {
		arcade.PaintSign(c, logo, signY)
	}
	for i, b := range s {
		middle, light := cabinetCorner(i).X+arcade.CabinetWidth/2, b.light(now)
		c.Glow(middle, cabinetTop+14, 70, b.title.Face.Palette.Highlight.WithAlpha(uint8(110*light)))
	}
	for i, b := range s {
		corner, body := cabinetCorner(i), b.paint(now)
		arcade.PaintReflection(c, body, image.Pt(corner.X, foot), 60)
		c.Blit(body, corner.X, corner.Y)
	}
	return c
}

// light is from 0 to 1.
func (b filmCabinet) light(now float64) float64 {
	return ease(now, b.wakes-0.05, b.wakes-0.05+warmTime)
}

func (b filmCabinet) paint(now float64) *render.Canvas {
	body, light := b.body, b.light(now)
	if light > 0 {
		body = b.lit
	}
	return body.Recolored(func(color render.Color) render.Color { return color.Mix(ui.Night, uint8(195*(1-light))) })
}
