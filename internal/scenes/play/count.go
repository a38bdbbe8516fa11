package play

import (
	"strconv"

	"upright/internal/controls"
	"upright/internal/scene"
	"upright/internal/ui"
	"upright/render"
)

const (
	countFrom = 3
	beatTicks = scene.Second / 3
)

// count gives a player a moment to find their place in a game that has been moved.
type count struct {
	scene.Base
	*Scenes
	game *play
	left int // ticks
}

func newCount(halted *play) *count {
	halted.session.Suspend()
	return &count{Scenes: halted.Scenes, game: halted, left: countFrom * beatTicks}
}

func (c *count) Traits() scene.Traits { return c.game.over("count") }

func (c *count) Update(frame *controls.Frame) {
	if c.left%beatTicks == 0 {
		c.Audio.Play(ui.Moved)
	}
	c.left--
	switch {
	case frame.Pressed.Has(controls.Rewind) && c.game.mayRewind():
		c.Replace(newRewind(c.game, false))
	case frame.Interrupted || frame.Pressed.Has(controls.Pause):
		c.Pop()
		c.game.pause()
	case c.left == 0:
		c.game.input.HoldOn(frame)
		c.Pop()
	}
}

func (c *count) Draw(canvas *render.Canvas) {
	c.game.Draw(canvas)
	c.Theme.Title(canvas, canvas.H/3, 3, strconv.Itoa((c.left+beatTicks-1)/beatTicks))
}
