package menu

import (
	"image"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/background"
	"upright/internal/replay"
	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/store/resume"
	"upright/render"
)

// preview is the picture beside the main menu.
type preview interface {
	step()
	// draw paints it as large as fits in an area, and returns where.
	draw(c *render.Canvas, area image.Rectangle) image.Rectangle
}

// demoPreview is the autopilot playing.
type demoPreview struct {
	stage     *scene.Stage
	demo      *widget.Demo
	thumbnail widget.Thumbnail
}

func (p *demoPreview) step() { p.demo.Step() }

func (p *demoPreview) draw(c *render.Canvas, area image.Rectangle) image.Rectangle {
	return p.thumbnail.Draw(c, p.stage.Theme, area, p.demo.Match, p.stage.GameView(p.demo.Best))
}

// savedPreview is an unfinished game, standing where it stopped. A long one takes a
// moment to play up to there, so that is done in the background.
type savedPreview struct {
	stage     *scene.Stage
	ticks     int // that have been played
	tube      render.Tube
	best      int64
	loading   *background.Task[*game.Match]
	match     *game.Match // nil until it is loaded, and if it is damaged
	thumbnail widget.Thumbnail
}

func (s *Scenes) newSavedPreview(log *resume.Log) *savedPreview {
	options, track := log.Options, log.Track()
	title, _, _ := catalog.Find(options.Game, options.Rules) // only a known game is offered
	load := func() *game.Match {
		recorder, err := replay.Restore(options, track)
		if err != nil {
			return nil // Continue says why
		}
		return recorder.Match
	}
	return &savedPreview{
		stage: s.Stage, ticks: log.Ticks(), tube: title.Tube, best: s.Lineup.Best(title, options), loading: background.Start(load),
	}
}

func (p *savedPreview) step() { p.match, _ = p.loading.Poll() }

func (p *savedPreview) draw(c *render.Canvas, area image.Rectangle) image.Rectangle {
	if p.match == nil {
		return widget.DrawScreen(c, p.stage.Theme, area, p.tube)
	}
	view := p.stage.GameView(p.best)
	view.Paused = true // which hides a question that is up
	return p.thumbnail.Draw(c, p.stage.Theme, area, p.match, view)
}
