// Package example is the whole game that docs/adding-a-game.md shows. It is not in the catalogue.
package example

import (
	"upright/gamestate/game"
	"upright/gamestate/game/fx"
	"upright/render"
)

const width, height, floor = 320, 240, 220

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
	RuleSets: []*game.RuleSet{{
		ID: "standard", Blurb: "Apples fall.", About: "Catch the apples. Drop three, and it is over.",
		Prizes:   []game.Prize{{Icon: sprites["apple"][0], Worth: "1"}},
		Revision: 1, MaxLevel: 1, MaxPlayers: 1,
		New: func(o game.Options) game.Game {
			return &world{Standing: game.Standing{Lives: 3, Level: 1}, rand: game.Rand(o.Seed), basket: width / 2, apple: game.Point{X: width / 2}}
		},
	}},
}

type world struct {
	game.Voice
	game.Standing
	rand   game.Rand
	basket int
	apple  game.Point
}

func (w *world) Step(in game.Input) {
	w.Hush()
	w.basket = game.Clamp(w.basket+3*in.Turn(0).Across(), 16, width-16)
	w.apple.Y += min(2+int(w.Score)/5, 12)
	if w.apple.Y < floor {
		return
	}
	if game.Abs(w.apple.X-w.basket) <= 16 {
		w.Score++ // with a recipe in assets/sfx/catch.toml, w.Play(game.Cue{Name: "plop"}) would sound it
	} else {
		w.Lives--
	}
	w.apple = game.Point{X: w.rand.Between(16, width-16)}
}

func (w *world) Status() game.Status { return w.Alone(w.Lives == 0, false) }

func (w *world) Hash() uint64 {
	var h game.Hasher
	h.Standing(w.Standing)
	h.Word(uint64(w.rand))
	h.Ints(w.basket, w.apple.X, w.apple.Y)
	return uint64(h)
}

func (w *world) Draw(c *render.Canvas, view *game.View) {
	c.Gradient(c.Bounds(), render.RGB(0x182058), render.RGB(0x487858))
	c.Put(sprites["apple"][0], w.apple.X, w.apple.Y)
	c.Polygon(render.RGB(0xd8a060), w.basket-16, floor, w.basket+16, floor, w.basket+11, floor+10, w.basket-11, floor+10)
	render.Pen{Face: view.Bold, Color: render.White}.Left(c, 12, 10, fx.Digits(w.Score))
}

func (w *world) Observe() any                { return map[string]any{"basket": w.basket, "apple": w.apple} }
func (*world) Report(int) []game.Figure      { return nil }
func (*world) Ambience() game.Ambience       { return game.Ambience{} }
func (w *world) Autopilot(uint64) game.Pilot { return pilot{w} }

type pilot struct{ *world }

func (p pilot) Next() game.Input { return game.Press(game.Toward((p.apple.X - p.basket) / 3)) }
