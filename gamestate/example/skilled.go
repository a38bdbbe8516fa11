package example

import (
	"upright/gamestate/game"
	"upright/gamestate/game/skill"
)

// Anticipate implements skill.Anticipator. A new apple stays a surprise.
func (w *world) Anticipate(pressed []game.Input) {
	for _, in := range pressed {
		w.basket = game.Clamp(w.basket+w.rules.runSpeed*in.Turn(0).Across(), margin, width-margin)
	}
}

// SkilledPilot implements skill.Piloted.
func (w *world) SkilledPilot(s skill.Skill, seed uint64) game.Pilot {
	return &skilledPilot{world: w, limits: s.Limits(), rand: game.Rand(seed)}
}

type skilledPilot struct {
	*world
	limits   skill.Limits
	rand     game.Rand
	aimError int
}

func (p *skilledPilot) Next() game.Input {
	if p.apple.Y == 0 {
		p.aimError = p.limits.AimError(&p.rand, p.rules.reach)
	}
	return game.Press(game.Toward((p.apple.X + p.aimError - p.basket) / p.rules.runSpeed))
}
