package props

import (
	"fmt"
	"image"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

var (
	cowlFrames = bothWays(3, func(size int) paint.Cutout { return paintCowl(tile + size*tile/2) })
	upSprite   = bothWays(1, func(int) paint.Cutout { return outlined(fromSheet("up", 0, -4, 0)) })
)

// Updraft paints a column of air 2 to 4 tiles wide, and the cowl at its foot that turns the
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
		upright(c, x, from, min(top+length, floor)-from, 1, color)
	}
	for i, alpha := range [...]uint8{150, 60} {
		streak(area.Min.X+i, area.Min.Y, area.Dy(), ramp.Color(3).WithAlpha(alpha))
		streak(area.Max.X-1-i, area.Min.Y, area.Dy(), ramp.Color(3).WithAlpha(alpha))
	}
	const gap = 72
	random := game.Rand(1)
	for x := area.Min.X + 4; x < area.Max.X-3; x += 4 {
		risen := paint.Wrap(tick*random.Between(5, 8)/2+random.Below(gap), gap)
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

// paintCowl paints a scoop that is open to the wind at one end, and curls up at the other.
func paintCowl(half int) paint.Cutout {
	return cut(half+2, func(f *paint.Figure, p paint.Pen) {
		left, right := 1-half, half-1
		for fin := left + 3; fin < right-12; fin += 8 {
			f.Plate(p.Stroke(fmt.Sprintf("M%d -4 Q%d -4 %[2]d %d", fin, fin+6, -8-(fin-left)*4/half/2), 2, 1), ironRamp, 170)
		}
		scoop := p.Path(fmt.Sprintf("M%d -1 L%[1]d -3 C%d -4 %d -4 %d -18 L%d -18 Q%d -2 %d -1",
			left, half/3, right-5, right-3, right, right+2, right-7))
		f.Plate(scoop, rightRamp, 150)
		badge := p.Disc(0, -7, 6)
		f.Plate(badge, rightRamp, 150)
		f.Fill(p.Disc(0, -7, 5), rightRamp, 50)
		f.Fill(chevron(p, -2, -11), rightRamp, 255)
	})
}
