package trophies

import (
	"image"
	"slices"

	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/replay"
	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/ui"
	"upright/render"
)

// leadIn is how long before the feat a medal's replay starts.
const leadIn = 12 * scene.Second

// room shows one game's medals at a time. Its items are the tabs, the medals, and two buttons.
type room struct {
	scene.Base
	*Scenes
	title     *game.Title
	fresh     []*game.Medal // that the last game earned
	menu      ui.Menu
	screening widget.Screening
}

// Room opens on a game's medals. It starts on the first of any that are fresh.
func (s *Scenes) Room(title *game.Title, fresh []*game.Medal) scene.Scene {
	r := &room{Scenes: s, fresh: fresh}
	r.turnTo(title)
	if fresh != nil {
		r.menu.Focus = 1 + slices.Index(title.Medals, fresh[0])
	}
	return r
}

func (r *room) turnTo(title *game.Title) {
	r.title = title
	items := []ui.Item{r.tabs(title, r.turnTo)}
	for _, medal := range title.Medals {
		item := ui.Button(medal.Name, func() { r.watch(medal) })
		item.Paint = func(c *render.Canvas, cell image.Rectangle, _ bool) { r.drawMedal(c, cell, medal) }
		items = append(items, item)
	}
	items = append(items, widget.Link(r.Stage, "Figures", "", r.openFigures), ui.Button("Back", r.Pop))
	r.menu = ui.Menu{Items: items, Back: r.Pop}
	r.place(scene.Traits{}.Tube(false))
}

func (r *room) Traits() scene.Traits {
	traits := scene.About("trophies", r.title)
	traits.Menu = &r.menu
	return traits
}

// focused is nil unless the focus is on a medal.
func (r *room) focused() *game.Medal {
	if i := r.menu.Focus - 1; i >= 0 && i < len(r.title.Medals) {
		return r.title.Medals[i]
	}
	return nil
}

func (r *room) watch(medal *game.Medal) {
	earned := r.Medals.Of(r.title, medal).Earned
	if earned == nil {
		return
	}
	load := func() (*replay.Replay, error) { return r.Medals.Replays.Get(earned.Game) }
	r.screening.Start(load, earned.Tick-leadIn, func(player *replay.Player) scene.Scene { return r.Viewer(player, "MEDAL", earned.Player) })
}

func (r *room) Update(frame *controls.Frame) {
	if !r.screening.Update(r.Stage) {
		r.UpdateMenu(&r.menu, frame)
	}
}
