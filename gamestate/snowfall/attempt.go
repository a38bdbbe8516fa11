package snowfall

import (
	"slices"

	"upright/gamestate/game"
)

// maxBrittle is the most crumbling tiles that a stage can have.
const maxBrittle = 20

// attempt is the hero's state in one try at a stage. It is a plain value, so a search can copy it.
type attempt struct {
	rules *revision
	*stage
	clock         int // ticks of this attempt
	held          game.Buttons
	windDirection int // 1 to the right, or -1

	feet     game.Vec
	motion   game.Vec
	gust     game.Fixed // the speed that the wind adds
	grounded bool
	icy      bool
	riding   int  // a lift, from 1
	coyote   int  // ticks left in which it can still jump
	buffer   int  // ticks left in which a press still counts
	leftward bool // which is only seen
	// crumbleAges has the ticks since each brittle tile was stepped on, or 0 while it is whole.
	crumbleAges [maxBrittle]int16
}

// stepResult is what happened to the hero in a tick.
type stepResult struct {
	wasInAir                            bool // as the tick began
	jumped, landed, turnedWind, cracked bool
	hurtBy                              string // "" for nothing
}

func newAttempt(rules *revision, s *stage, windDirection int) attempt {
	return attempt{rules: rules, stage: s, feet: s.start, grounded: true, windDirection: windDirection}
}

func (a *attempt) step(buttons game.Buttons) stepResult {
	pressed := buttons &^ a.held
	a.held = buttons
	a.clock++
	result := stepResult{wasInAir: !a.grounded, turnedWind: pressed.Has(game.Alt)}
	if result.turnedWind {
		a.windDirection = -a.windDirection
	}
	a.ageLedges()
	a.run(buttons.Across())
	result.jumped = a.jump(pressed.Has(game.Fire))
	a.applyGravity(buttons.Has(game.Fire))
	result.cracked = a.moveVertically()
	result.landed = a.grounded && result.wasInAir
	result.hurtBy = a.hazard()
	return result
}

func (a *attempt) ageLedges() {
	cycle := int16(a.rules.ledges.crumbleTicks + a.rules.ledges.regrowTicks)
	for i, age := range a.crumbleAges[:len(a.brittle)] {
		if age > 0 {
			a.crumbleAges[i] = (age + 1) % cycle
		}
	}
}

func (a *attempt) run(across int) {
	hero := &a.rules.hero
	grip := hero.airGrip
	switch {
	case a.icy:
		grip = hero.iceGrip
		a.gust = 0
	case a.grounded:
		grip = hero.groundGrip
		a.gust = 0
	default:
		a.gust = game.Approach(a.gust, a.wind.Part(a.windDirection, 1), hero.windGrip)
	}
	a.motion.X = game.Approach(a.motion.X, hero.runSpeed.Part(across, 1), grip)
	if across != 0 {
		a.leftward = across < 0
	}
	move := a.motion.X + a.gust
	if a.riding > 0 {
		before, _ := a.lifts[a.riding-1].at(a.clock - 1)
		now, _ := a.lifts[a.riding-1].at(a.clock)
		move += now.X - before.X
	}
	a.feet.X += move
	if !a.inWall() {
		return
	}
	a.motion.X = 0
	if move > 0 {
		a.feet.X = floorToTile(a.feet.X+hero.halfWidth) - hero.halfWidth
	} else {
		a.feet.X = floorToTile(a.feet.X-hero.halfWidth) + game.Px(tile) + hero.halfWidth
	}
}

func (a *attempt) jump(pressed bool) (jumped bool) {
	hero := &a.rules.hero
	a.coyote = max(a.coyote-1, 0)
	if a.grounded {
		a.coyote = hero.coyoteTicks + 1
	}
	a.buffer = max(a.buffer-1, 0)
	if pressed {
		a.buffer = hero.bufferTicks + 1
	}
	if a.buffer == 0 || a.coyote == 0 {
		return false
	}
	a.motion.Y = -hero.jumpSpeed
	a.buffer, a.coyote = 0, 0
	a.riding = 0
	return true
}

func (a *attempt) applyGravity(jumpHeld bool) {
	hero := &a.rules.hero
	pull := hero.gravity
	if a.motion.Y < 0 && !jumpHeld {
		pull = hero.cutGravity
	}
	a.motion.Y = min(a.motion.Y+pull, hero.fallSpeed)
}

