package gamestate

import (
	"fmt"
	"slices"
	"strings"

	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/store/scores"
	"upright/internal/ui"
	"upright/render"
)

// act is one page of attract mode.
type act struct {
	title *game.Title // whose tube it is on; nil for the cabinet's
	ticks int         // at the most
	step  func() (more bool)
	draw  func(*render.Canvas)
}

// attract goes round the games until someone touches a control.
type attract struct {
	*Machine
	acts  []act
	rules *game.RuleSet // that they are about
	turns int           // rule sets shown so far
}

func newAttract(m *Machine) *attract {
	a := &attract{Machine: m}
	a.plan()
	return a
}

func (a *attract) traits() traits { return traits{title: a.acts[0].title, rules: a.rules, busy: true} }

// plan lines up the acts of the next rule set.
func (a *attract) plan() {
	all := a.offerings()
	o, loop := all[a.turns%len(all)], a.turns/len(all)
	a.turns++
	title, rules, options := o.title, o.rules, a.withAssists(a.usualOptions(o))
	board := scores.BoardOf(options)

	a.rules, a.acts = rules, []act{a.titleAct(title, rules)}
	if rules.Attract != nil {
		a.acts = append(a.acts, a.ownAct(title, rules.Attract(loop), a.best(options)))
	}
	a.acts = append(a.acts, a.tableAct(board), a.demoAct(a.newDemo(o)))
	rows := a.Scores.Board(board)
	if i := slices.IndexFunc(rows, func(e scores.Entry) bool { return e.Replay != "" }); i >= 0 {
		a.acts = append(a.acts, a.championAct(title, rows[i]))
	}
}

func (a *attract) update(frame *controls.Frame) {
	if frame.Active() {
		if frame.Coins == 0 {
			a.Speaker.Hush()
		}
		// On a machine with one game, a start button starts it from here too.
		a.pop()
		if a.dedicated() && frame.Pressed.Has(controls.Start) {
			a.top().update(frame)
		}
		return
	}
	now := &a.acts[0]
	now.ticks--
	if now.ticks > 0 && (now.step == nil || now.step()) {
		return
	}
	a.acts, a.fade = a.acts[1:], fadeTicks
	if len(a.acts) == 0 {
		a.plan()
	}
}

func (a *attract) draw(c *render.Canvas) { a.acts[0].draw(c) }

// overhear lets a game be heard if the operator wants that, until the cabinet dozes off.
func (a *attract) overhear(match *game.Match) {
	if a.Cabinet && a.Settings.Cabinet.AttractSound && !a.Dimmed() {
		a.hear(match)
	}
}

func (a *attract) invite(c *render.Canvas) {
	if a.theme.Blink() {
		a.theme.Bold.In(render.White).Center(c, c.W/2, c.H-ui.FooterHeight+5, a.invitation())
	}
}

// label says across a game who is playing it.
func (a *attract) label(c *render.Canvas, text string) {
	band := render.Rect(0, c.H-ui.FooterHeight-12, c.W, ui.FooterHeight+12)
	c.Fill(band, ui.Night)
	a.theme.Text.In(ui.Amber).Center(c, c.W/2, band.Min.Y+4, text)
	a.invite(c)
}

func (a *attract) titleAct(title *game.Title, rules *game.RuleSet) act {
	return act{ticks: 5 * second, draw: func(c *render.Canvas) {
		a.theme.Backdrop(c)
		top := c.H/2 - 108
		c.Blit(a.Logo, (c.W-a.Logo.W)/2, top)
		a.theme.Title(c, top+54, 2, strings.ToUpper(title.Caption(rules)))
		a.theme.Paragraph(c, render.Rect(ui.Margin, top+78, c.W-2*ui.Margin, 0), ui.Ink, rules.Blurb)
		drawPrizes(c, a.theme, render.Rect(c.W/2-66, top+98, 132, prizesHeight(rules)), rules)
		a.invite(c)
	}}
}

func (a *attract) ownAct(title *game.Title, show game.Show, best int64) act {
	return act{title: title, ticks: 120 * second, step: show.Step, draw: func(c *render.Canvas) { show.Draw(c, a.view(best)) }}
}

func (a *attract) tableAct(board scores.Board) act {
	table := newLeaderboard(a.Machine, board, nil)
	lines := table.menu.Items[len(table.menu.Items)-scores.Rows-2:] // from the column heads
	check := func() bool {
		table.check()
		return true
	}
	return act{ticks: 6 * second, step: check, draw: func(c *render.Canvas) {
		const items = firstRow + scores.Rows
		area := table.drawTable(c, items)
		height := area.Dy() / items
		a.theme.Text.In(ui.Amber).Center(c, c.W/2, area.Min.Y+4, board.Caption())
		for i := 1; i < items; i++ {
			lines[i-1].Paint(c, render.Rect(area.Min.X, area.Min.Y+i*height, area.Dx(), height), false)
		}
		a.invite(c)
	}}
}

func (a *attract) demoAct(d *demo) act {
	step := func() bool {
		d.advance()
		a.overhear(d.Match)
		return !d.Over()
	}
	return act{title: d.Title, ticks: 20 * second, step: step, draw: func(c *render.Canvas) {
		d.Draw(c, a.view(d.best))
		a.label(c, "The autopilot plays")
	}}
}

// championAct shows the best game that was played on this machine.
func (a *attract) championAct(title *game.Title, champion scores.Entry) act {
	loading := a.loadReplay(champion)
	step := func() bool {
		played := loading.Wait() // it has had the acts before to load in
		if played.err != nil || played.Title != title || played.Done() || played.Advance() != nil {
			return false
		}
		a.overhear(played.Match)
		return true
	}
	label := fmt.Sprintf("Our champion: %.8s, %d points", scores.Printable(champion.Name), champion.Score)
	return act{title: title, ticks: 30 * second, step: step, draw: func(c *render.Canvas) {
		if played := loading.Wait(); played.err == nil && played.Title == title {
			played.Draw(c, a.view(champion.Score))
			a.label(c, label)
		} else {
			c.Clear(render.Black)
		}
	}}
}
