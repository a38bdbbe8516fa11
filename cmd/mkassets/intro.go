package main

import (
	"bytes"
	"image"
	"image/gif"
	"math"

	"upright/gamestate/game"
	"upright/gamestate/invaders/art"
	"upright/internal/reel"
	"upright/internal/ui"
	"upright/render"
)

// The film is square, and a screen either way up shows its middle. The camera stands still,
// so that a frame stores only what moves.
const (
	filmSize   = 480
	frameDelay = 5 // hundredths of a second
)

// When each event of the film happens, in seconds. video/intro.toml keeps the same times.
const (
	coinDrops  = 0.6
	lightsOn   = 0.9
	rackLeaves = 1.4
	shotFired  = 2.8
	shotLands  = 3.1
	logoFormed = 4.4
	gleamEnds  = 5.4
	filmEnds   = 6.2
)

const (
	rackRows, rackColumns = 3, 7
	rackStep              = 0.4 // seconds
)

// makeIntro films a dark arcade. A coin wakes its cabinets, invaders fly out of the middle
// one, and a shot bursts them into the sign.
func makeIntro() error {
	film := reel.Reel{Tolerance: 6}
	room, logo := newFilmSet(), paintLogo()
	for frame := range int(filmEnds * 100 / frameDelay) {
		now := float64(frame*frameDelay) / 100
		c := room.paint(now, logo)
		switch {
		case now < coinDrops:
			paintCoin(c, now/coinDrops)
		case now < shotLands:
			paintRack(c, now)
			paintShot(c, now)
		case now < logoFormed:
			paintSparks(c, logo, now)
		default:
			paintGleam(c, logo, now)
		}
		film.Add(c, frameDelay)
	}
	var file bytes.Buffer
	if err := gif.EncodeAll(&file, &film.GIF); err != nil {
		return err
	}
	return write("video/intro.gif", file.Bytes())
}

// ease goes smoothly from 0 to 1 between two times.
func ease(now, from, to float64) float64 {
	t := min(max((now-from)/(to-from), 0), 1)
	return t * t * (3 - 2*t)
}

func lerp(from, to int, t float64) int { return from + int(math.Round(float64(to-from)*t)) }

// paintCoin spins it as it arcs into the slot, which it reaches at 1.
func paintCoin(c *render.Canvas, t float64) {
	x := lerp(coinSlot.X+130, coinSlot.X, t)
	y := lerp(coinSlot.Y+20, coinSlot.Y, t) - int(380*t*(1-t))
	radius := lerp(13, 4, t)
	width := int(float64(radius) * math.Abs(math.Cos(2.5*math.Pi*t)))
	c.Glow(x, y, 3*radius, ui.Amber.WithAlpha(90))
	c.Oval(x, y, width+2, radius+1, render.RGB(0x7a3c10))
	c.Oval(x, y, width, radius, render.RGB(0xffe890))
	c.Oval(x+1, y+1, width*3/4, radius*3/4, render.RGB(0xe09820))
	c.Fill(render.Rect(x, y-radius/2, 1+width/5, radius+1), render.RGB(0xffe890))
}

// paintRack flies each invader out of the middle screen, and up to its place on the wall.
func paintRack(c *render.Canvas, now float64) {
	const flight, stagger = 0.6, 0.035
	step := int(now/rackStep + 1e-9)
	for i := range rackRows * rackColumns {
		row, column := i/rackColumns, i%rackColumns-rackColumns/2
		leaves := rackLeaves + stagger*float64(i)
		if now <= leaves {
			continue
		}
		t := ease(now, leaves, leaves+flight)
		x := lerp(middleScreen.X, filmSize/2+36*column, t) + int(float64(40*column)*t*(1-t))
		y := lerp(middleScreen.Y, signY+24*(row-1), t)
		sprite, scale := art.Invader(4 - 2*row)[step%2], lerp(1, 2, t)
		x, y = x-scale*sprite.W/2, y-scale*sprite.H/2
		c.Stamp(sprite, x+scale, y+scale, scale, render.Black)
		c.Stamp(sprite, x, y, scale, [rackRows]render.Color{ui.Cyan, ui.Amber, ui.Rose}[row])
	}
}

func paintShot(c *render.Canvas, now float64) {
	if now < shotFired {
		return
	}
	y := lerp(middleScreen.Y, signY+20, (now-shotFired)/(shotLands-shotFired))
	c.Glow(filmSize/2, y+6, 26, art.Green.WithAlpha(190))
	c.Gradient(render.Rect(filmSize/2-2, y, 4, 26), render.White, art.Green)
}

// paintSparks throws the rack's pixels outwards, and then moves each to a place in the logo.
func paintSparks(c, logo *render.Canvas, now float64) {
	rack := render.NewCanvas(filmSize, filmSize)
	paintRack(rack, shotLands)
	var sources []int
	for i, pixel := range rack.Pix {
		if pixel != 0 && pixel != render.Black {
			sources = append(sources, i)
		}
	}
	c.Glow(filmSize/2, signY+20, 70, render.White.WithAlpha(uint8(220*(1-ease(now, shotLands, shotLands+0.2)))))
	random, corner := game.Rand(3), logoCorner(logo)
	for i, pixel := range logo.Pix {
		if pixel == 0 || pixel == ui.Night {
			continue
		}
		source := sources[random.Below(len(sources))]
		angle := float64(random.Below(628)) / 100
		reach := float64(random.Between(2, 44)) * (1 - math.Exp(5*(shotLands-now)))
		x, y := source%rack.W+int(reach*math.Cos(angle)), source/rack.W+int(reach*math.Sin(angle)/2)
		progress := ease(now, shotLands+0.3+0.4*float64(i%logo.W)/float64(logo.W), logoFormed-0.05)
		// Half of them show late, which halves the noise that the file must hold.
		if random.Below(2) == 0 && progress < 0.9 {
			continue
		}
		c.Plot(lerp(x, corner.X+i%logo.W, progress), lerp(y, corner.Y+i/logo.W, progress), rack.Pix[source].Mix(pixel, uint8(255*progress)))
	}
}

func logoCorner(logo *render.Canvas) image.Point {
	return image.Pt(filmSize/2-logo.W/2, signY-logo.H/2)
}

func paintGleam(c, logo *render.Canvas, now float64) {
	gleam, corner := lerp(-40, logo.W+40, ease(now, logoFormed, gleamEnds)), logoCorner(logo)
	for i, pixel := range logo.Pix {
		if x, y := i%logo.W, i/logo.W; pixel != 0 && pixel != ui.Night && game.Abs(x+y/2-gleam) < 7 {
			c.Plot(corner.X+x, corner.Y+y, render.White.WithAlpha(190))
		}
	}
}
