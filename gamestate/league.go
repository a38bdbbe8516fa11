package gamestate

import (
	"cmp"
	"fmt"
	"slices"

	"upright/internal/background"
	"upright/internal/league/api"
	"upright/internal/replay"
	"upright/internal/store/scores"
	"upright/internal/store/settings"
	"upright/internal/ui"
	"upright/render"
)

// entrant is a game that is in the league's outbox, and waits for its name.
type entrant struct {
	id        string
	recording *replay.Replay
}

func (m *Machine) enter(id string, recording *replay.Replay) {
	m.submit(scores.NoName)
	if m.League.Takes(recording) {
		m.entrant = &entrant{id, recording}
		m.League.Hold(id, recording)
	}
}

func (m *Machine) submit(name string) {
	if e := m.entrant; e != nil {
		m.League.Send(e.id, e.recording, name)
		m.entrant = nil
	}
}

// tendLeague lets a score go with no name once its player has moved on.
func (m *Machine) tendLeague() {
	for _, notice := range m.League.Update(m.Settings.League.Address) {
		m.Tell(notice)
	}
	maySign := func(s scene) bool {
		p, playing := s.(*play)
		_, over := s.(*gameOver)
		return over || playing && p.result != nil
	}
	if m.entrant != nil && !slices.ContainsFunc(m.stack, maySign) {
		m.submit(scores.NoName)
	}
}

func (m *Machine) leaguePage() *page {
	const blankAddress, maxAddress = "http://", 200
	set := func(address string) {
		if address == blankAddress {
			address = ""
		}
		if err := api.CheckAddress(address); err != nil {
			m.Tell(capitalized(err.Error()) + ".")
			return
		}
		m.Settings.Change(func(s *settings.Settings) { s.League.Address = address })
		if _, typing := m.top().(*textEntry); typing {
			m.pop()
		}
	}
	line := func(color render.Color, text func() string) ui.Item {
		return ui.Item{Inert: true, Paint: m.theme.Line(color, text)}
	}
	return m.newPage("LEAGUE",
		link(m, "Set the address", "Ranked one-player games are then sent there, with their initials and replays.", func() scene {
			return newTextEntry(m, "LEAGUE", "Its address, or nothing for none.", cmp.Or(m.Settings.League.Address, blankAddress), maxAddress, set)
		}),
		ui.Button("Turn off", func() { set("") }).Explained("The game then contacts nothing."),
		line(ui.Cyan, func() string { return cmp.Or(m.Settings.League.Address, "Off") }),
		line(ui.Amber, m.League.State),
	)
}

// leagueTab is a leaderboard's view of the league.
type leagueTab struct {
	remote   bool // it is the one that is showing
	fetching *background.Task[fetchedBoard]
	fetched  fetchedBoard
	waited   int // ticks since then
}

type fetchedBoard struct {
	board   scores.Board
	entries []api.Entry
	err     error
}

// fetch asks for one board at a time, however fast the player turns the pages.
func (l *leaderboard) fetch() {
	l.waited++
	if l.fetching != nil {
		if fetched, ready := l.fetching.Poll(); ready {
			l.fetching, l.fetched, l.waited = nil, fetched, 0
			l.turnTo(l.board)
		}
	} else if board := l.board; l.remote && (l.fetched.board != board || l.fetched.err != nil && l.waited > 5*second) {
		l.fetching = background.Start(func() fetchedBoard {
			entries, err := l.League.Top(board)
			return fetchedBoard{board, entries, err}
		})
	}
}

func (l *leaderboard) leagueRows() (rows []scores.Entry) {
	if l.fetched.board != l.board {
		return nil
	}
	for _, e := range l.fetched.entries {
		rows = append(rows, scores.Entry{Board: l.board, Name: e.Name, Score: e.Score, Level: e.Level, Date: scores.Printable(e.Date)})
	}
	return rows
}

// leagueNews is what to say in place of an empty table.
func (l *leaderboard) leagueNews() string {
	switch {
	case l.fetched.board != l.board:
		return "Asking the league…"
	case l.fetched.err != nil:
		return fmt.Sprintf("The league cannot be reached: %v.", l.fetched.err)
	default:
		return "No scores yet. The top place is free."
	}
}
