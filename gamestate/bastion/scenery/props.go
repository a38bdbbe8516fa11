package scenery

import "upright/gamestate/internal/paint"

// boulder is a faceted rock, topped with moss, snow or only light.
func boulder(rock, top paint.Ramp, percent int) paint.Drawing {
	return func(f *paint.Figure, p paint.Pen) {
		p = p.Scaled(percent)
		body := p.Path("M-11 -1 L-10 -9 L-4 -15 L5 -14 L10 -8 L11 -1 L3 1 L-5 1")
		f.Outline(body, rock)
		f.Fill(body, rock, 70)
		f.Fill(p.Path("M-11 -1 L-10 -9 L2 -8 L3 1 L-5 1"), rock, 135)
		f.Fill(p.Path("M-10 -9 L-4 -15 L5 -14 L8 -10 L2 -7 L-4 -7"), top, 205)
		f.Shade(p.Line("M-4 -7 L-5 -3 L-3 0"), -50)
		f.Texture(body, func(x, y int) int { return grain(x/2, y) / 7 })
		f.Plate(p.Path("M6 2 L7 -3 L11 -4 L14 -1 L13 2"), rock, 135)
	}
}

// crag is a peak with a lit face and a shaded one.
func crag(rock, top paint.Ramp) paint.Drawing {
	return func(f *paint.Figure, p paint.Pen) {
		body := p.Path("M-17 0 L-13 -12 L-9 -14 L-2 -32 L3 -27 L6 -18 L10 -20 L18 0 L6 3 L-7 2")
		f.Outline(body, rock)
		f.Fill(body, rock, 70)
		f.Fill(p.Path("M-17 0 L-13 -12 L-9 -14 L-2 -32 L0 -21 L-2 -14 L3 -6 L1 2 L-7 2 M6 -17 L10 -20 L9 -9 L11 -2 L6 -8"), rock, 160)
		f.Shade(p.Path("M-9 -14 L-7 -6 L-9 1 L-4 -5"), -55)
		f.Texture(body, func(x, y int) int { return grain((x+y/3)/2, y/3) / 5 })
		peak := p.Path("M-9 -17 L-2 -34 L12 -24 L12 -15 L8 -16 L4 -19 L1 -16 L-2 -20 L-5 -15").Within(body)
		f.Dye(peak, top)
		f.Shade(peak, 55)
	}
}

// mesa is a stack of weathered strata with a flat top.
func mesa(rock paint.Ramp) paint.Drawing {
	return func(f *paint.Figure, p paint.Pen) {
		body := p.Path("M-17 0 L-13 -8 L-13 -19 L-7 -24 L7 -24 L12 -19 L12 -10 L17 0 L7 3 L-8 3")
		f.Outline(body, rock)
		f.Paint(body, rock, func(x, y int) int {
			return 112 - (x-p.X)*3 + grain(x/3, 1)/5 + grain(2, (y+(x-p.X)*(x-p.X)/60)/2)/5
		})
		top := p.Path("M-13 -19 L-7 -24 L7 -24 L12 -19 L6 -15 L-1 -16 L-7 -15")
		f.Shade(top.Moved(0, 1), -50)
		f.Paint(top, rock, func(x, y int) int { return 208 + grain(x/3, y)/5 })
	}
}

// columns is a cluster of six-sided pillars.
func columns(rock paint.Ramp) paint.Drawing {
	return func(f *paint.Figure, p paint.Pen) {
		for _, c := range [][3]int{{-3, -5, 21}, {5, -4, 15}, {-9, -2, 11}, {-1, 0, 9}, {8, 1, 5}} {
			top := p.Joint(c[0], c[1]-c[2], 0).Path("M-4 -1 L-2 -3 L2 -3 L4 -1 L2 2 L-2 2")
			middle, foot := p.Pixel(c[0], c[1])
			shaft := top.Swept(0, foot-top.Bounds().Max.Y+2)
			f.Outline(shaft, rock)
			f.Paint(shaft, rock, func(x, y int) int { return 92 - (x-middle)/2*32 + grain(middle, y/3)/8 })
			f.Fill(top, rock, 205)
		}
	}
}

