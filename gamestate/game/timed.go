package game

import "upright/render"

// TimedTicks is the length of a game against the clock.
const TimedTicks = 3 * 60 * TicksPerSecond

// HurryTicks is the end of such a game, in which the clock calls attention to itself.
const HurryTicks = 10 * TicksPerSecond

// AttackID names a title's score attack.
const AttackID = "attack"

// AgainstTheClock returns a new Timed rule set, which has the look and the prizes of this one. It
// is for one player, and has no options.
func (r *RuleSet) AgainstTheClock(id, name, about string, start func(Options) Game) *RuleSet {
	return &RuleSet{
		ID: id, Name: name, Blurb: "Three minutes, and all the lives that you need.", About: about,
		Prizes: r.Prizes, OwnScenery: r.OwnScenery, DownIsAlt: r.DownIsAlt,
		Revision: 1, MaxLevel: 1, MaxPlayers: 1, Timed: true, New: start,
	}
}

// Clock is the time that a Timed game has left.
type Clock struct {
	// Running is false in any other game.
	Running   bool
	TicksLeft int
}

// Clock returns the match's, as it stands.
func (m *Match) Clock() Clock {
	if !m.Rules.Timed {
		return Clock{}
	}
	return Clock{Running: true, TicksLeft: TimedTicks - m.tick}
}

// Hurries is true in the last seconds.
func (c Clock) Hurries() bool { return c.Running && c.TicksLeft <= HurryTicks }

// Text is minutes and seconds, as in 2:05. Being inlined, it allocates nothing for text that is only drawn.
func (c Clock) Text() string { return string(c.appendText(make([]byte, 0, 8))) }

func (c Clock) appendText(text []byte) []byte {
	seconds := Seconds(c.TicksLeft)
	return appendTwoDigits(append(text, byte('0'+seconds/60), ':'), seconds%60)
}

// Draw paints the game, with the clock in its view.
func (m *Match) Draw(c *render.Canvas, view *View) {
	m.view = *view
	m.view.Clock = m.Clock()
	m.Game.Draw(c, &m.view)
}
