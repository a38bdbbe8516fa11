package drift

import (
	"sync"

	"upright/gamestate/game"
	"upright/render"
)

// The five kinds that split, and the hulk, are shaded rather than drawn, so that the light stays
// at the top left however they turn.

const spinFrames = 32

// spriteRadii is how large each size is drawn. What can be hit is up to the revision.
var spriteRadii = [sizeCount]int{big: 14, medium: 8, small: 4}

// ramp is a material's colours, from shadow to highlight.
type ramp [5]render.Color

func rampOf(hex ...uint32) (r ramp) {
	for i := range r {
		r[i] = render.RGB(hex[i])
	}
	return r
}

var (
	stone = rampOf(0x30243c, 0x5c4450, 0x8c6c64, 0xbc9c80, 0xecd8b0)
	frost = rampOf(0x1c3880, 0x2c6cc0, 0x50b0f0, 0xa0e8ff, 0xffffff)
	moss  = rampOf(0x143c38, 0x207048, 0x48a848, 0x98d858, 0xe8f898)
	brass = rampOf(0x482418, 0x8c4c20, 0xc88430, 0xf0c050, 0xfff4c0)
	steel = rampOf(0x283044, 0x4c6074, 0x84a0ac, 0xbcd4d4, 0xf4fff8)
	flesh = rampOf(0x38144c, 0x702070, 0xb03488, 0xe860a0, 0xffb0c8)
	chalk = rampOf(0x605880, 0x9898c0, 0xd0d0e8, 0xf0f0ff, 0xffffff)
)

// at picks the colour for a light from 0 to 100, dithering a little between two.
func (r *ramp) at(light, x, y int) render.Color {
	return r[game.Clamp((light+(x+y)&1*7-3)/20, 0, len(r)-1)]
}

// spot is one pixel of a round thing. Lengths are percent of its radius.
type spot struct {
	x, y   int
	offset game.Vec   // from the middle
	out    int        // its length
	around game.Angle // its direction, on the thing as it has turned
	spin   game.Angle
}

func newSpot(x, y, radius int, spin game.Angle) spot {
	offset := game.At(x, y).Part(100, radius)
	return spot{x, y, offset, offset.Length().Int(), offset.Angle() - spin, spin}
}

// ball is the light on a sphere.
func (s spot) ball() int {
	x, y := s.offset.Pixel()
	return 66 - (3*x+4*y)/10 - s.out*s.out/330
}

// lobe swings between -size and size, n times around.
func (s spot) lobe(n, size int) int { return (s.around * game.Angle(n)).Cos().Part(size, 1).Int() }

// from returns the way here from a mark on the thing.
func (s spot) from(degrees, out int) game.Vec {
	return s.offset.Sub((s.spin + game.Degrees(degrees)).Times(game.Px(out)))
}

// facing is the light on a slope that faces in a direction, from -size to size.
func facing(direction game.Angle, size int) int {
	return (direction - game.Degrees(320)).Cos().Part(size, 1).Int()
}

var shaders = [...]func(spot) render.Color{rubble: shadeRubble, shard: shadeShard, spore: shadeSpore, gyre: shadeGyre, gazer: shadeGazer, hulk: shadeHulk}

func shadeRubble(s spot) render.Color {
	if s.out > 104+s.lobe(2, 7)+s.lobe(3, -6)+s.lobe(7, 5) {
		return 0
	}
	light := s.ball()
	for _, crater := range [...][3]int{{20, 48, 30}, {150, 55, 22}, {250, 50, 26}, {200, 8, 12}} {
		if gap := s.from(crater[0], crater[1]); gap.Within(game.Px(crater[2])) {
			light -= 16 + facing(gap.Angle(), 16)
		}
	}
	return stone.at(light, s.x, s.y)
}

