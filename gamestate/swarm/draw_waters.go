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

// paintCoralHead paints lobes that fill the hit box. With wear they shrink and bleach,
// and bare a skeleton that is still as wide, since it still stops as much.
func paintCoralHead(shape, wear int) *render.Canvas {
	living := paint.Ramp{0x1c0820, 0x702458, 0xb04470, 0xd87080, 0xf0a898}
	bleached := paint.Ramp{0x141020, 0x484058, 0x787088, 0xa8a0b0}
	across, down := heads.reach.Pixel()
	f := paint.NewFigure(2*across+7, 2*down+9)
	p := paint.Pen{X: across + 3, Y: down + 4, Flip: shape == 1}
	f.Plate(p.Box(-across+1, 0, 2*across-1, 2), bleached, 150)
	for x := -across + 2; x < across; x += 5 {
		f.Plate(p.Joint(x, 1, x*2).Scaled(100*down/6).Stroke("M0 3 L0 -2 L-1 -5", 2, 2), bleached, 190)
	}
	const lobes = 9
	for i := range lobes {
		turn := (i*4 + 3*shape) % lobes // in which it goes
		if turn < 2*wear {
			continue
		}
		x, y := (across-4)*(i%5*2-4)/4, 4-down-i%2
		if i >= 5 {
			x, y = (across-4)*(i%5*2-3)/4, down-3
		}
		lobe := p.Oval(x, y, 5, 4)
		f.Solid(lobe, living)
		f.Shade(p.Box(x-2, y-1, 1, 1).Plus(p.Box(x+1, y-2, 1, 1), p.Box(x, y+1, 1, 1), p.Box(x+2, y, 1, 1)), -100)
		if turn < 3*wear {
			f.Dye(lobe, bleached)
		}
	}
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
	for y := range mask.H {
		for x := range mask.W {
			out := game.Abs(x - plumes.reach)
			level := loopedMottle(7, x, y+out*out/12, 7, 13) + 70 - 8*out
			if out == plumes.reach {
				level = 200
			}
			mask.Pix[y*mask.W+x] = render.White.WithAlpha(paint.Dither(x, y, max(level, 60), 51))
		}
	}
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
	strength := 50 + 70*min(left, ebbTicks)/ebbTicks
	for up := range tall * min(flowing+1, openTicks) / openTicks {
		// It flares from the mouth to its full width.
		cut := max(mask.W/2-4-2*up, 0)
		strip := render.Canvas{W: mask.W - 2*cut, H: 1, Pix: mask.Row(paint.Wrap(2*w.tick-up, mask.H))[cut:]}
		color := plumeColor.Mix(steel, uint8(200*up/tall))
		c.Stamp(&strip, x-mask.W/2+cut, rules.foot-up, 1, color.WithAlpha(uint8(strength*min(tall-up+2, 16)/16)))
	}
	c.Glow(x, rules.foot, 11, plumeColor.WithAlpha(uint8(strength)))
}
