package snowfall

import (
	"upright/gamestate/game"
	"upright/gamestate/game/skill"
)

// A forager's plan is foresight strides of strideTicks, with one set of buttons for each.
const strideTicks, foresight = 7, 11

type forage [foresight]game.Buttons

// forager is the pilot of the arenas. Before each stride it tries a few random changes to its plan,
// and keeps those that turn out better. That is far cheaper than a planner's search.
type forager struct {
	*world
	rand  game.Rand
	tries int // changes, for each stride
	delay int // ticks before it sees a new star
	greed int // stars with which it takes the sack home
	// banksEarly is for one who would go for every star, and so must know when to stop.
	banksEarly bool

	plan forage
	used int // ticks of its first stride

	goal    game.Vec
	goalFor int // ticks
	homing  bool
	settles bool    // for the nearest stars, until it has been home
	future  attempt // kept here so that looking ahead allocates nothing
}

func (w *world) newForager(seed uint64) *forager {
	return &forager{world: w, rand: game.Rand(seed), tries: 8, greed: w.rules.arena.stars}
}

// skilledForager thinks of fewer changes, and is less bold, the fewer things it can mind at once.
func (w *world) skilledForager(limits skill.Limits, seed uint64) game.Pilot {
	f := w.newForager(seed)
	f.tries, f.delay, f.greed = 1+3*limits.Threats, limits.Delay, min(4+limits.Threats, f.greed)
	if f.rules.hasSack() && f.greed == f.rules.arena.stars {
		f.banksEarly = true
		f.greed-- // the last star is seldom worth the trip
	}
	return skill.Unsteady(f, limits, seed)
}

func (f *forager) Next() game.Input {
	if f.outOfPlay() {
		f.plan, f.used = forage{}, 0
		return game.Input{}
	}
	if f.used == strideTicks {
		copy(f.plan[:], f.plan[1:])
		f.used = 0
	}
	if f.used == 0 {
		f.chooseGoal()
		f.improvePlan()
	}
	f.used++
	return game.Press(f.plan[0])
}

func (f *forager) sees(s *star) bool { return s.age >= f.delay }

// chooseGoal keeps to a star until it has gone, or has proved too hard to reach.
func (f *forager) chooseGoal() {
	const patience = 5 * second
	f.goalFor += strideTicks
	f.homing = f.rules.hasSack() && f.links > 0 && (f.homing || f.links >= f.greed || f.sinceLink > patience || f.shouldBank())
	if f.homing {
		f.goal, f.settles = *f.hut, false
		return
	}
	bored := f.goalFor > patience
	f.settles = f.settles || bored
	best, least := f.goal, game.Px(4*width)
	for i := range f.starsLeft {
		s := &f.starsLeft[i]
		if s.at == f.goal && !bored {
			return
		}
		if cost := f.costOf(s); f.sees(s) && s.at != f.goal && cost < least {
			best, least = s.at, cost
		}
	}
	f.goal, f.goalFor = best, 0
}

// shouldBank is true of a good sack when the next star is slow to come, or the hut is nearer than any.
func (f *forager) shouldBank() bool {
	const goodSack, slowTicks = 6, 2 * second
	if !f.banksEarly || f.links < goodSack {
		return false
	}
	if f.sinceLink > slowTicks {
		return true
	}
	toHut := gapTo(f.middle(), *f.hut)
	for i := range f.starsLeft {
		if s := &f.starsLeft[i]; f.sees(s) && gapTo(f.middle(), s.at) < toHut {
			return false
		}
	}
	return true
}

// climbs is true while the sack is light enough for a jump of three tiles.
func (f *forager) climbs() bool { return f.rules.hasSack() && f.links <= 3 && !f.settles }

// isBallast is true of a star that is better left for the way down.
func (f *forager) isBallast(s *star) bool { return f.climbs() && s.at.Y > f.goal.Y+game.Px(2*tile) }

// costOf prefers a near star, or a high one while the sack is light.
func (f *forager) costOf(s *star) game.Fixed {
	if f.climbs() {
		return s.at.Y + game.Abs(s.at.X-f.feet.X)/4
	}
	return gapTo(f.middle(), s.at)
}

// gapTo counts a climb as further than a run or a drop.
func gapTo(from, to game.Vec) game.Fixed {
	return game.Abs(to.X-from.X) + max(to.Y-from.Y, 2*(from.Y-to.Y))
}

func (f *forager) improvePlan() {
	best := f.worthOf(&f.plan)
	for range f.tries {
		changed := f.plan
		f.change(&changed)
		for f.rand.OneIn(2) {
			f.change(&changed)
		}
		if worth := f.worthOf(&changed); worth > best {
			f.plan, best = changed, worth
		}
	}
}

// change alters a plan from one of its strides on, most often an early one.
func (f *forager) change(plan *forage) {
	const wholeJump = 4 // strides
	first := min(f.rand.Below(foresight), f.rand.Below(foresight))
	rest := plan[first:]
	switch f.rand.Below(6) {
	case 0, 1:
		across := game.Toward(f.rand.Between(-1, 1))
		for i := range min(f.rand.Between(1, foresight), len(rest)) {
			rest[i] = rest[i]&^(game.Left|game.Right) | across
		}
	case 2, 3:
		held := [...]int{0, 1, wholeJump, wholeJump}[f.rand.Below(4)]
		for i := range min(wholeJump+1, len(rest)) {
			rest[i] &^= game.Fire
			if i < held {
				rest[i] |= game.Fire
			}
		}
	case 4:
		rest[0] ^= game.Alt
	default:
		toGoal := game.Toward((f.goal.X - f.feet.X).Int())
		for i := range rest {
			rest[i] = rest[i]&game.Fire | toGoal
		}
	}
}

// worthOf plays a plan through. Its unit is a pixel nearer to the goal.
func (f *forager) worthOf(plan *forage) (worth int) {
	const (
		horizon   = foresight * strideTicks
		starWorth = 400
		linkWorth = 60 // lost with a chain
		hurtCost  = 3000
		pressCost = 3
	)
	a, arrived := &f.future, false
	taken := 0 // a bit for each star
	*a = f.attempt
	for tick := range horizon {
		buttons, left := plan[tick/strideTicks], horizon-tick
		if buttons != a.held {
			worth -= pressCost
		}
		if a.step(buttons).hurtBy != "" {
			return worth - hurtCost - 10*left
		}
		ended, points := a.stepChain()
		if points > 0 && f.homing {
			return worth + starWorth + 4*left
		}
		worth -= linkWorth * a.multiplier(ended)
		for i := range f.starsLeft {
			if s := &f.starsLeft[i]; a.canTake(s) && taken>>i&1 == 0 && f.sees(s) {
				taken |= 1 << i
				a.addLink()
				if f.isBallast(s) {
					worth -= starWorth / 4
				} else {
					worth += starWorth + 4*left
					arrived = !f.homing
				}
			}
		}
		if left%strideTicks == 1 && !arrived {
			worth -= gapTo(a.middle(), f.goal).Int() / foresight
		}
	}
	return worth
}
