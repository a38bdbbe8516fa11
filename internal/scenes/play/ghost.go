package play

import (
	"fmt"
	"slices"

	"upright/gamestate/game"
	"upright/internal/replay"
	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/ui"
	"upright/render"
)

const (
	// splitTicks is how long the times of a level's end are compared.
	splitTicks = 4 * scene.Second
	// ghostBudget is the most ticks that a ghost may play in one, to catch up with a rewind.
	ghostBudget = 2000
)

var ahead = render.RGB(0x70f0a0)

// ghost plays a rival's game in step with the player's, which it never touches.
type ghost struct {
	rival  widget.Rival
	player *replay.Player
	survey *widget.Survey

	level     int // the player's, on the last tick
	split     string
	reached   replay.Mark // the player's latest level, until it has been compared
	splitLead int
	splitFrom int // the tick

	// The readout is written again only when it changes.
	lead    int64
	readout string
}

func newGhost(rival widget.Rival) *ghost {
	player, _ := replay.NewPlayer(rival.Replay) // it has been started once
	return &ghost{rival: rival, player: player, survey: widget.StartSurvey(player), level: player.Status().Players[rival.Player].Level}
}

func (g *ghost) stop() { g.survey.Stop() }

// tookTurns means that the other player's time must be left out.
func (g *ghost) tookTurns() bool { return g.player.Options.Players > 1 && !g.player.Options.Together }

func (g *ghost) standing() game.Standing { return g.player.Status().Players[g.rival.Player] }

func (g *ghost) follow(match *game.Match) {
	g.survey.Poll()
	tick := match.Tick()
	if g.tookTurns() {
		tick = g.survey.TickOf(g.rival.Player, tick)
	}
	_ = g.player.Seek(tick, ghostBudget) // a replay that is not true just ends there
	ours := match.Status().Players[0]
	if lead := ours.Score - g.standing().Score; lead != g.lead || g.readout == "" {
		g.lead, g.readout = lead, fmt.Sprintf("%s %+d", g.rival.Name, lead)
	}
	if ours.Level > g.level {
		g.reached = replay.Mark{Tick: match.Tick(), Level: ours.Level}
	}
	if g.reached.Level > 0 && g.survey.Ready {
		g.compare(g.reached)
		g.reached, g.splitFrom = replay.Mark{}, match.Tick()
	}
	g.level = ours.Level
}

// compare says who got to a level first, and by how much.
func (g *ghost) compare(ours replay.Mark) {
	i := slices.IndexFunc(g.survey.Marks, func(m replay.Mark) bool { return m.Player == g.rival.Player && m.Level == ours.Level })
	if i < 0 {
		g.splitLead, g.split = 1, "Further than "+g.rival.Name
		return
	}
	theirs := g.survey.Marks[i].Tick
	if g.tookTurns() {
		theirs = g.survey.OwnTicks(g.rival.Player, theirs)
	}
	g.splitLead = theirs - ours.Tick
	word := "ahead"
	if g.splitLead < 0 {
		word = "behind"
	}
	g.split = fmt.Sprintf("%.1f s %s", float64(game.Abs(g.splitLead))/scene.Second, word)
}

func colorOf(lead int64) render.Color {
	switch {
	case lead > 0:
		return ahead
	case lead < 0:
		return ui.Amber
	default:
		return ui.Dim
	}
}

func (g *ghost) draw(c *render.Canvas, theme *ui.Theme, y int, match *game.Match) {
	if g.sharesField(match) {
		game.DrawGhost(c, g.player.Game, match.Game)
	}
	if g.readout != "" {
		y = widget.DrawTag(c, theme, y, colorOf(g.lead), g.readout)
	}
	if age := match.Tick() - g.splitFrom; g.split != "" && age >= 0 && age < splitTicks {
		widget.DrawTag(c, theme, y, colorOf(int64(g.splitLead)), g.split)
	}
}

func (g *ghost) sharesField(match *game.Match) bool {
	return !g.player.Done() && g.player.Rules == match.Rules && g.standing().Level == g.level
}