func geode(ramp paint.Ramp) paint.Drawing {
	return func(f *paint.Figure, p paint.Pen) {
		shard(f, p.Joint(-3, 0, -25).Scaled(65), ramp)
		shard(f, p.Joint(3, 0, 25).Scaled(55), ramp)
		shard(f, p, ramp)
	}
}

func pillar(rock paint.Ramp) paint.Drawing {
	return func(f *paint.Figure, p paint.Pen) {
		f.Plate(p.Box(-6, -3, 12, 4), rock, 150)
		shaft := p.Path("M-4 -3 L-4 -22 L-1 -23 L1 -19 L4 -18 L4 -3")
		f.Outline(shaft, rock)
		f.Paint(shaft, rock, func(x, y int) int { return 175 - (x-p.X)*14 - x%2*40 - 50*paint.Bit(y%8 == 0) })
	}
}

func ribcage(f *paint.Figure, p paint.Pen) {
	f.Solid(p.Stroke("M-14 -2 Q0 -6 12 -3", 1, 2), bone)
	for i := range 4 {
		f.Solid(p.Joint(4-i*5, 0, 0).Scaled(105-i*14).Stroke("M2 0 Q-4 -6 1 -13", 2, 1), bone)
	}
	f.Solid(p.Path("M8 -1 L9 -8 L15 -8 L21 -3 L20 0"), bone)
	f.Fill(p.Box(12, -6, 3, 2), bone, 0)
}

func stump(f *paint.Figure, p paint.Pen) {
	f.Solid(p.Path("M-5 0 L-3 -5 L3 -5 L5 0"), timber)
	f.Fill(p.Oval(0, -5, 3, 2), timber, 250)
	f.Fill(p.Box(-1, -5, 2, 1), timber, 150)
}

func haystack(f *paint.Figure, p paint.Pen) {
	heap := p.Symmetric("M0 -14 Q8 -11 8 0 L0 1")
	f.Solid(heap, straw)
	f.Texture(heap, func(x, y int) int { return grain(x, y/3) / 4 })
	f.Fill(p.Line("M0 -14 L0 -17"), timber, 90)
}

func lantern(f *paint.Figure, p paint.Pen) {
	f.Solid(p.Stroke("M-2 0 L-3 -15 Q-2 -19 3 -17", 2, 1), bogwood)
	f.Plate(p.Box(2, -15, 3, 4), timber, 0)
	f.Flat(p.Box(2, -15, 3, 4), lamplight)
}

func window(f *paint.Figure, pane paint.Shape) {
	f.Fill(pane.Grown(1), timber, 30)
	f.Flat(pane, lamplight)
	f.Flat(pane.Edge(0, -1), 0xc07c38)
}

// cottage is a half-timbered house with its long side to the viewer.
func cottage(roofing paint.Ramp) paint.Drawing {
	return func(f *paint.Figure, p paint.Pen) {
		f.Plate(p.Box(-13, -13, 26, 13), plaster, 185)
		f.Fill(p.Line("M-13 -13 L-13 -1 L12 -1 L12 -13 M-3 -13 L-3 -1 M6 -12 L11 -2"), timber, 90)
		f.Plate(p.Box(0, -8, 4, 8), timber, 130)
		window(f, p.Box(-9, -8, 3, 4))
		roof := p.Path("M-16 -11 L-12 -25 L12 -25 L16 -11")
		f.Plate(roof, roofing, 165)
		f.Texture(roof, func(x, y int) int { return bricks(x, y, 4, 3) - (x - p.X) })
		f.Plate(p.Box(5, -29, 4, 7), granite, 150)
	}
}
