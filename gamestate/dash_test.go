package gamestate

import (
	"image"
	"slices"
	"testing"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/render"
)

// Dash is the least game that has a map. Its runner wins at the right, falls off at the
// left, and wins the prize with any jump.
const (
	dashStart, dashGoal, dashEdge = 100, 160, 90
	dashFall                      = 20 // ticks
	dashLevels                    = 4
	dashEnding                    = 5 * second

	dashBest = dashGoal - dashStart // ticks

	dashGhostColor render.Color = 0xff123456
)

var dashSwitch = game.Switch{ID: "trial", Values: []int{0, 1}, Practice: true}

var dashTitle = &game.Title{
	ID: "dash", Name: "Dash", Tube: render.Tube{W: 320, H: 240}, TickRate: second, LevelWord: "Stage",
	Shortcuts: []game.Shortcut{{Key: "R", Buttons: game.Alt}},
	RuleSets: []*game.RuleSet{{
		ID: "standard", Revision: 1, MaxLevel: dashLevels, MaxPlayers: 1, Chapters: []int{1, 3}, Switches: []game.Switch{dashSwitch},
		New: func(o game.Options) game.Game { return &dash{level: o.Level, x: dashStart} },
		Atlas: &game.Atlas{
			Name: "Dash Map", Switch: dashSwitch, Regions: []game.Region{dashRegion("Low"), dashRegion("High")},
			Trials: func() []game.Trial {
				return slices.Repeat([]game.Trial{{Name: "Sprint", Targets: [3]int{dashBest + 40, dashBest + 20, dashBest}}}, dashLevels)
			},
			Prize: render.NewCanvas(7, 7), PrizeName: "cup",
			Ending: func() game.Show { return new(dashShow) },
		},
	}},
}

func dashRegion(name string) game.Region {
	return game.Region{
		Name: name, Music: name + ".ogg",
		Paint: func(c *render.Canvas, _ int) { c.Clear(render.Black) },
		Stops: func(w, h int) []image.Point { return []image.Point{{w / 3, h / 2}, {w / 2, h / 4}} },
	}
}

// addDash must not be used by a parallel test, since it changes the catalogue.
func addDash(t *testing.T) {
	before := catalog.Titles
	catalog.Titles = append(slices.Clone(before), dashTitle)
	t.Cleanup(func() { catalog.Titles = before })
}

type dash struct {
	game.Voice
	level, x, ticks, falling int
	jumped                   bool
	last                     game.Buttons
}

func (d *dash) Step(in game.Input) {
	d.Hush()
	d.ticks++
	d.last = in.Turn(0)
	if d.x <= dashEdge {
		d.falling++
		return
	}
	d.x += d.last.Across()
	d.jumped = d.jumped || d.last.Has(game.Fire|game.Up)
	if d.x <= dashEdge {
		d.Play(game.Cue{Name: "fall", Jolt: true})
	}
}

func (d *dash) Status() game.Status {
	won := d.x >= dashGoal
	return game.Standing{Score: int64(d.x), Lives: 1, Level: d.level}.Alone(won || d.falling == dashFall, won)
}

func (d *dash) Hash() uint64                      { return uint64(d.x) }
func (d *dash) Lap() (int, bool)                  { return d.ticks, d.jumped }
func (d *dash) Steer(x, _ int) game.Buttons       { return game.Toward(x - d.x) }
func (d *dash) DrawGhost(c *render.Canvas)        { c.Plot(d.x, 200, dashGhostColor) }
func (*dash) Draw(c *render.Canvas, _ *game.View) { c.Clear(render.Black) }
func (*dash) Observe() any                        { return nil }
func (*dash) Report(int) []game.Figure            { return nil }
func (*dash) Ambience() game.Ambience             { return game.Ambience{Music: "dash.ogg"} }
func (d *dash) Autopilot(uint64) game.Pilot       { return d }
func (*dash) Next() game.Input                    { return game.Press(game.Right) }

// dashShow counts its ticks.
type dashShow int

func (s *dashShow) Step() bool {
	*s++
	return *s < dashEnding
}

func (*dashShow) Draw(c *render.Canvas, _ *game.View) { c.Clear(render.White) }
