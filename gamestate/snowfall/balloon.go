package snowfall

import "upright/gamestate/game"

// balloon is the one that has left its mooring, if any.
type balloon struct {
	number   int // from 1
	at       game.Vec
	speed    game.Fixed // across
	emptyFor int        // ticks
	burst    bool
}

// balloonAt returns the middle of the top of a basket. A balloon that has burst is not there.
func (a *attempt) balloonAt(i int) (at game.Vec, there bool) {
	if a.balloon.number == i+1 {
		return a.balloon.at, !a.balloon.burst
	}
	return a.balloons[i], true
}

// stepBalloon lets the wind take it. It rises only with the hero aboard.
func (a *attempt) stepBalloon(result *stepResult) (carried game.Fixed) {
	b, rules := &a.balloon, &a.rules.works.balloon
	ridden := a.aboard.kind == onBalloon
	if ridden && b.number != a.aboard.index+1 {
		*b = balloon{number: a.aboard.index + 1, at: a.balloons[a.aboard.index]}
		result.launched = true
	}
	if b.number == 0 {
		return 0
	}
	b.emptyFor++
	if ridden {
		b.emptyFor = 0
	}
	if b.emptyFor >= rules.emptyTicks {
		*b = balloon{}
	}
	if b.number == 0 || b.burst {
		return 0
	}

	before := b.at.X
	b.speed = game.Approach(b.speed, rules.speed*game.Fixed(a.windDirection), rules.grip)
	if !a.moveBalloon(game.Vec{X: b.speed}) {
		b.speed = 0
	}
	if ridden {
		a.moveBalloon(game.Vec{Y: -rules.rise})
		carried = b.at.X - before
	}
	b.burst = a.envelopeMeetsIcicle()
	result.burst = b.burst
	return carried
}

// moveBalloon reports false if a wall is in the way.
func (a *attempt) moveBalloon(by game.Vec) bool {
	rules := &a.rules.works.balloon
	to, half := a.balloon.at.Add(by), game.Px(rules.width/2-1)
	for row := tileOf(to.Y - game.Px(rules.height)); row <= tileOf(to.Y-1); row++ {
		for column := tileOf(to.X - half); column <= tileOf(to.X+half); column++ {
			if isSolid(a.at(column, row)) {
				return false
			}
		}
	}
	a.balloon.at = to
	return true
}

// envelopeMeetsIcicle tries a little way inside its top, in the player's favour.
func (a *attempt) envelopeMeetsIcicle() bool {
	top := a.balloon.at.Sub(game.At(0, a.rules.works.balloon.height-a.rules.hazards.icicleDepth))
	return isIcicle(a.at(tileOf(top.X-game.Px(6)), tileOf(top.Y))) || isIcicle(a.at(tileOf(top.X+game.Px(6)), tileOf(top.Y)))
}
