package gamestate

import (
	"upright/internal/controls"
	"upright/internal/ui"
	"upright/render"
)

// pause is a menu over the halted game.
type pause struct {
	*Machine
	game *play
	menu ui.Menu
}

func newPause(p *play) *pause {
	restart := func() {
		p.abandon(p.log)
		p.startGame(p.match.Options)
	}
	s := &pause{Machine: p.Machine, game: p, menu: ui.Menu{Back: p.pop, Items: []ui.Item{
		ui.Button("Resume", p.pop).Explained("Back to the game."),
		ui.Button("Restart", restart).Explained("This game is given up."),
		ui.Button("Settings", p.openSettings).Explained("The game will wait."),
		ui.Button("Quit to menu", p.goHome).Explained("You can continue it later."),
	}}}
	if p.Cabinet {
		s.menu.Items = []ui.Item{s.menu.Items[0], ui.Button("End game", p.standBy).Explained("This game is given up.")}
	}
	return s
}

func (p *pause) traits() traits {
	beneath := p.game.traits()
	return traits{title: beneath.title, rules: beneath.rules, turn: beneath.turn, patient: true, overlay: true}
}

func (p *pause) update(frame *controls.Frame) {
	if frame.Pressed.Has(controls.Pause) {
		p.pop()
		return
	}
	// The pull on the stick that paused the game must not run down the menu.
	frame.Repeated = frame.Pressed
	p.sound(p.menu.Update(frame))
}

func (p *pause) draw(c *render.Canvas) {
	p.game.draw(c)
	p.theme.Veil(c)
	panel := render.Rect(c.W/2-76, c.H/2-62, 152, 58+p.menu.Height())
	p.theme.Panel(c, panel)
	p.theme.Title(c, panel.Min.Y+10, 2, "PAUSED")
	y := p.menu.Draw(c, p.theme, render.Rect(c.W/2-56, panel.Min.Y+34, 112, 60))
	p.theme.Text.In(ui.Dim).Center(c, c.W/2, y+7, p.menu.Focused().Help)
	p.drawHints(c, &p.menu, "Resume")
}
