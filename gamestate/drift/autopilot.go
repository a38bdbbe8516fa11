package drift

import "upright/gamestate/game"

// gunner shoots at what is nearest, fetches gifts, and raises the shield when it
// sees a crash coming, which it does not always. It knows nothing of towing.
type gunner struct {
	*world
	rand      game.Rand
	lookIn    int // ticks until it next picks a target
	target    int // a slot; 0 for none
	shieldFor int // ticks
	aimError  game.Angle
}

// Autopilot implements game.Game.
func (w *world) Autopilot(seed uint64) game.Pilot { return w.rules.autopilot(w, seed) }

func newGunner(w *world, seed uint64) game.Pilot { return &gunner{world: w, rand: game.Rand(seed)} }

// storyButtons lets each page of the finale be read, and skips every other story.
func (w *world) storyButtons() game.Buttons {
	switch {
	case w.won && w.stories.age > 4*second:
		return game.Fire
	case !w.won && w.stories.age > second && w.tick%2 == 0:
		return game.Alt
	default:
		return 0
	}
}

func (p *gunner) Next() game.Input {
	if p.stories.busy() {
		return game.Press(p.storyButtons())
	}
	p.lookIn--
	if p.lookIn <= 0 || p.target != 0 && !p.bodies.slots[p.target].alive() {
		p.lookIn = p.rand.Between(8, 30)
		p.aimError = game.Degrees(p.rand.Between(-9, 9))
		p.look()
	}
	var buttons game.Buttons
	p.shieldFor--
	if p.shieldFor > 0 {
		buttons = game.Alt
	}
	if p.target != 0 {
		buttons |= p.pursue(&p.bodies.slots[p.target])
	}
	return game.Press(buttons)
}

// look picks a target, and raises the shield against whatever is about to hit.
func (p *gunner) look() {
	hull, least := p.hull(), game.Px(width)
	p.target = 0
	for i := range p.bodies.all() {
		b := &p.bodies.slots[i]
		if !b.alive() || b.kind.in(friendly) {
			continue
		}
		gap, closing := displacement(hull.at, b.at), b.motion.Sub(hull.motion)
		for ticks := 3; ticks <= 12 && b.kind != pickup && p.ship.grace < ticks; ticks += 3 {
			if gap.Add(closing.Part(ticks, 1)).Within(b.radius + game.Px(7)) {
				p.shieldFor = max(p.shieldFor, ticks+6)
			}
		}
		distance := gap.Add(closing.Part(15, 1)).Length() - b.radius
		if b.kind == pickup {
			distance = game.Px(50)
		}
		if b.kind != bolt && b.kind != platform && distance < least {
			p.target, least = i, distance
		}
	}
}

func (p *gunner) pursue(b *body) game.Buttons {
	hull := p.hull()
	gap, closing := displacement(hull.at, b.at), b.motion.Sub(hull.motion)
	aim := gap.Add(closing.Part(gap.Length().Int(), p.shotSpeed()))
	if b.kind == pickup {
		aim = gap.Sized(game.One).Add(closing) // the change of motion that would reach it
	}
	turn := hull.heading.To(aim.Angle() + p.aimError)
	buttons := game.Toward(turn / (p.rules.ship.turnRate / 2))
	switch {
	case game.Abs(turn) > int(game.Degrees(14)):
	case b.kind == pickup && !aim.Within(game.One/5), !gap.Within(game.Px(130)) && hull.motion.Within(game.One/2):
		buttons |= game.Up
	case b.kind != pickup && p.tick%14 < 7:
		buttons |= game.Fire
	}
	return buttons
}
