package props

import (
	"sync"

	"upright/gamestate/internal/paint"
	"upright/render"
)

// The coats that any creature can wear.
const (
	bare = iota
	frosted
	veiled
	coats
)

var (
	bareFrames = paint.Frames(len(creatures), creatureFrames, func(look, frame int) paint.Cutout {
		beast := creatures[look]
		return paint.Cut(func(f *paint.Figure, p paint.Pen) { beast.draw(f, p, frame) }, beast.height+6, paint.Pen{})
	})
	coatedFrames = paint.Frames(len(creatures)*creatureFrames, 2*coats, func(row, column int) paint.Cutout {
		s := bareFrames(row/creatureFrames, row%creatureFrames)
		switch column / 2 {
		case frosted:
			s.Picture = frost(s.Picture)
		case veiled:
			s.Picture = shimmer(s.Picture, row%creatureFrames)
		}
		if column%2 == 1 {
			s.Picture = s.Picture.Flipped()
			s.X = -s.X - s.Picture.W
		}
		return s
	})
	dizzyStar = sync.OnceValue(func() *render.Canvas { return sheet()["dizzy"][0].Outlined(ink) })
)

// dressed returns a frame of a creature as a pose has it.
func dressed(look, frame int, pose EnemyPose) paint.Cutout {
	coat := bare
	switch {
	case pose.Hidden:
		coat = veiled
	case pose.Chilled:
		coat = frosted
	}
	return coatedFrames(look*creatureFrames+frame, 2*coat+paint.Bit(pose.Left))
}

func brightness(color render.Color) int {
	r, g, b, _ := color.Channels()
	return (3*int(r) + 5*int(g) + 2*int(b)) / 10
}

// frost turns a picture icy but keeps its light and dark, lays snow on it, and hangs icicles below.
func frost(picture *render.Canvas) *render.Canvas {
	icy := render.NewCanvas(picture.W, picture.H+1)
	icy.Blit(picture.Recolored(func(color render.Color) render.Color {
		return color.Mix(deepRamp.Cel(min(brightness(color)*5/4-50, 200)), 185)
	}), 0, 0)
	body := paint.Ink(picture, 0, 0)
	for x, y := range body.Edge(0, -1).Pixels() {
		for down := 1; down <= 1+x%3/2; down++ {
			if body.Has(x, y+down+1) && body.Has(x-1, y+down) && body.Has(x+1, y+down) {
				icy.Plot(x, y+down, render.White)
			}
		}
	}
	for x, y := range body.Edge(0, 1).Pixels() {
		if x%5 == 2 {
			icy.Line(x, y-1, x, y, iceRamp.Color(4))
			icy.Plot(x, y+1, iceRamp.Color(2))
		}
	}
	return icy
}

// shimmer leaves a ghost of a picture. Its outline is both light and dark, to show on any ground,
// and its eyes stay bright.
func shimmer(picture *render.Canvas, frame int) *render.Canvas {
	ghost := render.NewCanvas(picture.W, picture.H)
	body := paint.Ink(picture, 0, 0)
	edge := body.Edge(1, 0).Plus(body.Edge(-1, 0), body.Edge(0, 1), body.Edge(0, -1))
	for x, y := range body.Pixels() {
		color := purpleRamp.Color(3).WithAlpha(45)
		switch {
		case edge.Has(x, y) && (x+y+2*frame)%8 < 4:
			color = purpleRamp.Color(5).WithAlpha(220)
		case edge.Has(x, y):
			color = purpleRamp.Color(2).WithAlpha(220)
		case picture.At(x, y) == goldRamp.Color(4):
			color = picture.At(x, y)
		}
		ghost.Pix[y*ghost.W+x] = color
	}
	return ghost
}
