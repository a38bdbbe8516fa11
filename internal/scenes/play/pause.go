package play

import (
	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/session"
	"upright/internal/ui"
	"upright/render"
)

const givenUp = "This game is given up."

// pause is a menu over the halted game.
type pause struct {
	scene.Base
	*Scenes
	game     *play
	quitKeys []game.Shortcut
	menu     ui.Menu
}

func newPause(halted *play) *pause {
	p := &pause{Scenes: halted.Scenes, game: halted, quitKeys: widget.QuitKeys(halted.shortcuts)}
	p.menu = ui.Menu{Back: p.Pop, Items: []ui.Item{ui.Button("Resume", p.Pop).Explained("Back to the game.")}}
	p.menu.Items = append(p.menu.Items, p.practiceItems()...)
	instructions := widget.HowToPlay(p.Stage, halted.match.Title, halted.match.Rules)
	if p.Policy.HasOperator {
		// It asks, since a long pull on the stick may have paused the game unawares.
		ask := func() scene.Scene { return widget.Confirm(p.Stage, "END GAME?", "Yes, give it up", p.StandBy) }
		p.menu.Items = append(p.menu.Items, instructions, widget.Link(p.Stage, "End game", givenUp, ask))
		return p
	}
	quit := ui.Button("Quit to menu", p.Home).Explained(givenUp)
	if halted.session.CanContinue() {
		quit.Help = "You can continue it later."
	}
	if session.IsExam(halted.session.Options()) {
		quit.Help = "Your answers so far are saved."
	}
	p.menu.Items = append(p.menu.Items, p.restartItem(), instructions, widget.Link(p.Stage, "Settings", "The game will wait.", p.Settings), quit)
	return p
}

// restartItem asks first, where there is something to lose.
func (p *pause) restartItem() ui.Item {
	ask := func(question, yes string) func() scene.Scene {
		return func() scene.Scene { return widget.Confirm(p.Stage, question, yes, p.restart) }
	}
	switch playing, match := p.game.session, p.game.match; {
	case playing.IsRankedDaily() && match.Tick() > 0:
		return widget.Link(p.Stage, "Give up", "And practise instead.", ask("GIVE UP?", "Yes, end my ranked try"))
	case match.Tick() >= widget.WorthAsking && !playing.IsPractice() && !match.Rules.Timed && !match.Options.Autopilot:
		return widget.Link(p.Stage, "Restart", givenUp, ask("RESTART?", "Yes, give it up"))
	default:
		return ui.Button("Restart", p.restart).Explained(givenUp)
	}
}

func (p *pause) practiceItems() (items []ui.Item) {
	if !p.game.mayRewind() {
		return nil
	}
	open := func() { p.game.askToRewind(func(bool) { p.Replace(newRewind(p.game, true)) }) }
	rewind := ui.Button("Rewind", open).Explained("Go back, as practice.")
	if key := p.Labels.Rewind; key != "" {
		rewind.Help = "Or hold " + key + " in play."
	}
	items = append(items, rewind)
	if p.game.session.IsPractice() {
		restart := func() {
			p.game.rewindTo(p.game.session.LevelStart())
			p.Replace(newCount(p.game))
		}
		items = append(items, ui.Button("Restart "+p.game.levelWord(), restart).Explained("With the score that you had."))
	}
	return items
}

func (p *pause) restart() {
	if !p.game.restart() {
		p.Home()
	}
}

func (p *pause) Traits() scene.Traits {
	traits := p.game.showing("pause")
	traits.Menu = &p.menu
	traits.Turn = p.game.Traits().Turn
	traits.Overlay = true
	traits.Idle = scene.DelaysAttract
	traits.Shortcuts = p.quitKeys
	return traits
}

func (p *pause) Update(frame *controls.Frame) { widget.UpdatePause(p.Stage, &p.menu, frame) }

func (p *pause) Draw(c *render.Canvas) {
	p.game.drawGame(c, true)
	widget.DrawPause(c, p.Stage, &p.menu)
	if p.game.session.IsPractice() {
		widget.DrawTag(c, p.Theme, widget.TagTop, ui.Dim, "PRACTICE")
	}
}
