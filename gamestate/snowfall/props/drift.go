package props

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

const (
	deepestDrift = 80
	poleSpare    = 11 // how far the pole stands above a full drift
)

var (
	driftFrames = bothWays(2, func(wide int) paint.Cutout { return paintDrift(tile + wide*tile/2) })
	poleSprite  = bothWays(1, paintPole)
)

// Drift paints a snowdrift 32 or 48 wide and up to 80 high, whose bottom left corner is x, y.
// A pole and a dotted outline show how high the wind of its way will build it.
func Drift(c *render.Canvas, x, y, width, height, fullHeight, way int, growing bool, tick int) {
	height = game.Clamp(height, 0, deepestDrift)
	fullHeight = game.Clamp(fullHeight, 0, deepestDrift)
	middle, top := x+width/2, y-height
	dotted(c, render.Rect(x, y-fullHeight, width, fullHeight-height), rampOf(way).Color(4).WithAlpha(220))
	poleX, poleTop := middle-signOf(way)*(width/2-6), y-fullHeight-poleSpare
	drawPennant(c, poleX+signOf(way), poleTop+1, way, tick)
	poleSprite(way, 0).putBetween(c, poleX, poleTop, poleTop-1, top)
	if fullHeight-height >= 11 {
		looseChevron(way, 0).put(c, middle, y-fullHeight+7)
	}
	driftFrames(way, paint.Bit(width > 2*tile)).putBetween(c, middle, top, top, y)
	if growing {
		drawSwirl(c, middle, top, width, signOf(way), tick)
	}
}

// drawSwirl paints flakes that sweep in on the wind, and settle all along the top.
func drawSwirl(c *render.Canvas, middle, top, width, way, tick int) {
	const flakes, flight = 12, 28
	for i := range flakes {
		landing := middle - width/2 + 2 + i*5%flakes*(width-4)/flakes
		togo := paint.Wrap(i*flight/flakes-tick, flight)
		for trail := 3; trail >= 0; trail-- {
			t := togo + trail
			x, y := landing-way*t*t/32, top-2-t*(2*flight-t)*(3+i%4)/256
			size := 1 + paint.Bit(trail == 0)
			c.Fill(render.Rect(x, y, size, size), paint.Faded(render.White, min(40*(flight-togo), 255)-45*trail))
		}
	}
}

func paintPole(int) paint.Cutout {
	const length = deepestDrift + poleSpare
	picture := render.NewCanvas(4, length+1)
	picture.Clear(ink)
	for y := range length {
		lit, dark := rightRamp.Color(3), rightRamp.Color(2)
		if y/4%2 == 1 {
			lit, dark = snow, shade
		}
		picture.Plot(1, y+1, lit)
		picture.Plot(2, y+1, dark)
	}
	return paint.Cutout{Picture: picture, X: -2, Y: -1}
}

// paintDrift paints the deepest drift, from its top. A shallower one shows only the upper part.
func paintDrift(half int) paint.Cutout {
	return cut(deepestDrift+10, func(f *paint.Figure, p paint.Pen) {
		whole := p.Box(-half, 0, 2*half, deepestDrift)
		bank := paint.Where(whole.Bounds(), func(x, y int) bool {
			x, y = x-p.X, y-p.Y
			return x > paint.Noise(3, y, 7)/100-half && x < half-1-paint.Noise(8, y, 6)/86
		}).Within(whole)
		f.Fill(bank.Grown(1).Within(whole), snowRamp, 0)
		f.Paint(bank, snowRamp, func(x, y int) int { return driftLight(x-p.X, y-p.Y, half) })
		f.Shade(bank.Edge(2, 0), -45)
		drawCornice(f, p, half)
		f.Plate(chevron(p, -2, 9), rightRamp, 160)
	})
}

// driftLight is the level of a bank in which the wind has carved ridges. Each has a bright
// crest, and a hollow under it that deepens downwind.
func driftLight(x, y, half int) int {
	const ridge = 15
	along := x + half
	depth := y + along/4 + paint.Swing(along+3*y/2, 46, 3) + ridge
	below, hollow := depth%ridge, 1+along*3/half
	level := 215 - y/2 - along/2
	switch {
	case below == 0 && along > 6:
		return level - 105
	case below < hollow:
		return level - 55
	case below >= ridge-2, paint.Mottle(5, 256*along, 256*y) > 250:
		return level + 45
	}
	return level
}

// drawCornice paints the flat cap, which overhangs on the sheltered side.
func drawCornice(f *paint.Figure, p paint.Pen, half int) {
	whole := p.Box(-half, 0, 2*half, 12)
	lip := p.Box(-half, 0, 2*half, 3).Plus(p.Oval(half-6, 3, 6, 4))
	for x := 5 - half; x < half-8; x += 9 {
		lip = lip.Plus(p.Oval(x, 2, 5, 3))
	}
	lip = lip.Within(whole)
	f.Fill(lip.Moved(0, 2).Within(p.Box(2-half, 0, 2*half-4, 12)), snowRamp, 100)
	f.Fill(lip.Moved(0, 1), snowRamp, 50)
	f.Fill(lip, snowRamp, 255)
	f.Fill(lip.Edge(0, 1), snowRamp, 160)
}
