package swarm

import (
	"image"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

var (
	titanWarning = render.RGB(0xffa030)
	titanRay     = render.RGB(0x58ffe0)
	titanInkBead = render.RGB(0xb078f0)
)

// titanFloor is how far below the ship a lane's mark ends.
const titanFloor = 11

// drawTitanLanes paints the lanes of claws, rays and arms, and the opening of a wall of ink.
func (w *world) drawTitanLanes(c *render.Canvas, view *game.View) {
	if w.stage.titan == nil || !w.enemies[0].isTitan() {
		return
	}
	s := w.titanScene(c, view)
	floor := w.rules.ship.y + titanFloor
	for place := range s.pieces {
		p := &s.pieces[place]
		if !p.lane.isOpen() || p.lane.kind == boltLane {
			continue
		}
		source := p.at.Add(game.Vec{Y: w.reachOf(&w.enemies[place]).Y})
		strip := image.Rect((p.lane.x - p.lane.reach).Int(), source.Y.Int(), (p.lane.x + p.lane.reach).Int(), floor)
		left := min(p.lane.warning*titanFull/w.signalTicks(), titanFull)
		switch {
		case p.lane.kind == rayLane:
			s.drawRay(&p.lane, strip, source, left)
		case p.lane.isDeadly():
			s.drawSlam(place, strip, w.move().lane.deadlyTicks-p.lane.deadly)
		default:
			strip.Min.Y = min(max(strip.Min.Y, floor-96), floor-2*titanFloor)
			s.drawLaneWarning(strip, left)
		}
	}
	w.drawTitanOpening(&s)
}

// drawLaneWarning marks a strip. It fills from the top as the time that is left runs out, and so
// does a gauge under the ship, from its ends.
func (s *titanScene) drawLaneWarning(strip image.Rectangle, left int) {
	c, color, gone := s.c, titanWarning, titanFull-left
	front := strip.Min.Y + strip.Dy()*gone/titanFull
	c.Fill(image.Rect(strip.Min.X, strip.Min.Y, strip.Max.X, front), color.WithAlpha(uint8(36+gone/8)))
	c.Fill(image.Rect(strip.Min.X, front, strip.Max.X, strip.Max.Y), color.WithAlpha(18))
	c.Fill(render.Rect(strip.Min.X, front, strip.Dx(), 1), color.WithAlpha(190))
	edge := color.WithAlpha(uint8(127 + gone/2))
	if left < titanFull/4 && (s.calm || s.tick/4%2 == 0) {
		edge = titanHot
	}
	for _, x := range [...]int{strip.Min.X, strip.Max.X - 1} {
		c.Fill(render.Rect(x, strip.Min.Y, 1, strip.Dy()), edge)
	}
	columns := max(strip.Dx()/26, 1)
	for column := range columns {
		x := strip.Min.X + strip.Dx()*(2*column+1)/(2*columns)
		for y := strip.Min.Y + s.tick/2%20; y < strip.Max.Y-7; y += 20 {
			s.drawChevron(x, y, min(strip.Dx()/2-2, 6), color.WithAlpha(uint8(70+gone/3)))
		}
	}
	filled := (strip.Dx()*gone/titanFull + 1) / 2
	c.Fill(render.Rect(strip.Min.X, strip.Max.Y, strip.Dx(), 3), color.Mix(titanMurk, 140))
	c.Fill(render.Rect(strip.Min.X, strip.Max.Y, filled, 3), titanHot)
	c.Fill(render.Rect(strip.Max.X-filled, strip.Max.Y, filled, 3), titanHot)
}

// drawChevron paints an arrowhead that points down.
func (s *titanScene) drawChevron(x, y, half int, color render.Color) {
	for i := range half {
		s.c.Fill(render.Rect(x+i, y+half-i, 1, 2), color)
		s.c.Fill(render.Rect(x-1-i, y+half-i, 1, 2), color)
	}
}

// drawRay paints a lane of light. Its source drifts, so a cone joins that to the strip.
func (s *titanScene) drawRay(l *lane, strip image.Rectangle, source game.Vec, left int) {
	const cone = 26
	c := s.c
	x, y := source.Pixel()
	y -= 3
	strip.Min.Y += cone
	if !l.isDeadly() {
		c.Polygon(titanWarning.WithAlpha(44), x-1, y, x+1, y, strip.Max.X, strip.Min.Y, strip.Min.X, strip.Min.Y)
		s.drawLaneWarning(strip, left)
		s.drawCharge(game.At(x, y), titanFull-left)
		return
	}
	strip.Max.Y += 3
	// From the outside in, each band is paler. The outermost is exactly as wide as the lane.
	insets := [...]int{0, 1 + strip.Dx()/14, 2 + strip.Dx()/7}
	colors := [...]render.Color{titanRay, titanRay.Mix(render.White, 150), render.White}
	for band, color := range colors {
		x0, x1 := strip.Min.X+insets[band], strip.Max.X-insets[band]
		c.Polygon(color, x-4+band, y, x+4-band, y, x1, strip.Min.Y, x0, strip.Min.Y)
		c.Fill(image.Rect(x0, strip.Min.Y, x1, strip.Max.Y), color)
	}
	flow := 5 * s.tick
	if s.calm {
		flow = s.tick / 2
	}
	for streak := range strip.Dx() / 2 {
		across := strip.Min.X + 1 + streak*7%(strip.Dx()-2)
		down := strip.Min.Y + (flow+streak*streak*13+streak*31)%max(strip.Dy()-14, 1)
		c.Fill(render.Rect(across, down, 1, 14), colors[streak%2*streak%3].Mix(render.White, 90))
	}
	c.Glow(x, y, 12, render.White)
}

// drawSlam paints the blast of a claw or an arm. It is solid at the ship's height, and rises in spikes.
func (s *titanScene) drawSlam(place int, strip image.Rectangle, age int) {
	const solid = 2 * titanFloor
	c, foot := s.c, strip.Max.Y+3
	if s.calm {
		age = 12
	}
	for x := strip.Min.X; x < strip.Max.X; x++ {
		across := x - strip.Min.X
		spike := 14 + 44*paint.Noise(age/3, across, 4)/(255+10*age) + 3*min(across, strip.Max.X-1-x, 5)
		c.Fill(render.Rect(x, foot-solid-spike, 1, spike), titanEmber.WithAlpha(170))
		c.Fill(render.Rect(x, foot-solid-spike*3/5, 1, spike*3/5), gold)
		c.Fill(render.Rect(x, foot-solid-spike/4, 1, spike/4), titanHot)
	}
	c.Fill(image.Rect(strip.Min.X, foot-solid, strip.Max.X, foot), titanHot)
	c.Fill(image.Rect(strip.Min.X+2, foot-solid+3, strip.Max.X-2, foot), render.White)
	// What struck is drawn again, so that the blast does not hide it.
	if s.pieces[place].lane.kind == clawLane {
		s.drawPincerClaw((place - 1) % 2)
		return
	}
	s.drawKrakenClub((place - 1) % 2)
}

// drawTitanOpening shows where the next wall of ink will hang, and the way through it.
func (w *world) drawTitanOpening(s *titanScene) {
	m, f := w.move(), &w.fight
	gone := s.pieces[0].charge
	if f.step == striking && f.clock < m.gap*(m.volleys-1) {
		gone = f.clock % m.gap * titanFull / m.gap
	}
	if m.wall.pitch == 0 || gone == 0 {
		return
	}
	c, half := s.c, m.wall.opening/2
	x, y := f.aim.Int(), (s.pieces[0].at.Y + w.stage.titan.reach.Y).Int()
	for _, side := range [...]int{-1, 1} {
		for out := half; out < width; out += m.wall.pitch {
			c.Ring(x+side*out, y, 1+gone/100, titanInkBead.WithAlpha(uint8(90+gone/2)))
		}
		post := x + side*(half-5)
		c.Fill(render.Rect(post-2, y-8, 4, 17), titanMurk)
		c.Fill(render.Rect(post-1, y-7, 2, 15), mint)
		// Later openings get no guide down to the ship, which is still passing the wall before.
		for down := y + 12; f.step == signalling && down < w.rules.ship.y+titanFloor; down += 6 {
			c.Fill(render.Rect(post, down, 1, 3), mint.WithAlpha(130))
		}
	}
	for i := range 2 {
		s.drawChevron(x, y-8+7*i+s.tick/6%3, 7, titanMurk)
		s.drawChevron(x, y-9+7*i+s.tick/6%3, 7, mint)
	}
	if f.step == signalling {
		c.Fill(render.Rect(x-half+5, w.rules.ship.y+titanFloor, 2*half-9, 2), mint)
	}
}
