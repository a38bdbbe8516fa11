// Package example is the whole game that docs/adding-a-game.md shows. It is not in the catalogue.
package example

import (
	"upright/gamestate/game"
	"upright/gamestate/game/fx"
	"upright/render"
)

const width, height, floor, margin = 320, 240, 220, 16

var sprites = render.MustParseSheet(`
color r f04848
color g 58c048
= apple mirror
....g
.rr.g
r#rrr
rrrrr
rrrrr
.rrrr
`)

// Title is what the catalogue would list.
var Title = &game.Title{
	ID: "catch", Name: "Catch", Tube: render.Tube{W: width, H: height}, TickRate: game.TicksPerSecond,
	Controls: []game.Control{{Buttons: game.Left | game.Right, Verb: "Move"}},
	RuleSets: []*game.RuleSet{second},
	Medals:   []*game.Medal{bushel},
}

var bushel = &game.Medal{
	ID: "bushel", Name: "Bushel", About: "Catch twenty apples.", Tier: game.Bronze, Need: 20,
	Icon:  func() *render.Canvas { return sprites["apple"][0] },
	Tally: func(game.Options) game.Tally { return game.Count[*Caught](nil) },
}

// revision holds all that the rules read. Lengths are in pixels.
type revision struct {
	lives, reach, runSpeed int
	slowestFall, topFall   int
	winds                  []int // by level; nil for no wind
}

var (
	revision1 = revision{lives: 3, reach: 16, runSpeed: 3, slowestFall: 2, topFall: 12}
	revision2 = revision{lives: 3, reach: 14, runSpeed: 3, slowestFall: 2, topFall: 12, winds: []int{0, 1}}
)

var first = &game.RuleSet{
	ID: "standard", Blurb: "Apples fall.", About: "Catch the apples. Drop three, and it is over.",
	Prizes:   []game.Prize{{Icon: sprites["apple"][0], Worth: "1"}},
	Revision: 1, MaxLevel: 1, MaxPlayers: 1,
	New: revision1.start,
}

var second = first.Revise(func(next *game.RuleSet) {
	next.MaxLevel = len(revision2.winds)
	next.LevelNames = []string{"Orchard", "Hilltop"}
	next.Switches = []game.Switch{game.MoreLives}
	next.New = revision2.start
})

// Caught is the event of an apple that lands in the basket.
type Caught struct {
	game.Outcome
	OffCentre int
}

type world struct {
	game.Voice
	game.EventLog
	rules *revision
	state
}

// state is all that changes in play. It is a plain value, so a snapshot is a copy.
type state struct {
	game.Standing
	rand   game.Rand
	basket int
	apple  game.Point
}

func (r *revision) start(options game.Options) game.Game {
	return &world{rules: r, state: state{
		Standing: game.Standing{Lives: r.lives + game.MoreLives.Position(options), Level: options.Level},
		rand:     game.Rand(options.Seed), basket: width / 2, apple: game.Point{X: width / 2},
	}}
}

func (w *world) Step(in game.Input) {
	w.Hush()
	w.ClearEvents()
	w.basket = game.Clamp(w.basket+w.rules.runSpeed*in.Turn(0).Across(), margin, width-margin)
	if w.rules.winds != nil {
		w.apple.X = min(w.apple.X+w.rules.winds[w.Level-1], width-margin)
	}
	w.apple.Y += min(w.rules.slowestFall+int(w.Score)/5, w.rules.topFall)
	if w.apple.Y >= floor {
		w.land()
	}
}

func (w *world) land() {
	if gap := game.Abs(w.apple.X - w.basket); gap <= w.rules.reach {
		w.Score++ // with a recipe in assets/sfx/catch.toml, w.Play(game.Cue{Name: "plop"}) would sound it
		game.Emit(&w.EventLog, Caught{Outcome: game.Outcome{Points: 1}, OffCentre: gap})
	} else {
		w.Lives--
		game.Emit(&w.EventLog, game.LifeLost{Outcome: game.Outcome{Lives: -1}, Cause: "dropped"})
	}
	w.apple = game.Point{X: w.rand.Between(margin, width-margin)}
}

func (w *world) Status() game.Status { return w.Alone(w.Lives == 0, false) }

func (w *world) Hash() uint64 {
	var h game.Hasher
	h.Standing(w.Standing)
	h.Word(uint64(w.rand))
	h.Ints(w.basket, w.apple.X, w.apple.Y)
	return uint64(h)
}

func (w *world) Snapshot(reuse game.Snapshot) game.Snapshot {
	saved := game.Reuse[state](reuse)
	*saved = w.state
	return saved
}

func (w *world) Restore(saved game.Snapshot) {
	w.Hush()
	w.ClearEvents()
	w.state = *saved.(*state)
}

func (w *world) Draw(c *render.Canvas, view *game.View) {
	left, right := w.basket-w.rules.reach, w.basket+w.rules.reach
	c.Gradient(c.Bounds(), render.RGB(0x182058), render.RGB(0x487858))
	c.Put(sprites["apple"][0], w.apple.X, w.apple.Y)
	c.Polygon(render.RGB(0xd8a060), left, floor, right, floor, right-5, floor+10, left+5, floor+10)
	render.Pen{Face: view.Bold, Color: render.White}.Left(c, 12, 10, fx.Digits(w.Score))
}

func (w *world) Observe() any                { return map[string]any{"basket": w.basket, "apple": w.apple} }
func (*world) Report(int) []game.Figure      { return nil }
func (*world) Ambience() game.Ambience       { return game.Ambience{} }
func (w *world) Autopilot(uint64) game.Pilot { return pilot{w} }

type pilot struct{ *world }

func (p pilot) Next() game.Input { return game.Press(game.Toward((p.apple.X - p.basket) / 3)) }
