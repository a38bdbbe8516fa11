package drift

import (
	"upright/gamestate/drift/props"
	"upright/gamestate/game"
	"upright/render"
)

// isBroad is true of a fixture that shows well enough round the edges of a hint. Only a whirlpool's
// eye can hurt, and that is placed clear of the hints.
func (k fixtureKind) isBroad() bool {
	return k == current || k == eddy || k == thicket || k == floe || k == whirlpool
}

// drawFixtures paints the broad ones, or the others.
func (w *world) drawFixtures(c *render.Canvas, broad bool) {
	for i := range w.fixtures.all() {
		if f := &w.fixtures.slots[i]; f.kind == current && broad {
			drawCurrent(c, f, w.tick) // first, since all else stands in it
		}
	}
	for i := range w.fixtures.all() {
		f := &w.fixtures.slots[i]
		if f.kind.isBroad() != broad {
			continue
		}
		reach := f.radius.Int() + 12
		if pulse := w.pulseOf(f); pulse != nil {
			reach = pulse.reach
		}
		for x, y := range copiesOf(f.at, reach) {
			w.drawFixture(c, f, x, y)
		}
	}
}

func drawCurrent(c *render.Canvas, f *fixture, tick int) {
	x, y := f.at.Pixel()
	half := min(f.radius.Int(), 4+f.age) // it wells up
	band := render.Rect(0, y-half, width, 2*half)
	if f.way.X == 0 {
		band = render.Rect(x-half, 0, 2*half, height)
	}
	props.Current(c, band, f.way.X.Int(), f.way.Y.Int(), tick)
}

func (w *world) drawFixture(c *render.Canvas, f *fixture, x, y int) {
	radius := f.radius.Int()
	switch f.kind {
	case eddy:
		props.Eddy(c, x, y, radius, f.spin, w.tick)
	case buoy:
		props.Buoy(c, x, y, f.done, f.sinceBump(), w.tick)
	case floe:
		props.Floe(c, x, y, radius)
	case thicket:
		props.Thicket(c, x, y, radius, w.tick)
	case bellows:
		pulse := w.pulseOf(f)
		until := pulse.ticksUntilOn(f)
		swell := 100 - 100*until/pulse.warningTicks
		if until <= 0 {
			swell = 100 + 100*until/pulse.onTicks
		}
		props.Bellows(c, x, y, pulse.reach, swell, until <= 0, w.tick)
	case magnet:
		props.Magnet(c, x, y, w.pulseOf(f).reach, w.powerOf(f), w.tick)
	case gear:
		props.Gear(c, x, y, radius, f.spin, w.tick)
	case dock:
		props.Dock(c, x, y, w.isCalling(f), w.tick)
	case socket:
		props.Socket(c, x, y, f.done, w.isCalling(f), w.tick)
	case crane:
		w.drawCrane(c, f, x, y)
	case whirlpool:
		props.Whirlpool(c, x, y, radius, w.pulseOf(f).reach, w.tick)
	case noFixture, current:
	}
	if f.done && f.kind != crane {
		c.Disc(x, y, radius, night.WithAlpha(90)) // so that finished work does not outshine what is left
	}
}

func (f *fixture) sinceBump() int {
	if f.bumpedAt == 0 {
		return never
	}
	return f.age - f.bumpedAt
}

func (w *world) powerOf(f *fixture) props.Power {
	switch pulse := w.pulseOf(f); {
	case pulse.ticksUntilOn(f) <= 0:
		return props.On
	case pulse.ticksUntilOn(f) <= pulse.warningTicks:
		return props.Warming
	default:
		return props.Off
	}
}

// isCalling is true of a berth that a load in tow could be brought to.
func (w *world) isCalling(f *fixture) bool {
	for _, slot := range w.tow.train() {
		if w.takes(f, &w.loads[slot]) {
			return true
		}
	}
	return false
}

// drawCrane paints a magnet that hangs above the field, and that comes on while the Magpie rests.
func (w *world) drawCrane(c *render.Canvas, f *fixture, x, y int) {
	reach := w.rules.tow.winchReach
	for link := range 9 {
		c.Ring(x, y-13-4*link, 2-link%2, steel[2].WithAlpha(uint8(220-24*link)))
	}
	switch {
	case f.done:
		props.Magnet(c, x, y, reach, props.Spent, w.tick)
	case w.findLoad(bird) >= 0:
		props.Magnet(c, x, y, reach, props.On, w.tick)
		c.Ring(x, y, f.radius.Int(), mint)
		c.Ring(x, y, f.radius.Int()+8-w.tick/5%8, mint.WithAlpha(110))
	default:
		props.Magnet(c, x, y, reach, props.Off, w.tick)
		c.Disc(x, y, 12, night.WithAlpha(120))
	}
}

