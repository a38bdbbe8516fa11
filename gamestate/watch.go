package gamestate

import (
	"fmt"

	"upright/internal/controls"
	"upright/internal/replay"
	"upright/internal/ui"
	"upright/render"
)

const (
	fastestReplay = 16
	barLinger     = 3 * second
)

// watch plays a replay, with a bar of buttons that hides when left alone.
type watch struct {
	*Machine
	player    *replay.Player
	caption   string
	highScore int64
	paused    bool
	speed     int
	untouched int // ticks
	menu      ui.Menu
}

func newWatch(m *Machine, player *replay.Player, caption string) *watch {
	w := &watch{Machine: m, player: player, caption: caption, highScore: m.best(player.Options), speed: 1}
	w.menu = ui.Menu{Columns: 3, Back: w.leave, Items: []ui.Item{
		ui.Button("Pause", w.toggle), ui.Button("Faster", w.hurry), ui.Button("Leave", w.leave),
	}}
	return w
}

func (w *watch) traits() traits {
	return traits{title: w.player.Title, rules: w.player.Rules, busy: !w.player.Done() && !w.paused, patient: w.paused}
}

func (w *watch) toggle() {
	w.Speaker.Hush()
	w.paused = !w.paused
	if w.player.Done() {
		w.player, _ = replay.NewPlayer(w.player.Replay) // it has started once
		w.paused = false
	}
}

func (w *watch) hurry() {
	w.speed, w.paused = 2*w.speed, false
	if w.speed > fastestReplay {
		w.speed = 1
	}
}

func (w *watch) leave() {
	w.Speaker.Hush()
	w.pop()
}

func (w *watch) update(frame *controls.Frame) {
	w.untouched++
	if frame.Active() {
		w.untouched = 0
	}
	if frame.Pressed.Has(controls.Pause) && !frame.Pressed.Has(controls.Escape) {
		w.toggle()
	} else if sound := w.menu.Update(frame); sound != ui.Silent {
		w.sound(sound)
	} else if !w.paused {
		w.advance()
	}

	w.menu.Items[0].Label, w.menu.Items[1].Label = "Pause", fmt.Sprintf("Speed %d×", w.speed)
	if w.player.Done() {
		w.menu.Items[0].Label = "Again"
	} else if w.paused {
		w.menu.Items[0].Label = "Play"
	}
}

func (w *watch) advance() {
	for range w.speed {
		if w.player.Done() {
			return
		}
		if err := w.player.Advance(); err != nil {
			w.Tell(fmt.Sprintf("The replay stops here: %v.", err))
		}
		if w.speed == 1 {
			w.hear(w.player.Match)
		}
	}
}

func (w *watch) draw(c *render.Canvas) {
	w.player.Draw(c, w.view(w.highScore))
	hidden := max(w.untouched-barLinger, 0)
	if w.player.Done() {
		hidden = 0
	}
	bar := render.Rect(c.W/2-104, c.H-ui.FooterHeight-42+min(hidden*hidden/3, 70), 208, 42)
	w.theme.Panel(c, bar)
	inner := bar.Inset(5)
	w.theme.Text.In(ui.Amber).Left(c, inner.Min.X, inner.Min.Y, w.theme.Text.Fit(w.caption, 100))
	w.theme.Text.Right(c, inner.Max.X, inner.Min.Y, playTime(w.player.Tick())+" / "+playTime(w.player.Replay.Ticks()))
	c.Fill(render.Rect(inner.Min.X, inner.Min.Y+11, inner.Dx(), 2), ui.Edge)
	c.Fill(render.Rect(inner.Min.X, inner.Min.Y+11, inner.Dx()*w.player.Tick()/max(w.player.Replay.Ticks(), 1), 2), ui.Cyan)
	w.menu.Draw(c, w.theme, render.Rect(inner.Min.X, inner.Min.Y+17, inner.Dx(), 15))
	if hidden == 0 {
		w.theme.Footer(c)
		w.drawHints(c, &w.menu, "Leave")
	}
}
