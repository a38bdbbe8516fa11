package bastion

import (
	"upright/gamestate/game"
	"upright/gamestate/game/skill"
)

// captain is a pilot that also reads the coming wave, and aims the meteor.
type captain struct {
	*pilot
	habits
	limits skill.Limits
	mark   game.Vec // where it means the meteor to fall
}

// habits is how a player of some skill builds.
type habits struct {
	heedPercent       int // of the times that the next wave wants a tower which it lacks
	siteNoise         int // the most that it misjudges a site by, in percent
	upgradePercent    int // of its other purchases
	crowd             int // enemies that it waits to have under a meteor
	callsWaves        bool
	quickest, slowest int // seconds, to answer
}

var habitsOf = map[skill.Skill]habits{
	skill.Novice:  {heedPercent: 50, siteNoise: 70, upgradePercent: 30, crowd: 1, quickest: 5, slowest: 10},
	skill.Regular: {heedPercent: 90, siteNoise: 30, upgradePercent: 55, crowd: 4, quickest: 4, slowest: 9},
	skill.Expert:  {heedPercent: 100, siteNoise: 8, upgradePercent: 65, crowd: 5, callsWaves: true, quickest: 3, slowest: 6},
	skill.None:    {heedPercent: 100, siteNoise: 8, upgradePercent: 60, crowd: 4, quickest: 3, slowest: 6},
}

func (w *world) newCaptain(seed uint64, s skill.Skill) *captain {
	c := &captain{habits: habitsOf[s], limits: s.Limits()}
	if s == skill.None {
		c.limits.RightPercent = 90
	}
	c.pilot = w.newPilot(seed, c.limits.RightPercent)
	c.pilot.quickest, c.pilot.slowest = c.habits.quickest*second, c.habits.slowest*second
	c.decide = c.chooseTower
	return c
}

func (c *captain) Next() game.Input {
	if c.mode == aiming {
		return game.Press(c.aim())
	}
	c.wait--
	if c.wait > 0 {
		return game.Input{}
	}
	c.wait = 9
	switch {
	case c.asking:
		return game.Press(c.reply())
	case c.wantsMeteor():
		return game.Press(c.reach(control{kind: powerButton}))
	case c.questionsLeft() == 0:
		return game.Input{}
	case c.mapIsFull():
		return game.Press(c.studyOn())
	}
	buttons := c.shop()
	if buttons == 0 && c.callsWaves && c.restFor > 0 {
		buttons = c.reach(control{kind: waveButton})
	}
	return game.Press(buttons)
}

// thickest returns the middle of the largest crowd a moment from now, and its size. A boss counts for three.
func (c *captain) thickest() (at game.Vec, size int) {
	for i := range c.enemies {
		middle, count := &c.enemies[i], 0
		for n := range c.enemies {
			if e := &c.enemies[n]; e.at.Sub(middle.at).Within(game.Px(c.rules.power.radius * 3 / 4)) {
				count += max(c.rules.enemies[e.kind].weight/8, 1)
			}
		}
		if count > size && middle.distance > game.Px(3*cellSize) {
			at, size = c.soon(middle), count
		}
	}
	return at, size
}

// soon is where an enemy will be when a meteor that is called now falls.
func (c *captain) soon(e *enemy) game.Vec {
	if e.blocked {
		return e.at
	}
	return c.roadOf(e).Along(e.distance + min(c.speedOf(e).Part(c.rules.power.fallSteps+c.limits.Delay, 1), c.toGo(e)))
}

func (c *captain) wantsMeteor() bool {
	if c.charges == 0 || c.meteorFalling() || len(c.enemies) == 0 {
		return false
	}
	_, size := c.thickest()
	pressed := c.toGo(c.leader()) < game.Px(10*cellSize)
	if size == 0 || !pressed && (size < c.crowd || c.crowd > 1 && c.charges < c.rules.power.maxCharges) {
		return false
	}
	reach := c.rules.power.radius / 4
	c.mark = game.At(c.limits.AimError(&c.rand, reach), c.limits.AimError(&c.rand, reach))
	return true
}

// aim steers the sight to the crowd, give or take its error.
func (c *captain) aim() (buttons game.Buttons) {
	at, size := c.thickest()
	if size == 0 {
		return game.Alt &^ c.lastInput.Turn(0)
	}
	field, goal := c.rules.layout.field.Inset(4), at.Add(c.mark).Point()
	dx := game.Clamp(goal.X, field.Min.X, field.Max.X) - c.sight.X.Int()
	dy := game.Clamp(goal.Y, field.Min.Y, field.Max.Y) - c.sight.Y.Int()
	near := 2 * c.rules.power.aimSpeed
	if game.Abs(dx) > near {
		buttons |= game.Toward(dx)
	}
	if dy > near {
		buttons |= game.Down
	} else if dy < -near {
		buttons |= game.Up
	}
	if buttons == 0 {
		return game.Fire &^ c.lastInput.Turn(0)
	}
	return buttons
}

func (c *captain) mapIsFull() bool {
	for i := range c.towers {
		if c.offers(&c.towers[i]) != nil {
			return false
		}
	}
	return len(c.towers) >= len(c.plots)
}

// studyOn uses up questions when there is nothing left to build.
func (c *captain) studyOn() game.Buttons {
	if c.charges > 0 && len(c.enemies) == 0 || !c.enabled(control{kind: powerButton}) {
		return 0
	}
	return c.reach(control{kind: powerButton})
}