func shadeShard(s spot) render.Color {
	// Six points, each with two facets.
	along := int(int16(s.around * 6))
	if s.out > 12800/(100+game.Abs(along)*85/32768) {
		return 0
	}
	facet := s.spin + game.Angle(s.around.Sector(6)*65536/6) + game.Degrees(game.Clamp(along, -1, 1)*60)
	if s.out < 34 {
		return frost[3+min(max(facing(s.offset.Angle(), 2), 0), 1)]
	}
	return frost.at(52+facing(facet, 40), 0, 0)
}

func shadeSpore(s spot) render.Color {
	if s.out > 88 {
		if s.out < 122 && s.lobe(9, 100) > 45 {
			return moss[2+s.out/106*2]
		}
		return 0
	}
	for i := range 5 {
		if s.from(72*i, 52).Within(game.Px(17)) {
			return flesh.at(s.ball()+25, s.x, s.y)
		}
	}
	return moss.at(s.ball(), s.x, s.y)
}

func shadeGyre(s spot) render.Color {
	slope := facing(s.offset.Angle(), 30)
	switch {
	case s.out > 114, s.out > 88 && s.lobe(8, 100) < 0, s.out > 34 && s.out < 60 && s.lobe(4, 100) < 20:
		return 0
	case s.out < 16:
		return coral
	case s.out < 34, s.out > 74:
		return steel.at(58+slope, s.x, s.y)
	default:
		return steel.at(42-slope/2, s.x, s.y)
	}
}

// shadeGazer looks the way that it has turned, and trails its feelers behind.
func shadeGazer(s spot) render.Color {
	switch iris := s.from(0, 36); {
	case s.out > 92 && (s.out > 128 || s.around.Cos() > 0 || s.lobe(9, 100) > -20):
		return 0
	case s.out > 92:
		return flesh[2]
	case iris.Within(game.Px(17)):
		return render.RGB(0x141028)
	case iris.Within(game.Px(34)):
		return coral
	case s.from(0, 18).Within(game.Px(62)):
		return chalk.at(s.ball()+10, s.x, s.y)
	default:
		return flesh.at(s.ball()+8, s.x, s.y)
	}
}

// shadeHulk is a riveted boiler, with hot studs and a furnace behind its grate.
func shadeHulk(s spot) render.Color {
	grate := s.from(0, 22)
	switch {
	case s.out > 112, s.out > 84 && s.lobe(6, 100) < 55:
		return 0
	case s.out > 84:
		return coral.Mix(render.White, uint8(5*(s.out-84)))
	case grate.Within(game.Px(36)) && along(grate, (s.spin+game.East).Times(game.One)).Int()/12&1 == 0:
		return lampRamp.Color(4 - grate.Length().Int()/14)
	case grate.Within(game.Px(44)):
		return steel[0]
	case s.out > 58 && s.out < 74 && s.lobe(10, 100) > 40:
		return steel[4]
	default:
		return brass.at(s.ball()-8, s.x, s.y)
	}
}

// paintRound returns a picture of a round thing, whose points may reach a third past its radius.
func paintRound(radius int, spin game.Angle, shader func(spot) render.Color) *render.Canvas {
	half := radius * 4 / 3
	c := render.NewCanvas(2*half+1, 2*half+1)
	for i := range c.Pix {
		c.Pix[i] = shader(newSpot(i%c.W-half, i/c.W-half, radius, spin))
	}
	return c
}

func shade(k kind, s size, frame int) *render.Canvas {
	picture := paintRound(spriteRadii[s], game.Degrees(360*frame/spinFrames), shaders[k])
	if k == gyre && s == small {
		// So few grey pixels would be lost against the scenery.
		return picture.Recolored(func(color render.Color) render.Color { return color.Mix(render.White, 110) })
	}
	return picture
}

// shaded makes each frame when it is first wanted, so that no one tick pays for them all.
var shaded = func() (frames [kindCount][sizeCount][spinFrames]func() *render.Canvas) {
	for _, k := range [...]kind{rubble, shard, spore, gyre, gazer, hulk} {
		for s := range small + 1 {
			for frame := range spinFrames {
				frames[k][s][frame] = sync.OnceValue(func() *render.Canvas { return shade(k, s, frame) })
			}
		}
	}
	return frames
}()
