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

// The film is square, so that it suits a screen either way up.
const (
	filmSize   = 240
	frameDelay = 5 // hundredths of a second
)

// When each event of the film happens, in seconds. video/intro.toml keeps the same times.
const (
	coinDrops  = 0.6
	lightsOn   = 0.9
	zoomStarts = 1.4
	shotFired  = 2.8
	shotLands  = 3.1
	logoFormed = 4.4
	fadeStarts = 5.7
	filmEnds   = 6.2
)

// glass is where the cabinet's screen is, in the first frame.
var glass = render.Rect(90, 72, 60, 60)

func makeIntro() error {
	var film reel.Reel
	logo, marquee := paintLogo(), paintMarquee()
	for frame := range int(filmEnds * 100 / frameDelay) {
		now := float64(frame*frameDelay) / 100
		c := zoom(paintCabinet(now, marquee), paintScreen(now, logo), ease(now, zoomStarts, shotFired))
		c.Fill(c.Bounds(), render.Black.WithAlpha(uint8(255*max(1-ease(now, 0, 0.4), ease(now, fadeStarts, filmEnds)))))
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

// zoom moves in on the glass until, at 1, it fills the frame.
func zoom(room, screen *render.Canvas, t float64) *render.Canvas {
	size := int(math.Round(float64(glass.Dx()) * math.Pow(filmSize/float64(glass.Dx()), t)))
	grown := float64(size-glass.Dx()) / float64(filmSize-glass.Dx())
	at := render.Rect(lerp(glass.Min.X, 0, grown), lerp(glass.Min.Y, 0, grown), size, size)
	c := render.NewCanvas(filmSize, filmSize)
	for i := range c.Pix {
		from := func(place, origin, corner int) int {
			return corner + int(math.Floor(float64((place-origin)*glass.Dx())/float64(size)))
		}
		c.Pix[i] = render.Black | room.At(from(i%c.W, at.Min.X, glass.Min.X), from(i/c.W, at.Min.Y, glass.Min.Y))
	}
	c.Shrink(screen, at)
	return c
}

// paintCabinet paints the machine from the front, in a dark room.
func paintCabinet(now float64, marquee *render.Canvas) *render.Canvas {
	c := render.NewCanvas(filmSize, filmSize)
	c.Clear(render.Black)
	lit := ease(now, lightsOn, lightsOn+0.25)
	for ring := range 9 {
		c.Oval(120, 100, 116-7*ring, 98-6*ring, ui.Dusk.WithAlpha(uint8(12+30*lit)))
		c.Oval(120, 222, 108-6*ring, 15-ring, ui.Edge.WithAlpha(uint8(8+14*lit)))
	}
	body, shadow := render.RGB(0x241a54), render.RGB(0x100a2c)
	c.Polygon(ui.Rose, 72, 16, 168, 16, 168, 58, 164, 66, 164, 136, 176, 160, 176, 170, 167, 176, 167, 226, 73, 226, 73, 176, 64, 170, 64, 160, 76, 136, 76, 66, 72, 58)
	c.Fill(render.Rect(75, 18, 90, 40), shadow)
	c.Shrink(marquee, render.Rect(76, 20, 88, 36))
	c.Polygon(body, 75, 58, 165, 58, 161, 66, 79, 66)
	c.Gradient(render.Rect(79, 66, 82, 72), shadow, body)
	c.Frame(glass.Inset(-2), ui.Edge)
	c.Fill(glass.Inset(-1), render.Black)

	c.Polygon(ui.Edge, 79, 138, 161, 138, 173, 160, 67, 160)
	c.Polygon(ui.Cyan.Mix(ui.Edge, 120), 70, 155, 170, 155, 171, 157, 69, 157)
	c.Gradient(render.Rect(67, 160, 106, 10), body, shadow)
	c.Oval(97, 149, 7, 2, shadow)
	c.Fill(render.Rect(96, 140, 2, 10), ui.Dim)
	c.Disc(97, 138, 4, art.Red)
	c.Disc(96, 137, 1, ui.Ink)
	for i, color := range []render.Color{ui.Amber, ui.Cyan, art.Green} {
		c.Oval(122+13*i, 149, 4, 2, shadow)
		c.Oval(122+13*i, 147, 4, 2, color)
	}

	c.Polygon(shadow, 67, 170, 173, 170, 164, 176, 76, 176)
	c.Gradient(render.Rect(76, 176, 88, 50), body, shadow)
	c.Fill(render.Rect(103, 182, 34, 36), shadow)
	c.Frame(render.Rect(102, 181, 36, 38), ui.Dim)
	c.Fill(c.Bounds(), render.Black.WithAlpha(uint8(140*(1-lit))))
	for _, x := range []int{108, 123} {
		c.Fill(render.Rect(x, 186, 9, 12), render.RGB(0xff7030))
		c.Fill(render.Rect(x+4, 188, 1, 8), shadow)
		c.Frame(render.Rect(x, 205, 9, 8), ui.Edge)
	}
	if t := now / coinDrops; t < 1 {
		// The coin spins as it arcs into the slot.
		x, y := lerp(205, 127, t), lerp(150, 192, t)-int(200*t*(1-t))
		width := int(5 * math.Abs(math.Cos(2.5*math.Pi*t)))
		c.Oval(x, y, width+1, 6, render.RGB(0xb06818))
		c.Oval(x, y, width, 5, ui.Amber)
	}
	return c
}

// paintScreen paints what the cabinet shows: invaders, which burst into the logo.
func paintScreen(now float64, logo *render.Canvas) *render.Canvas {
	c := render.NewCanvas(filmSize, filmSize)
	c.Clear(render.Black)
	logoAt := image.Pt((filmSize-logo.W)/2, (filmSize-logo.H)/2)
	switch {
	case now < lightsOn:
	case now < shotLands:
		c.Blit(paintRack(now), 0, 0)
		c.Stamp(art.Sprites["cannon"][0], lerp(20, 103, ease(now, zoomStarts, shotFired)), 204, 2, art.Green)
		if now >= shotFired {
			c.Fill(render.Rect(119, lerp(196, 118, (now-shotFired)/(shotLands-shotFired)), 2, 10), render.White)
		}
	case now < logoFormed:
		paintSparks(c, paintRack(shotLands), logo, logoAt, now)
	default:
		c.Blit(logo, logoAt.X, logoAt.Y)
		gleam := lerp(-40, logo.W+40, ease(now, logoFormed, fadeStarts))
		for i, pixel := range logo.Pix {
			if x, y := i%logo.W, i/logo.W; pixel != 0 && pixel != ui.Night && max(x+y/2-gleam, gleam-x-y/2) < 7 {
				c.Plot(logoAt.X+x, logoAt.Y+y, render.White.WithAlpha(190))
			}
		}
	}
	return c
}

func paintRack(now float64) *render.Canvas {
	c := render.NewCanvas(filmSize, filmSize)
	step := int(now/0.4 + 1e-9)
	for row, tint := range []render.Color{ui.Cyan, ui.Amber, ui.Rose} {
		for column := range 5 {
			c.Stamp(art.Invader(4 - 2*row)[step%2], 4+4*step+36*column, 44+28*row, 2, tint)
		}
	}
	return c
}

// paintSparks throws the rack's pixels outwards, and then moves each to a place in the logo.
func paintSparks(c, rack, logo *render.Canvas, logoAt image.Point, now float64) {
	var sources []int
	for i, pixel := range rack.Pix {
		if pixel != 0 {
			sources = append(sources, i)
		}
	}
	random := game.Rand(3)
	for i, pixel := range logo.Pix {
		if pixel == 0 || pixel == ui.Night {
			continue
		}
		source := sources[random.Below(len(sources))]
		angle := float64(random.Below(628)) / 100
		reach := float64(random.Between(4, 70)) * (1 - math.Exp(5*(shotLands-now)))
		x, y := source%rack.W+int(reach*math.Cos(angle)), source/rack.W+int(reach*math.Sin(angle))
		progress := ease(now, shotLands+0.3+0.4*float64(i%logo.W)/float64(logo.W), logoFormed-0.05)
		c.Plot(lerp(x, logoAt.X+i%logo.W, progress), lerp(y, logoAt.Y+i/logo.W, progress), rack.Pix[source].Mix(pixel, uint8(255*progress)))
	}
}
