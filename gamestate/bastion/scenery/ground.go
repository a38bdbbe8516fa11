package scenery

import (
	"image"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
)

// turf is broad patches of light and shade, whose edges break into blades.
func turf(x, y int) int {
	return 78 + paint.Cloud(1, x*4, y*6)*5/8 + grain(x, (y+x%2*2)/3)/11
}

// ridges is wind-blown ground: a long slope to the light, a crest, and a short one in shade.
func ridges(x, y int) int {
	phase := (y*5 + x*2 + paint.Mottle(4, x*4, y*3)*3/2) & 255
	level := 130 + phase/3
	if phase < 64 {
		level = 92 + phase*2/3
	}
	if (y+x/3+paint.Mottle(5, x*14, y*9)/32)%5 == 0 && phase > 80 && phase < 215 {
		level -= 26
	}
	return level + grain(x, y)/20
}

// snowfield is soft heaps, lit by their slope.
func snowfield(x, y int) int {
	here := paint.Cloud(6, x*4, y*8)
	return 120 + here/4 + (paint.Cloud(6, x*4+8, y*8+24)-here)*2 + grain(x/2, y)/18
}

// crust is plates of cooled lava, half buried in cinders.
func crust(x, y int) int {
	cinders := paint.Cloud(8, x*4, y*6)
	level := 84 + cinders/3
	if cinders+grain(x, y)/12 > 140 {
		return level + grain(x/2, y)/7
	}
	inside, tone := slab(x, y, 17)
	switch inside {
	case 0:
		return level - 62
	case 1:
		return level + 22
	}
	return level + tone/6
}

// fromBorder is how far a point is inside the part of the picture that is played on.
func fromBorder(x, y int) int { return min(x, width-x, y-24, 322-y) }

func (s *site) paintGround() {
	l := s.look
	for y := range height {
		row := s.picture.Row(y)
		for x := range row {
			// The borders are darker, which draws the eye to the fight.
			row[x] = l.ground.Cel(l.relief(x, y) - game.Clamp(44-fromBorder(x, y), 0, 44))
		}
	}
	if l.grassy {
		s.paintTufts()
	}
	s.paintBlossoms()
}

func (s *site) anywhere() image.Point {
	return image.Pt(s.random.Below(width), s.random.Below(height))
}

func (s *site) paintTufts() {
	for range 900 {
		at := s.anywhere()
		level := s.look.relief(at.X, at.Y)
		dark, light := s.look.ground.Cel(level-52), s.look.ground.Cel(level+40)
		s.picture.Line(at.X-2, at.Y-2, at.X-1, at.Y, dark)
		s.picture.Line(at.X+2, at.Y-2, at.X+1, at.Y, dark)
		s.picture.Line(at.X, at.Y-3, at.X, at.Y-1, light)
	}
}

// paintBlossoms strews drifts of flowers, fallen leaves or gravel.
func (s *site) paintBlossoms() {
	for drift := range 90 {
		middle := s.anywhere()
		color := s.look.blossoms.Color(drift % len(s.look.blossoms))
		for i := range s.random.Between(3, 9) {
			x := middle.X + s.random.Between(-11, 11)
			y := middle.Y + s.random.Between(-6, 6)
			s.picture.Line(x, y+1, x+1, y+1, s.look.shadow)
			s.picture.Line(x, y, x+i%2, y, color)
			if i%4 == 1 {
				s.picture.Plot(x, y-1, color)
			}
		}
	}
}
