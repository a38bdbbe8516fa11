package game

// MaxTicks ends any game after 24 hours, which bounds every replay.
const MaxTicks = 24 * 60 * 60 * TicksPerSecond

// Match is a Game under the rules that all games share. The window, `sim` and
// replays all play through one, so they count ticks alike.
type Match struct {
	Game
	Title   *Title
	Rules   *RuleSet
	Options Options

	tick int
}

// NewMatch checks the options and starts a game.
func NewMatch(title *Title, rules *RuleSet, options Options) (*Match, error) {
	if err := rules.Check(options); err != nil {
		return nil, err
	}
	return &Match{Game: rules.New(options), Title: title, Rules: rules, Options: options}, nil
}

// Tick is the number of ticks played.
func (m *Match) Tick() int { return m.tick }

// Step plays one tick of a match that is not over.
func (m *Match) Step(in Input) {
	m.tick++
	m.Game.Step(in)
}

// Status is the game's own, with the time limit applied.
func (m *Match) Status() Status {
	status := m.Game.Status()
	status.Over = status.Over || m.tick >= MaxTicks
	return status
}

// Over reports whether the match has ended.
func (m *Match) Over() bool { return m.Status().Over }