func (w *world) drawLoads(c *render.Canvas) {
	w.drawLures(c)
	w.drawLines(c)
	for slot := range w.loads {
		if l := &w.loads[slot]; l.cargo != noCargo {
			for x, y := range copiesOf(l.at, w.rules.creeper.lightReach) {
				w.drawLoad(c, slot, x, y)
			}
		}
	}
}

func (w *world) drawLoad(c *render.Canvas, slot, x, y int) {
	l := &w.loads[slot]
	radius := w.cargoOf(l).radius
	if l.moored && l.ice == 0 {
		y += bob(w.tick+50*slot, 1)
	}
	if w.isSwung(l) {
		drawWake(c, l.motion, x, y, radius)
	}
	switch l.cargo {
	case crate:
		props.Crate(c, x, y, l.heading)
	case lamp:
		props.Lamp(c, x, y, w.tick)
	case boat:
		props.Boat(c, x, y, l.heading, l.dents, w.tick)
	case anchor:
		props.Anchor(c, x, y, l.heading)
	case lantern:
		w.drawLantern(c, l, x, y)
	case noCargo, bird:
	}
	switch {
	case l.thick:
		c.Disc(x, y, w.rules.tow.iceRadius, frost[1].WithAlpha(130))
		props.IceBlock(c, x, y, 0)
		props.IceBlock(c, x, y, 0)
		c.Ring(x, y, w.rules.tow.iceRadius+3, frost[3])
	case l.ice > 0:
		props.IceBlock(c, x, y, 4*(l.fullIce-l.ice)/l.fullIce)
	case !w.tow.has(slot) && l.looseFor == 0 && l.shunnedFor == 0:
		// A ring goes out to where the hook would catch.
		const ticks = 70
		age := w.tick % ticks
		c.Ring(x, y, radius+3+(w.rules.tow.hookReach-3)*age/ticks, amber.WithAlpha(uint8(190*(ticks-age)/ticks)))
	}
}

// drawLures shows how near the anchor must come to each thing that it can break, while it is in tow.
func (w *world) drawLures(c *render.Canvas) {
	if w.liveAnchor() == nil {
		return
	}
	for i := range w.loads {
		if w.loads[i].thick {
			w.drawLure(c, w.loads[i].at, game.Px(w.rules.tow.iceRadius))
		}
	}
	for i := range w.bodies.all() {
		if b := &w.bodies.slots[i]; b.kind.in(only(hulk)|only(rime)) && w.armoured(b) {
			w.drawLure(c, b.at, b.radius)
		}
	}
}

func (w *world) drawLure(c *render.Canvas, at game.Vec, radius game.Fixed) {
	reach, inward := w.lureReach(radius).Int(), w.tick/2%36
	for x, y := range copiesOf(at, reach) {
		c.Ring(x, y, reach, mint.WithAlpha(110))
		c.Ring(x, y, reach-inward, mint.WithAlpha(uint8(90-2*inward)))
	}
}

// drawWake shows that a thing is going fast enough to smash.
func drawWake(c *render.Canvas, motion game.Vec, x, y, radius int) {
	for i := 3; i > 0; i-- {
		dx, dy := motion.Part(3*i, 1).Pixel()
		c.Disc(x-dx, y-dy, radius+1-i, amber.WithAlpha(uint8(120-30*i)))
	}
}

func (w *world) drawLantern(c *render.Canvas, l *load, x, y int) {
	if !l.moored {
		c.Ring(x, y, w.rules.creeper.lightReach, amber.WithAlpha(60))
		c.Glow(x, y, 26, amber.WithAlpha(90))
	}
	props.Lamp(c, x, y, w.tick)
}

func (w *world) drawLines(c *render.Canvas) {
	from, fromRadius := w.hull().at, 0
	for _, slot := range w.tow.train() {
		l := &w.loads[slot]
		radius := w.cargoOf(l).radius
		gap := displacement(from, l.at)
		slack := game.Px(fromRadius+w.rules.tow.lineLength+radius) - gap.Length()
		for x, y := range copiesOf(from, 64) {
			drawLine(c, game.At(x, y), gap, slack, w.tick)
		}
		from, fromRadius = l.at, radius
	}
}

// drawLine paints a rope that lies in a lazy curve while it is slack, and is straight and pale under strain.
func drawLine(c *render.Canvas, from, gap game.Vec, slack game.Fixed, tick int) {
	const pieces = 8
	belly := clockwise(gap, 1).Sized(game.Clamp(slack/2, 0, game.Px(7)))
	strands := [...]render.Color{brass[2], brass[1]}
	if slack < game.One/2 {
		strands = [...]render.Color{brass[4], brass[3]}
	}
	lastX, lastY := from.Pixel()
	for i := 1; i <= pieces; i++ {
		bow := game.Wave(i, 2*pieces, game.Wave(tick+12*i, 2*second, game.One))
		x, y := from.Add(gap.Part(i, pieces)).Add(scaled(belly, bow)).Pixel()
		c.Line(lastX, lastY, x, y, strands[i%2])
		lastX, lastY = x, y
	}
}
