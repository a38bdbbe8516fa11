package swarm

import (
	"sync"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// A layer repeats down the picture, and is wider than it so that it can sway.
const (
	layerMargin = 16
	layerWidth  = width + 2*layerMargin
	layerHeight = 384
)

// seascape is the scenery of a sea.
type seascape struct {
	far, near []layer
	// between and inFront paint what moves by itself, after the far layers and after the near ones.
	between, inFront func(c *render.Canvas, now seaTime)
	// glimmer paints what has its own light, and so shows in the dark. It may be nil.
	glimmer func(c *render.Canvas, now seaTime)
}

// seaTime is all that the scenery's animation depends on.
type seaTime struct {
	tick      int
	travelled int // as the stars have it: 16 in an ordinary tick
}

// scroll is how far down something has gone, at a speed in 64ths of a pixel a tick.
func (t seaTime) scroll(speed int) int { return t.travelled / 16 * speed / 64 }

// Each sea is painted when it is first seen.
var seascapes = [...]func() *seascape{
	shallowsLook: sync.OnceValue(paintShallows),
	reefLook:     sync.OnceValue(paintCrowdedReef),
	trenchLook:   sync.OnceValue(paintTrench),
	ventsLook:    sync.OnceValue(paintVents),
}

// layer is a picture whose pixels are opaque or clear, so that it is drawn by copying runs of them.
type layer struct {
	frames []*render.Canvas // of one shape; they pass over it in waves
	runs   [layerHeight][]pixelRun
	speed  int // in 64ths of a pixel a tick
	sway   int // pixels
}

type pixelRun struct{ left, right int }

func newLayer(speed, sway int, frames ...*render.Canvas) layer {
	l := layer{frames: frames, speed: speed, sway: sway}
	for y := range l.runs {
		row := frames[0].Row(y)
		for x := 0; x < len(row); x++ {
			left := x
			for x < len(row) && row[x] != 0 {
				x++
			}
			if x > left {
				l.runs[y] = append(l.runs[y], pixelRun{left, x})
			}
		}
	}
	return l
}

func (l *layer) draw(c *render.Canvas, now seaTime) {
	const swayRows = layerHeight / 2 // a wave must fit the layer a whole number of times
	top := paint.Wrap(-now.scroll(l.speed), layerHeight)
	for y := range min(c.H, height) {
		line := (top + y) % layerHeight
		frame, left := l.frames[0], layerMargin
		if l.sway > 0 {
			left += paint.Swing(line+now.tick*2/3+l.speed*9, swayRows, l.sway)
		}
		if len(l.frames) > 1 {
			frame = l.frames[paint.Pose(line+now.tick+line%2*6, swayRows, len(l.frames))]
		}
		from, to := frame.Row(line), c.Row(y)
		for _, run := range l.runs[line] {
			first, end := max(run.left, left), min(run.right, left+len(to))
			if first < end {
				copy(to[first-left:], from[first:end])
			}
		}
	}
}

func (w *world) inOpenSpace() bool { return w.stage.sea.look == openSpace }

// drawScenery paints all that is behind the play.
func (w *world) drawScenery(c *render.Canvas) {
	if w.inOpenSpace() {
		w.stars.draw(c, w.stage.sky)
		return
	}
	scape, now := seascapes[w.stage.sea.look](), seaTime{w.tick, int(w.stars.travelled)}
	for i := range scape.far {
		scape.far[i].draw(c, now)
	}
	scape.between(c, now)
	for i := range scape.near {
		scape.near[i].draw(c, now)
	}
	scape.inFront(c, now)
	if w.stage.sea.dark {
		w.drawDarkness(c)
	}
	if scape.glimmer != nil {
		scape.glimmer(c, now)
	}
	c.Fill(c.Bounds(), render.Black.WithAlpha(w.seaFade()))
	w.stars.drawStars(c)
}

// seaFade is how black the scenery is, as one sea gives way to the next.
func (w *world) seaFade() uint8 {
	const ticks = 24
	left := ticks
	switch {
	case w.act == arriving && w.beginsSea() && w.tick > w.clock:
		left = w.clock
	case w.act == leaving && w.level%stagesInSea == 0:
		left = w.leavingTicks() - w.clock
	}
	return uint8(255 - 255*game.Clamp(left, 0, ticks)/ticks)
}

func (w *world) beginsSea() bool { return (w.level-1)%stagesInSea == 0 }
