package props

import (
	"image"
	"sync"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

const (
	billowLobes = 7
	billowPoses = 6 // in the turn from one lobe to the next
	massSize    = 128
)

var billowRadii = [...]int{8, 12, 16}

// billows is the stuff of an avalanche or a storm cloud.
type billows struct {
	rolling func(size, pose int) *sprite
	sunken  func(pose int) *sprite
	mass    func() *render.Canvas // repeats in both directions
}

// newBillows takes the material of the billows that roll, and of the mass behind them.
func newBillows(near, far paint.Ramp, sun image.Point) billows {
	return billows{
		rolling: frames(len(billowRadii), billowPoses, func(size, pose int) paint.Cutout {
			return paintBillow(billowRadii[size], pose, near, sun)
		}),
		sunken: strip(billowPoses, func(pose int) paint.Cutout { return paintBillow(14, pose, far, sun) }),
		mass:   sync.OnceValue(func() *render.Canvas { return paintMass(far, sun) }),
	}
}

// roll paints one billow, which turns clockwise.
func (b billows) roll(c *render.Canvas, x, y, size, tick int) {
	b.rolling(size, cycle(tick, 3, billowPoses)).put(c, x, y)
}

// boil paints a billow in the colours of the mass, which keeps the depths moving.
func (b billows) boil(c *render.Canvas, x, y, tick int) {
	b.sunken(cycle(tick, 4, billowPoses)).put(c, x, y)
}

// fill covers a rectangle with the mass, one of whose corners is at origin.
func (b billows) fill(c *render.Canvas, r image.Rectangle, origin image.Point) {
	r = r.Intersect(c.Bounds())
	mass := b.mass()
	start := paint.Wrap(r.Min.X-origin.X, massSize)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		from, to := mass.Row(paint.Wrap(y-origin.Y, massSize)), c.Row(y)[r.Min.X:r.Max.X]
		to = to[copy(to, from[start:]):]
		for len(to) > 0 {
			to = to[copy(to, from):]
		}
	}
}

func paintBillow(radius, pose int, ramp paint.Ramp, sun image.Point) paint.Cutout {
	return cut(radius+2, func(f *paint.Figure, p paint.Pen) {
		lump := func(x, y, size int) paint.Shape {
			shape := fine(p).Disc(x, y, 3*size)
			for lobe := range billowLobes {
				q := fine(p).Joint(x, y, 360*(lobe*billowPoses+pose)/(billowLobes*billowPoses))
				shape = shape.Plus(q.Disc(0, 10*size/4, 6*size/4))
			}
			return shape
		}
		whole := lump(0, 0, radius)
		// Only the lit side has a line, so that billows merge behind and stand out in front.
		f.Fill(whole.Moved(sun.X, 0).Plus(whole.Moved(0, sun.Y)), ramp, 0)
		f.Fill(whole, ramp, 100)
		f.Fill(whole.Within(lump(sun.X*radius*2/3, sun.Y*radius*2/3, radius)), ramp, 150)
		f.Fill(whole.Within(lump(sun.X*radius*3/2, sun.Y*radius*3/2, radius*5/6)), ramp, 200)
		f.Fill(whole.Edge(sun.X, 2*sun.Y).Within(lump(sun.X*2*radius, sun.Y*2*radius, radius)), ramp, 255)
	})
}

func paintMass(ramp paint.Ramp, sun image.Point) *render.Canvas {
	const cells = 7
	var lumps [4]paint.Cutout
	for i := range lumps {
		lumps[i] = paintBillow(11+2*i, i, ramp, sun)
	}
	mass := render.NewCanvas(massSize, massSize)
	mass.Clear(ramp.Color(1))
	random := game.Rand(3)
	for n := range cells * cells {
		// Taking the cells out of order keeps the lumps from lying like scales.
		cell := n * 19 % (cells * cells)
		x := cell%cells*massSize/cells + random.Between(-5, 5)
		y := cell/cells*massSize/cells + random.Between(-5, 5)
		lump := lumps[random.Below(len(lumps))]
		for repeat := range 9 {
			lump.Draw(mass, x+(repeat%3-1)*massSize, y+(repeat/3-1)*massSize)
		}
	}
	return mass
}

// along calls do for each of a line of things that can be seen between 0 and length. They are
// spacing apart, with the first at origin. Each keeps its number, from 0 to 255, as it goes by.
func along(origin, spacing, length int, do func(place, number int)) {
	const margin = 24
	first := paint.Wrap(origin+margin, spacing) - margin
	for place := first; place < length+margin; place += spacing {
		random := game.Rand(((place-origin)/spacing + spacing*1000) & 0xfffff)
		do(place, random.Below(256))
	}
}

// churn goes between -size and size, out of step for each number.
func churn(tick, number, size int) int {
	period := 44 + number%23
	return paint.Swing(paint.Wrap(tick+number, period), period, size)
}

// shardFrames are spikes of ice, whose tips are at the origin. The first row points up, and the
// second to the right.
var shardFrames = frames(2, 3, func(rightward, lean int) paint.Cutout {
	return cut(22, func(f *paint.Figure, p paint.Pen) {
		q := p.Joint(0, 0, 90*rightward+22*(lean-1))
		shard := q.Path("M0 -1 L4 14 L0 19 L-4 14")
		f.Outline(shard, iceRamp)
		f.Fill(shard, iceRamp, 150)
		f.Fill(shard.Within(q.Box(-5, -1, 5, 20)), iceRamp, 245)
	})
})
