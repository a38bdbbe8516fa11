package main

import (
	"bytes"
	"image"
	"image/png"

	"upright/assets"
	"upright/gamestate/game"
	"upright/gamestate/invaders/art"
	"upright/internal/ui"
	"upright/render"
)

// pictures paints each file of the pictures folder.
var pictures = map[string]func() *render.Canvas{"logo.png": paintLogo, "marquee.png": paintMarquee, "moon.png": paintMoon, "icon.png": paintIcon}

func makePictures() error {
	for name, paint := range pictures {
		var file bytes.Buffer
		if err := png.Encode(&file, paint().Image()); err != nil {
			return err
		}
		if err := write("pictures/"+name, file.Bytes()); err != nil {
			return err
		}
	}
	return nil
}

// doubleSmoothly doubles a picture's size, and takes the steps off its corners.
func doubleSmoothly(c *render.Canvas) *render.Canvas {
	large := render.NewCanvas(2*c.W, 2*c.H)
	for i := range large.Pix {
		x, y := i%large.W, i/large.W
		dx, dy := 2*(x%2)-1, 2*(y%2)-1
		x, y = x/2, y/2
		large.Pix[i] = c.At(x, y)
		if beside := c.At(x+dx, y); beside == c.At(x, y+dy) && beside != c.At(x-dx, y) && beside != c.At(x, y-dy) {
			large.Pix[i] = beside
		}
	}
	return large
}

// paintLogo paints the name in leaning letters of polished brass.
func paintLogo() *render.Canvas {
	const name, lean, depth = "UPRIGHT", 5, 4
	_, bold := assets.SourceFaces()
	pen := render.Pen{Face: bold, Color: render.White}
	small := render.NewCanvas(pen.Width(name), bold.Height())
	pen.Left(small, 0, 0, name)
	letters := doubleSmoothly(small)

	face := render.NewCanvas(2*letters.W+2*letters.H/lean, 2*letters.H)
	letters = doubleSmoothly(letters)
	for y := range letters.H {
		shine := render.RGB(0xfffbe0).Mix(ui.Amber, uint8(min(255*y/13, 255)))
		if y > 14 {
			shine = render.RGB(0xf05a28).Mix(render.RGB(0xffd860), uint8(255*(y-15)/12))
		}
		for x, ink := range letters.Row(y) {
			if ink != 0 {
				face.Plot(x+(letters.H-1-y)/lean, y, shine)
			}
		}
	}

	logo := render.NewCanvas(face.W+depth, face.H+depth+2)
	for layer := range 9 * (depth + 1) {
		logo.Stamp(face, layer%3+layer/18, layer/3%3+layer/9, 1, ui.Night)
	}
	for layer := depth; layer > 0; layer-- {
		logo.Stamp(face, 1+layer/2, 1+layer, 1, ui.Rose.Mix(ui.Dusk, uint8(40*layer)))
	}
	logo.Blit(face, 1, 1)
	return logo
}

// paintMarquee paints the lit sign on top of the cabinet.
func paintMarquee() *render.Canvas {
	c := render.NewCanvas(236, 96)
	c.Gradient(c.Bounds(), render.RGB(0x140a48), render.RGB(0xa02880))
	random := game.Rand(7)
	for range 70 {
		c.Plot(random.Below(c.W), random.Below(70), render.White.WithAlpha(uint8(random.Between(60, 255))))
	}
	for halo := 6; halo >= 0; halo-- {
		c.Disc(118, 84, 44+5*halo, ui.Amber.WithAlpha(20))
	}
	c.Disc(118, 84, 40, render.RGB(0xff8c50))
	c.Polygon(render.RGB(0x501c68), 0, 96, 0, 70, 14, 62, 30, 76, 48, 68, 78, 84, 160, 84, 184, 70, 198, 76, 218, 60, 236, 72, 236, 96)
	c.Oval(118, 112, 190, 28, render.RGB(0x1c0c3c))
	for i, tint := range []render.Color{ui.Cyan, art.Green, render.White, art.Green, ui.Cyan} {
		c.Stamp(art.Invader(2 * (2 - max(i-2, 2-i)))[i%2], 30+40*i, 10+3*max(i-2, 2-i), 1, tint)
	}
	c.Stamp(art.Sprites["cannon"][0], 101, 70, 2, render.RGB(0x1c0c3c))
	logo := paintLogo()
	c.Blit(logo, (c.W-logo.W)/2, 29)

	for inset, metal := range []render.Color{ui.Night, ui.Dim, ui.Ink, ui.Edge} {
		c.Frame(c.Bounds().Inset(inset), metal)
	}
	return c
}

// paintIcon paints an invader on a small tube.
func paintIcon() *render.Canvas {
	c := render.NewCanvas(128, 128)
	for inset, color := range []render.Color{ui.Night, ui.Rose, ui.Night, ui.Dusk} {
		r := c.Bounds().Inset(2 + 3*inset)
		radius := 24 - 3*inset
		c.Fill(image.Rect(r.Min.X+radius, r.Min.Y, r.Max.X-radius, r.Max.Y), color)
		for y := r.Min.Y + radius; y < r.Max.Y-radius; y++ {
			c.Disc(r.Min.X+radius, y, radius, color)
			c.Disc(r.Max.X-radius-1, y, radius, color)
		}
	}
	c.Stamp(art.Invader(2)[0], -3, 35, 8, ui.Rose)
	c.Stamp(art.Invader(2)[0], -5, 31, 8, ui.Amber)
	for y := 15; y < 114; y += 4 {
		c.Fill(render.Rect(15, y, 98, 1), ui.Night.WithAlpha(70))
	}
	return c
}
