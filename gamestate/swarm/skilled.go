package swarm

import (
	"upright/gamestate/game"
	"upright/gamestate/game/skill"
)

// tactics is what a player knows of the game. What their eyes and hands can do is in skill.Limits.
type tactics struct {
	tapTicks    int // from one press of fire to the next
	thinkTicks  int // between two looks for a safe place
	leadPercent int // of the right lead on a target
	clearance   int // pixels that it likes to keep from a threat

	knowsCurves bool // it has learned the routes and the dives
	readsWater  bool // it allows for the tide, and picks the gun for the sea
	// playsChain goes for what is in flight and for a boss's parts, and lets the last of a formation come to it.
	playsChain bool
}

var skillTactics = map[skill.Skill]tactics{
	skill.Novice:  {tapTicks: 20, thinkTicks: 10, leadPercent: 40, clearance: 3},
	skill.Regular: {tapTicks: 14, thinkTicks: 8, leadPercent: 85, clearance: 3, readsWater: true},
	skill.Expert:  {tapTicks: 10, thinkTicks: 4, leadPercent: 100, clearance: 4, readsWater: true, knowsCurves: true, playsChain: true},
}

// skilledPilot plays with a person's limits, and reads only what is on the screen. It takes an ending's way home.
type skilledPilot struct {
	*world
	tactics
	limits skill.Limits
	rand   game.Rand
	hands  [game.MaxPlayers]hand
	// hazards is scratch.
	hazards []hazard
}

// hand is what the pilot means to do with one ship.
type hand struct {
	goal, aimError game.Fixed
	thinkIn        int // ticks
	sinceTap       int // ticks
}

// SkilledPilot implements skill.Piloted.
func (w *world) SkilledPilot(s skill.Skill, seed uint64) game.Pilot {
	return skill.Unsteady(w.newSkilledPilot(s, seed), s.Limits(), seed)
}

func (w *world) newSkilledPilot(s skill.Skill, seed uint64) *skilledPilot {
	return &skilledPilot{
		world: w, tactics: skillTactics[s], limits: s.Limits(), rand: game.Rand(seed), hazards: make([]hazard, 0, bombRoom+columns*rows),
	}
}

func (a *skilledPilot) Next() (in game.Input) {
	crew := a.crew()
	for i := range crew {
		switch p := &crew[i]; {
		case p.state != flying:
		case a.inEnding():
			in.Players[i] = game.Left
		default:
			in.Players[i] = a.fly(p, &a.hands[i])
		}
	}
	return in
}

func (a *skilledPilot) fly(p *player, h *hand) game.Buttons {
	const usualReach = 6 // of an enemy
	wanted, onTarget := a.hunt(p, h.aimError)
	onTarget = onTarget && !a.wouldSpoil(p)
	h.thinkIn--
	if h.thinkIn <= 0 {
		h.thinkIn = a.thinkTicks
		wanted = a.orGraze(p, wanted)
		wanted = a.orStray(p, wanted)
		h.goal = a.safePlace(p, a.orDrop(p, wanted))
	}
	buttons := game.Toward(int((h.goal - p.x) / a.rules.ship.speed))
	h.sinceTap++
	if onTarget && h.sinceTap >= a.tapTicks {
		h.sinceTap = 0
		h.aimError = game.Px(a.limits.AimError(&a.rand, usualReach))
	}
	// The stream is quicker held than anyone can tap.
	holds := a.readsWater && a.rules.weapons[p.weapon].repeat < a.tapTicks
	if h.sinceTap < a.tapTicks/2 || holds && onTarget {
		buttons |= game.Fire
	}
	return buttons
}

// orDrop returns the place of the blob or of a drop, once that is near, and otherwise the place that was wanted.
func (a *skilledPilot) orDrop(p *player, wanted game.Fixed) game.Fixed {
	const nearY = 170
	switch {
	case !a.blob.falling || a.blob.at.Y < game.Px(nearY) || a.blob.at.Y > game.Px(a.rules.ship.y+a.rules.blob.reach.Y.Int()) || a.blob.takenBy[p.index]:
		return wanted
	case a.blob.divided == 0:
		return a.blob.at.X
	}
	best := a.dropAt(0).X
	for i, gun := range a.rules.blob.gives {
		x := a.dropAt(i).X
		if a.readsWater && gun == a.bestGun() {
			return x
		}
		if game.Abs(x-p.x) < game.Abs(best-p.x) {
			best = x
		}
	}
	return best
}

func (a *skilledPilot) bestGun() weapon {
	switch sea := &a.stage.sea; {
	case a.huntsTrophies():
		return stream // the others would hit its parts
	case sea.coral.count > 0:
		return lance
	case sea.dark:
		return spread
	case sea.plumes.count > 0:
		return stream
	default:
		return seeker
	}
}
