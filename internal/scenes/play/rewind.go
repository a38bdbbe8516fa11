package play

import (
	"strings"

	"upright/internal/controls"
	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/ui"
	"upright/render"
)

const (
	soundRewind ui.Sound = "rewind"
	// The game runs back at its own speed at first, and twice as fast after each hastenTicks.
	hastenTicks  = 3 * scene.Second / 4
	maxDoublings = 6
)

func (p *play) mayRewind() bool { return p.session.MayRewind() && p.match.Tick() > 0 }

func (p *play) levelWord() string { return strings.ToLower(p.match.Title.ProgressLabel(p.match.Rules)) }

// askToRewind goes on at once unless the game counts for something, which it would then stop doing.
func (p *play) askToRewind(goOn func(asked bool)) {
	p.Audio.Hush()
	if !p.session.Counts() {
		goOn(false)
		return
	}
	p.input.Release()
	p.Push(newQuestion(p, func() {
		p.session.MakePractice()
		goOn(true)
	}))
}

func (p *play) rewindTo(tick int) {
	p.interlude = nil
	p.session.Rewind(tick)
	p.followGhost()
}

// over returns the traits of a scene that is drawn over the game.
func (p *play) over(name string) scene.Traits {
	traits := p.showing(name)
	traits.Turn = p.Traits().Turn
	traits.Overlay = true
	traits.Playing = true
	traits.Idle = scene.DelaysAttract
	return traits
}

// rewind runs the game backwards, while a control is held.
type rewind struct {
	scene.Base
	*Scenes
	game *play
	// hasMenu is set when it was not opened by the rewind button, which some panels lack.
	hasMenu bool
	menu    ui.Menu
	armed   bool // the menu's first button has been pressed
	quiet   int  // ticks since fire was last held
	running int  // ticks, since it was last still
}

func newRewind(halted *play, hasMenu bool) *rewind {
	r := &rewind{Scenes: halted.Scenes, game: halted, hasMenu: hasMenu}
	r.menu = ui.Menu{Columns: 3, Back: r.playOn, Items: []ui.Item{
		ui.Button("◀◀ Hold", func() { r.armed = true }),
		ui.Button(ui.Capitalized(halted.levelWord())+" start", r.toLevelStart),
		ui.Button("Play on", r.playOn),
	}}
	return r
}

func (r *rewind) Traits() scene.Traits {
	traits := r.game.over("rewind")
	if r.hasMenu {
		traits.Menu = &r.menu
	}
	return traits
}

func (r *rewind) playOn() { r.Replace(newCount(r.game)) }

func (r *rewind) toLevelStart() {
	r.game.rewindTo(r.game.session.LevelStart())
	r.playOn()
}

func (r *rewind) Update(frame *controls.Frame) {
	r.armed = r.armed && frame.Held.Has(controls.Confirm|controls.Click)
	byButton := frame.Held.Has(controls.Rewind)
	r.hasMenu = r.hasMenu && !byButton
	// Fire may still be being tapped, and that must not throw the level away.
	deliberate := frame.Pressed.Has(controls.Fire) && r.quiet > restTicks/2
	r.quiet++
	if frame.Held.Has(controls.Fire) {
		r.quiet = 0
	}
	switch {
	case byButton && deliberate:
		r.toLevelStart()
	case byButton || r.armed:
		r.runBack()
	case r.hasMenu:
		r.running = 0
		r.UpdateMenu(&r.menu, frame)
	default:
		r.playOn()
		r.Forward(frame)
	}
}

func (r *rewind) runBack() {
	if r.game.match.Tick() == 0 {
		r.running = 0
		return
	}
	r.game.rewindTo(r.game.match.Tick() - 1<<min(r.running/hastenTicks, maxDoublings))
	r.running++
	r.Audio.Loop(soundRewind)
}

func (r *rewind) Draw(c *render.Canvas) {
	r.game.drawGame(c, false)
	widget.DrawTape(c, r.Theme, r.running > 0)
	clock := "◀◀ " + ui.Clock(r.game.match.Tick())
	widget.DrawTag(c, r.Theme, widget.TagTop, render.White, clock)
	r.Theme.Footer(c)
	if r.hasMenu {
		r.menu.Draw(c, r.Theme, render.Rect(c.W/2-99, c.H-ui.FooterHeight+1, 198, ui.FooterHeight))
	} else {
		r.Theme.Hints(c, ui.Hint{Control: "Let go", Verb: "Play on"}, ui.Hint{Control: r.Labels.Fire, Verb: r.menu.Items[1].Label})
	}
}
