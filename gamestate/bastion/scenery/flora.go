package scenery

import "upright/gamestate/internal/paint"

// foliage heaps up clumps of leaves, each given as x, y and radius, from back to front.
func foliage(f *paint.Figure, p paint.Pen, ramp paint.Ramp, clumps ...[3]int) {
	var crown paint.Shape
	shapes := make([]paint.Shape, len(clumps))
	for i, c := range clumps {
		rim := p.Disc(c[0], c[1], c[2]+1)
		shapes[i] = p.Disc(c[0], c[1], c[2]).Plus(paint.Where(rim.Bounds(), func(x, y int) bool {
			return rim.Has(x, y) && paint.Mottle(i, x*80, y*100) > 135
		}))
		crown = crown.Plus(shapes[i])
	}
	f.Outline(crown, ramp)
	for i, c := range clumps {
		midX, midY := p.Pixel(c[0], c[1])
		lift := (clumps[0][1]-c[1])*3 - c[0]*2
		radius := shapes[i].Bounds().Dx()/2 + 1
		f.Shade(shapes[i].Moved(1, 1).Within(crown), -34)
		f.Paint(shapes[i], ramp, func(x, y int) int {
			leaf := (paint.Mottle(3, x*100+y*40, y*150) - 128) / 3
			return max(142+lift-((x-midX)*45+(y-midY)*80)/radius+leaf, 40)
		})
	}
}

func oak(leaves paint.Ramp) paint.Drawing {
	return func(f *paint.Figure, p paint.Pen) {
		f.Solid(p.Path("M-5 0 Q-2 -2 -2 -12 L2 -12 Q2 -2 5 0"), timber[:4])
		foliage(f, p, leaves, [3]int{0, -17, 9}, [3]int{8, -14, 5}, [3]int{-8, -14, 6}, [3]int{1, -12, 5}, [3]int{6, -21, 6}, [3]int{-6, -21, 5}, [3]int{-1, -25, 6})
	}
}

func birch(leaves paint.Ramp) paint.Drawing {
	return func(f *paint.Figure, p paint.Pen) {
		f.Plate(p.Box(-1, -14, 2, 14), bone, 200)
		f.Fill(p.Line("M-1 -3 L-1 -3 M0 -6 L0 -6"), bone, 0)
		foliage(f, p, leaves, [3]int{0, -19, 6}, [3]int{4, -14, 4}, [3]int{-3, -15, 5}, [3]int{2, -22, 5}, [3]int{-1, -27, 4})
	}
}

func bush(leaves paint.Ramp, berries uint32) paint.Drawing {
	return func(f *paint.Figure, p paint.Pen) {
		foliage(f, p, leaves, [3]int{0, -5, 4}, [3]int{4, -3, 3}, [3]int{-3, -3, 3})
		f.Flat(p.Line("M-3 -5 L-3 -5 M1 -7 L1 -7 M3 -3 L3 -3 M-1 -2 L-1 -2"), berries)
	}
}

// fir has its boughs laden with snow, unless that ramp is nil.
func fir(needles, load paint.Ramp) paint.Drawing {
	return func(f *paint.Figure, p paint.Pen) {
		f.Plate(p.Box(-1, -5, 3, 5), timber, 90)
		for tier := range 4 {
			q := p.Joint(0, -4-tier*6, 0).Scaled(100 - tier*17)
			bough := q.Symmetric("M0 -15 Q4 -6 11 -1 L7 -1 L6 1 L3 0 L0 2")
			f.Outline(bough, needles)
			f.Paint(bough, needles, func(x, y int) int { return 140 - (x-p.X)*10 + tier*10 + grain(x, y/3)/4 })
			if load != nil {
				heap := q.Path("M0 -15 Q3 -8 7 -4 L3 -5 L1 -2 L-2 -4 L-5 -2 L-9 -2 Q-4 -7 0 -15")
				f.Paint(heap, load, func(x, _ int) int { return 180 - (x-p.X)*18 })
			}
		}
	}
}

var fronds = paint.Ramp{0x1c3428, 0x2c5430, 0x407438, 0x60923e, 0x8cb050}

func palm(f *paint.Figure, p paint.Pen) {
	trunk := p.Stroke("M0 -1 Q-3 -12 2 -24", 4, 3)
	f.Solid(trunk, timber)
	f.Texture(trunk, func(_, y int) int { return -55 * paint.Bit(y%3 == 0) })
	top := p.Joint(2, -24, 0)
	for i, leaf := range []string{"M0 0 Q2 -10 10 -8 Q4 -5 0 1", "M0 0 Q10 -8 15 2 L12 0 L11 2 L8 -1 L6 1", "M0 -1 Q10 -1 9 10 L7 6 L5 6 L4 3"} {
		for j, side := range top.Sides() {
			f.Plate(side.Path(leaf), fronds, 160+j*40-i*22)
		}
	}
	f.Solid(top.Disc(0, 2, 2), timber)
}

