package play

import (
	"slices"

	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/ui"
	"upright/render"
)

// pause is a menu over the halted game.
type pause struct {
	scene.Base
	*Scenes
	game     *play
	quitKeys []game.Shortcut // the game's others would work the menu
	menu     ui.Menu
}

func newPause(halted *play) *pause {
	p := &pause{Scenes: halted.Scenes, game: halted}
	p.quitKeys = slices.DeleteFunc(slices.Clone(halted.shortcuts), func(s game.Shortcut) bool { return !s.Quits })
	p.menu = ui.Menu{Back: p.Pop, Items: []ui.Item{ui.Button("Resume", p.Pop).Explained("Back to the game.")}}
	p.menu.Items = append(p.menu.Items, p.practiceItems()...)
	const givenUp = "This game is given up."
	if p.Policy.HasOperator {
		p.menu.Items = append(p.menu.Items, ui.Button("End game", p.StandBy).Explained(givenUp))
		return p
	}
	quit := ui.Button("Quit to menu", p.Home).Explained(givenUp)
	if halted.session.CanContinue() {
		quit.Help = "You can continue it later."
	}
	p.menu.Items = append(p.menu.Items,
		ui.Button("Restart", p.restart).Explained(givenUp),
		widget.Link(p.Stage, "Settings", "The game will wait.", p.Settings),
		quit,
	)
	return p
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
	p.game.session.GiveUp()
	if !p.game.again(p.game.match.Options) {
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

func (p *pause) Update(frame *controls.Frame) {
	if frame.Pressed.Has(controls.Pause) {
		p.Pop()
		return
	}
	// The pull on the stick that paused the game must not run down the menu.
	frame.Repeated = frame.Pressed
	p.UpdateMenu(&p.menu, frame)
}

func (p *pause) Draw(c *render.Canvas) {
	p.game.drawGame(c, true)
	p.Theme.Veil(c)
	if p.game.session.IsPractice() {
		drawTag(c, p.Theme, tagTop, ui.Dim, "PRACTICE")
	}
	panel := render.Rect(c.W/2-76, (c.H-ui.FooterHeight-58-p.menu.Height())/2, 152, 58+p.menu.Height())
	p.Theme.Panel(c, panel)
	p.Theme.Title(c, panel.Min.Y+10, 2, "PAUSED")
	y := p.menu.Draw(c, p.Theme, render.Rect(c.W/2-56, panel.Min.Y+34, 112, p.menu.Height()))
	p.Theme.Text.In(ui.Dim).Center(c, c.W/2, y+7, p.menu.Focused().Help)
	p.DrawHints(c, &p.menu, "Resume")
}
