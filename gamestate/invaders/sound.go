package invaders

import "upright/gamestate/game"

// The sounds of A42. Bombs and bursts make none.
var (
	cueShot      = game.Cue{Name: "shot", Priority: game.Routine}
	cueHit       = game.Cue{Name: "hit", Priority: game.Routine}
	cueDeath     = game.Cue{Name: "death", Priority: game.Vital, Jolt: true}
	cueExtraLife = game.Cue{Name: "extra-life", Priority: game.Vital}
	cueBonus     = game.Cue{Name: "cleared", Priority: game.Vital} // only against the clock
	marchNotes   = [...]game.Cue{{Name: "march1"}, {Name: "march2"}, {Name: "march3"}, {Name: "march4"}}
)

// march is the heartbeat. It has its own timer and only roughly follows the
// rack's steps (A41).
type march struct {
	timer       int
	note        int
	aliveBefore int // invaders alive at the previous note
}

func (m *machine) stepMarch() {
	beat := &m.march
	if m.cannon.haltsRack || m.rack.alive == 0 {
		return
	}
	beat.timer--
	if beat.timer > 0 {
		return
	}
	m.Play(marchNotes[beat.note])
	beat.note = (beat.note + 1) % len(marchNotes)
	for _, gap := range m.rules.march.gaps {
		if beat.aliveBefore >= gap.invaders {
			beat.timer = gap.ticks
			break
		}
	}
	beat.aliveBefore = m.rack.count()
}

// Ambience implements game.Game. The saucer flies on while the cannon explodes,
// but its siren gives way so that the death is heard alone.
func (m *machine) Ambience() (a game.Ambience) {
	switch {
	case m.stage != stagePlay || !m.saucer.up || m.cannon.hit:
	case m.saucer.hit:
		a.Loops[0] = "saucer-hit"
	default:
		a.Loops[0] = "saucer"
	}
	return a
}
