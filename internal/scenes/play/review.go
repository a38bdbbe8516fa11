package play

import (
	"fmt"
	"image"

	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/replay"
	"upright/internal/scene"
	"upright/internal/ui"
	"upright/render"
)

const (
	reviewLabel = "What Hit Me?"
	// reviewLead starts the replay before the hit, since a life is lost only when its explosion ends.
	reviewLead = 4 * scene.Second
	// mostLosses is every life of an ordinary game. Of a longer list, the last are shown.
	mostLosses = 7
)

// review lists what took each life of a finished game, and plays those moments again.
type review struct {
	scene.Base
	*Scenes
	game   *play
	player int
	menu   ui.Menu
}

func newReview(finished *play) *review {
	r := &review{Scenes: finished.Scenes, game: finished}
	r.menu.Back = r.Pop
	r.build()
	return r
}

func (r *review) build() {
	r.menu.Items = nil
	if r.game.match.Options.Players > 1 {
		r.menu.Items = append(r.menu.Items, ui.Tabs(r.Theme, "Player 1", "Player 2", r.player == 1, func() {
			r.player = 1 - r.player
			r.build()
		}))
	}
	losses := r.game.session.Losses(r.player)
	for _, loss := range losses[max(len(losses)-mostLosses, 0):] {
		r.menu.Items = append(r.menu.Items, r.lossItem(loss))
	}
	r.menu.Items = append(r.menu.Items, ui.Button("Back", r.Pop))
}

func (r *review) lossItem(loss replay.Mark) ui.Item {
	cause := r.game.match.Rules.Causes[loss.Cause]
	item := ui.Button(cause.Name, func() { r.watch(loss) }).Explained(cause.Advice)
	item.Paint = func(c *render.Canvas, cell image.Rectangle, _ bool) {
		r.Theme.Text.Left(c, cell.Min.X+6, ui.TextY(cell), cause.Name)
		r.Theme.Text.In(ui.Cyan).Right(c, cell.Max.X-6, ui.TextY(cell), ui.Clock(loss.Tick)+"  Watch ▶")
	}
	return item
}

func (r *review) watch(loss replay.Mark) {
	player, err := r.game.session.ReplayFrom(loss.Tick - reviewLead)
	if err != nil {
		r.Tell(fmt.Sprintf("The replay cannot be shown: %v.", err))
		return
	}
	r.Push(r.Viewer(player, "This game", loss.Player))
}

func (r *review) Traits() scene.Traits {
	traits := r.game.showing("review")
	traits.Menu = &r.menu
	traits.Overlay = true
	traits.Idle = scene.DelaysAttract
	return traits
}

func (r *review) Update(frame *controls.Frame) { r.UpdateMenu(&r.menu, frame) }

func (r *review) Draw(c *render.Canvas) {
	const width, adviceHeight = 184, 3*ui.LineHeight + 6
	r.game.drawGame(c, true)
	r.Theme.Veil(c)
	top := max((c.H-ui.FooterHeight-34-r.menu.Height()-adviceHeight)/2, 4)
	r.Theme.Title(c, top, 2, "LIVES LOST")
	list := render.Rect(c.W/2-width/2, top+26, width, r.menu.Height())
	panel := list.Inset(-4)
	panel.Max.Y += adviceHeight
	r.Theme.Panel(c, panel)
	r.menu.Draw(c, r.Theme, list)
	r.Theme.Paragraph(c, render.Rect(list.Min.X, list.Max.Y+6, width, 0), ui.Amber, r.menu.Focused().Help)
	r.DrawHints(c, &r.menu, "Back")
}

// hasReview is set for rules that explain their causes.
func hasReview(match *game.Match) bool { return match.Rules.Causes != nil }
