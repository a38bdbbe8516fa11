package swarm

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

const (
	// titanFull is the whole of a charge, or of any other progress in a titan's picture.
	titanFull = 256
	// titanRoom holds the body and the parts of any titan.
	titanRoom = 9
	// titanWears counts the degrees of damage: whole, cracked and broken.
	titanWears      = 3
	titanFlashTicks = 4
)

var (
	titanHot   = render.RGB(0xfff4c8)
	titanEmber = render.RGB(0xff7830)
	titanMurk  = render.RGB(0x080818)
)

// titanScene is all that one frame of a titan is drawn from.
type titanScene struct {
	c      *render.Canvas
	tick   int // of the fight, so it stops at the titan's death
	calm   bool
	voyage int // 1 for the second, with its angrier markings
	sunk   int // up to titanFull; 0 while it lives
	prey   game.Vec
	pieces [titanRoom]titanPiece // the body, and then the parts
}

// titanPiece is how the body or a part looks just now.
type titanPiece struct {
	at     game.Vec
	home   game.Vec // where it would be, if it were not striking a lane
	alive  bool
	wear   int
	tint   render.Color
	charge int // up to titanFull, through its signal
	// effort rises early in the signal, holds through the attack, and eases off after it.
	effort int
	lane   lane
}

// pose picks one of count frames by the piece's effort.
func (p *titanPiece) pose(count int) int { return p.effort * count / (titanFull + 1) }

// drawTitan paints the stage's titan, from its arrival until it has sunk.
func (w *world) drawTitan(c *render.Canvas, view *game.View) {
	if !w.enemies[0].isTitan() && !w.isSinking() {
		return
	}
	s := w.titanScene(c, view)
	switch w.stage.titan.look {
	case pincerLook:
		s.drawPincer()
	case morayLook:
		s.drawMoray(w.morayCourse(&s))
	case medusaLook:
		s.drawMedusa()
	case krakenLook:
		s.drawKraken()
	}
	for i := range s.pieces {
		if p := &s.pieces[i]; p.charge > 0 && !p.lane.isOpen() {
			s.drawCharge(p.at.Add(game.Vec{Y: w.reachOf(&w.enemies[i]).Y - game.Px(3)}), p.charge)
		}
	}
	s.drawDeathLight()
}

func (w *world) titanScene(c *render.Canvas, view *game.View) titanScene {
	s := titanScene{c: c, tick: w.fight.ticks, calm: view.Calm, prey: w.placeOf(&w.crew()[0].ship)}
	if w.stage.bossIsOld {
		s.voyage = 1
	}
	if w.isSinking() {
		s.sunk = 1 + w.fight.clock*(titanFull-1)/w.rules.titan.deathTicks
	}
	for i := range 1 + len(w.stage.titan.parts) {
		if s.sunk > 0 {
			s.pieces[i] = w.titanWreck(i, s.sunk)
		} else {
			s.pieces[i] = w.titanPiece(&w.enemies[i], view.Calm)
		}
	}
	return s
}

func (w *world) titanPiece(e *enemy, calm bool) titanPiece {
	if !e.isTitan() {
		return titanPiece{}
	}
	p := titanPiece{at: e.at, home: w.poseOf(e), alive: e.present()}
	if !p.alive {
		return p
	}
	whole := w.fight.health
	if e.kind == titanPart {
		whole = w.scaledHits(w.partOf(e).hits)
	}
	p.wear = game.Clamp(titanWears*(whole-e.health)/max(whole-1, 1), 0, titanWears-1)
	if age := w.tick - e.struck; e.struck > 0 && age < titanFlashTicks {
		p.tint = render.White.WithAlpha(uint8(170 - 40*age))
		if calm {
			p.tint = coral.WithAlpha(50)
		}
	}
	if l := w.laneOf(e); l != nil {
		p.lane = *l
	}
	switch {
	case e.salvo == 0:
	case w.isSignalling(e):
		p.charge = 1 + w.fight.clock*(titanFull-1)/w.signalTicks()
		p.effort = min(3*p.charge, titanFull)
	case w.fight.step == striking:
		p.effort = titanFull
	default:
		p.effort = max(titanFull-20*w.fight.clock, 0)
	}
	return p
}

