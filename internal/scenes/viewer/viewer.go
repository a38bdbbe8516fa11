// Package viewer shows a replay.
package viewer

import (
	"fmt"

	"upright/internal/controls"
	"upright/internal/replay"
	"upright/internal/scene"
	"upright/internal/ui"
	"upright/render"
)

const (
	fastestReplay = 16
	barLinger     = 3 * scene.Second
)

// viewer plays a replay, with a bar of buttons that hides when left alone.
type viewer struct {
	scene.Base
	*scene.Stage
	player    *replay.Player
	caption   string
	highScore int64
	paused    bool
	speed     int
	untouched int // ticks
	menu      ui.Menu
}

// New returns a scene that plays a replay. highScore is the best on its table.
func New(stage *scene.Stage, player *replay.Player, caption string, highScore int64) scene.Scene {
	v := &viewer{Stage: stage, player: player, caption: caption, highScore: highScore, speed: 1}
	v.menu = ui.Menu{Columns: 3, Back: v.close, Items: []ui.Item{
		ui.Button("", v.togglePause), ui.Button("", v.speedUp), ui.Button("Leave", v.close),
	}}
	v.labelButtons()
	return v
}

func (v *viewer) Traits() scene.Traits {
	traits := scene.Showing("viewer", v.player.Match)
	traits.Menu = &v.menu
	switch {
	case v.paused:
		traits.Idle = scene.DelaysAttract
	case !v.player.Done():
		traits.Idle = scene.BlocksAttract
	}
	return traits
}

func (v *viewer) togglePause() {
	v.Audio.Hush()
	v.paused = !v.paused
	if v.player.Done() {
		v.player, _ = replay.NewPlayer(v.player.Replay) // it has started once
		v.paused = false
	}
}

func (v *viewer) speedUp() {
	v.speed *= 2
	v.paused = false
	if v.speed > fastestReplay {
		v.speed = 1
	}
}

func (v *viewer) close() {
	v.Audio.Hush()
	v.Pop()
}

func (v *viewer) Update(frame *controls.Frame) {
	v.untouched++
	if frame.Active() {
		v.untouched = 0
	}
	if frame.Pressed.Has(controls.Pause) && !frame.Pressed.Has(controls.Escape) {
		v.togglePause()
	} else if sound := v.menu.Update(frame); sound != ui.Silent {
		v.Audio.Play(sound)
	} else if !v.paused {
		v.advance()
	}
	v.labelButtons()
}

func (v *viewer) labelButtons() {
	pause, speed := &v.menu.Items[0], &v.menu.Items[1]
	speed.Label = fmt.Sprintf("Speed %d×", v.speed)
	switch {
	case v.player.Done():
		pause.Label = "Again"
	case v.paused:
		pause.Label = "Play"
	default:
		pause.Label = "Pause"
	}
}

func (v *viewer) advance() {
	for range v.speed {
		if v.player.Done() {
			return
		}
		if err := v.player.Advance(); err != nil {
			v.Tell(fmt.Sprintf("The replay stops here: %v.", err))
		}
		if v.speed == 1 {
			v.Audio.PlayGame(v.player.Match)
		}
	}
}

func (v *viewer) Draw(c *render.Canvas) {
	v.player.Draw(c, v.GameView(v.highScore))
	hidden := max(v.untouched-barLinger, 0)
	if v.player.Done() {
		hidden = 0
	}
	bar := render.Rect(c.W/2-104, c.H-ui.FooterHeight-42+min(hidden*hidden/3, 70), 208, 42)
	v.Theme.Panel(c, bar)
	inner := bar.Inset(5)
	v.Theme.Text.In(ui.Amber).Left(c, inner.Min.X, inner.Min.Y, v.Theme.Text.Fit(v.caption, 100))
	v.Theme.Text.Right(c, inner.Max.X, inner.Min.Y, ui.Clock(v.player.Tick())+" / "+ui.Clock(v.player.Replay.Ticks()))
	c.Fill(render.Rect(inner.Min.X, inner.Min.Y+11, inner.Dx(), 2), ui.Edge)
	c.Fill(render.Rect(inner.Min.X, inner.Min.Y+11, inner.Dx()*v.player.Tick()/max(v.player.Replay.Ticks(), 1), 2), ui.Cyan)
	v.menu.Draw(c, v.Theme, render.Rect(inner.Min.X, inner.Min.Y+17, inner.Dx(), 15))
	if hidden == 0 {
		v.Theme.Footer(c)
		v.DrawHints(c, &v.menu, "Leave")
	}
}
