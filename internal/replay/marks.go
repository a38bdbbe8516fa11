package replay

import (
	"slices"

	"upright/gamestate/game"
)

// Mark is a tick on which a player lost a life, or began a level after the first.
type Mark struct {
	Tick   int
	Player int
	Level  int    // 0 for a life
	Cause  string // of a lost life
}

// marker collects the marks of a game as it is played.
type marker struct {
	marks  []Mark
	starts []int // the ticks on which a level or a turn began
	before game.Status
}

// note is called after each tick.
func (m *marker) note(match *game.Match) {
	now := match.Status()
	for player := range match.Options.Players {
		was, is := m.before.Players[player], now.Players[player]
		if is.Level > was.Level {
			m.marks = append(m.marks, Mark{Tick: match.Tick(), Player: player, Level: is.Level})
		}
	}
	if now.Active != m.before.Active || now.Current().Level != m.before.Current().Level {
		m.starts = append(m.starts, match.Tick())
	}
	for _, event := range match.Events() {
		if lost, ok := event.(*game.LifeLost); ok {
			m.marks = append(m.marks, Mark{Tick: match.Tick(), Player: lost.Player, Cause: lost.Cause})
		}
	}
	m.before = now
}

// goOnFrom forgets whatever came after the match's tick.
func (m *marker) goOnFrom(match *game.Match) {
	m.marks = slices.DeleteFunc(m.marks, func(mark Mark) bool { return mark.Tick > match.Tick() })
	m.starts = slices.DeleteFunc(m.starts, func(tick int) bool { return tick > match.Tick() })
	m.before = match.Status()
}
