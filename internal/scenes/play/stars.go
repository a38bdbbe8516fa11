package play

import (
	"image"

	"upright/gamestate/game"
	"upright/internal/lineup"
	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/ui"
	"upright/render"
)

const (
	goalLeading = 12
	// starTicks is the wait for each of a win's stars to light up.
	starTicks = scene.Second / 3
)

// nextLevelItems offers the level that a win has opened.
func (g *gameOver) nextLevelItems() []ui.Item {
	award := g.result.Award
	if award == nil || award.Next == 0 {
		return nil
	}
	return []ui.Item{ui.Button(g.nextLevelLabel(), func() {
		g.Campaigns.Choose(lineup.Offering{Title: g.match.Title, Rules: g.match.Rules}, award.Next)
		options := g.match.Options
		options.Level = award.Next
		g.Start(options)
	})}
}

func (g *gameOver) nextLevelLabel() string { return "Next " + g.match.Title.LevelLabel(g.match.Rules) }

func (g *gameOver) starsHeight() int {
	if g.result.Award == nil {
		return 0
	}
	return game.MaxStars*goalLeading + 6
}

// drawStars lists the goals, and says which were met for the first time, or only in an earlier game.
func (g *gameOver) drawStars(c *render.Canvas, r image.Rectangle) {
	award := g.result.Award
	if award == nil {
		return
	}
	for i, goal := range g.match.Rules.Campaign.Goals {
		y := r.Min.Y + 5 + i*goalLeading
		lit := award.Won[i] && g.guard.ticks >= (i+1)*starTicks
		widget.DrawGoal(c, g.Theme, r.Min.X, y, goal, lit)
		if lit && !award.Before[i] && g.Policy.OnePerson {
			g.Theme.Text.In(ui.Amber).Right(c, r.Max.X, y, "New!")
		} else if award.Before[i] && !award.Won[i] {
			g.Theme.Text.In(ui.Dim).Right(c, r.Max.X, y, "Won before")
		}
	}
}
