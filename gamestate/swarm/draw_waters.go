package swarm

import (
	"sync"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// drawWaters paints whichever ideas the sea has.
func (w *world) drawWaters(c *render.Canvas) {
	sea := &w.stage.sea
	if sea.tide.speed != 0 {
		w.drawTide(c)
	}
	for i := range sea.plumes.count {
		w.drawPlume(c, &w.waters.plumes[i])
	}
	for i := range sea.coral.count {
		w.drawCoralHead(c, &w.waters.coral[i], i)
	}
}

// tideStrength is the current as a percentage of its strongest, below 0 to the left.
func (w *world) tideStrength() int { return 100 * int(w.current()) / int(w.stage.sea.tide.speed) }

// drawTide paints streaks that run with the current, and are longer as it is stronger.
func (w *world) drawTide(c *render.Canvas) {
	const streaks, life = 26, 64
	strength := w.tideStrength()
	way := game.Clamp(strength, -1, 1)
	for i := range streaks {
		clock := w.waters.ticks + i*life/streaks
		age, random := clock%life, game.Rand(clock/life*streaks+i)
		x := random.Below(width) + (age-life/2)*strength/60
		y := 40 + i*37%streaks*8 + random.Below(8)
		length := game.Abs(strength) * random.Between(12, 26) / 100
		alpha := min(age, life-age, 16) * 7
		for n := range length {
			along := x - way*n
			c.Plot(along, y+paint.Swing(along+width+9*i, 56, 2), ice.WithAlpha(uint8(alpha*(length-n)/length)))
		}
	}
}

const coralWearSteps = 5

// coralHeads has two shapes of head, each from whole to nearly worn away.
var coralHeads = sync.OnceValue(func() (g [2][coralWearSteps]*render.Canvas) {
	for shape := range g {
		for wear := range g[shape] {
			g[shape][wear] = paintCoralHead(shape, wear)
		}
	}
	return g
})

// paintCoralHead paints branches on a mound, which fill the hit box. With wear they bleach
// and snap one by one, but the mound stays as wide, since it still stops as much.
func paintCoralHead(shape, wear int) *render.Canvas {
	const branches = 7
	living := paint.Ramp{0x200818, 0x882858, 0xc84868, 0xf07878, 0xffc0a0}
	bleached := paint.Ramp{0x141020, 0x504860, 0x847c94, 0xb8b0c0}
	across, down := heads.reach.Pixel()
	f := paint.NewFigure(2*across+9, 2*down+9)
	p := paint.Pen{X: across + 4, Y: down + 4, Flip: shape == 1}
	for _, i := range [branches]int{0, 6, 2, 4, 1, 5, 3} {
		turn := (3*i + 2*shape) % branches // in which it goes
		out := i - branches/2
		root := p.Joint(out*(across-4)/3, down-4, 11*out).Scaled(down * (100 - i%2*22) / 6)
		branch := root.Stroke("M0 0 L0 -4 L-2 -8 M0 -4 L2 -9", 3, 2)
		switch {
		case turn < 2*wear-1:
			f.Plate(root.Stroke("M0 0 L0 -4", 3, 2), bleached, 150)
		case turn < 2*wear+min(wear, 1):
			f.Plate(branch, bleached, 200)
		default:
			f.Plate(branch, living, 160)
			f.Shade(root.Box(-4, -12, 8, 5).Within(branch), 90)
		}
	}
	mound := p.Oval(0, down-2, across, 3).Plus(p.Oval(-4, down-2, 5, 4), p.Oval(5, down-1, 4, 3))
	f.Solid(mound, living[:4])
	for x := 3 - across; x < across-2; x += 3 {
		f.Shade(p.Box(x, down-3+x&1*2, 1, 1), -110)
	}
	f.Dye(mound.Within(p.Box(-across-1, -down, (2*across+2)*wear*wear/20, 3*down)), bleached)
	return f.Canvas()
}

func (w *world) drawCoralHead(c *render.Canvas, head *coralHead, index int) {
	rules, pictures := &w.stage.sea.coral, coralHeads()[index%2]
	x, y := head.at.Pixel()
	if head.health > 0 {
		wear := ((rules.hits-head.health)*(coralWearSteps-1) + rules.hits - 2) / max(rules.hits-1, 1)
		c.Put(pictures[game.Clamp(wear, 0, coralWearSteps-1)], x, y)
		return
	}
	// It grows back as a ghost from the middle outwards, since it stops nothing yet.
	whole := pictures[0]
	grown := rules.regrowTicks - head.regrow
	half := whole.W * grown / (2 * rules.regrowTicks)
	for row := range whole.H {
		for dx := -half + (row+half)%2; dx <= half; dx += 2 {
			if pixel := whole.At(whole.W/2+dx, row); pixel != 0 {
				c.Plot(x+dx, y-whole.H/2+row, pixel.WithAlpha(uint8(60+110*grown/rules.regrowTicks)))
			}
		}
	}
}

var plumeColor = render.RGB(0xe89870)

// plumeBillows is a mask of hot water as wide as a plume, which repeats as a layer does.
var plumeBillows = sync.OnceValue(func() *render.Canvas {
	mask := render.NewCanvas(2*plumes.reach+1, layerHeight)
	mask.Clear(render.White.WithAlpha(30))
	whole := paint.Ink(mask, 0, 0)
	scatterDown(7, layerHeight/3, func(i, y int, random *game.Rand) {
		radius := random.Between(4, 7)
		x := plumes.reach + (i%3-1)*(plumes.reach-radius-random.Below(2))
		puff := paint.Pen{}.Disc(x, y, radius).Within(whole)
		for atX, atY := range puff.Pixels() {
			// Each puff is brightest at its top.
			level := 270 - 105*paint.Distance(atX-x, atY-y+radius)/radius
			mask.Pix[atY*mask.W+atX] = render.White.WithAlpha(paint.Dither(atX, atY, max(level, 51), 51))
		}
	})
	return mask
})

var plumeChimney = sync.OnceValue(func() paint.Cutout {
	return paint.Cut(paintChimney, 56, paint.Pen{Percent: 110})
})

// drawPlume paints a chimney that rises and bubbles, then its jet, and at last its sinking.
func (w *world) drawPlume(c *render.Canvas, jet *plume) {
	const riseTicks, ebbTicks, openTicks = 30, 40, 6
	rules, x := &w.stage.sea.plumes, jet.x.Int()
	left := rules.buildTicks + rules.activeTicks - jet.age
	sunk := max(riseTicks-jet.age, riseTicks-3*left, 0)
	mouth := rules.foot + 2 + (height-rules.foot)*sunk*sunk/(riseTicks*riseTicks)
	plumeChimney().Draw(c, x, mouth)
	tall := rules.foot - rules.top
	if !rules.isActive(jet) {
		for i := range 10 {
			up := (jet.age + 13*i) % 40 * jet.age * tall / (50 * rules.buildTicks)
			c.Ring(x+paint.Swing(jet.age+17*i, 50, 2+up/9), mouth-3-up, 1, plumeColor.WithAlpha(100))
		}
		return
	}
	flowing, mask := jet.age-rules.buildTicks, plumeBillows()
	strength := 50 + 80*min(left, ebbTicks)/ebbTicks
	risen := tall * min(flowing+1, openTicks) / openTicks
	for up := range risen {
		// It flares from the mouth to its full width.
		cut := max(mask.W/2-4-up, 0)
		strip := render.Canvas{W: mask.W - 2*cut, H: 1, Pix: mask.Row(paint.Wrap(3*w.tick/2-up, mask.H))[cut:]}
		color := plumeColor.Mix(steel, uint8(200*up/tall))
		c.Stamp(&strip, x-mask.W/2+cut, rules.foot-up, 1, color.WithAlpha(uint8(strength*min(risen-up+1, 16)/16)))
	}
	c.Glow(x, rules.foot, 11, plumeColor.WithAlpha(uint8(strength)))
}
