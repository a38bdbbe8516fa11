package play

import (
	"slices"

	"upright/gamestate/game"
	"upright/gamestate/game/skill"
	"upright/internal/controls"
	"upright/internal/replay"
	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/session"
	"upright/internal/ui"
	"upright/render"
)

// play is a game in progress, between its opening and its ending.
type play struct {
	scene.Base
	*Scenes
	session   *session.Session
	match     *game.Match
	shortcuts []game.Shortcut
	highScore int64

	field     widget.Field
	input     widget.PlayerInput
	pilot     game.Pilot // nil when a person plays
	interlude game.Show  // the opening or the ending, while it lasts
	ghost     *ghost     // nil unless it is a race
	briefing  bool       // it is telling what a twist is
	banner    banner
	handedOn  bool // Game Over has the session, and will close it
}

func (s *Scenes) newPlay(playing *session.Session) *play {
	match := playing.Match
	p := &play{
		Scenes: s, session: playing, match: match,
		shortcuts: match.Title.AllShortcuts(),
	}
	if first := playing.FirstTry(); first != nil {
		p.race(widget.Rival{Name: "FIRST TRY", Replay: first})
	}
	p.Enter() // it may be drawn under another scene before it is ever on top
	if match.Options.Autopilot {
		p.pilot = skill.Pilot(match, s.Skill)
	}
	return p
}

// Enter notices an assist that has been turned on, and so moved the game to another table.
func (p *play) Enter() {
	p.highScore = p.Lineup.Best(p.match.Title, p.session.Options())
	if p.ghost != nil && p.match.Options.Daily != "" {
		p.highScore = p.ghost.rival.Replay.Result.Scores[0]
	}
}

// race sets a ghost beside the game, in place of any other.
func (p *play) race(rival widget.Rival) {
	if p.ghost != nil {
		p.ghost.stop()
	}
	p.ghost = newGhost(rival)
}

func (p *play) Traits() scene.Traits {
	traits := p.showing("play")
	traits.Slow = p.assists().Slow
	traits.Turn = p.Policy.Facing(p.match.Status().Active)
	traits.Engaged = true
	traits.Playing = true
	traits.Shortcuts = p.shortcuts
	traits.Idle = scene.DelaysAttract
	if p.pilot != nil {
		traits.Idle = scene.BlocksAttract
	}
	return traits
}

// showing returns the traits that all the scenes of this game share.
func (p *play) showing(name string) scene.Traits {
	traits := scene.Showing(name, p.match)
	traits.Wide = p.showsCoach()
	return traits
}

// showsCoach waits for the game to have its mark, so that a pause gives no free look.
func (p *play) showsCoach() bool {
	return p.assists().Coach && (p.session.Options().Coached || p.match.Tick() == 0)
}

func (p *play) assists() replay.Assists {
	assists := p.Lineup.Assists(p.match.Title, p.match.Rules)
	assists.Slow = assists.Slow || p.match.Options.SlowPractice
	return assists
}

func (p *play) Update(frame *controls.Frame) {
	over := p.session.Result() != nil
	p.announceMedals()
	switch {
	case p.briefing:
		p.updateBriefing(frame)
	case !over && (frame.Interrupted || p.input.AsksToPause(frame)):
		p.pause()
	case !over && frame.Pressed.Has(controls.Rewind) && p.mayRewind():
		p.askToRewind(func(asked bool) { p.Push(newRewind(p, asked)) })
	case p.interlude != nil:
		if !p.interlude.Step() {
			p.interlude = nil
		}
	case over:
		p.handedOn = true
		p.Replace(newGameOver(p))
	default:
		p.step(frame)
	}
}

func (p *play) step(frame *controls.Frame) {
	assists := p.assists()
	p.session.Step(p.nextInput(frame, assists), assists)
	p.Audio.PlayGame(p.match)
	p.followGhost()
	if p.pilot == nil && slices.ContainsFunc(p.match.Cues(), func(c game.Cue) bool { return c.Jolt }) {
		p.Rumble()
	}
	if p.match.Over() {
		p.interlude = endingOf(p.match, p.Theme)
	} else if p.pilot == nil && p.match.Paused() {
		p.pause()
	}
}

func (p *play) nextInput(frame *controls.Frame, assists replay.Assists) game.Input {
	if p.pilot != nil {
		return p.pilot.Next()
	}
	// On a cocktail table, whoever sits opposite must wait their turn.
	if p.Policy.Cocktail() && !p.match.Options.Together {
		frame.Held = frame.Held.Without(1 - p.match.Status().Active)
	}
	frame.Pointer = frame.Pointer.Sub(p.field.Area.Min)
	return p.input.Read(frame, p.match, assists.Autofire)
}

func (p *play) pause() {
	p.session.Suspend()
	p.Audio.Hush()
	p.input.Release()
	p.Push(newPause(p))
}

func (p *play) followGhost() {
	if p.ghost != nil {
		p.ghost.follow(p.match)
	}
}

func (p *play) Leave() {
	if p.ghost != nil {
		p.ghost.stop()
	}
	if !p.handedOn {
		p.session.Close()
	}
}

func (p *play) Draw(c *render.Canvas) {
	if p.briefing {
		p.drawBriefing(c)
		return
	}
	p.drawGame(c, false)
	p.drawTags(c)
	p.banner.draw(c, p.Theme, p.match.Title, p.field.Area)
}

// drawTags says, small and at the edge, what sort of game this is.
func (p *play) drawTags(c *render.Canvas) {
	y := widget.TagTop
	if p.session.IsPractice() {
		y = widget.DrawTag(c, p.Theme, y, ui.Dim, "PRACTICE")
	}
	if p.ghost != nil && p.interlude == nil {
		p.ghost.draw(c, p.Theme, y, p.match)
	}
}

func (p *play) drawGame(c *render.Canvas, paused bool) {
	view := p.GameView(p.highScore)
	view.Paused = paused
	draw := p.match.Draw
	if p.interlude != nil {
		draw = p.interlude.Draw
	}
	p.field.Paint(c, p.match, 0, render.Black, func(picture *render.Canvas) { draw(picture, view) })
	if p.showsCoach() {
		p.field.DrawCoach(c, p.match, view, 0)
	}
}
