package snowfall

import "upright/gamestate/game"

const flakeCount = 100

// flakeReach is how far a flake of each size can be drawn from its middle, however it has turned.
var flakeReach = [...]int{1, 3, 4}

type flake struct {
	at, motion game.Vec
	angle      game.Angle
	spin       int
	size       int
}

// storm is the snow that falls over the game.
type storm [flakeCount]flake

func newStorm(rules *stormRules, seed uint64) (s storm) {
	random := game.Rand(^seed)
	for i := range s {
		// The large ones are near, so they are fewer and faster.
		size := min(random.Below(len(flakeReach)), random.Below(len(flakeReach)))
		speed := func(hundredths span) game.Fixed {
			return game.One.Part(hundredths.pick(&random)*(100+rules.percentPerSize*size), 100*100)
		}
		s[i] = flake{
			at: game.At(random.Below(width), random.Below(height)), motion: game.Vec{X: speed(rules.across), Y: speed(rules.down)},
			angle: random.Angle(), spin: random.Sign() * rules.spin.pick(&random), size: size,
		}
	}
	return s
}

func (s *storm) turn() {
	for i := range s {
		s[i].motion.X = -s[i].motion.X
	}
}

// step moves the flakes. They wrap round a margin outside the picture, so that none is seen to jump.
func (s *storm) step() {
	for i := range s {
		f := &s[i]
		f.at = f.at.Add(f.motion)
		f.angle += game.Angle(f.spin)
		margin := game.Px(flakeReach[f.size] + 4)
		if f.at.X > game.Px(width)+margin {
			f.at.X -= game.Px(width) + 2*margin
		} else if f.at.X < -margin {
			f.at.X += game.Px(width) + 2*margin
		}
		if f.at.Y > game.Px(height)+margin {
			f.at.Y -= game.Px(height) + 2*margin
		}
	}
}
