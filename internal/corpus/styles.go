package corpus

import (
	"encoding/json"

	"upright/gamestate/game"
	"upright/gamestate/game/skill"
)

// style is a way of playing. Together they reach rules that good play never does.
type style struct {
	name  string
	start func(*game.Match) game.Pilot
}

var autopilot = style{"autopilot", func(m *game.Match) game.Pilot { return m.Autopilot(m.Options.Seed) }}

var expert = style{"expert", func(m *game.Match) game.Pilot { return skill.Pilot(m, skill.Expert) }}

var styles = []style{
	autopilot,
	{"buttons", func(m *game.Match) game.Pilot { return newMasher(m, 6) }},
	{"clicks", func(m *game.Match) game.Pilot { return &clicker{match: m, random: game.Rand(m.Options.Seed)} }},
	{"sloppy", newSloppy},
	{"slow", func(m *game.Match) game.Pilot { return newMasher(m, 90) }},
}

// masher holds random buttons on both controllers.
type masher struct {
	random game.Rand
	spell  int // the mean ticks between changes
	input  game.Input
}

func newMasher(match *game.Match, spell int) *masher {
	return &masher{random: game.Rand(^match.Options.Seed), spell: spell}
}

func (m *masher) Next() game.Input {
	if m.random.OneIn(m.spell) {
		// Both controllers can work one game, so each holds few buttons.
		player := m.random.Below(game.MaxPlayers)
		buttons := m.random.Below(64)
		buttons &= m.random.Below(64)
		m.input.Players[player] = game.Buttons(buttons)
	}
	return m.input
}

// sloppy is the autopilot, with spells of doing nothing and of pressing anything.
type sloppy struct {
	random game.Rand
	pilot  game.Pilot
	masher *masher
	spell  int
}

func newSloppy(match *game.Match) game.Pilot {
	return &sloppy{random: game.Rand(match.Options.Seed), pilot: autopilot.start(match), masher: newMasher(match, 6)}
}

func (s *sloppy) Next() game.Input {
	if s.random.OneIn(2 * game.TicksPerSecond) {
		s.spell = s.random.Below(8)
	}
	switch s.spell {
	case 1:
		return game.Input{}
	case 2:
		return s.masher.Next()
	default:
		return s.pilot.Next()
	}
}

// clicker moves the mouse and clicks at random. In a game that reads no pointer it
// steers and fires, as the cabinet does for a mouse. It also gives commands to rules that take them.
type clicker struct {
	match   *game.Match
	random  game.Rand
	pointer game.Pointer
}

func (c *clicker) Next() game.Input {
	switch {
	case c.pointer.Down:
		c.pointer.Down = c.random.OneIn(2)
	case c.random.OneIn(20):
		c.pointer = c.pickPlace()
		c.pointer.Down = !c.random.OneIn(4)
	case c.random.OneIn(40):
		c.pointer.Down = true
	}
	in := game.Input{Pointer: c.pointer}
	if steerable, ok := c.match.Game.(game.Steerable); ok {
		in.Players[0] = steerable.Steer(int(c.pointer.X), int(c.pointer.Y))
		if c.pointer.Down {
			in.Players[0] |= game.Fire
		}
	}
	if c.match.Rules.Commands && c.random.OneIn(30) {
		in = in.With(game.Command(c.random.Between(1, int(game.ScrollDown))))
	}
	return in
}

// pickPlace mostly aims near a target, so that clicks fall on both sides of its edges.
func (c *clicker) pickPlace() game.Pointer {
	tube := c.match.Title.Tube
	place := game.Point{X: c.random.Between(-1, tube.W), Y: c.random.Between(-1, tube.H)}
	targets := Targets(c.match)
	if len(targets) > 0 && !c.random.OneIn(5) {
		place = targets[c.random.Below(len(targets))]
		place.X += c.random.Sign() * c.random.Below(1+c.random.Below(60))
		place.Y += c.random.Sign() * c.random.Below(1+c.random.Below(25))
	}
	return game.Pointer{X: int16(place.X), Y: int16(place.Y)}
}

// Targets lists the places that a game tells a bot can be clicked.
func Targets(match *game.Match) []game.Point {
	if !match.Title.Pointer {
		return nil
	}
	var seen struct{ Targets []game.Point }
	// An observation is plain values, and always marshals.
	text, _ := json.Marshal(match.Observe())
	_ = json.Unmarshal(text, &seen)
	return seen.Targets
}
