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

func newStorm(seed uint64) (s storm) {
	random := game.Rand(^seed)
	for i := range s {
		// The large ones are near, so they are fewer and faster.
		size := min(random.Below(len(flakeReach)), random.Below(len(flakeReach)))
		speed := func(low, high int) game.Fixed { return game.One.Part(random.Between(low, high)*(2+size), 200) }
		s[i] = flake{
			at: game.At(random.Below(width), random.Below(height)), motion: game.Vec{X: speed(20, 80), Y: speed(25, 70)},
			angle: random.Angle(), spin: random.Sign() * random.Between(90, 300), size: size,
		}
	}
	return s
}

func (s *storm) turn() {
	for i := range s {
		s[i].motion.X = -s[i].motion.X
	}
}

// step wraps a flake only once it is wholly out of sight, to where it is still out of sight.
func (s *storm) step() {
	for i := range s {
		f := &s[i]
		f.at, f.angle = f.at.Add(f.motion), f.angle+game.Angle(f.spin)
		margin := game.Px(flakeReach[f.size] + 4)
		if span := game.Px(width) + 2*margin; f.at.X > span-margin {
			f.at.X -= span
		} else if f.at.X < -margin {
			f.at.X += span
		}
		if span := game.Px(height) + 2*margin; f.at.Y > span-margin {
			f.at.Y -= span
		}
	}
}
