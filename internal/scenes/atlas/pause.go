package atlas

import (
	"upright/internal/controls"
	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/ui"
	"upright/render"
)

// pause is a menu over the halted trial.
type pause struct {
	scene.Base
	*scene.Stage
	trial *trial
	menu  ui.Menu
}

func newPause(halted *trial) *pause {
	p := &pause{Stage: halted.Stage, trial: halted}
	restart := ui.Button("Restart", halted.again).Explained("From the beginning.")
	if key := p.Labels.Rewind; key != "" {
		restart.Help = "Or press " + key + " in play."
	}
	color, target := halted.nextTarget()
	ghost := ui.Toggle("Ghost", func() bool { return !halted.hidesGhost }, func(on bool) { halted.hidesGhost = !on })
	p.menu = ui.Menu{Back: p.Pop, Items: []ui.Item{
		ui.Button("Resume", p.Pop).Explained("Back to the game."),
		restart,
		{Inert: true, Paint: p.Theme.Line(color, func() string { return target })},
		ghost.Explained("Race your best time."),
		widget.HowToPlay(p.Stage, halted.offering.Title, halted.offering.Rules),
		ui.Button("Map", halted.toMap).Explained("This try is given up."),
	}}
	return p
}

func (p *pause) Traits() scene.Traits {
	traits := p.trial.showing("pause")
	traits.Menu = &p.menu
	traits.Overlay = true
	traits.Shortcuts = widget.QuitKeys(p.trial.shortcuts)
	return traits
}

func (p *pause) Update(frame *controls.Frame) { widget.UpdatePause(p.Stage, &p.menu, frame) }

func (p *pause) Draw(c *render.Canvas) {
	p.trial.drawGame(c, true)
	widget.DrawPause(c, p.Stage, &p.menu)
}
