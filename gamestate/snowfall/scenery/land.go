package scenery

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// screen is the pen whose drawings are in the canvas's own pixels.
var screen paint.Pen

func fill(c *render.Canvas, s paint.Shape, color render.Color) {
	for x, y := range s.Pixels() {
		c.Plot(x, y, color)
	}
}

// dab sets a pixel of a canvas whose sides are joined, so that a layer repeats without a seam.
func dab(c *render.Canvas, x, y int, color render.Color) {
	if x < 0 || x >= c.W {
		x = paint.Wrap(x, c.W)
	}
	if y >= 0 && y < c.H {
		c.Pix[y*c.W+x] = color
	}
}

// zigzag wanders between -size and size in straight lines, each of that length.
func zigzag(seed, at, length, size int) int {
	at += 1 << 12
	from, to := scatter(seed, at/length)&255-128, scatter(seed, at/length+1)&255-128
	return (from*length + (to-from)*(at%length)) * size / (128 * length)
}

// peak is a mountain lit from the left.
type peak struct {
	x, y, tall int
	spread     int // half of its width, as a percentage of its height
	snowline   int // rows below the summit
	// colors is rock in shade, half light and light, and then snow in the same.
	colors paint.Ramp
}

func (p peak) paint(c *render.Canvas) {
	seed := p.x*7 + p.y
	faces := make([]uint8, 0, 2*p.tall*p.spread/100+64)
	spurs := p.spurs(seed)
	for down := range min(p.tall, c.H-p.y) {
		half := down * p.spread / 100 * (3*p.tall + down) / (4 * p.tall)
		rough := min(down, 24) * p.spread / 100
		left := -half + (zigzag(seed, down, 9, rough)+zigzag(seed+3, down, 3, 6))/4
		right := half + (zigzag(seed+1, down, 11, rough)+zigzag(seed+4, down, 3, 6))/4
		spine := down/7 + zigzag(seed+2, down, 8, min(down, 27))/3
		faces = faces[:0]
		for x := left; x <= right; x++ {
			faces = append(faces, uint8(2*game.Clamp(spine-x, 0, 1)))
		}
		for _, s := range spurs {
			s.cut(faces, left, spine, down)
		}
		for i, face := range faces {
			x := left + i
			if p.snowy(seed, x, down, int(face)) {
				face += 3
			}
			dab(c, p.x+x, p.y+down, p.colors.Color(int(face)))
		}
	}
}

// snowy lets the snow run down in tongues, and the rock break through it above.
func (p peak) snowy(seed, x, down, face int) bool {
	above := p.snowline + 4*face - down
	if game.Abs(above) > 30 {
		return above > 0
	}
	across := x * 900 / (down + 30)
	return above+(paint.Mottle(seed, across*4, down*16)-128)/6+scatter(x, 0)&3 > 0
}

// spur is a rib of a peak, which catches the light or throws a shadow.
type spur struct{ x, y, long, lean int }

func (p peak) spurs(seed int) []spur {
	random := game.Rand(seed)
	spurs := make([]spur, p.tall*p.tall*p.spread/28000+3)
	for i := range spurs {
		y := 4 + paint.Sqrt(random.Below(p.tall*p.tall*3/4))*random.Between(60, 100)/100
		lean := random.Between(-p.spread, p.spread)
		spurs[i] = spur{y * lean / 115, y, random.Between(14, 24+p.tall/5), lean * 2 / 3}
	}
	return spurs
}

// cut marks the spur on one row of faces, which starts at column left.
func (s spur) cut(faces []uint8, left, spine, down int) {
	along := down - s.y
	if along < 0 || along >= s.long {
		return
	}
	start := s.x + along*s.lean/100 + zigzag(s.x, along, 5, 3)
	wide := min(along*2/3, (s.long-along)/3) + 1
	for x := max(start, left); x < min(start+wide, left+len(faces)); x++ {
		faces[x-left] = 1
		if x < spine && s.long%3 == 0 {
			faces[x-left] = 0
		}
	}
}

// rolling returns a skyline about row y, with so many hills in a width after which it repeats.
func rolling(w, y, height, hills, phase int) func(x int) int {
	return func(x int) int {
		x = paint.Wrap(x+phase, w)
		return y + (paint.Swing(x*hills, w, 16*height)+paint.Swing(x*(2*hills+1)+3*phase, w, 7*height)+paint.Swing(x+phase, w, 9*height))/24
	}
}

