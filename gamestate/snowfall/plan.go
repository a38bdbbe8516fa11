package snowfall

import (
	"container/heap"
	"image"
	"slices"

	"upright/gamestate/game"
)

// A planner looks for a way through part of a stage, changing its buttons no faster than a hand does.
// It is A*, in which states that differ by very little count as one. It keeps its memory for the next search.
type planner struct {
	stride int  // ticks for which it holds its buttons
	limit  int  // of the states that it tries
	calm   bool // it never turns the wind
	dwell  int  // ticks that it likes to stand between a landing and a jump
	// brinkDread and grazeDread are added to those costs, for hands that are known to slip.
	brinkDread, grazeDread int
	// jitter, unless it is 0, varies its taste between plans that are about as good.
	jitter game.Rand

	steps []planStep
	open  frontier
	seen  map[uint64]struct{}
}

// errand is what a plan must do.
type errand struct {
	places []game.Vec // to touch, in order
	// lands has it go on from the last, until it is standing. With stands, it must be standing as it touches that.
	lands, stands bool
	deadline      int // on the attempt's clock; 0 for none
	stood         int // ticks since the hero landed
}

type planStep struct {
	attempt
	from    int32
	buttons game.Buttons
	touched int // places
	cost    int
	stood   int // ticks since it landed
	ticks   int // that it took, which is under a stride only at the end
}

// What a plan pays, besides one for each tick.
const (
	changeCost  = 5
	windCost    = 6
	hopCost     = 24 // a jump that is cut short needs a finer touch than a whole one
	brinkCost   = 20 // for landing within brinkMargin of an edge
	brinkMargin = 10
	grazeCost   = 12
	grazeMargin = 9 // pixels
)

type queued struct{ estimate, step int32 }

type frontier []queued

func (f frontier) Len() int           { return len(f) }
func (f frontier) Less(i, j int) bool { return f[i].estimate < f[j].estimate }
func (f frontier) Swap(i, j int)      { f[i], f[j] = f[j], f[i] }
func (f *frontier) Push(any)          { panic("the planner appends, and then fixes the heap") }

func (f *frontier) Pop() any {
	*f = (*f)[:len(*f)-1]
	return nil
}

// plan returns the buttons for each tick.
func (p *planner) plan(start *attempt, e *errand) (tape []game.Buttons, found bool) {
	if p.seen == nil {
		p.seen = map[uint64]struct{}{}
	}
	clear(p.seen)
	p.steps = append(p.steps[:0], planStep{attempt: *start, from: -1, stood: e.stood})
	p.open = append(p.open[:0], queued{})
	for len(p.open) > 0 && len(p.steps) < p.limit {
		from := p.open[0].step
		heap.Pop(&p.open)
		if e.isDone(&p.steps[from]) {
			return p.tapeTo(from), true
		}
		p.expand(from, e)
	}
	return nil, false
}

func (e *errand) isDone(s *planStep) bool {
	return s.touched == len(e.places) && (s.grounded || !e.lands)
}

func (p *planner) tapeTo(end int32) (tape []game.Buttons) {
	for s := &p.steps[end]; s.from >= 0; s = &p.steps[s.from] {
		for range s.ticks {
			tape = append(tape, s.buttons)
		}
	}
	slices.Reverse(tape)
	return tape
}

func (p *planner) expand(from int32, e *errand) {
	for choice := range 12 {
		buttons := game.Buttons(choice%3) | game.Buttons(choice/3)*game.Fire
		if !p.steps[from].isSensible(buttons) || p.calm && buttons.Has(game.Alt) {
			continue
		}
		p.steps = append(p.steps, p.steps[from])
		last := len(p.steps) - 1
		s := &p.steps[last]
		s.from, s.buttons = from, buttons
		if !p.take(s, e) || !e.isDone(s) && p.hasSeen(s) {
			p.steps = p.steps[:last]
			continue
		}
		p.open = append(p.open, queued{int32(s.cost + 3*e.ticksLeft(s)/2), int32(last)})
		heap.Fix(&p.open, len(p.open)-1)
	}
}

// isSensible leaves out presses that do nothing. A whole jump is held until well after its top, as a thumb does.
func (a *attempt) isSensible(buttons game.Buttons) bool {
	if buttons.Has(game.Alt) && a.held.Has(game.Alt) {
		return false
	}
	switch {
	case !a.held.Has(game.Fire):
		return a.grounded || !buttons.Has(game.Fire)
	case a.grounded, a.soaring, a.motion.Y >= 3*a.rules.hero.fallSpeed/4:
		return !buttons.Has(game.Fire)
	default:
		return a.motion.Y < 0 || buttons.Has(game.Fire)
	}
}

// take plays a step, and reports whether the hero is still alive and in time.
func (p *planner) take(s *planStep, e *errand) bool {
	s.cost += p.costOf(s)
	for s.ticks = 0; s.ticks < p.stride && (s.ticks == 0 || !e.isDone(s)); s.ticks++ {
		result := s.step(s.buttons)
		if result.hurtBy != "" {
			return false
		}
		s.stood++
		if result.landed {
			s.stood = 0
			if s.isOnBrink() {
				s.cost += brinkCost + p.brinkDread
			}
		}
		last := s.touched == len(e.places)-1
		if s.touched < len(e.places) && s.takes(e.places[s.touched]) && (s.grounded || !last || !e.stands) {
			s.touched++
		}
	}
	s.cost += s.ticks
	if s.hazard(grazeMargin) != "" {
		s.cost += grazeCost + p.grazeDread
	}
	return e.deadline == 0 || s.clock+e.ticksLeft(s) <= e.deadline
}

