package game

// MaxTicks ends any game after 24 hours, which bounds every replay.
const MaxTicks = 24 * 60 * 60 * TicksPerSecond

// Match is a Game under the rules that all games share. The window, `sim` and
// replays all play through one, so they count ticks alike.
type Match struct {
	Game
	Title   *Title
	Rules   *RuleSet // in the revision that is being played
	Options Options

	tick       int
	leastLives int  // that each player is kept at
	view       View // the last that was drawn with, kept here so that drawing allocates nothing
}

// NewMatch checks the options and starts a game.
func NewMatch(title *Title, rules *RuleSet, options Options) (*Match, error) {
	if err := rules.Check(options); err != nil {
		return nil, err
	}
	rules = rules.At(options.Revision)
	m := &Match{Game: rules.New(options), Title: title, Rules: rules, Options: options}
	if options.UnlimitedLives || rules.Timed {
		m.leastLives = max(m.Game.Status().Players[0].Lives, 2) // so that none is ever the last
	}
	return m, nil
}

// Tick is the number of ticks played.
func (m *Match) Tick() int { return m.tick }

// Step plays one tick of a match that is not over.
func (m *Match) Step(in Input) {
	if m.leastLives > 0 {
		m.topUpLives()
	}
	m.tick++
	m.Game.Step(in)
}

func (m *Match) topUpLives() {
	giver, ok := m.Game.(LifeGiver)
	players := m.Game.Status().Players
	for player, standing := range players[:m.Options.Players] {
		// One who has lost them all at once stays out.
		if ok && standing.Lives > 0 && standing.Lives < m.leastLives {
			giver.SetLives(player, m.leastLives)
		}
	}
}

// Status is the game's own, with the time limits applied.
func (m *Match) Status() Status {
	status := m.Game.Status()
	status.Over = status.Over || m.tick >= MaxTicks || m.Rules.Timed && m.tick >= TimedTicks
	return status
}

// Paused reports whether the game has paused itself.
func (m *Match) Paused() bool {
	pauser, ok := m.Game.(Pauser)
	return ok && pauser.Paused()
}

// Resume returns the buttons that end the game's own pause.
func (m *Match) Resume() Buttons {
	if resumer, ok := m.Game.(Resumer); ok {
		return resumer.Resume()
	}
	return Alt
}

// Over reports whether the match has ended.
func (m *Match) Over() bool { return m.Status().Over }