// titanWreck is a piece of a dead titan. The rules keep only a count of the parts that were
// shot off, so unless that says which are left, all are shown as stumps.
func (w *world) titanWreck(place, sunk int) titanPiece {
	p := titanPiece{alive: true, wear: titanWears - 1, effort: titanFull, tint: titanMurk.WithAlpha(uint8(sunk * 3 / 4))}
	p.at = w.fight.diedAt.Add(game.At(0, 56).Part(sunk*sunk, titanFull*titanFull))
	if place > 0 {
		part := &w.stage.titan.parts[place-1]
		p.alive = w.fight.partsOff == 0 || part.lagTicks > 0 && place <= len(w.stage.titan.parts)-w.fight.partsOff
		behind := w.pathAt(w.fight.ticks - place*part.lagTicks).Sub(w.pathAt(w.fight.ticks))
		p.at = p.at.Add(part.offset).Add(behind)
	}
	p.home = p.at
	return p
}

// drawCharge paints light that gathers at a muzzle. Its ring closes just as the attack comes.
func (s *titanScene) drawCharge(at game.Vec, charge int) {
	x, y := at.Pixel()
	radius := 3 + 15*(titanFull-charge)/titanFull
	s.c.Glow(x, y, 6+charge/40, titanEmber.WithAlpha(uint8(90+charge/2)))
	s.c.Ring(x, y, radius, titanHot.WithAlpha(uint8(70+charge/2)))
	for spoke := range 4 {
		way := game.Degrees(45 + 90*spoke + charge/3)
		x0, y0 := way.Times(game.Px(radius)).Pixel()
		x1, y1 := way.Times(game.Px(radius + 3)).Pixel()
		s.c.Line(x+x0, y+y0, x+x1, y+y1, titanHot)
	}
	s.c.Disc(x, y, charge/100, render.White)
}

// drawDeathLight paints the shafts that break out of a dying titan, and the bubbles that it leaves.
func (s *titanScene) drawDeathLight() {
	if s.sunk == 0 {
		return
	}
	x, y := s.pieces[0].at.Pixel()
	if strength := paint.Swing(min(s.sunk, 150), 300, 120); strength > 0 && !s.calm {
		for shaft := range 7 {
			way, length := game.Degrees(137*shaft+s.sunk/6), game.Px(20+strength/2+shaft%3*8)
			x0, y0 := way.Times(length).Pixel()
			x1, y1 := (way + game.Degrees(9)).Times(length).Pixel()
			s.c.Polygon(titanHot.WithAlpha(uint8(strength)), x, y, x+x0, y+y0, x+x1, y+y1)
		}
	}
	for i := range 14 {
		across := i*29%61 - 30 + paint.Swing(s.sunk+17*i, 90, 2)
		s.c.Ring(x+across, y+i*13%30-s.sunk*(3+i%4)/12, 1+i%3, ice.WithAlpha(uint8(min(s.sunk, titanFull-s.sunk))))
	}
}

// gaze is how far a pupil at some place moves across to follow the ship, up to a limit.
func (s *titanScene) gaze(from game.Vec, limit int) int {
	return game.Clamp((s.prey.X-from.X).Int()*limit/40, -limit, limit)
}

// sway swings between -size and size pixels, once in period ticks.
func (s *titanScene) sway(phase, period, size int) game.Fixed {
	return game.Wave(s.tick+phase, period, game.Px(size))
}

// titanSide is -1 for the left one of a pair of parts, and 1 for the right.
func titanSide(index int) int { return index%2*2 - 1 }
