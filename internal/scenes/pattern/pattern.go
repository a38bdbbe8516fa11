// Package pattern is the test patterns, for setting up a screen.
package pattern

import (
	"slices"

	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/scene"
	"upright/render"
)

// Names lists the patterns.
var Names = []string{"white", "grey", "grid", "bars"}

// pattern fills a tube with a test pattern. Left and right change it, and a button leaves.
type pattern struct {
	scene.Base
	*scene.Stage
	title *game.Title
	index int
}

// New shows one of Names on a game's tube, or with no title on the cabinet's.
func New(stage *scene.Stage, name string, title *game.Title) scene.Scene {
	return &pattern{Stage: stage, title: title, index: slices.Index(Names, name)}
}

func (p *pattern) Traits() scene.Traits {
	traits := scene.Traits{Name: "pattern", Title: p.title, Idle: scene.DelaysAttract}
	if p.title != nil {
		traits.Rules = p.title.RuleSets[0]
	}
	return traits
}

func (p *pattern) Update(frame *controls.Frame) {
	switch {
	case frame.Pressed.Has(controls.Right):
		p.index = (p.index + 1) % len(Names)
	case frame.Pressed.Has(controls.Left):
		p.index = (p.index + len(Names) - 1) % len(Names)
	case frame.Pressed.Has(controls.Confirm | controls.Back):
		p.Pop()
	}
}

func (p *pattern) Draw(c *render.Canvas) {
	switch Names[p.index] {
	case "white":
		c.Clear(render.White)
	case "grey":
		c.Clear(render.RGB(0x808080))
	case "grid":
		drawGrid(c, p.Traits().Tube(c.H > c.W))
	case "bars":
		drawBars(c)
	}
}

// drawGrid has a red border for setting the margins, and a ring that is round
// when the aspect is right.
func drawGrid(c *render.Canvas, tube render.Tube) {
	const pitch = 16
	c.Clear(render.Black)
	across := min(c.W, int(float64(c.W)/tube.Aspect())) * 9 / 20
	down := min(c.H, int(float64(c.H)*tube.Aspect())) * 9 / 20
	c.Oval(c.W/2, c.H/2, across, down, render.White)
	c.Oval(c.W/2, c.H/2, across-1, down-1, render.Black)
	for x := c.W / 2 % pitch; x < c.W; x += pitch {
		c.Fill(render.Rect(x, 0, 1, c.H), render.White)
	}
	for y := c.H / 2 % pitch; y < c.H; y += pitch {
		c.Fill(render.Rect(0, y, c.W, 1), render.White)
	}
	c.Frame(c.Bounds(), render.RGB(0xff0000))
}

// drawBars has the eight colours over a ramp of sixteen greys.
func drawBars(c *render.Canvas) {
	for i, hex := range [...]uint32{0xffffff, 0xffff00, 0x00ffff, 0x00ff00, 0xff00ff, 0xff0000, 0x0000ff, 0} {
		c.Fill(render.Rect(i*c.W/8, 0, c.W, c.H), render.RGB(hex))
	}
	for i := range 16 {
		c.Fill(render.Rect(i*c.W/16, c.H*3/4, c.W, c.H), render.RGB(uint32(i)*0x111111))
	}
}
