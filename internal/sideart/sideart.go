// Package sideart paints the cabinet's sides, which show beside the tube on a wide screen.
package sideart

import (
	"image"
	"math"

	xdraw "golang.org/x/image/draw"

	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/ui"
	"upright/render"
)

const (
	usualHeight = 360
	maxWidth    = 2048 // of a texture
	// The widths that a Face can paint.
	narrowestSide, widestSide = 60, 300
	// narrowestBar has room for a card and the bezel.
	narrowestBar = 80
	// leastScale is the screen pixels that a font's pixel needs to be read.
	leastScale = 2
)

// Subject is what the sides are about.
type Subject struct {
	Title  *game.Title   // nil for the cabinet itself
	Rules  *game.RuleSet // nil for no cards
	Labels *controls.Labels
}

func (s Subject) face() *game.Face {
	if s.Title == nil || s.Title.Face == nil {
		return cabinetFace
	}
	return s.Title.Face
}

// Painter keeps the last few sides that faces have painted. Those take several frames to paint,
// and the cards over them change whenever another device is used. The zero value is ready to use.
type Painter struct{ sides map[sideKey]*render.Canvas }

type sideKey struct {
	face  *game.Face
	size  image.Point
	right bool
}

func (p *Painter) side(key sideKey) *render.Canvas {
	const maxSides = 8
	if side := p.sides[key]; side != nil {
		return side
	}
	if p.sides == nil || len(p.sides) == maxSides {
		p.sides = map[sideKey]*render.Canvas{}
	}
	side := render.NewCanvas(key.size.X, key.size.Y)
	side.Clear(key.face.Palette.Dark)
	key.face.PaintSide(side, key.right)
	p.sides[key] = side
	return side
}

// Paint paints a screen of this size, with a bar of this share of its width at each side.
// It leaves room in the bars for the bezel that it returns.
func (p *Painter) Paint(theme *ui.Theme, subject Subject, screen image.Point, bar float64) (*render.Canvas, render.Bezel) {
	size := canvasSize(screen, bar, subject.Rules != nil)
	c := render.NewCanvas(size.X, size.Y)
	barWidth := int(math.Round(bar * float64(c.W)))
	bezelWidth := min(barWidth/10, c.H/24)
	left := render.Rect(0, 0, barWidth-bezelWidth, c.H)
	right := left.Add(image.Pt(c.W-left.Dx(), 0))

	face := subject.face()
	c.Clear(face.Palette.Dark)
	p.paintSide(c, face, left, false)
	p.paintSide(c, face, right, true)
	// It is paint, and must not outshine the tube.
	for _, side := range [...]image.Rectangle{left, right} {
		c.Fill(side, render.Black.WithAlpha(50))
	}
	paintBezelShadow(c, left, right)
	if subject.Rules != nil && barWidth >= narrowestBar {
		printer{theme, face.Palette}.drawCards(c, subject, left, right)
	}
	return c, render.Bezel{
		Width: (bezelWidth*screen.X + c.W - 1) / c.W,
		Paint: render.RGB(0x222228).Mix(face.Palette.Body, 40), Trim: face.Palette.Accent,
	}
}

// canvasSize is of the usual height, unless only finer pixels make room for cards that can still be read.
func canvasSize(screen image.Point, bar float64, hasCards bool) image.Point {
	aspect := float64(screen.X) / float64(screen.Y)
	width := min(math.Round(usualHeight*aspect), maxWidth)
	needed := math.Round(narrowestBar / bar)
	if hasCards && needed > width && needed <= min(float64(screen.X)/leastScale, maxWidth) {
		width = needed
	}
	return image.Pt(int(width), max(int(math.Round(width/aspect)), 1))
}

// paintSide has a face paint at a size that it is made for. The picture is then magnified on a
// fine canvas, cropped in a narrow bar, and kept next to the tube in a wide one.
func (p *Painter) paintSide(c *render.Canvas, face *game.Face, bar image.Rectangle, right bool) {
	zoom := max((c.H+usualHeight/2)/usualHeight, 1)
	seen := image.Pt(min((bar.Dx()+zoom-1)/zoom, widestSide), (c.H+zoom-1)/zoom)
	side := p.side(sideKey{face, image.Pt(max(seen.X, narrowestSide), seen.Y), right})

	to := render.Rect(bar.Min.X, 0, zoom*seen.X, zoom*seen.Y)
	if !right {
		to = to.Add(image.Pt(bar.Dx()-to.Dx(), 0))
	}
	xdraw.NearestNeighbor.Scale(opaque(c), to, opaque(side), render.Rect((side.W-seen.X)/2, 0, seen.X, seen.Y), xdraw.Src, nil)
}

// opaque is a view of a canvas with no transparency, in the format that scales fastest.
func opaque(c *render.Canvas) *image.RGBA { return (*image.RGBA)(c.Image()) }

// paintBezelShadow makes the bezel stand out from the sides.
func paintBezelShadow(c *render.Canvas, left, right image.Rectangle) {
	c.Fill(image.Rect(left.Max.X, 0, right.Min.X, c.H), render.Black)
	for i, alpha := range [...]uint8{150, 95, 55, 25} {
		c.Fill(render.Rect(left.Max.X-1-i, 0, 1, c.H), render.Black.WithAlpha(alpha))
		c.Fill(render.Rect(right.Min.X+i, 0, 1, c.H), render.Black.WithAlpha(alpha))
	}
}
