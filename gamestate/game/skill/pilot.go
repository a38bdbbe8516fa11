package skill

import "upright/gamestate/game"

// Piloted is a Game with skilled pilots of its own.
type Piloted interface {
	// SkilledPilot is called on a copy of the game, which is kept as the player would
	// see it, so the pilot is late without doing anything. The other limits are its own
	// to apply. The copy is restored before each Next, and is never stepped.
	SkilledPilot(s Skill, seed uint64) game.Pilot
}

// Anticipator is a Game that can work out the present from a late look, as a person
// does. Without it a pilot sees even its own ship late, and oversteers.
type Anticipator interface {
	// Anticipate is called on the late copy, with the input of each tick since, the
	// oldest first. It moves the player by those, and may carry on whatever is in plain
	// motion. It must not play what nobody could foresee, such as a new shot.
	Anticipate(pressed []game.Input)
}

// Pilot returns the player of a match: for None its autopilot, and otherwise one with
// the skill's limits, for which the game must be a Snapshotter. A game that is not
// Piloted gets its autopilot, late and Unsteady.
func Pilot(match *game.Match, s Skill) game.Pilot {
	if s == None {
		return match.Autopilot(match.Options.Seed)
	}
	return newLatePilot(match, s.Limits().Delay, func(seen game.Game) game.Pilot {
		// The game's own generator starts from the plain seed.
		random := game.Rand(match.Options.Seed)
		seed := random.Uint64()
		if piloted, ok := seen.(Piloted); ok {
			return piloted.SkilledPilot(s, seed)
		}
		return Unsteady(seen.Autopilot(seed), s.Limits(), seed)
	})
}

// Idler is a Game that can say when it leaves the player with nothing to do.
type Idler interface {
	Idle() bool
}
