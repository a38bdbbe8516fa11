package swarm

import "upright/gamestate/game"

// trophyRules pays for sinking a boss whole. Hits on its body build the chain, and a part
// that comes off breaks it. With no bonus, a boss is fought as usual.
type trophyRules struct {
	bonus int // times the chain, for one with all its parts; each has an equal share
	links int // for a hit on the body
}

func (w *world) huntsTrophies() bool { return w.rules.trophy.bonus > 0 }

func (w *world) spoilsTrophy(e *enemy) bool { return w.huntsTrophies() && e.kind == titanPart }

// strikeTrophy follows a hit on a boss, and returns what it pays in place of the usual points.
func (w *world) strikeTrophy(e *enemy, p *player, usual int) int {
	if e.kind == titanBody {
		w.link(p, w.rules.trophy.links)
		return usual
	}
	if e.health == 0 {
		w.breakChain(p)
		w.effects.Label(e.at, "SPOILT", 0, coral)
	}
	return 0
}

func (w *world) payTrophy(p *player) {
	parts := len(w.stage.titan.parts)
	bonus := w.rules.trophy.bonus * (parts - w.fight.partsOff) / parts * w.multiplier()
	if bonus == 0 {
		return
	}
	game.Emit(&w.EventLog, game.Bonus{Outcome: p.earning(bonus), Reason: "trophy"})
	w.award(p, bonus)
	w.effects.Label(game.At(width/2, height*2/3), "TROPHY ", bonus, mint)
}
