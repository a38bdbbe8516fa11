package gamestate

import (
	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/host"
	"upright/render"
)

// play is a game in progress, between its opening and its ending.
type play struct {
	*Machine
	match  *game.Match
	pilot  game.Pilot // nil when a person plays
	show   game.Show  // the opening or the ending, while it lasts
	paused bool
}

func newPlay(m *Machine, match *game.Match) *play {
	p := &play{Machine: m, match: match}
	if match.Options.Autopilot {
		p.pilot = match.Autopilot(match.Options.Seed)
	}
	if presenter, ok := match.Game.(game.Presenter); ok {
		p.show = presenter.Opening()
	}
	return p
}

func (p *play) update(frame *controls.Frame) {
	switch {
	case frame.Interrupted, !p.paused && frame.Pressed.Has(controls.Pause):
		p.paused = true
		p.speaker.Hush()
	case p.paused && frame.Pressed.Has(controls.Alt):
		p.scene = newAttract(p.Machine)
	case p.paused:
		p.paused = !frame.Pressed.Has(controls.Pause | controls.Confirm)
	case p.show != nil:
		if !p.show.Step() {
			p.show = nil
		}
	case p.match.Over():
		for _, player := range p.match.Status().Players {
			p.view.HighScore = max(p.view.HighScore, player.Score)
		}
		p.scene = newAttract(p.Machine)
	default:
		p.step(frame.Input())
	}
}

func (p *play) step(in game.Input) {
	if p.pilot != nil {
		in = p.pilot.Next()
	}
	p.match.Step(in)
	for _, cue := range p.match.Cues() {
		p.speaker.Play(host.Sound{Bank: p.title.ID, Name: cue.Name}, int(cue.Priority))
	}
	for i, name := range p.match.Ambience().Loops {
		p.loops[i] = host.Sound{Bank: p.title.ID, Name: name}
	}
	if presenter, ok := p.match.Game.(game.Presenter); ok && p.match.Over() {
		p.show = presenter.Ending()
	}
}

func (p *play) draw(c *render.Canvas) {
	if p.show != nil {
		p.show.Draw(c, &p.view)
	} else {
		p.match.Draw(c, &p.view)
	}
	if p.paused {
		c.Fill(c.Bounds(), render.Black.WithAlpha(190))
		render.Pen{Face: p.view.Bold, Color: render.White, Scale: 2}.Center(c, c.W/2, 104, "PAUSED")
		render.Pen{Face: p.view.Text, Color: render.White}.Center(c, c.W/2, 130, "Fire resumes. X or B gives up.")
	}
}
