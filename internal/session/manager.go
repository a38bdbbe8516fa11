// Package session takes one game from start to finish: its credits, its journal, its
// score and its entry in the league. Scenes show a session; they store nothing themselves.
package session

import (
	"errors"
	"fmt"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/daily"
	"upright/internal/league/client"
	"upright/internal/policy"
	"upright/internal/quiz/results"
	"upright/internal/replay"
	"upright/internal/shelf"
	"upright/internal/store/days"
	"upright/internal/store/medals"
	"upright/internal/store/recall"
	"upright/internal/store/resume"
	"upright/internal/store/roll"
	"upright/internal/store/scores"
	"upright/internal/store/settings"
)

// ErrNoCredit means that a game has not been paid for.
var ErrNoCredit = errors.New("there are too few credits")

// Config is what sessions need.
type Config struct {
	Policy     *policy.Policy
	Credits    *Credits
	Settings   *settings.Store
	Scores     *scores.Store
	Unfinished *resume.Store
	League     *client.League
	Shelf      *shelf.Shelf
	Campaigns  *Campaigns
	Recall     *recall.Store
	Roll       *roll.Store
	Medals     *medals.Store
	Days       *days.Store
	// SaveResult writes a student's result in place of an earlier file, if any, and returns its path.
	SaveResult func(result *results.Result, earlier string) (path string)
	Today      func() string // for show
	Day        func() daily.Date
	Random     func() uint64
	Tell       func(notice string)
	// Record, if set, is given a game whenever the player leaves it, until one has been played to its end.
	Record func(*replay.Replay)
}

// Manager starts sessions, and remembers what one leaves for the next.
type Manager struct {
	config      Config
	lastBoard   scores.Board
	student     string // the name that was given last in this run
	savedResult bool
	interrupted bool // the program is ending
	backlog     backlog
}

// NewManager returns a manager. Call Tidy before the first game.
func NewManager(config Config) *Manager {
	return &Manager{config: config, backlog: backlog{games: config.Medals.Backlog()}}
}

// Start pays for a new game like the one that the options describe, and begins it. It
// has the newest rules, new questions, no marks, and a new seed unless the player or the date chose it.
// The student's name is for a game that IsExam.
func (m *Manager) Start(options game.Options, student string) (*Session, error) {
	title, rules, err := catalog.Find(options.Game, options.Rules)
	if err != nil {
		return nil, err
	}
	options = rules.Upgrade(options)
	options.Autofire, options.Slow, options.Coached, options.Edited = false, false, false, false
	options = m.rankDaily(options)
	if !options.SeedChosen && options.Daily == "" {
		options.Seed = uint64(uint32(m.config.Random())) // short enough to type, and exact in any JSON reader
	}
	options = m.redeal(rules, options)
	if m.picks(rules, options) {
		options.Quiz = m.pick(rules, options.Quiz, options.Seed, student)
	}
	match, err := game.NewMatch(title, rules, options)
	if err != nil {
		return nil, err
	}
	return m.sell(replay.Record(match), student)
}

// CanPay reports whether there are credits for so many players.
func (m *Manager) CanPay(players int) bool { return m.config.Credits.Enough(players) }

// sell pays for a game, and begins its session.
func (m *Manager) sell(recorder *replay.Recorder, student string) (*Session, error) {
	// Another go at a daily challenge is no longer than the first, so it is allowed anywhere.
	isRetry := recorder.Options.Daily != "" && !recorder.Options.Edited
	if recorder.Options.IsPractice() && !isRetry && !m.config.Policy.AllowsPractice() {
		return nil, errors.New("this machine does not allow practice")
	}
	if !m.CanPay(recorder.Options.Players) {
		return nil, ErrNoCredit
	}
	s := m.begin(recorder, student)
	// The game reaches the disk before its price does, so no crash can take the one without the other.
	if m.config.Policy.TakesCoins {
		s.log.Sync()
		m.config.Credits.pay(recorder.Options)
	}
	return s, nil
}

// Begin makes a session of a match that has not been stepped, or of its like with picked questions. It takes no credit.
func (m *Manager) Begin(match *game.Match, student string) *Session {
	match.Options = m.rankDaily(match.Options) // no rule reads the mark
	if options := match.Options; m.picks(match.Rules, options) && options.Quiz.Picked == nil {
		options.Quiz = m.pick(match.Rules, options.Quiz, options.Seed, student)
		match, _ = game.NewMatch(match.Title, match.Rules, options) // picking keeps the options valid
	}
	return m.begin(replay.Record(match), student)
}

func (m *Manager) begin(recorder *replay.Recorder, student string) *Session {
	id := fmt.Sprintf("%012x", m.config.Random()>>16)
	if student != "" {
		m.config.Roll.Add(id, student)
	}
	return m.newSession(recorder, m.config.Unfinished.Begin(id, recorder))
}

// HasPlayed is false until some game has been played here.
func (m *Manager) HasPlayed() bool {
	return len(m.config.Scores.Kept()) > 0 || len(m.config.Unfinished.Logs()) > 0
}

// LastBoard is the table of the last game to end, or "".
func (m *Manager) LastBoard() scores.Board { return m.lastBoard }

// Reached is the furthest level that has been reached in a rule set, or 1. The tables
// count too, since the first release noted only chapters.
func (m *Manager) Reached(id string) int {
	level := max(m.config.Settings.Reached[id], 1)
	for _, entry := range m.config.Scores.Played(id) {
		if entry.Board.CountsLevels() {
			level = max(level, entry.Level)
		}
	}
	return level
}

// LastInitials is what to suggest to the next player.
func (m *Manager) LastInitials() string {
	if !m.config.Policy.OnePerson {
		return ""
	}
	return m.config.Settings.Player.Initials
}

// RememberInitials keeps a name for LastInitials.
func (m *Manager) RememberInitials(name string) {
	if m.config.Policy.OnePerson {
		m.config.Settings.Change(func(s *settings.Settings) { s.Player.Initials = name })
	}
}
