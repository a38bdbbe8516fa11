package play

import (
	"strings"

	"upright/internal/controls"
	"upright/internal/ui"
	"upright/render"
)

// updateBriefing waits for as long as it takes, since the first tick uses up the day's ranked try.
func (p *play) updateBriefing(frame *controls.Frame) {
	switch {
	case frame.Pressed.Has(controls.Confirm | controls.Click | controls.Start):
		p.briefing = false
		p.Audio.Play(ui.Chosen)
	case frame.Pressed.Has(controls.Back) && p.mayDecline():
		p.Audio.Play(ui.WentBack)
		p.session.GiveUp()
		p.Home()
	case p.input.AsksToPause(frame):
		p.pause()
	}
}

// mayDecline is false on a cabinet, where the game has been paid for.
func (p *play) mayDecline() bool { return !p.Policy.HasOperator }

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
	hints := []ui.Hint{{Control: p.Labels.Confirm, Verb: "Start"}}
	if p.mayDecline() && p.Labels.Back != "" {
		hints = append(hints, ui.Hint{Control: p.Labels.Back, Verb: "Not now"})
	}
	p.Theme.Hints(c, hints...)
}
