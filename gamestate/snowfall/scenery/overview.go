package scenery

import (
	"image"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// trails is where each stop lies across its page, from the middle of a wide one.
var trails = [mountains][stages]int{
	Hearth: {-104, -44, 30, 72, 12, -36, 22, -4},
	Mill:   {112, 44, -36, -84, -22, 46, 4, -26},
	Crag:   {-116, -70, -8, 58, 104, 56, 4, -34},
	Tooth:  {-84, -16, 52, 8, -30, 20, -12, 12},
}

// Stops returns where the stages lie on a page of that size, from the foot to the summit.
func (m Mountain) Stops(w, h int) []image.Point {
	stops := m.stops(w, h)
	return stops[:]
}

func (m Mountain) stops(w, h int) (stops [stages]image.Point) {
	foot, summit := h-80, 46
	for i, across := range trails[m.known()] {
		stops[i] = image.Pt(w/2+across*w/screenWidth, foot+(summit-foot)*i/(stages-1))
	}
	return stops
}

// page is a mountain's page of the map.
type page struct {
	*render.Canvas // while it is being painted
	stops          [stages]image.Point
	foot           int // the row on which the mountain stands
	still          *picture
	movers         []mover
}

var pageOf = perMountain(func(m Mountain) func(c *render.Canvas) *page {
	return paint.PerScreen(func(w, h int) *page {
		p := &page{stops: m.stops(w, h), foot: h - 70}
		[...]func(*page, int, int){paintHearthPage, paintMillPage, paintCragPage, paintToothPage}[m](p, w, h)
		p.paintTrail()
		p.still = keep(p.Canvas)
		p.Canvas = nil
		return p
	})
})

// Overview covers the canvas with the mountain's page of the map.
func (m Mountain) Overview(c *render.Canvas, tick int) {
	p := pageOf(m)(c)
	p.still.cover(c)
	drawMovers(c, p.movers, tick)
}

func drawMovers(c *render.Canvas, movers []mover, tick int) {
	for i, mover := range movers {
		mover.draw(c, mover.at, render.RGB(mover.color), 1, max(tick, 0)+97*i)
	}
}

// trail returns points along the way, a few pixels apart. It sags between stops, like a mountain path.
func (p *page) trail() (dots []image.Point) {
	last := p.stops[0]
	for i, from := range p.stops[:stages-1] {
		leg := p.stops[i+1].Sub(from)
		for t := range 256 {
			at := from.Add(image.Pt(leg.X*t/255, leg.Y*t/255+paint.Swing(t, 256, 3)+t*(255-t)/4000))
			if paint.Distance(at.X-last.X, at.Y-last.Y) >= 5 {
				dots = append(dots, at)
				last = at
			}
		}
	}
	return dots
}

func (p *page) paintTrail() {
	for _, dot := range p.trail() {
		p.Fill(render.Rect(dot.X-1, dot.Y-2, 2, 4), render.RGB(0x502838))
		p.Fill(render.Rect(dot.X-2, dot.Y-1, 4, 2), render.RGB(0x502838))
		p.Fill(render.Rect(dot.X-1, dot.Y-1, 2, 2), render.RGB(0xffe8b0))
	}
}

// plant calls do at scattered places in a shape, from the back, and keeps the trail clear.
func (p *page) plant(within paint.Shape, apart int, do func(x, y int)) {
	trail := p.trail()
	random := game.Rand(apart)
	for y := 0; y < p.H; y += apart/2 + 1 {
	places:
		for x := random.Below(apart); x < p.W; x += random.Between(apart/2, 2*apart) {
			if !within.Has(x, y) {
				continue
			}
			for _, dot := range trail {
				if game.Abs(dot.X-x) < 7 && game.Abs(dot.Y-y+5) < 9 {
					continue places
				}
			}
			do(x, y+random.Below(3))
		}
	}
}
