package swarm

import "upright/gamestate/game"

// pilot plays as a decent person does: it looks every so often, sees where
// things are heading, and takes the safest way towards a target.
type pilot struct {
	*world
	rand    game.Rand
	seats   [game.MaxPlayers]seat
	threats []threat
}

// tiring is the ticks of play that slow its worst reaction by one, so that every game ends.
const tiring = 25 * second

type seat struct {
	goal   game.Fixed
	lookIn int
}

// threat is something that will cross the ship's line.
type threat struct {
	at, motion game.Vec
	reach      game.Fixed
}

// Autopilot implements game.Game.
func (w *world) Autopilot(seed uint64) game.Pilot {
	return &pilot{world: w, rand: game.Rand(seed), threats: make([]threat, 0, bombRoom+columns*rows)}
}

func (a *pilot) Next() (in game.Input) {
	crew := a.crew()
	for i := range crew {
		p, s := &crew[i], &a.seats[i]
		if p.state != flying {
			continue
		}
		if a.act == choosing {
			in.Players[i] = game.Right // for another voyage
			continue
		}
		quarry, found := a.quarry(p)
		s.lookIn--
		if s.lookIn <= 0 {
			s.lookIn, s.goal = a.rand.Between(10, 26+a.tick/tiring), a.safest(p, quarry)
		}
		in.Players[i] = game.Toward(int((s.goal - p.x) / a.rules.ship.speed))
		if found && game.Abs(quarry-p.x) < game.Px(24) && a.tick%10 < 5 {
			in.Players[i] |= game.Fire
		}
	}
	return in
}

// quarry returns where the ship should be to hit something, or to catch the blob.
func (a *pilot) quarry(p *player) (x game.Fixed, found bool) {
	x, best := game.Px(width/2), game.Fixed(0)
	for i := range a.enemies {
		e := &a.enemies[i]
		rise := game.Px(a.rules.ship.y) - e.at.Y
		if !e.present() || rise < game.Px(40) || e.state == settled && a.captive.state == held && a.captive.captor == i || a.spoilsTrophy(e) {
			continue
		}
		ticks := int(rise / max(a.rules.weapons[p.weapon].speed+e.motion.Y, game.One))
		meet := e.at.X + e.motion.X.Part(min(ticks, 40), 1)
		if cost := game.Abs(meet-p.x) + rise/8 + game.Abs(e.motion.X)*12; !found || cost < best {
			x, best, found = meet, cost, true
		}
	}
	if a.blob.falling && a.blob.at.Y > game.Px(170) {
		x = a.blob.at.X
	}
	return a.orStray(p, x), found
}

func (a *pilot) safest(p *player, wanted game.Fixed) game.Fixed {
	a.findThreats()
	best, least := p.x, -1
	for step := -10; step <= 11; step++ {
		goal := p.x + game.Px(6*step)
		if step == 11 {
			goal = wanted
		}
		goal = keepInside(goal, a.marginOf(&p.ship)+game.Px(4))
		if cost := a.danger(p, goal) + game.Abs(goal-wanted).Int(); least < 0 || cost < least {
			best, least = goal, cost
		}
	}
	return best
}

func (a *pilot) findThreats() {
	a.threats = a.threats[:0]
	for _, b := range &a.bombs {
		if b.flying {
			a.threats = append(a.threats, threat{b.at, b.motion, game.Px(9)})
		}
	}
	for i := range a.enemies {
		if e := &a.enemies[i]; e.state == diving {
			a.threats = append(a.threats, threat{e.at, e.motion, game.Px(18)})
		} else if e.state == beaming && e.wait < a.rules.beam.closesAt() {
			a.threats = append(a.threats, threat{game.Vec{X: e.at.X, Y: game.Px(a.rules.ship.y - 30)}, game.At(0, 1), game.Px(a.rules.beam.reach + 4)})
		}
	}
}

// danger is the cost of making for a goal. What is near and soon counts most.
func (a *pilot) danger(p *player, goal game.Fixed) (cost int) {
	rules := &a.rules.ship
	extraWidth := a.marginOf(&p.ship) - game.Px(rules.margin)
	for i := range a.lanes {
		if l := &a.lanes[i]; l.isOpen() && game.Abs(goal-l.x) <= l.reach+rules.reach.X+extraWidth+game.Px(3) {
			cost += 2000
		}
	}
	for _, t := range a.threats {
		if t.motion.Y < game.One/4 {
			continue
		}
		for _, line := range [...]int{rules.y - 7, rules.y, rules.y + 7} {
			ticks := int((game.Px(line) - t.at.Y) / t.motion.Y)
			if ticks < 0 || ticks > 50 {
				continue
			}
			ship := game.Approach(p.x, goal, rules.speed.Part(ticks, 1))
			if depth := t.reach + extraWidth - game.Abs(t.at.X+t.motion.X.Part(ticks, 1)-ship); depth > 0 {
				cost += (depth.Int() + 4) * (60 - ticks)
			}
		}
	}
	return cost
}
