package swarm

import "upright/gamestate/game"

// What makes one target worse than another, in pixels that a pilot would go to avoid it.
const (
	costResting   = 90 // to one who plays the chain
	costTitanBody = 120
	costUnseen    = 40
)

const (
	// fireWithin is how near to its aim a pilot fires. A person does not wait to be exact.
	fireWithin = 14
	// fewEnough is the formation that one who plays the chain is content to wait for.
	fewEnough = 14
)

// hunt returns where to stand for the best target, and whether any is in line now.
func (a *skilledPilot) hunt(p *player, aimError game.Fixed) (wanted game.Fixed, onTarget bool) {
	const tooNear = 24 // pixels above the ship
	wanted = game.Px(width / 2)
	least := -1
	waits := a.playsChain && a.hasChain() && !a.hasDominoes() && a.count(settled) <= fewEnough
	for i := range a.enemies {
		e := &a.enemies[i]
		holdsShip := a.captive.state == held && a.captive.captor == i
		if !e.present() || e.at.Y > game.Px(a.rules.ship.y-tooNear) || e.state == settled && (waits || holdsShip) || a.spares(e) {
			continue
		}
		x, ticks, reachable := a.intercept(p, e)
		if !reachable {
			continue
		}
		x += aimError
		gap := game.Abs(x - p.x)
		onTarget = onTarget || gap <= a.slack()+a.reachOf(e).X/2
		if cost := gap.Int() + ticks/2 + a.targetCost(e); least < 0 || cost < least {
			wanted, least = x, cost
		}
	}
	return wanted, onTarget
}

func (a *skilledPilot) targetCost(e *enemy) (cost int) {
	const costPerSpeed = 10
	cost = costPerSpeed * game.Abs(e.motion.X).Int()
	switch {
	case !a.isSeen(e):
		cost += costUnseen
	case !a.playsChain:
	case e.kind == titanBody:
		cost += costTitanBody
	}
	if a.playsChain && !a.hasDominoes() && e.state == settled {
		cost += costResting
	}
	return cost
}

// intercept returns where a shot must be fired from to meet an enemy, and how long it will take.
func (a *skilledPilot) intercept(p *player, e *enemy) (x game.Fixed, ticks int, reachable bool) {
	gun := &a.rules.weapons[p.weapon]
	meet := e.at
	for range 2 {
		ticks = int(max(game.Px(a.rules.ship.y)-meet.Y, 0) / gun.speed)
		meet = a.placeAfter(e, ticks)
	}
	x = e.at.X + (meet.X-e.at.X).Part(a.leadPercent, 100)
	if a.readsWater && gun.seekTicks == 0 {
		x -= a.current().Part(ticks, 1)
	}
	return keepInside(x, a.marginOf(&p.ship)), ticks, inPicture(meet)
}

// placeAfter is where the pilot expects an enemy to be. What it sees has been carried straight on for its delay.
func (a *skilledPilot) placeAfter(e *enemy, ticks int) game.Vec {
	switch {
	case a.knowsCurves && e.state == flyingIn:
		at, _ := a.entryPlace(e, e.distance+a.entrySpeed().Part(ticks+a.limits.Delay, 1))
		return at
	case a.knowsCurves && e.state == diving:
		at, _ := a.divePlace(e, e.distance+a.diveSpeed(e).Part(ticks+a.limits.Delay, 1))
		return at
	default:
		return e.at.Add(e.motion.Part(ticks, 1))
	}
}
