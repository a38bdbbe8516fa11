package play

import (
	"strconv"

	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/scene"
	"upright/internal/session"
	"upright/internal/ui"
	"upright/render"
)

// offerTicks is how long a cabinet holds an interrupted game for its player.
const offerTicks = 30 * scene.Second

// offer asks whether to go on with the game that a crash or a power cut has ended.
type offer struct {
	scene.Base
	*Scenes
	game  *play
	after func() scene.Scene
	menu  ui.Menu
	left  int // ticks
}

// Offer returns a halted game and the question over it. If nobody answers, the game is
// given up and the scene after follows.
func (s *Scenes) Offer(interrupted *session.Session, after func() scene.Scene) []scene.Scene {
	o := &offer{Scenes: s, game: s.newPlay(interrupted), after: after, left: offerTicks}
	o.menu.Items = []ui.Item{ui.Button("Continue", o.accept), ui.Button("End game", s.StandBy)}
	return []scene.Scene{o.game, o}
}

func (o *offer) accept() {
	o.game.interlude = getReady(o.game.match, o.Theme, 2*scene.Second)
	o.Pop()
}

func (o *offer) Traits() scene.Traits {
	traits := o.game.showing("interrupted game")
	traits.Menu = &o.menu
	traits.Turn = o.game.Traits().Turn
	traits.Overlay = true
	traits.Idle = scene.BlocksAttract
	return traits
}

func (o *offer) Update(frame *controls.Frame) {
	o.left--
	switch {
	case o.left == 0:
		o.StandBy()
		o.Push(o.after())
	case frame.Pressed.Has(controls.Start):
		o.accept()
	default:
		o.UpdateMenu(&o.menu, frame)
	}
}

func (o *offer) Draw(c *render.Canvas) {
	o.game.drawGame(c, true)
	o.Theme.Veil(c)
	panel := render.Rect(c.W/2-92, c.H/2-70, 184, 96+o.menu.Height())
	o.Theme.Panel(c, panel)
	o.Theme.Title(c, panel.Min.Y+10, 2, "PLAY ON?")
	o.Theme.Paragraph(c, render.Rect(panel.Min.X+10, panel.Min.Y+32, panel.Dx()-20, 0), ui.Ink, "This game was cut off. It costs nothing to go on.")
	y := o.menu.Draw(c, o.Theme, render.Rect(c.W/2-56, panel.Min.Y+62, 112, 40))
	o.Theme.Title(c, y+10, 2, strconv.Itoa(game.Seconds(o.left)))
	o.DrawHints(c, &o.menu, "")
}
