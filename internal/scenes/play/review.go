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
	reviewLabel = "Review"
	// reviewLead starts the replay before the hit, since a life is lost only when its explosion ends.
	reviewLead = 4 * scene.Second
	// mostLosses is every life of an ordinary game. Of a longer list, the last are shown.
	mostLosses = 7
)

// review says what would have helped in a finished game, and what took each life. It leads to those moments.
type review struct {
	scene.Base
	*Scenes
	game     *play
	reviewer game.Reviewer
	unsigned bool // so another game must not be started from here
	player   int
	findings game.Review
	menu     ui.Menu
}

func newReview(finished *play, reviewer game.Reviewer, unsigned bool) *review {
	r := &review{Scenes: finished.Scenes, game: finished, reviewer: reviewer, unsigned: unsigned}
	r.menu.Back = r.Pop
	r.build()
	return r
}

func (r *review) build() {
	r.findings = r.reviewer.Review(r.player)
	r.menu.Items = nil
	if r.game.match.Options.Players > 1 {
		r.menu.Items = append(r.menu.Items, ui.Tabs(r.Theme, []string{"Player 1", "Player 2"}, r.player, func(player int) {
			r.player = player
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
	cause := r.findings.Causes[loss.Cause]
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
	viewer := r.Viewer
	if r.unsigned {
		viewer = r.Onlooker
	}
	r.Push(viewer(player, "This game", loss.Player))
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
	const width, titleHeight, adviceHeight, gap = 200, 22, 2 * ui.LineHeight, 5
	r.game.drawGame(c, true)
	r.Theme.Veil(c)
	summaryHeight := len(r.findings.Figures)*ui.LineHeight + adviceHeight + 2*gap
	rest := titleHeight + summaryHeight + gap + adviceHeight + 2*gap
	listHeight := min(r.menu.Height(), c.H-ui.FooterHeight-gap-rest)
	top := (c.H - ui.FooterHeight - rest - listHeight + gap) / 2
	r.Theme.Title(c, top, 2, "REVIEW")

	summary := render.Rect((c.W-width)/2, top+titleHeight, width, summaryHeight)
	r.drawSummary(c, summary)
	panel := render.Rect(summary.Min.X, summary.Max.Y+gap-2, width, listHeight+adviceHeight+2*gap)
	r.Theme.Panel(c, panel)
	y := r.menu.Draw(c, r.Theme, render.Rect(panel.Min.X+2, panel.Min.Y+2, width-4, listHeight))
	r.Theme.Paragraph(c, render.Rect(panel.Min.X+4, y+gap, width-8, 0), ui.Dim, r.menu.Focused().Help)
	r.DrawHints(c, &r.menu, "Back")
}

func (r *review) drawSummary(c *render.Canvas, area image.Rectangle) {
	r.Theme.Panel(c, area)
	y := area.Min.Y + 5
	for _, figure := range r.findings.Figures {
		r.Theme.Text.Left(c, area.Min.X+8, y, figure.Name)
		r.Theme.Text.In(ui.Cyan).Right(c, area.Max.X-8, y, figure.Value)
		y += ui.LineHeight
	}
	r.Theme.Paragraph(c, render.Rect(area.Min.X+4, y+3, area.Dx()-8, 0), ui.Amber, r.findings.Advice)
}
