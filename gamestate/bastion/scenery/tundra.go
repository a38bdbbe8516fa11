package scenery

import (
	"image"

	"upright/gamestate/bastion/chart"
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

var (
	coldRock    = paint.Ramp{0x20243c, 0x384260, 0x505c7c, 0x6c7894, 0x8c98ac, 0xacb6c4}
	coldNeedles = paint.Ramp{0x142434, 0x1c3844, 0x264e52, 0x346660, 0x4c8070}
	fur         = paint.Ramp{0x24181e, 0x442a26, 0x623c2c, 0x805236, 0x9c6c44}
)

var tundra = look{
	ground:   paint.Ramp{0x5c7098, 0x7086ac, 0x849aba, 0x96aac6, 0xa6b8d0, 0xb6c6da, 0xc8d6e4},
	road:     paint.Ramp{0x343650, 0x4c4c64, 0x646076, 0x787284, 0x888292, 0x9494a8},
	mud:      mire,
	water:    ice,
	stone:    paint.Ramp{0x242434, 0x48444e, 0x6a6266, 0x8a807c, 0xa89e94, 0xc0b8ac},
	shadow:   render.RGBA(36, 48, 104, 64),
	relief:   snowfield,
	frozen:   true,
	tall:     []paint.Drawing{fir(coldNeedles, snow), fir(coldNeedles, snow), crag(coldRock, snow), fir(coldNeedles, snow), fir(coldNeedles, snow), boulder(coldRock, snow, 90)},
	low:      []paint.Drawing{boulder(coldRock, snow, 44), boulder(coldRock, snow, 32), reeds(timber, 0xa04038), bush(snow, 0xa04038)},
	blossoms: paint.Ramp{0xc8d6e4, 0xd6e2ee},
	dress:    dressTundra,
}

func dressTundra(s *site) {
	foot := s.landmarkFoot().Add(image.Pt(-16, 18))
	s.reserve(image.Rect(-24, -36, 33, 3).Add(foot))
	s.picture.Oval(foot.X, foot.Y-1, 22, 4, s.look.shadow)
	s.life = append(s.life, cycle(foot, 8, 22, func(n int) paint.Cutout {
		return paint.Cut(func(f *paint.Figure, p paint.Pen) { mammoth(f, p, paint.Swing(n, 8, 14)) }, 38, paint.Pen{})
	}))
	s.vaultTunnel()
	home := s.settle(cottage(snow), 260, 290)
	s.glow(home, 28, lamplight)
	s.life = append(s.life, smoke(home.Add(image.Pt(7, -30)), 3, snow.Color(4)))
	s.roam("fox", 150, 230, 20, 3)
	s.roam("fox", 400, 190, 24, 3)
	s.fringe(geode(ice), 500)
	for _, at := range s.afloat(5) {
		s.life = append(s.life, glint(at, ice.Color(5)))
	}
	flake := render.NewCanvas(2, 2)
	flake.Clear(render.White)
	s.weather = append(s.weather,
		specks(paint.Specks{Count: 90, DX: -4, DY: 7, Sway: 5}, render.RGB(0xecf2f8)),
		falling([]*render.Canvas{flake}, 26, snow[4:]))
}

// vaultTunnel roofs the covered road with clear ice, on ribs that are capped with snow.
func (s *site) vaultTunnel() {
	cells := s.extent(chart.Cover)
	span := image.Rect(cells.Min.X, 0, cells.Max.X, cells.Max.Y+24)
	floor := paint.Where(span, func(x, y int) bool { return s.fromRoad.at(x, y) < roadHalf+12 })
	for x, y := range floor.Pixels() {
		s.picture.Plot(x, y, ice.Color(0).WithAlpha(130))
	}
	shell := floor.Swept(0, -9)
	// Peaks behind it make it a way through the mountain.
	for i, x := range []int{4, 28, 50, 72} {
		s.stand(cut(crag(coldRock, snow), 95+i%3*15), image.Pt(span.Min.X+x, cells.Min.Y+18+i*i))
	}
	f := paint.NewFigure(span.Max.X+12, span.Max.Y+8)
	for x, y := range floor.Edge(0, 1).Pixels() {
		if (x-span.Min.X)%16 != 2 {
			continue
		}
		top := y
		for shell.Has(x, top) {
			top--
		}
		rib := paint.Pen{X: x, Y: y, Percent: (y - top) * 100 / 36}
		f.Solid(rib.Stroke("M0 0 Q-2 -10 -3 -19", 6, 1).Plus(rib.Stroke("M0 -35 Q-3 -28 -3 -17", 7, 2)), ice)
	}
	ridge := shell.Edge(0, -1)
	for x, y := range ridge.Pixels() {
		f.Fill(paint.Pen{X: x, Y: y}.Box(0, 0, 1, 4+game.Abs(grain(x, 3))/14*(x%2)), ice, 215)
	}
	heap := ridge.Grown(2)
	for x, y := range ridge.Pixels() {
		if x%7 == 0 {
			heap = heap.Plus(paint.Pen{X: x, Y: y}.Oval(0, grain(x, 2)/60, 6, 4))
		}
	}
	f.Solid(heap, snow)
	for x, y := range floor.Edge(0, 1).Pixels() {
		if x%9 == 3 {
			boulder(coldRock, snow, 44+grain(x, 0)/14)(f, paint.Pen{X: x, Y: y + 4})
		}
	}
	for x, y := range shell.Pixels() {
		s.cover.Pix[y*width+x] = ice.Cel(glaze(x, y) + 40).WithAlpha(92)
	}
	s.cover.Blit(f.Canvas(), 0, 0)
	s.reserve(image.Rect(span.Min.X-4, cells.Min.Y, span.Max.X+4, cells.Max.Y+12))
}

// mammoth faces right, with its trunk swung by so many degrees.
func mammoth(f *paint.Figure, p paint.Pen, swing int) {
	f.Plate(p.Box(-11, -12, 5, 11).Plus(p.Box(8, -12, 5, 11)), fur, 60)
	body := p.Path("M-20 -9 Q-23 -26 -8 -27 Q4 -35 10 -27 L11 -9 L6 -7 L6 0 L0 0 L-1 -7 L-4 -9 L-7 -7 L-11 -9 L-12 0 L-18 0")
	f.Solid(body, fur)
	f.Texture(body, func(x, y int) int { return grain(x, y/4) / 3 })
	f.Dye(p.Path("M-20 -22 L-8 -32 L8 -34 L6 -28 L0 -26 L-4 -27 L-9 -23 L-14 -24").Within(body), snow)
	head := p.Oval(13, -24, 7, 8).Plus(p.Joint(17, -21, swing).Stroke("M0 0 Q4 8 1 14 Q1 18 5 16", 6, 2))
	f.Solid(head, fur)
	f.Solid(p.Oval(8, -23, 2, 4), fur)
	f.Fill(p.Box(15, -25, 2, 2), fur, 0)
	f.Flat(p.Box(15, -25, 1, 1), 0xe0d6bc)
	f.Solid(p.Stroke("M14 -17 Q19 -8 27 -13 Q30 -16 28 -21", 3, 1), bone)
}