// moveVertically rises or falls. Ledges and lifts stop the hero only from above.
func (a *attempt) moveVertically() (cracked bool) {
	from, rode := a.feet.Y, a.riding
	a.feet.Y += a.motion.Y
	a.grounded, a.icy = false, false
	a.riding = 0
	if a.motion.Y < 0 {
		if a.inWall() {
			tall := a.rules.hero.height
			a.feet.Y = floorToTile(a.feet.Y-tall) + game.Px(tile) + tall
			a.motion.Y = 0
		}
		return false
	}
	if line := floorToTile(a.feet.Y); from <= line {
		cracked = a.landOnTiles(line)
	}
	if !a.grounded {
		a.landOnLift(from, rode)
	}
	return cracked
}

func (a *attempt) standAt(y game.Fixed) {
	a.feet.Y = y
	a.motion.Y = 0
	a.grounded = true
}

// landOnTiles tries the tiles whose tops the feet have just reached. The hero slides only if all that hold it are ice.
func (a *attempt) landOnTiles(top game.Fixed) (cracked bool) {
	row, allIce := tileOf(top), true
	left, right := a.footColumns()
	for column := left; column <= right; column++ {
		under := a.at(column, row)
		if i := slices.Index(a.brittle, row*columns+column); i >= 0 && int(a.crumbleAges[i]) < a.rules.ledges.crumbleTicks {
			if a.crumbleAges[i] == 0 {
				a.crumbleAges[i] = 1
				cracked = true
			}
		} else if !isFloor(under) {
			continue
		}
		a.standAt(top)
		allIce = allIce && under == 'i'
	}
	a.icy = a.grounded && allIce
	return cracked
}

// landOnLift keeps the hero on the lift that it rode, or catches it on one that it has fallen onto.
func (a *attempt) landOnLift(from game.Fixed, rode int) {
	overlap := game.Px(a.rules.lift.width/2) + a.rules.hero.halfWidth
	for i := range a.lifts {
		top, _ := a.lifts[i].at(a.clock)
		fellOnto := from <= top.Y+a.lifts[i].speed && a.feet.Y >= top.Y
		if game.Abs(a.feet.X-top.X) < overlap && (rode == i+1 || fellOnto) {
			a.standAt(top.Y)
			a.riding = i + 1
			return
		}
	}
}

// footColumns returns the columns of the hero's two sides, which may be the same.
func (a *attempt) footColumns() (left, right int) {
	half := a.rules.hero.halfWidth
	return tileOf(a.feet.X - half), tileOf(a.feet.X + half - 1)
}

func (a *attempt) inWall() bool {
	left, right := a.footColumns()
	head, sole := tileOf(a.feet.Y-a.rules.hero.height), tileOf(a.feet.Y-1)
	return isSolid(a.at(left, head)) || isSolid(a.at(right, head)) || isSolid(a.at(left, sole)) || isSolid(a.at(right, sole))
}

// touches reports whether a place is within reach of the hero's middle.
func (a *attempt) touches(at game.Vec, r reach) bool {
	return game.Abs(at.X-a.feet.X) < game.Px(r.across) && game.Abs(at.Y-a.feet.Y+a.rules.hero.height/2) < game.Px(r.down)
}

func (a *attempt) takes(star game.Vec) bool { return a.touches(star, a.rules.stars.reach) }

// hazard names what hurts the hero where it is, or is "".
func (a *attempt) hazard() string {
	rules := &a.rules.hazards
	sole, column := a.feet.Y-1, tileOf(a.feet.X)
	// If its middle is over a gap, the tile that counts is the one under its other side.
	if a.grounded && a.riding == 0 && a.at(column, tileOf(a.feet.Y)) == '.' {
		left, right := a.footColumns()
		column = left + right - column
	}
	if a.at(column, tileOf(sole)) == '^' && sole-floorToTile(sole) > game.Px(rules.icicleDepth) {
		return "icicle"
	}
	for i := range a.baddies {
		if b := &a.baddies[i]; a.touches(a.middleOf(b), rules.baddieReach) {
			return b.name
		}
	}
	return ""
}

func (a *attempt) middleOf(b *baddie) game.Vec {
	feet, _ := b.feet(a.clock)
	return feet.Sub(game.At(0, a.rules.hazards.baddieMiddle))
}
