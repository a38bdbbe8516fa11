package snowfall

import "upright/gamestate/game"

// star is one that has not been taken.
type star struct {
	at     game.Vec
	fall   game.Fixed // its speed downwards
	bounce int        // percent; 0 once it lies still

	// These are for an arena.
	way int // the wind in which it can be taken, or 0 for either
	age int // ticks
}

func (w *world) placeStars() {
	w.starsLeft = w.starsLeft[:0]
	for _, at := range w.stars {
		s := star{at: at}
		if w.rules.stars.drop {
			s.bounce = w.rules.stars.bouncePercent.pick(&w.rand)
		}
		w.starsLeft = append(w.starsLeft, s)
	}
}

func (w *world) stepStars() {
	kept, left := w.starsLeft[:0], len(w.starsLeft)
	for _, s := range w.starsLeft {
		w.dropStar(&s)
		if w.takes(s.at) {
			left--
			w.takeStar(s, left, w.rules.points.star)
		} else {
			kept = append(kept, s)
		}
	}
	w.starsLeft = kept
}

func (w *world) takeStar(s star, left, points int) {
	w.Score += int64(points)
	w.starsTaken++
	game.Emit(&w.EventLog, StarTaken{Outcome: game.Outcome{Points: points}, Left: left, InAir: !w.grounded, Bouncing: s.bounce != 0})
	w.effects.Sparks(s.at, 10, 3*game.One/2, gold)
	w.effects.Label(s.at, "", points, gold)
	w.PlayAt(cuePop, w.onScreen(s.at).X)
}

// dropStar moves a star that is still falling or bouncing.
func (w *world) dropStar(s *star) {
	if s.bounce == 0 {
		return
	}
	rules := &w.rules.stars
	bottom := s.at.Y + game.Px(rules.radius)
	s.fall += rules.gravity
	s.at.Y += s.fall
	line := floorToTile(bottom + s.fall)
	if s.fall > 0 && bottom <= line && isFloor(w.at(tileOf(s.at.X), tileOf(line))) {
		s.at.Y = line - game.Px(rules.radius)
		s.fall = -s.fall.Part(s.bounce, 100)
		if s.fall > -rules.restSpeed {
			s.bounce = 0
		}
	}
}