func (a *attempt) isOnBrink() bool {
	if a.riding > 0 || a.aboard != (deck{}) {
		return false
	}
	for _, dx := range [...]int{-brinkMargin, brinkMargin} {
		if under := a.at(tileOf(a.feet.X+game.Px(dx)), tileOf(a.feet.Y)); !isFloor(under) && under != 'c' && !a.flapHolds(under) {
			return true
		}
	}
	return false
}

func (p *planner) costOf(s *planStep) (cost int) {
	if s.buttons.Across() != s.held.Across() {
		cost += changeCost
	}
	if s.buttons.Has(game.Alt) {
		cost += windCost
	}
	switch jumping, was := s.buttons.Has(game.Fire), s.held.Has(game.Fire); {
	case jumping && !was:
		cost += changeCost + 4*max(p.dwell-s.stood, 0)
	case was && !jumping && s.motion.Y < 0 && !s.soaring:
		cost += hopCost
	}
	if p.jitter != 0 {
		cost += p.jitter.Below(changeCost)
	}
	return cost
}

// ticksLeft is about the least that the rest of the errand could take.
func (e *errand) ticksLeft(s *planStep) (ticks int) {
	hero, reach := &s.rules.hero, s.rules.stars.reach
	from := s.middle()
	for _, to := range e.places[s.touched:] {
		across := (game.Abs(to.X-from.X) - game.Px(reach.across)) / (hero.runSpeed + s.wind)
		along := (game.Abs(to.Y-from.Y) - game.Px(reach.down)) / hero.fallSpeed
		ticks = max(ticks+int(max(across, along, 0)), s.ticksToCarry(to))
		from = to
	}
	return ticks
}

// ticksToCarry is how long a sail or a balloon needs to get to a place on its way. Without it
// a search would try every way of running on ahead before it tried waiting.
func (a *attempt) ticksToCarry(to game.Vec) (ticks int) {
	rules := &a.rules.works
	for i, s := range a.sails {
		half := game.Px(s.width / 2)
		if to.X > s.left-half && to.X < s.right+half && s.y > to.Y && s.y-to.Y < game.Px(tile) {
			ticks = max(ticks, int((game.Abs(a.sailsAt[i]-to.X)-half)/rules.sailSpeed))
		}
	}
	if b := &a.balloon; b.number > 0 && b.emptyFor < second && a.at(tileOf(to.X), tileOf(to.Y)+1) == '.' && !a.isInUpdraft(to) {
		ticks = max(ticks, int((b.at.Y-to.Y-game.Px(2*tile))/rules.balloon.rise))
	}
	return ticks
}

// isInUpdraft is true of a place at which an errand should not end, since there is nothing to land on.
func (s *stage) isInUpdraft(at game.Vec) bool {
	return slices.ContainsFunc(s.updrafts, func(u fixture) bool { return image.Pt(at.Pixel()).In(u.area) })
}

func (p *planner) hasSeen(s *planStep) bool {
	key := s.likeness()
	if s.grounded {
		key.Ints(min(s.stood, p.dwell) / p.stride)
	}
	key.Ints(s.touched)
	_, seen := p.seen[uint64(key)]
	p.seen[uint64(key)] = struct{}{}
	return seen
}

// likeness is the same for two states that differ by very little. What is far from the hero does not count.
func (a *attempt) likeness() (h game.Hasher) {
	const near = 11 * tile
	isNear := func(x, y game.Fixed) bool {
		return game.Abs(x-a.feet.X) < game.Px(near) && game.Abs(y-a.feet.Y) < game.Px(near/2)
	}
	// Several small numbers share a word, since hashing is much of a search's work.
	h.Word(uint64(a.feet.X/game.Px(4))<<40 ^ uint64(uint16(a.feet.Y/game.Px(4)))<<24 ^ uint64(uint8((a.motion.X+a.gust)/(game.One*2/3)))<<16 ^
		uint64(uint8(a.motion.Y/game.One))<<8 ^ uint64(a.held&(game.Fire|game.Alt)) ^ uint64(side(a.windDirection)))
	timed := a.rivalTicks > 0
	for i := range a.baddies {
		path := &a.baddies[i].path
		timed = timed || isNear(game.Clamp(a.feet.X, path.from.X, path.to.X), path.from.Y)
	}
	for i := range a.lifts {
		timed = timed || isNear(a.lifts[i].from.X, a.lifts[i].from.Y) || isNear(a.lifts[i].to.X, a.lifts[i].to.Y)
	}
	if timed {
		h.Ints(a.clock / 30)
	}
	for i, s := range a.sails {
		if isNear(game.Clamp(a.feet.X, s.left, s.right), s.y) {
			h.Ints(int(a.sailsAt[i] / game.Px(6)))
		}
	}
	for i := range a.burrs {
		if at := a.burrAt(i); isNear(at.X, at.Y) {
			h.Ints(int(at.X / game.Px(20)))
		}
	}
	for _, g := range a.gates {
		if isNear(game.Px(g.area.Min.X), game.Px(g.area.Max.Y)) {
			h.Ints(int(a.raised[side(g.way)] / game.Px(5)))
		}
	}
	for i := range a.drifts {
		if d := &a.drifts[i]; isNear(game.Px(d.area.Min.X), game.Px(d.area.Max.Y)) {
			h.Ints(int(a.driftHeight(d) / game.Px(3)))
		}
	}
	if b := &a.balloon; b.number > 0 {
		h.Ints(int(b.at.X/game.Px(5))<<10 ^ int(b.at.Y/game.Px(3)) ^ b.emptyFor/20<<24)
	}
	return h
}
