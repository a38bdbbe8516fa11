package snowfall

import (
	"slices"

	"upright/gamestate/game"
)

// maxBrittle is the most crumbling tiles that a stage can have.
const maxBrittle = 48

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
	aboard   deck // any other thing that moves
	coyote   int  // ticks left in which it can still jump
	buffer   int  // ticks left in which a press still counts
	soaring  bool // it is rising from an updraft or a star
	leftward bool // which is only seen
	// crumbleAges has the ticks since each brittle tile was stepped on, or 0 while it is whole.
	crumbleAges [maxBrittle]int16

	works
	chain
}

// stepResult is what happened to the hero in a tick.
type stepResult struct {
	wasInAir                            bool // as the tick began
	jumped, landed, turnedWind, cracked bool
	hurtBy                              string // "" for nothing

	rivalTurned, stopped, launched, burst bool
}

func newAttempt(rules *revision, s *stage, feet game.Vec, windDirection int) attempt {
	a := attempt{rules: rules, stage: s, feet: feet, grounded: true, windDirection: windDirection}
	a.setWorks()
	return a
}

func (a *attempt) step(buttons game.Buttons) stepResult {
	pressed := buttons &^ a.held
	a.held = buttons
	a.clock++
	result := stepResult{wasInAir: !a.grounded, turnedWind: a.turnsWind(pressed)}
	if result.turnedWind {
		a.turnWind()
	}
	a.ageLedges()
	carried := a.stepWorks(&result)
	a.run(buttons.Across(), carried)
	result.jumped = a.jump(pressed.Has(game.Fire))
	if result.jumped && a.rules.arena.jumpTurnsWind {
		a.turnWind()
		result.turnedWind = true
	}
	a.applyGravity(buttons.Has(game.Fire))
	result.cracked = a.moveVertically()
	result.landed = a.grounded && result.wasInAir
	result.hurtBy = a.hazard(0)
	return result
}

func (a *attempt) turnsWind(pressed game.Buttons) bool {
	return pressed.Has(game.Alt) && !a.rules.arena.jumpTurnsWind
}

func (a *attempt) ageLedges() {
	cycle := int16(a.rules.ledges.crumbleTicks + a.rules.ledges.regrowTicks)
	for i, age := range a.crumbleAges[:len(a.brittle)] {
		if age > 0 {
			a.crumbleAges[i] = (age + 1) % cycle
		}
	}
}

func (a *attempt) middle() game.Vec {
	return game.Vec{X: a.feet.X, Y: a.feet.Y - a.rules.hero.height/2}
}

// windOnHero is the speed that the wind would give the hero where it is.
func (a *attempt) windOnHero() game.Fixed {
	speed := a.wind
	switch {
	case a.sheltered(a.middle(), a.windDirection), a.aboard != deck{}, a.inUpdraft():
		return 0
	case a.icy:
		speed = max(a.shove, a.wind.Part(a.rules.works.icePercent, 100))
	case a.grounded:
		speed = a.shove
	}
	return speed * game.Fixed(a.windDirection)
}

// run moves the hero across, with whatever carries it.
func (a *attempt) run(across int, carried game.Fixed) {
	hero := &a.rules.hero
	grip := hero.airGrip
	switch {
	case a.icy:
		grip = hero.iceGrip
	case a.grounded:
		grip = hero.groundGrip
	}
	wind := a.windOnHero()
	a.gust = game.Approach(a.gust, wind, hero.windGrip)
	if a.grounded && wind == 0 {
		a.gust = 0
	}
	a.motion.X = game.Approach(a.motion.X, a.runSpeed().Part(across, 1), grip)
	if across != 0 {
		a.leftward = across < 0
	}
	move := a.motion.X + a.gust + carried
	if a.riding > 0 {
		before, _ := a.lifts[a.riding-1].at(a.clock - 1)
		now, _ := a.lifts[a.riding-1].at(a.clock)
		move += now.X - before.X
	}
	a.feet.X += move
	if !a.inWall() && !a.inGate() {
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
	a.motion.Y = -a.jumpSpeed()
	a.buffer, a.coyote = 0, 0
	a.riding, a.aboard = 0, deck{}
	return true
}

func (a *attempt) applyGravity(jumpHeld bool) {
	hero, works := &a.rules.hero, &a.rules.works
	if a.motion.Y >= -works.updraftSpeed && a.inUpdraft() {
		a.motion.Y = game.Approach(a.motion.Y, -works.updraftSpeed, works.updraftGrip)
		a.soaring = true
		return
	}
	// Letting go of the button cuts a jump short, but not what an updraft has given.
	a.soaring = a.soaring && a.motion.Y < 0
	jumpHeld = jumpHeld || a.soaring
	pull := hero.gravity
	if a.motion.Y < 0 && !jumpHeld {
		pull = hero.cutGravity
	}
	a.motion.Y = min(a.motion.Y+pull, hero.fallSpeed)
}

// moveVertically rises or falls. Ledges and lifts stop the hero only from above.
func (a *attempt) moveVertically() (cracked bool) {
	from, rode, wasAboard := a.feet.Y, a.riding, a.aboard
	a.feet.Y += a.motion.Y
	a.grounded, a.icy = false, false
	a.riding, a.aboard = 0, deck{}
	if a.motion.Y < 0 {
		if a.inWall() {
			tall := a.rules.hero.height
			a.feet.Y = floorToTile(a.feet.Y-tall) + game.Px(tile) + tall
			a.motion.Y = 0
		} else if a.inGate() {
			a.feet.Y, a.motion.Y = from, 0
		}
		return false
	}
	if line := floorToTile(a.feet.Y); from <= line {
		cracked = a.landOnTiles(line)
	}
	if !a.grounded {
		a.landOnLift(from, rode)
	}
	a.landOnDeck(from, wasAboard)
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
		switch {
		case under == 'c':
			age := &a.crumbleAges[slices.Index(a.brittle, row*a.columns+column)]
			if int(*age) >= a.rules.ledges.crumbleTicks {
				continue
			}
			cracked = cracked || *age == 0
			*age = max(*age, 1)
		case !isFloor(under) && !a.flapHolds(under):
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
