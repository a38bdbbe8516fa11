package gamestate

import (
	"fmt"
	"slices"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/replay"
	"upright/internal/store/resume"
	"upright/internal/store/scores"
	"upright/internal/store/settings"
	"upright/internal/ui"
	"upright/render"
)

// play is a game in progress, between its opening and its ending.
type play struct {
	*Machine
	match     *replay.Recorder
	log       *resume.Log
	hands     hands
	pilot     game.Pilot // nil when a person plays
	interlude game.Show  // the opening or the ending, while it lasts
	highScore int64
	result    *scores.Game // once it is over
	marks     *marks       // likewise, if it asked questions
}

// startGame plays a new game with these options, on a new seed unless the player chose it.
func (m *Machine) startGame(options game.Options) {
	options.Autofire, options.Slow = false, false
	if !options.SeedChosen {
		options.Seed = uint64(uint32(m.Random())) // short enough to type, and exact in any JSON reader
	}
	match, err := catalog.Start(m.redeal(options))
	if err != nil {
		m.Tell(fmt.Sprintf("The game cannot start: %v.", err))
		return
	}
	if m.pay(options) {
		m.show(m.stack[0], m.begin(match))
	}
}

func (m *Machine) begin(match *game.Match) *play {
	recorder := replay.Record(match)
	p := newPlay(m, recorder, m.Unfinished.Begin(fmt.Sprintf("%012x", m.Random()>>16), recorder))
	if presenter, ok := match.Game.(game.Presenter); ok {
		p.interlude = presenter.Opening()
	} else if _, tells := match.Game.(game.Storyteller); tells {
		p.interlude = &getReady{play: p, ticks: second - fadeTicks, unspoken: true}
	} else {
		p.interlude = &getReady{play: p}
	}
	return p
}

func newPlay(m *Machine, recorder *replay.Recorder, log *resume.Log) *play {
	p := &play{Machine: m, match: recorder, log: log, highScore: m.best(m.withAssists(recorder.Options))}
	if recorder.Options.Autopilot {
		p.pilot = recorder.Autopilot(recorder.Options.Seed)
	}
	return p
}

func (p *play) traits() traits {
	return traits{
		title: p.match.Title, rules: p.match.Rules, playing: true, patient: true, busy: p.pilot != nil,
		slow: p.Settings.Assists.Slow, turn: p.facing(p.match.Status().Active),
	}
}

func (p *play) update(frame *controls.Frame) {
	switch {
	case p.result == nil && (frame.Interrupted || p.hands.askToPause(frame)):
		p.pause()
	case p.interlude != nil:
		if !p.interlude.Step() {
			p.interlude = nil
		}
	case p.result != nil:
		p.replace(newGameOver(p))
	default:
		p.step(frame)
	}
}

func (p *play) step(frame *controls.Frame) {
	if !p.match.Over() {
		// The marks stay, however briefly an assist was on.
		options := &p.match.Options
		autofire := p.Settings.Assists.Autofire && p.match.Title.Shooter
		options.Autofire, options.Slow = options.Autofire || autofire, options.Slow || p.Settings.Assists.Slow
		if p.pilot != nil {
			p.match.Step(p.pilot.Next())
		} else {
			if p.Cabinet && p.Settings.Cabinet.Cocktail && !options.Together {
				frame.Held = frame.Held.Without(1 - p.match.Status().Active) // whoever sits opposite must wait
			}
			p.match.Step(p.hands.input(frame, p.match.Match, autofire))
			p.feel()
			p.noteChapter()
		}
		p.hear(p.match.Match)
	}
	syncTicks := 4 * second
	if p.Settings.Assists.Slow {
		syncTicks = 4 * second * slowSpeed
	}
	if p.match.Over() {
		p.finish()
	} else if pauser, ok := p.match.Game.(game.Pauser); ok && pauser.Paused() && p.pilot == nil {
		p.pause()
	} else if p.match.Tick()%syncTicks == 0 && !p.Cabinet {
		p.log.Sync()
	}
}

func (p *play) feel() {
	if p.Settings.Controls.Rumble && slices.ContainsFunc(p.match.Cues(), func(c game.Cue) bool { return c.Jolt }) {
		p.Rumble()
	}
}

// noteChapter remembers the furthest chapter that a person has played their way to.
func (p *play) noteChapter() {
	level := p.match.Status().Current().Level
	if level == p.match.Options.Level || !slices.Contains(p.match.Rules.Chapters, level) {
		return
	}
	if id := (offering{p.match.Title, p.match.Rules}).id(); level > p.Settings.Reached[id] {
		p.Settings.Change(func(s *settings.Settings) { s.Reached[id] = level })
	}
}

// finish saves the score before anything is shown or asked.
func (p *play) finish() {
	recording := p.match.Replay()
	p.lastBoard = scores.BoardOf(recording.Options)
	p.enter(p.log.ID, recording) // first, since saving the score retires the game's journal
	p.result = p.Scores.Add(p.log.ID, recording, p.Today(), p.log.Retire())
	p.mark()
	if p.Record != nil {
		p.Record(recording)
		p.Record = nil
	}
	if presenter, ok := p.match.Game.(game.Presenter); ok {
		p.interlude = presenter.Ending()
	}
}

func (p *play) pause() {
	p.suspend()
	p.Speaker.Hush()
	p.hands = hands{pointer: p.hands.pointer}
	p.push(newPause(p))
}

// suspend has the game so far written down, except in a cabinet, which offers no Continue.
func (p *play) suspend() {
	if p.result != nil {
		return
	}
	if !p.Cabinet {
		p.log.Sync()
	}
	if p.Record != nil {
		p.Record(p.match.Replay())
	}
}

func (p *play) walkAway() {
	if p.result == nil {
		p.abandon(p.log)
	}
}

func (p *play) draw(c *render.Canvas) {
	view := p.view(p.highScore)
	view.Paused = p.top() != scene(p)
	if p.interlude != nil {
		p.interlude.Draw(c, view)
	} else {
		p.match.Draw(c, view)
	}
}

// getReady opens a game that has no opening of its own.
type getReady struct {
	*play
	ticks    int
	unspoken bool // a story comes first, so it only fades in
}

func (g *getReady) Step() bool {
	g.ticks++
	return g.ticks < second
}

func (g *getReady) Draw(c *render.Canvas, view *game.View) {
	g.match.Draw(c, view)
	if g.unspoken {
		return
	}
	band := render.Rect(0, c.H/2+4, c.W, 30)
	c.Fill(band, ui.Night.WithAlpha(200))
	g.theme.Title(c, band.Min.Y+8, 2, "GET READY")
}