// paintBank paints snow below a skyline. It is brightest at the crest, and on slopes that face left.
func paintBank(c *render.Canvas, skyline func(x int) int, deep int, ramp paint.Ramp) {
	tops := make([]int, c.W+2*deep+24)
	for i := range tops {
		tops[i] = skyline(i - 12)
	}
	for x := range c.W {
		top := tops[x+12]
		for y := max(top, 0); y < min(top+deep, c.H); y++ {
			down := y - top
			facing := tops[x+down] - tops[x+down+24]
			level := (215 + 7*facing) * 22 / (22 + down)
			if down == 0 {
				level += 60
			}
			c.Pix[y*c.W+x] = ramp.Band(x, y, level)
		}
	}
}

// mist fades what is painted to one colour, between two rows.
func mist(c *render.Canvas, top, bottom int, color render.Color) {
	for y := max(top, 0); y < c.H; y++ {
		row := c.Row(y)
		for x, pixel := range row {
			switch {
			case y >= bottom:
				row[x] = color
			case pixel != 0:
				row[x] = pixel.Mix(color, paint.Dither(x, y, 255*(y-top)/(bottom-top), 51))
			}
		}
	}
}

// paintPuffs paints a bank of cloud across the canvas, whose billows have their tops near row y.
// It is one mass, lit along its crest, and reaches three times size below that.
func paintPuffs(c *render.Canvas, y, size int, ramp paint.Ramp) {
	random := game.Rand(y)
	crest := make([]int, c.W) // how far it rises in each column
	swell := rolling(c.W, size, size*2/3, c.W/160, 37*y)
	for x := 0; x < c.W; x += random.Between(size*2/3, size*3/2) {
		radius := random.Between(size/2, size*5/4)
		for dx := -radius * 3 / 2; dx <= radius*3/2; dx++ {
			at := &crest[paint.Wrap(x+dx, c.W)]
			*at = max(*at, swell(x)+paint.Sqrt(radius*radius-dx*dx*4/9))
		}
	}
	for x, rise := range crest {
		top := y + 2*size - rise
		for line := max(top, 0); line < min(y+3*size, c.H); line++ {
			// The light follows the crest, a little to one side, as it would on something round.
			down := line - (y + 2*size - crest[(x+c.W-(line-top)/2%c.W)%c.W])
			c.Pix[line*c.W+x] = ramp.Band(x, line, 250-max(down, line-top-2)*150/size)
		}
	}
}

// paintWisp paints a long cloud that thins to nothing at both ends.
func paintWisp(c *render.Canvas, x, y, long int, ramp paint.Ramp) {
	for along := range long {
		swell := along * (long - along) * 4 * 255 / (long * long)
		billow := game.Abs(paint.Swing(along+x+long, long/2+3, 6)) + game.Abs(paint.Swing(along, 19, 3))
		top := y - swell*(billow+long/14)/255
		bottom := y + swell*(3+paint.Swing(along+y, long, 2))/255
		for line := top; line < bottom; line++ {
			dab(c, x+along, line, ramp.Band(x+along, line, 250-250*(line-top)/(bottom-top)))
		}
	}
}

// paintPillar paints a sheer stack of bedded rock, which steps down from a broken, slanting head.
func paintPillar(c *render.Canvas, x, y, half, tall int, ramp paint.Ramp) {
	seed := x*5 + y
	random := game.Rand(seed)
	rock := ramp[:len(ramp)-1]
	tip := random.Between(-half/4, half/4)
	// Each flute is a narrow upright face, and the outer ones start lower down.
	for left := -half; left < half; {
		wide := min(random.Between(half/4+1, half/2+2), half-left)
		out := game.Abs(left + wide/2 - tip)
		drop := out*out*out*random.Between(12, 34)/(10*half*half) + out/3
		tone := 135 - 105*(left+wide/2)/half + random.Between(-14, 14)
		for across := range wide {
			dx := left + across
			top := drop + game.Abs(dx-tip) - max(out-wide/2, 0)
			for down := max(top, 0); down < min(tall, c.H-y); down++ {
				level := tone + 45*paint.Bit(across == 0) - 45*paint.Bit(across == wide-1 && wide > 2)
				level -= 50 * paint.Bit(paint.Noise(4, y+down+dx/5+wide+64, 3) < 60)
				color := rock.Cel(level)
				if down < top+1+paint.Bit(dx < tip+2)+paint.Bit(half > 14) {
					color = ramp.Color(len(ramp) - 1)
				}
				// It swells towards its foot, and the weather has bitten into it.
				at := x + dx*(180+down+zigzag(seed+1, down/2*2, 9, 36))/256 + zigzag(seed, down, 23, half/6+1)
				dab(c, at, y+down, color)
				dab(c, at+1, y+down, color)
			}
		}
		left += wide
	}
}
