package skill

import "upright/gamestate/game"

// latePilot shows another pilot the game as it was some ticks ago. That pilot has
// only a copy, so it cannot look at the present by mistake.
type latePilot struct {
	match    *game.Match
	seen     *game.Match
	newPilot func(seen game.Game) game.Pilot
	pilot    game.Pilot

	delay   int
	past    []game.Checkpoint // a ring, by tick
	pressed []game.Input      // since the tick that is seen
	due     int               // the match's tick at the next call, unless it jumps
}

func newLatePilot(match *game.Match, delay int, newPilot func(seen game.Game) game.Pilot) *latePilot {
	seen := *match
	seen.Game = match.Rules.New(match.Options)
	return &latePilot{
		match: match, seen: &seen, newPilot: newPilot, delay: delay,
		past: make([]game.Checkpoint, delay+1), pressed: make([]game.Input, 0, delay+1),
	}
}

func (p *latePilot) Next() game.Input {
	now := p.match.Tick()
	// After a jump, such as a rewind, what it remembers and intends is of another game.
	fresh := p.pilot == nil || now != p.due
	if fresh {
		p.pressed = p.pressed[:0]
	}
	p.look(now)
	if fresh {
		p.pilot = p.newPilot(p.seen.Game)
	}
	in := p.pilot.Next()
	p.remember(in)
	p.due = now + 1
	return in
}

// look brings the copy up to date. Until the delay has passed, it shows the pilot's first tick.
func (p *latePilot) look(now int) {
	p.match.Save(&p.past[now%len(p.past)])
	p.seen.Restore(&p.past[(now-len(p.pressed))%len(p.past)])
	if anticipator, ok := p.seen.Game.(Anticipator); ok {
		anticipator.Anticipate(p.pressed)
	}
}

func (p *latePilot) remember(in game.Input) {
	p.pressed = append(p.pressed, in)
	if len(p.pressed) > p.delay {
		p.pressed = game.CopyInto(p.pressed, p.pressed[1:])
	}
}
