package swarm

import "upright/gamestate/game"

// sea is a stretch of stages, and what its water does. Each idea is off at its zero value.
type sea struct {
	id    string  // as `sim` gives it
	name  string  `rules:"-"`
	hint  string  `rules:"-"` // on its idea, shown as it begins
	music string  `rules:"-"`
	look  seaLook `rules:"-"`

	tide   tideRules
	coral  coralRules
	dark   bool // what is not diving is seen only where shots have lit it
	plumes plumeRules
}

// seaLook chooses the scenery.
type seaLook int

const (
	openSpace seaLook = iota
	shallowsLook
	reefLook
	trenchLook
	ventsLook
)

// tideRules is a current that carries shots and bombs sideways, and turns.
type tideRules struct {
	speed     game.Fixed // at its strongest
	turnTicks int        // there and back
	// Bombs are heavy, and drift by only so much of it.
	bombPercent int
}

// coralRules is heads of coral that drift across, and stop shots and bombs until they are worn away.
type coralRules struct {
	count, hits int
	y, gap      int // of the first; each of the others is lower or higher by the gap
	reach       game.Vec
	speed       game.Fixed
	regrowTicks int
}

// plumeRules is jets of hot water, which melt bombs and double the force of shots.
type plumeRules struct {
	count                   int
	reach, top, foot        int
	buildTicks, activeTicks int // after which it moves
}

// lightRules says what a shot lights.
type lightRules struct {
	radius int
	ticks  int // for which an enemy stays lit
	// A glassfish is solid only when it has been lit for so long, and so the shot that lights it goes through.
	wakeTicks int
}

const maxCoral, maxPlumes = 3, 2

// waters is the state of a sea's ideas.
type waters struct {
	ticks  int
	coral  [maxCoral]coralHead
	plumes [maxPlumes]plume
}

type coralHead struct {
	at     game.Vec
	health int // 0 while it regrows
	regrow int // ticks
}

type plume struct {
	x   game.Fixed
	age int
}

// current is how far the tide carries a shot in this tick.
func (f *field) current() game.Fixed {
	tide := &f.stage.sea.tide
	if tide.speed == 0 {
		return 0
	}
	// It holds at full strength for most of each swing, so that it can be allowed for.
	return game.Clamp(game.Wave(f.waters.ticks, tide.turnTicks, 2*tide.speed), -tide.speed, tide.speed)
}

func (w *world) floodField() {
	coral, plumes := &w.stage.sea.coral, &w.stage.sea.plumes
	for i := range coral.count {
		w.waters.coral[i] = coralHead{at: game.At(width*(2*i+1)/(2*coral.count), coral.y+coral.gap*(i%2)), health: coral.hits}
	}
	for i := range plumes.count {
		w.waters.plumes[i] = plume{x: w.ventFor(i), age: i * plumes.activeTicks / plumes.count}
	}
}

// ventFor picks a place in one plume's own share of the floor.
func (w *world) ventFor(i int) game.Fixed {
	plumes := &w.stage.sea.plumes
	share := width / plumes.count
	return game.Px(i*share + w.rand.Between(2*plumes.reach, share-2*plumes.reach))
}

func (w *world) stepWaters() {
	w.waters.ticks++
	coral, plumes := &w.stage.sea.coral, &w.stage.sea.plumes
	for i := range coral.count {
		head := &w.waters.coral[i]
		head.at.X += coral.speed
		if head.at.X > game.Px(width)+coral.reach.X {
			head.at.X = -coral.reach.X
			head.health = max(head.health, coral.hits*min(head.health, 1))
		}
		if head.health > 0 {
			continue
		}
		head.regrow--
		if head.regrow == 0 {
			head.health = coral.hits
		}
	}
	for i := range plumes.count {
		jet := &w.waters.plumes[i]
		jet.age++
		if jet.age == plumes.buildTicks+plumes.activeTicks {
			*jet = plume{x: w.ventFor(i)}
		}
	}
}

// coralAt returns the head that covers a place, or nil.
func (f *field) coralAt(at game.Vec) *coralHead {
	rules := &f.stage.sea.coral
	for i := range rules.count {
		if head := &f.waters.coral[i]; head.health > 0 && overlap(head.at, at, rules.reach) {
			return head
		}
	}
	return nil
}

func (w *world) chip(head *coralHead, at game.Vec) {
	w.effects.Sparks(at, 4, game.One, orchid)
	w.PlayAt(cueChip, at.X)
	head.health--
	if head.health == 0 {
		head.regrow = w.stage.sea.coral.regrowTicks
		w.effects.Burst(head.at, 16, orchid)
	}
}

func (r *plumeRules) isActive(jet *plume) bool { return jet.age >= r.buildTicks }

func (f *field) inPlume(at game.Vec) bool {
	rules := &f.stage.sea.plumes
	for i := range rules.count {
		jet := &f.waters.plumes[i]
		if rules.isActive(jet) && game.Abs(at.X-jet.x) <= game.Px(rules.reach) && at.Y >= game.Px(rules.top) && at.Y <= game.Px(rules.foot) {
			return true
		}
	}
	return false
}

// washShot is what the water does to a shot in one tick.
func (w *world) washShot(s *shot) {
	s.at.X += w.current()
	if !s.hot && w.inPlume(s.at) {
		s.hot = true
		w.PlayAt(cueSizzle, s.at.X)
	}
	if head := w.coralAt(s.at); head != nil && !w.rules.weapons[s.weapon].pierces {
		s.flying = false
		w.chip(head, s.at)
	}
}

// washBomb is what it does to a bomb.
func (w *world) washBomb(b *bomb) {
	b.at.X += w.current().Part(w.stage.sea.tide.bombPercent, 100)
	if head := w.coralAt(b.at); head != nil {
		b.flying = false
		w.chip(head, b.at)
	} else if w.inPlume(b.at) {
		b.flying = false
		w.effects.Sparks(b.at, 3, game.One/2, steel)
		w.PlayAt(cueSizzle, b.at.X)
	}
}

// shine has a shot light whatever is near it.
func (w *world) shine(s *shot) {
	rules := &w.rules.light
	if rules.radius == 0 {
		return
	}
	for i := range w.enemies {
		if e := &w.enemies[i]; e.present() && e.at.Sub(s.at).Within(game.Px(rules.radius+w.rules.weapons[s.weapon].glow)) {
			e.light = rules.ticks
		}
	}
}

func (e *enemy) fade() {
	if e.light == 0 {
		e.litFor = 0
		return
	}
	e.light--
	e.litFor++
}

// attacks is true of an enemy that has left the formation for the ship.
func (e *enemy) attacks() bool { return e.state >= diving }

// isSeen is false for an enemy of which only the eyes show.
func (f *field) isSeen(e *enemy) bool { return !f.stage.sea.dark || e.light > 0 || e.attacks() }

// isSolid is false for an enemy that shots go through.
func (w *world) isSolid(e *enemy) bool {
	return !w.spec(e).glassy || e.attacks() || e.litFor >= w.rules.light.wakeTicks
}
