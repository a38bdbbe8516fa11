package scenery

import (
	"cmp"
	"image"
	"slices"

	"upright/gamestate/bastion/chart"
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// site is a land while it is being painted.
type site struct {
	*scene
	chart    *chart.Chart
	look     *look
	random   game.Rand
	cover    *render.Canvas
	fromRoad field // in quarters of a pixel
	wet      field // above shore in water
	taken    []bool
	towers   []image.Rectangle // where they may come to stand
	standing []placed
}

// placed is something upright, which is painted after all that stands behind it.
type placed struct {
	paint.Cutout
	foot image.Point
}

var whole = image.Rect(0, 0, width, height)

func newSite(c *chart.Chart, l *look) *site {
	s := &site{
		scene:    &scene{picture: render.NewCanvas(width, height)},
		chart:    c,
		look:     l,
		random:   game.Rand(len(c.Roads[0].Points)),
		cover:    render.NewCanvas(width, height),
		fromRoad: roadField(c),
		taken:    make([]bool, width*height),
	}
	s.wet = s.patch(s.holdsWater)
	for i := range s.taken {
		s.taken[i] = s.fromRoad[i] < roadHalf+8 || s.wet[i] > shore-10
	}
	for _, at := range s.middles(chart.Plot, chart.Hill, chart.Crystal) {
		room := render.Rect(at.X-14, at.Y-35, 28, 50)
		s.towers = append(s.towers, room)
		s.reserve(room)
	}
	for _, at := range s.middles(chart.WallSite) {
		s.reserve(render.Rect(at.X-17, at.Y-19, 34, 38))
	}
	s.reserve(image.Rect(-28, -42, 28, 18).Add(s.base()))
	return s
}

// holdsWater counts the cells where a road crosses a river as part of it.
func (s *site) holdsWater(cell image.Point) bool {
	between := s.chart.At(cell.Add(image.Pt(0, -1))) == chart.Water && s.chart.At(cell.Add(image.Pt(0, 1))) == chart.Water
	return between || s.chart.At(cell) == chart.Water || s.chart.At(cell) == chart.Bridge
}

func pixel(at game.Vec) image.Point { return image.Pt(at.Pixel()) }

func (s *site) base() image.Point {
	points := s.chart.Roads[0].Points
	return pixel(points[len(points)-1])
}

// middles returns the middle of each cell that has one of some letters.
func (s *site) middles(letters ...byte) (places []image.Point) {
	for i, letter := range []byte(s.chart.Ground) {
		if slices.Contains(letters, letter) {
			places = append(places, pixel(chart.Middle(image.Pt(i%chart.Columns, i/chart.Columns))))
		}
	}
	return places
}

// extent is the rectangle around all the cells that have a letter.
func (s *site) extent(letter byte) (r image.Rectangle) {
	for _, at := range s.middles(letter) {
		r = r.Union(image.Rectangle{at, at}.Inset(-chart.CellSize / 2))
	}
	return r
}

func (s *site) reserve(r image.Rectangle) {
	r = r.Intersect(whole)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			s.taken[y*width+x] = true
		}
	}
}

func (s *site) free(r image.Rectangle) bool {
	r = r.Intersect(whole)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		if slices.Contains(s.taken[y*width+r.Min.X:y*width+r.Max.X], true) {
			return false
		}
	}
	return true
}

// clearing reserves the free rectangle whose middle is nearest to x, y. Failing that, it returns
// one outside the picture, so that what was meant for it is not seen.
func (s *site) clearing(x, y, w, h int) image.Rectangle {
	const reach = 60
	best := render.Rect(-width, -height, w, h)
	nearest := 2 * reach
	for dy := -reach; dy <= reach; dy += 3 {
		for dx := -reach; dx <= reach; dx += 3 {
			r := render.Rect(x+dx-w/2, y+dy-h/2, w, h)
			if far := paint.Distance(dx, dy); far < nearest && r.In(whole) && s.free(r) {
				best, nearest = r, far
			}
		}
	}
	s.reserve(best)
	return best
}

func cut(drawing paint.Drawing, percent int) paint.Cutout {
	return paint.Cut(drawing, 62, paint.Pen{Percent: percent})
}

func (p placed) bounds() image.Rectangle {
	return p.Picture.Bounds().Add(p.foot).Add(image.Pt(p.X, p.Y))
}

func (s *site) stand(thing paint.Cutout, foot image.Point) {
	s.standing = append(s.standing, placed{thing, foot})
}

// settle stands a drawing in the nearest room for it, and returns its foot.
func (s *site) settle(drawing paint.Drawing, x, y int) image.Point {
	thing := cut(drawing, 100)
	room := s.clearing(x, y, thing.Picture.W, thing.Picture.H)
	foot := room.Min.Sub(image.Pt(thing.X, thing.Y))
	s.stand(thing, foot)
	return foot
}

// landmarkFoot is the middle of the bottom of the map's L cells.
func (s *site) landmarkFoot() image.Point {
	cells := s.extent(chart.Landmark)
	return image.Pt(middle(cells).X, cells.Max.Y)
}

// landmark stands a drawing at an offset from there, and returns its foot.
func (s *site) landmark(drawing paint.Drawing, dx, dy int) image.Point {
	p := placed{cut(drawing, 100), s.landmarkFoot().Add(image.Pt(dx, dy))}
	s.reserve(p.bounds().Inset(-2))
	s.standing = append(s.standing, p)
	return p.foot
}

func (s *site) paintStanding() { paintInOrder(s.picture, s.standing, s.look.shadow) }

// paintInOrder paints things from back to front, over their shadows.
func paintInOrder(c *render.Canvas, things []placed, shadow render.Color) {
	slices.SortStableFunc(things, func(a, b placed) int { return cmp.Compare(a.foot.Y, b.foot.Y) })
	for _, p := range things {
		w := p.Picture.W
		c.Oval(p.foot.X+p.Picture.H/8, p.foot.Y-1, w/2, min(w/6+1, 6), shadow)
	}
	for _, p := range things {
		p.Draw(c, p.foot.X, p.foot.Y)
	}
}
