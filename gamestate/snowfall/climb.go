package snowfall

import (
	"slices"

	"upright/gamestate/game"
)

// The hero's handling. Speeds are pixels a tick.
const (
	halfWidth  = 4 * game.One
	tallness   = 13 * game.One
	runSpeed   = 3 * game.One / 2
	groundGrip = game.One / 4
	airGrip    = game.One / 6
	iceGrip    = game.One / 26
	gravity    = game.One / 5
	// cutGravity takes over when the button is let go on the way up.
	cutGravity = 38 * gravity / 10
	jumpSpeed  = 48 * game.One / 10 // which rises 55 pixels
	fallSpeed  = 26 * game.One / 10
	gustRate   = game.One / 5
	graceTicks = 6 // both for a jump after leaving a ledge, and for a press before landing

	crumbleTicks = 36
	regrowTicks  = 4 * second
	maxBrittle   = 20
)

// climb is one attempt at a stage. It is a plain value, so a search can copy it.
type climb struct {
	*stage
	clock   int
	held    game.Buttons
	blowing int // 1 to the right, or -1

	feet     game.Vec
	motion   game.Vec
	gust     game.Fixed // what the wind adds
	grounded bool
	icy      bool
	riding   int // a lift, from 1
	coyote   int // ticks left in which it can still jump
	buffer   int // ticks left in which a press still counts
	leftward bool
	// trodden has the ticks since each brittle ledge was stepped on, or 0.
	trodden [maxBrittle]int16
}

// events is what happened in a tick.
type events struct{ jumped, landed, turned, cracked, hurt bool }

func newClimb(s *stage, blowing int) climb {
	return climb{stage: s, feet: s.start, grounded: true, blowing: blowing}
}

func (c *climb) step(buttons game.Buttons) (e events) {
	pressed := buttons &^ c.held
	c.held, c.clock = buttons, c.clock+1
	e.turned = pressed.Has(game.Alt)
	if e.turned {
		c.blowing = -c.blowing
	}
	for i, ticks := range c.trodden[:len(c.brittle)] {
		if ticks > 0 {
			c.trodden[i] = (ticks + 1) % (crumbleTicks + regrowTicks)
		}
	}
	c.run(buttons.Across())
	e.jumped = c.jump(buttons, pressed)
	wasGrounded := c.grounded
	e.cracked = c.fall()
	e.landed, e.hurt = c.grounded && !wasGrounded, c.hurt()
	return e
}

func (c *climb) run(across int) {
	grip := airGrip
	c.gust = game.Approach(c.gust, c.wind.Part(c.blowing, 1), gustRate)
	switch {
	case c.icy:
		grip, c.gust = iceGrip, 0
	case c.grounded:
		grip, c.gust = groundGrip, 0
	}
	c.motion.X = game.Approach(c.motion.X, runSpeed.Part(across, 1), grip)
	if across != 0 {
		c.leftward = across < 0
	}
	move := c.motion.X + c.gust
	if c.riding > 0 {
		before, _ := c.lifts[c.riding-1].at(c.clock - 1)
		now, _ := c.lifts[c.riding-1].at(c.clock)
		move += now.X - before.X
	}
	c.feet.X += move
	if !c.inWall() {
		return
	}
	c.motion.X = 0
	if move > 0 {
		c.feet.X = floorToTile(c.feet.X+halfWidth) - halfWidth
	} else {
		c.feet.X = floorToTile(c.feet.X-halfWidth) + game.Px(tile) + halfWidth
	}
}

func (c *climb) jump(buttons, pressed game.Buttons) (jumped bool) {
	c.coyote, c.buffer = max(c.coyote-1, 0), max(c.buffer-1, 0)
	if c.grounded {
		c.coyote = graceTicks + 1
	}
	if pressed.Has(game.Fire) {
		c.buffer = graceTicks + 1
	}
	jumped = c.buffer > 0 && c.coyote > 0
	if jumped {
		c.motion.Y, c.buffer, c.coyote, c.riding = -jumpSpeed, 0, 0, 0
	}
	pull := gravity
	if c.motion.Y < 0 && !buttons.Has(game.Fire) {
		pull = cutGravity
	}
	c.motion.Y = min(c.motion.Y+pull, fallSpeed)
	return jumped
}

// fall moves up or down. Ledges and lifts bear the hero only from above.
func (c *climb) fall() (cracked bool) {
	from, rode := c.feet.Y, c.riding
	c.feet.Y += c.motion.Y
	c.grounded, c.icy, c.riding = false, false, 0
	if c.motion.Y < 0 {
		if c.inWall() {
			c.feet.Y, c.motion.Y = floorToTile(c.feet.Y-tallness)+game.Px(tile)+tallness, 0
		}
		return false
	}
	if line := floorToTile(c.feet.Y); from <= line {
		c.icy = true
		for column := tileOf(c.feet.X - halfWidth); column <= tileOf(c.feet.X+halfWidth-1); column++ {
			under := c.at(column, tileOf(line))
			if i := slices.Index(c.brittle, tileOf(line)*columns+column); i >= 0 && c.trodden[i] < crumbleTicks {
				cracked, c.trodden[i] = cracked || c.trodden[i] == 0, max(c.trodden[i], 1)
			} else if !bearing(under) {
				continue
			}
			c.feet.Y, c.motion.Y, c.grounded, c.icy = line, 0, true, c.icy && under == 'i'
		}
		c.icy = c.icy && c.grounded
	}
	for i := range c.lifts {
		top, _ := c.lifts[i].at(c.clock)
		if game.Abs(c.feet.X-top.X) < game.Px(liftWidth/2)+halfWidth && !c.grounded && (rode == i+1 || from <= top.Y+liftSpeed && c.feet.Y >= top.Y) {
			c.feet.Y, c.motion.Y, c.grounded, c.riding = top.Y, 0, true, i+1
		}
	}
	return cracked
}

// tileOf rounds down, even left of the map or above it.
func tileOf(f game.Fixed) int { return int(f >> 20) }

func floorToTile(f game.Fixed) game.Fixed { return game.Px(tileOf(f) * tile) }

func (c *climb) inWall() bool {
	left, right, head, sole := tileOf(c.feet.X-halfWidth), tileOf(c.feet.X+halfWidth-1), tileOf(c.feet.Y-tallness), tileOf(c.feet.Y-1)
	return solid(c.at(left, head)) || solid(c.at(right, head)) || solid(c.at(left, sole)) || solid(c.at(right, sole))
}

// touches reports whether a place is within reach of the hero's middle.
func (c *climb) touches(at game.Vec, across, down int) bool {
	return game.Abs(at.X-c.feet.X) < game.Px(across) && game.Abs(at.Y-c.feet.Y+tallness/2) < game.Px(down)
}

func (c *climb) takes(star game.Vec) bool { return c.touches(star, 10, 13) }

// hurt is kind: a baddie's edges and an icicle's tip are safe.
func (c *climb) hurt() bool {
	sole, column := c.feet.Y-1, tileOf(c.feet.X)
	if c.grounded && c.riding == 0 && c.at(column, tileOf(c.feet.Y)) == '.' {
		column = tileOf(c.feet.X-halfWidth) + tileOf(c.feet.X+halfWidth-1) - column // it has only a toehold, on the next tile
	}
	if c.at(column, tileOf(sole)) == '^' && sole-floorToTile(sole) > game.Px(tile/2+1) {
		return true
	}
	for i := range c.baddies {
		if at, _ := c.baddies[i].feet(c.clock); c.touches(at.Sub(game.At(0, 6)), 8, 10) {
			return true
		}
	}
	return false
}