func cactus(f *paint.Figure, p paint.Pen) {
	skin := paint.Ramp{0x22362c, 0x3a5a3c, 0x527846, 0x709454, 0x98b06c}
	f.Solid(p.Stroke("M0 -7 Q-6 -6 -6 -14 M0 -10 Q6 -9 6 -17", 3, 3), skin)
	f.Solid(p.Stroke("M0 -2 L0 -20", 5, 5), skin)
	f.Shade(p.Line("M0 -1 L0 -19"), -50)
	f.Flat(p.Box(-1, -23, 2, 2), 0xd06a78)
}

// reeds is a clump of blades, some with heads.
func reeds(blades paint.Ramp, heads uint32) paint.Drawing {
	return func(f *paint.Figure, p paint.Pen) {
		f.Fill(p.Line("M-1 0 Q-2 -4 -5 -6 M2 0 Q2 -4 5 -5 M0 0 L0 -6"), blades, 70)
		f.Fill(p.Line("M-1 0 L-2 -8 M1 0 L2 -10 M-2 0 L-4 -3"), blades, 200)
		f.Flat(p.Box(-3, -10, 2, 3).Plus(p.Box(2, -12, 2, 3)), heads)
	}
}

func snag(bark paint.Ramp) paint.Drawing {
	return func(f *paint.Figure, p paint.Pen) {
		f.Solid(p.Stroke("M0 -2 Q-3 -12 1 -17 L0 -27", 5, 1).Plus(
			p.Stroke("M-1 -10 Q-8 -12 -9 -21 M1 -14 Q7 -15 9 -24", 3, 1),
			p.Line("M-7 -14 L-12 -15 M6 -18 L11 -17 M0 -22 L-4 -25"),
			p.Path("M-6 0 L0 -5 L6 0")), bark)
	}
}

func toadstool(skin paint.Ramp, percent int) paint.Drawing {
	return func(f *paint.Figure, p paint.Pen) {
		p = p.Scaled(percent)
		f.Solid(p.Path("M-4 0 Q-1 -6 -2 -14 L3 -14 Q2 -6 4 0"), paint.Ramp{0x242038, 0x54506c, 0x7c7890, 0xa09cac, 0xb8b4bc})
		f.Plate(p.Oval(0, -13, 10, 2), skin, 60)
		dome := p.Path("M-12 -14 Q-9 -25 0 -25 Q10 -25 12 -14 Q0 -11 -12 -14")
		f.Solid(dome, skin)
		f.Shade(p.Oval(-5, -19, 2, 2).Plus(p.Oval(2, -22, 2, 1), p.Oval(6, -17, 2, 2), p.Oval(0, -16, 1, 1)), 120)
	}
}

func willow(leaves paint.Ramp) paint.Drawing {
	return func(f *paint.Figure, p paint.Pen) {
		f.Solid(p.Path("M-6 0 Q-1 -4 -3 -16 L3 -16 Q1 -4 6 0"), bogwood)
		foliage(f, p, leaves, [3]int{0, -21, 8}, [3]int{8, -19, 5}, [3]int{-8, -19, 5}, [3]int{-1, -25, 6})
		for x := -13; x <= 13; x += 2 {
			top := -23 + x*x/40 + grain(x, 5)/40
			long := 9 + x*x/30 + grain(x, 6)/36
			strand := p.Box(x, top, 1, long)
			f.Fill(strand.Moved(1, 1), leaves, 30)
			f.Paint(strand, leaves, func(_, y int) int { return 130 - x*4 + (p.Y-y)*2 - 45*paint.Bit((y+x)%3 == 0) })
		}
	}
}

func wheat(f *paint.Figure, p paint.Pen) {
	f.Fill(p.Box(-1, -4, 3, 4), straw, 70)
	f.Fill(p.Line("M-1 -1 L-1 -6 M1 -2 L1 -8"), straw, 150)
	f.Fill(p.Line("M-1 -6 L0 -8 M1 -7 L2 -9"), straw, 240)
}

// gourd is a pumpkin or a cabbage.
func gourd(skin paint.Ramp) paint.Drawing {
	return func(f *paint.Figure, p paint.Pen) {
		f.Solid(p.Oval(0, -2, 3, 2), skin)
		f.Shade(p.Line("M0 -3 L0 -1"), -50)
		f.Fill(p.Line("M0 -5 L1 -6"), fronds, 170)
	}
}
