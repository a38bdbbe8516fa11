package swarm

import (
	"slices"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
	"upright/render/cache"
)

// A layer repeats down the picture, and is wider than it so that it can sway.
const (
	layerMargin = 16
	layerWidth  = width + 2*layerMargin
	layerHeight = 384
	swayRows    = layerHeight / 2 // a wave must fit the layer a whole number of times
)

// seascape is the scenery of a sea.
type seascape struct {
	far, near []layer
	// These paint what moves by itself, and any may be nil.
	between, inFront animation // after the far layers and after the near ones, unless it is dark
	unlit            animation // in the dark, what shows only where a light falls
	glimmer          animation // what has its own light
}

type animation func(c *render.Canvas, now seaTime)

func (a animation) draw(c *render.Canvas, now seaTime) {
	if a != nil {
		a(c, now)
	}
}

// darkened returns the seascape as it is with no light.
func (s *seascape) darkened() *seascape {
	dim := func(layers []layer) []layer {
		layers = slices.Clone(layers)
		for i := range layers {
			layers[i].frames = slices.Clone(layers[i].frames)
			for n, frame := range layers[i].frames {
				layers[i].frames[n] = frame.Recolored(dimPixel)
			}
		}
		return layers
	}
	return &seascape{far: dim(s.far), near: dim(s.near), unlit: s.unlit, glimmer: s.glimmer}
}

// seaTime is all that the scenery's animation depends on.
type seaTime struct {
	tick      int
	travelled int // as the stars have it: 16 in an ordinary tick
}

// scroll is how far down something has gone, at a speed in 64ths of a pixel a tick.
func (t seaTime) scroll(speed int) int { return t.travelled / 16 * speed / 64 }

// lazySeascape is painted when it is first seen.
type lazySeascape struct{ light, dark func() *seascape }

func newLazySeascape(paintSea func() *seascape) lazySeascape {
	light := cache.Value(paintSea)
	return lazySeascape{light, cache.Value(func() *seascape { return light().darkened() })}
}

var seascapes = [...]lazySeascape{
	shallowsLook: newLazySeascape(paintShallows),
	reefLook:     newLazySeascape(paintCrowdedReef),
	trenchLook:   newLazySeascape(paintTrench),
	ventsLook:    newLazySeascape(paintVents),
}

func (s *sea) scenery() *seascape {
	if s.dark {
		return seascapes[s.look].dark()
	}
	return seascapes[s.look].light()
}

// layer is a picture whose pixels are opaque or clear, so that it is drawn by copying runs of them.
type layer struct {
	frames []*render.Canvas // each is one row, of the pixels of every run in turn
	runs   [layerHeight][]pixelRun
	speed  int           // in 64ths of a pixel a tick
	sway   [swayRows]int // by how many pixels each row of a wave is moved
}

// pixelRun is where some pixels go in their row, and where they start in a frame.
type pixelRun struct{ left, right, start int }

// newLayer takes pictures of one shape, which pass over it in waves. It keeps only what is opaque.
func newLayer(speed, sway int, pictures ...*render.Canvas) layer {
	l := layer{speed: speed}
	for i := range l.sway {
		l.sway[i] = paint.Swing(i+9*speed, swayRows, sway)
	}
	opaque := 0
	for y := range l.runs {
		row := pictures[0].Row(y)
		for x := 0; x < len(row); x++ {
			left := x
			for x < len(row) && row[x] != 0 {
				x++
			}
			if x > left {
				l.runs[y] = append(l.runs[y], pixelRun{left, x, opaque})
				opaque += x - left
			}
		}
	}
	for _, picture := range pictures {
		frame := render.NewCanvas(opaque, 1)
		for y, runs := range l.runs {
			for _, run := range runs {
				copy(frame.Pix[run.start:], picture.Row(y)[run.left:run.right])
			}
		}
		l.frames = append(l.frames, frame)
	}
	return l
}

func (l *layer) draw(c *render.Canvas, now seaTime) {
	top := paint.Wrap(-now.scroll(l.speed), layerHeight)
	for y := range min(c.H, height) {
		line := (top + y) % layerHeight
		frame, left := l.frames[0], layerMargin+l.sway[(line+now.tick*2/3)%swayRows]
		if len(l.frames) > 1 {
			frame = l.frames[paint.Pose(line+now.tick+line%2*6, swayRows, len(l.frames))]
		}
		to := c.Row(y)
		for _, run := range l.runs[line] {
			first, end := max(run.left, left), min(run.right, left+len(to))
			if first < end {
				copy(to[first-left:], frame.Pix[run.start:][first-run.left:end-run.left])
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
	scape, now := w.stage.sea.scenery(), seaTime{w.tick, int(w.stars.travelled)}
	for i := range scape.far {
		scape.far[i].draw(c, now)
	}
	scape.between.draw(c, now)
	for i := range scape.near {
		scape.near[i].draw(c, now)
	}
	scape.inFront.draw(c, now)
	if w.stage.sea.dark {
		scape.unlit.draw(c, now)
		w.drawLights(c)
	}
	scape.glimmer.draw(c, now)
	if fade := w.seaFade(); fade > 0 {
		c.Fill(c.Bounds(), render.Black.WithAlpha(fade))
	}
	w.stars.drawStars(c)
}

// seaFade is how black the scenery is, as one sea gives way to the next.
func (w *world) seaFade() uint8 {
	const ticks = 24
	left := ticks
	switch {
	case w.act == arriving && (w.beginsSea() || w.rules.course.brisk) && w.tick > w.clock:
		left = w.clock
	case w.act == leaving && (w.level%stagesInSea == 0 || w.rules.course.brisk):
		left = w.leavingTicks() - w.clock
	}
	return uint8(255 - 255*game.Clamp(left, 0, ticks)/ticks)
}

func (w *world) beginsSea() bool { return (w.level-1)%stagesInSea == 0 }
