package props

import (
	"fmt"
	"image"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

var (
	cowlFrames = bothWays(3, func(size int) paint.Cutout { return seeThrough(paintCowl(tile + size*tile/2)) })
	upSprite   = bothWays(1, func(int) paint.Cutout {
		return paint.Cutout{Picture: sheet()["up"][0].Outlined(rightRamp.Color(2)), X: -5}
	})
)

// Updraft paints a column of air at least 2 tiles wide, and the cowl at its foot that turns the
// wind of its way upward.
func Updraft(c *render.Canvas, area image.Rectangle, way int, on bool, tick int) {
	if area.Empty() || !area.Inset(-2).Overlaps(c.Bounds()) {
		return
	}
	if on {
		drawRisingAir(c, area, way, tick)
	} else {
		dotted(c, area, rampOf(way).Color(4).WithAlpha(190))
	}
	cowlFrames(way, game.Clamp(area.Dx()/tile-2, 0, 2)).put(c, area.Min.X+area.Dx()/2, area.Max.Y)
}

func drawRisingAir(c *render.Canvas, area image.Rectangle, way, tick int) {
	ramp, floor := rampOf(way), area.Max.Y-4
	streak := func(x, top, length int, color render.Color) {
		from := max(top, area.Min.Y)
		plumbLine(c, x, from, min(top+length, floor)-from, 1, color)
	}
	for i, alpha := range [...]uint8{150, 60} {
		streak(area.Min.X+i, area.Min.Y, area.Dy(), ramp.Color(3).WithAlpha(alpha))
		streak(area.Max.X-1-i, area.Min.Y, area.Dy(), ramp.Color(3).WithAlpha(alpha))
	}
	const gap = 64
	random := game.Rand(1)
	for x := area.Min.X + 4; x < area.Max.X-3; x += 4 {
		risen := paint.Wrap(tick*random.Between(5, 8)/2+(x-area.Min.X)*10, gap)
		for top := floor - risen; top > area.Min.Y-gap; top -= gap {
			streak(x, top, 7, snow.WithAlpha(230))
			streak(x, top+7, 8, ramp.Color(4).WithAlpha(170))
			streak(x, top+15, 9, ramp.Color(3).WithAlpha(90))
		}
	}
	const spacing = 40
	for lane := range area.Dx() / tile {
		x := area.Min.X + lane*tile + tile/2
		for top := floor - paint.Wrap(2*tick+lane*spacing/2, spacing); top > area.Min.Y-7; top -= spacing {
			upSprite(way, 0).putBetween(c, x, top, area.Min.Y, floor)
		}
	}
}

// seeThrough keeps a cowl from being taken for something to stand on.
func seeThrough(cowl paint.Cutout) paint.Cutout {
	cowl.Picture = cowl.Picture.Recolored(func(color render.Color) render.Color { return color.WithAlpha(120) })
	return cowl
}

// paintCowl paints a scoop that is open to the wind at one end, and curls up at the other.
func paintCowl(half int) paint.Cutout {
	return cut(half+2, func(f *paint.Figure, p paint.Pen) {
		left, right := 1-half, half-1
		// The far cheek is in shadow, with ribs that show how the air is bent.
		cheek := p.Path(fmt.Sprintf("M%d -1 Q%[1]d -9 %d -10 L%d -14 L%[3]d -1", left+1, left+8, right-2))
		f.Outline(cheek, rightRamp)
		f.Fill(cheek, rightRamp, 50)
		f.Fill(cheek.Edge(0, -1), rightRamp, 150)
		for x := left + 2; x < right-8; x += 6 {
			f.Fill(p.Line(fmt.Sprintf("M%d -4 Q%d -5 %d -14", x, x+6, x+7)).Within(cheek), rightRamp, 100)
		}
		scoop := p.Path(fmt.Sprintf("M%d -1 L%[1]d -3 L%d -3 Q%d -4 %[3]d -18 L%d -18 Q%d -1 %d -1",
			left, right-17, right-4, right, right+2, right-10))
		f.Plate(scoop, rightRamp, 150)
		f.Plate(p.Box(right-5, -19, 5, 2), ironRamp, 190)
		f.Plate(p.Box(left, -4, 2, 3), ironRamp, 190)
		f.Plate(p.Disc(-1, -7, 6), rightRamp, 150)
		f.Fill(p.Disc(-1, -7, 5), rightRamp, 0)
		f.Fill(chevron(p, -3, -11), rightRamp, 200)
	})
}
