package scenery

import (
	"image"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// Stops returns the six places on an overview of this size, in the campaign's order.
func Stops(w, h int) []image.Point {
	if h > w {
		return []image.Point{{52, 220}, {160, 216}, {182, 154}, {66, 152}, {62, 86}, {172, 84}}
	}
	return []image.Point{{42, 92}, {80, 144}, {140, 92}, {186, 144}, {226, 80}, {278, 136}}
}

// Overview paints the campaign's map, on a canvas of 320x240 or 240x320.
func Overview(c *render.Canvas, tick int) { overviews(c).draw(c, tick) }

var overviews = paint.PerScreen(func(w, h int) *scene {
	k := &kingdom{scene: &scene{picture: render.NewCanvas(w, h)}, stops: Stops(w, h), random: game.Rand(w)}
	k.chartTrail()
	k.paintLand()
	k.paintTrail()
	k.raiseLandmarks()
	k.plant()
	paintInOrder(k.picture, k.standing, meadow.shadow)
	k.stirSea()
	return k.scene
})

// kingdom is an overview while it is being painted.
type kingdom struct {
	*scene
	stops    []image.Point
	trail    []image.Point
	standing []placed
	random   game.Rand
}

// inland is about how many pixels a point is from the coast, and negative at sea.
func (k *kingdom) inland(x, y int) int {
	w, h := k.picture.W, k.picture.H
	const corner = 56
	dx := max(corner-min(x, w-x), 0)
	dy := max(corner-min(y-32, h-48-y), 0)
	return corner + 8 - paint.Distance(dx, dy) - paint.Cloud(21, (x+64)*9, (y+64)*9)/7
}

// region is the look of the stop that is nearest, give or take a ragged border.
func (k *kingdom) region(x, y int) *look {
	x, y = x+(paint.Cloud(22, x*9, y*9)-128)/5+grain(x, y)/50, y+(paint.Cloud(25, x*9, y*9)-128)/5+8
	nearest, best := 0, width
	for i, stop := range k.stops {
		if far := paint.Distance(x-stop.X, y-stop.Y); far < best {
			nearest, best = i, far
		}
	}
	return campaign[nearest]
}

// fromRiver is how far a point is from the river, which runs to the sea beside Millford.
func (k *kingdom) fromRiver(x, y int) int {
	ford := k.stops[1]
	spring := paint.Distance(x-ford.X+22, (y-ford.Y+36)*3/2) - 5
	if y < ford.Y-36 {
		return spring
	}
	return min(spring, game.Abs(x-ford.X+23+paint.Swing(y, 46, 2))-(y-ford.Y+36)/26)
}

func (k *kingdom) paintLand() {
	for y := range k.picture.H {
		row := k.picture.Row(y)
		for x := range row {
			row[x] = k.colorAt(x, y)
		}
	}
}

func (k *kingdom) colorAt(x, y int) render.Color {
	const cliff = 6
	inland := k.inland(x, y)
	if inland <= 0 {
		below := k.inland(x, y-cliff)
		switch {
		case below > 0:
			return sandstone.Cel(70 + grain(x/2, y/6)/4 + inland*6)
		case max(below, inland) > -2:
			return pond.Color(4)
		}
		return pond.Cel(max(150+max(below, inland)*8, 54) + (paint.Mottle(4, x*22, y*130)-128)/5)
	}
	l := k.region(x, y)
	switch river := k.fromRiver(x, y); {
	case river < 2:
		return pond.Color(3 + paint.Bit(grain(x/2, y) > 80))
	case river == 2:
		return l.ground.Color(0)
	case inland == 1:
		return l.ground.Color(6)
	}
	return l.ground.Cel(l.relief(x*2, y*2) + 12)
}

// trailOf winds through the stops, and keeps in front of their landmarks.
func trailOf(w, h int) string {
	if h > w {
		return "M52 220 C90 240 120 216 160 216 C222 222 226 160 182 154 C130 176 120 150 66 152 C14 150 20 92 62 86 C110 116 130 96 172 84"
	}
	return "M42 92 C30 120 40 152 80 144 C126 146 104 100 140 92 C160 104 142 150 186 144 C230 140 200 100 226 80 C244 100 220 148 278 136"
}

func (k *kingdom) chartTrail() {
	for _, p := range (paint.Pen{}).Along(trailOf(k.picture.W, k.picture.H), 1) {
		k.trail = append(k.trail, image.Pt(p.X, p.Y))
	}
}

func (k *kingdom) paintTrail() {
	for pass, color := range []render.Color{meadow.road.Color(1), meadow.road.Color(5)} {
		for _, at := range k.trail {
			k.picture.Disc(at.X, at.Y+1-pass, 3-pass, color)
		}
		for _, at := range k.stops {
			k.picture.Oval(at.X, at.Y+2-pass, 11-pass, 8-2*pass, color)
		}
	}
	for i := 0; i < len(k.trail); i += 4 {
		k.picture.Plot(k.trail[i].X, k.trail[i].Y, meadow.road.Color(2))
	}
}

// raiseLandmarks stands each land's landmark behind its stop.
func (k *kingdom) raiseLandmarks() {
	still := func(f *paint.Figure, p paint.Pen) { mammoth(f, p, 0) }
	for i, drawing := range []paint.Drawing{windmill, watermill, colossus, witchHut, still, volcano} {
		percent := [...]int{55, 55, 62, 55, 64, 74}[i]
		k.standing = append(k.standing, placed{cut(drawing, percent), k.stops[i].Add(image.Pt(0, -9))})
	}
	k.life = append(k.life,
		cycle(k.stops[0].Add(image.Pt(0, -31)), 10, 8, func(n int) paint.Cutout { return paint.Cut(sails, 30, paint.Pen{Percent: 52, Degrees: n * 9}) }),
		cycle(k.stops[1].Add(image.Pt(-15, -14)), 5, 9, func(n int) paint.Cutout { return paint.Cut(millWheel, 16, paint.Pen{Percent: 50, Degrees: -n * 9}) }),
		smoke(k.stops[3].Add(image.Pt(7, -36)), 2, willowLeaves.Color(5)),
		smoke(k.stops[5].Add(image.Pt(0, -37)), 4, basalt.Color(5)))
}

func (k *kingdom) plant() {
	kinds := map[*look][]paint.Cutout{}
	for _, l := range campaign {
		kinds[l] = sizes(l.tall, 46)
	}
	landmarks := k.standing
	var feet []image.Point
	for range 3000 {
		at := image.Pt(k.random.Below(k.picture.W), k.random.Below(k.picture.H))
		l := k.region(at.X, at.Y)
		switch {
		case k.inland(at.X, at.Y) < 4, k.fromRiver(at.X, at.Y) < 8:
		case paint.Mottle(3, at.X*12, at.Y*12) < 60+50*paint.Bit(l.sparse):
		case crowded(feet, at, 8), crowded(k.trail, at.Add(image.Pt(0, -5)), 12), crowded(k.stops, at.Add(image.Pt(0, -9)), 24):
		default:
			p := placed{kinds[l][k.random.Below(len(kinds[l]))], at}
			if !overlapsAny(landmarks, p.bounds()) {
				feet = append(feet, at)
				k.standing = append(k.standing, p)
			}
		}
	}
}

func (k *kingdom) stirSea() {
	var waves []image.Point
	for range 260 {
		at := image.Pt(k.random.Below(k.picture.W), k.random.Below(k.picture.H))
		if k.inland(at.X, at.Y-6) < -7 && k.inland(at.X, at.Y+10) < -3 {
			waves = append(waves, at)
		}
	}
	k.life = append(k.life, func(c *render.Canvas, tick int) {
		for i, at := range waves {
			color := paint.Faded(pond.Color(4), 60+paint.Swing(tick+i*41, 240, 90))
			x := at.X + paint.Swing(tick+i*41+60, 240, 2)
			c.Line(x-3, at.Y, x, at.Y-1, color)
			c.Line(x+1, at.Y-1, x+3, at.Y, color)
		}
	})
}
