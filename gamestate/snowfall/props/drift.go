package props

import (
	"fmt"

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
	driftFrames(way, indexOf(width > 2*tile)).putBetween(c, middle, top, top, y)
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
			size := 1 + indexOf(trail == 0)
			c.Fill(render.Rect(x, y, size, size), faded(render.White, min(40*(flight-togo), 255)-45*trail))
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
		// The layers are laid from the bottom, so that each hangs over the one below.
		whole := p.Box(-half, 0, 2*half, deepestDrift)
		f.Fill(p.Box(2-half, 0, 2*half-4, deepestDrift), snowRamp, 100)
		for layer := 6; layer >= 0; layer-- {
			top, inset := 13*layer-6, 1+layer%2
			if layer == 0 {
				inset = 0
			}
			left, right := inset-half, half-inset
			sag := []int{5, -3, 6, -1}[layer%4]
			slab := p.Path(fmt.Sprintf("M%d %d L%d %[2]d Q%[4]d %[5]d %[6]d %[7]d C%[8]d %[9]d %[10]d %[11]d %[12]d %[13]d Q%[14]d %[15]d %[1]d %[2]d",
				left+2, top-6, right-2, right+2, top+14, right-3, top+16,
				half/3, top+15+sag, -half/3, top+13-sag, left+2, top+14, left-2, top+11)).Within(whole)
			f.Fill(slab.Grown(1).Within(whole), snowRamp, 0)
			f.Fill(slab.Moved(0, 1).Minus(slab).Within(p.Box(3-half, 0, 2*half-6, deepestDrift)), snowRamp, 60)
			f.Shade(slab.Moved(0, 3).Minus(slab.Moved(0, 1)).Minus(slab), -45)
			f.Fill(slab, snowRamp, 205-4*layer)
			f.Shade(slab.Edge(0, 2).Plus(slab.Edge(3, 0)), -50)
			f.Shade(slab.Edge(1, 0), -50)
		}
		f.Fill(p.Box(-half, 0, 2*half, 2), snowRamp, 255)
		f.Plate(chevron(p, -2, 4), rightRamp, 160)
	})
}
