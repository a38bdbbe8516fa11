package play

import (
	"strings"

	"upright/internal/controls"
	"upright/internal/scene"
	"upright/internal/ui"
	"upright/render"
)

// briefingTicks is how long a twist is explained for, unless fire is pressed.
const briefingTicks = 15 * scene.Second

func (p *play) updateBriefing(frame *controls.Frame) {
	p.briefing--
	if frame.Pressed.Has(controls.Confirm | controls.Click | controls.Start) {
		p.briefing = 0
		p.Audio.Play(ui.Chosen)
	}
}

// drawBriefing says what the twist is, and whether this try is the one that counts.
func (p *play) drawBriefing(c *render.Canvas) {
	p.drawGame(c, true)
	p.Theme.Veil(c)
	rules := p.match.Rules
	words := render.Rect(ui.Margin+6, c.H/2-26, c.W-2*ui.Margin-12, 0)
	c.Fill(render.Rect(0, words.Min.Y-36, c.W, 100), p.Theme.Palette().Dark) // the game may have words of its own here
	p.Theme.Title(c, words.Min.Y-26, 2, strings.ToUpper(rules.Name))
	y := p.Theme.Paragraph(c, words, ui.Ink, rules.About)
	stakes := "Three minutes. It is not ranked."
	if p.session.IsRankedDaily() {
		stakes = "Three minutes. This is your one ranked try."
	}
	p.Theme.Text.In(ui.Amber).Center(c, c.W/2, y+8, stakes)
	p.Theme.Hints(c, ui.Hint{Control: p.Labels.Confirm, Verb: "Start"}, ui.Hint{Control: p.Labels.Pause, Verb: "Not now"})
}
