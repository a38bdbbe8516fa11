package swarm

import (
	"sync"

	"upright/gamestate/game"
	"upright/gamestate/game/fx"
	"upright/gamestate/internal/paint"
	"upright/render"
)

const endingFadeTicks = 2 * second / 3

// endingCaptions has two lines for each picture: after the first voyage, and after the last.
var endingCaptions = [2][3][2]string{
	{
		{"The Kraken sinks, and lets go", "of every star it ever stole."},
		{"Up through the four seas you rise,", "and the shoals swim with you."},
		{"Air, and morning.", "Someone has kept the lamp lit."},
	},
	{
		{"The last star slips from its arms.", "This time, it will sleep."},
		{"All four seas know you now.", "They have come to see you off."},
		{"Every star is back in its place,", "and nobody at home has gone to bed."},
	},
}

var (
	endingInk   = render.RGB(0x060818)
	endingCream = render.RGB(0xfff4d8)
)

// endingSpares holds canvases for the picture that is fading out.
var endingSpares = sync.Pool{New: func() any { return render.NewCanvas(width, height) }}

// drawEnding paints the whole canvas while w.inEnding().
func (w *world) drawEnding(c *render.Canvas, view *game.View) {
	switch w.act {
	case surfacing:
		w.drawEndingStory(c, view)
	case tallying:
		w.drawEndingDawn(c, w.rules.ending.pictureTicks+w.clock, view.Calm)
		w.drawEndingTally(c, view)
		endingDim(c, w.rules.ending.tallyTicks-w.clock, endingFadeTicks/3)
	case choosing:
		w.drawEndingChoice(c, view)
		endingDim(c, w.clock, endingFadeTicks/3)
	default:
		w.drawEndingHarbour(c, view)
		endingDim(c, w.clock, endingFadeTicks/3)
	}
}

// drawEndingStory paints one of the pictures and its caption. The one before still moves as it fades.
func (w *world) drawEndingStory(c *render.Canvas, view *game.View) {
	index, age := w.picture()
	w.drawEndingPicture(c, index, age, view.Calm)
	if index == 0 {
		endingAscentArt() // slow to paint, so it is done on the first frame, which is dark
		endingDim(c, age, endingFadeTicks)
	} else if age < endingFadeTicks {
		before := endingSpares.Get().(*render.Canvas)
		w.drawEndingPicture(before, index-1, w.rules.ending.pictureTicks+age, view.Calm)
		amount := uint8(255 - endingEase(age, endingFadeTicks, 255))
		pixels := c.Pix[:len(before.Pix)]
		for i, pixel := range before.Pix {
			pixels[i] = pixels[i].Mix(pixel, amount)
		}
		endingSpares.Put(before)
	}
	w.drawEndingCaption(c, view, index, age)
}

func (w *world) drawEndingPicture(c *render.Canvas, index, age int, calm bool) {
	switch index {
	case 0:
		w.drawEndingSinking(c, age, calm)
	case 1:
		w.drawEndingRising(c, age, calm)
	default:
		w.drawEndingDawn(c, age, calm)
	}
}

func (w *world) drawEndingCaption(c *render.Canvas, view *game.View, index, age int) {
	const top, lineDelay, fadeTicks = height - 31, 2 * second / 3, second / 4
	captions := &endingCaptions[0]
	if w.isLastStage() {
		captions = &endingCaptions[1]
	}
	left := w.rules.ending.pictureTicks - age
	shade := endingEase(min(age, left), fadeTicks, 185)
	for y := top - 14; y < height; y++ {
		c.Fill(render.Rect(0, y, width, 1), endingInk.WithAlpha(uint8(endingEase(y-top+14, 14, shade))))
	}
	for i, line := range captions[min(index, len(captions)-1)] {
		alpha := endingEase(min(age-fadeTicks-i*lineDelay, left), fadeTicks, 255)
		fx.Centered(c, render.Pen{Face: view.Text, Color: endingCream.WithAlpha(uint8(alpha))}, width/2, top+12*i, line)
	}
}

// endingDim darkens the picture: wholly at an age of 0, and not at all from so many ticks on.
func endingDim(c *render.Canvas, age, ticks int) {
	c.Fill(c.Bounds(), endingInk.WithAlpha(uint8(255-endingEase(age, ticks, 255))))
}

// endingEase goes from 0 to size as age goes from 0 to ticks, slowly at both ends.
func endingEase(age, ticks, size int) int {
	return size * paint.EaseInOut(255*game.Clamp(age, 0, ticks)/ticks) / 255
}

// endingSettle is endingEase with a quick start.
func endingSettle(age, ticks, size int) int {
	left := ticks - game.Clamp(age, 0, ticks)
	return size - size*left*left/(ticks*ticks)
}

// endingHeading writes large letters, with a border and a darker lower edge.
func endingHeading(c *render.Canvas, view *game.View, x, y, scale int, color render.Color, text string) {
	pen := render.Pen{Face: view.Bold, Color: endingInk, Scale: scale}
	for _, offset := range [...][2]int{{-1, 0}, {0, -1}, {1, 1}, {0, 2}} {
		pen.Center(c, x+offset[0], y+offset[1], text)
	}
	pen.In(color.Mix(krakenRamp.Color(2), 170)).Center(c, x, y+1, text)
	pen.In(color).Center(c, x, y, text)
}
