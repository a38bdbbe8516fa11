package snowfall

import (
	"upright/gamestate/game"
)

type observation struct {
	Hero     seenHero     `json:"hero"`
	Stars    []game.Point `json:"stars"`
	Baddies  []seenBaddie `json:"baddies"`
	Lifts    []game.Point `json:"lifts"`
	Wind     int          `json:"wind"`
	TimeLeft int          `json:"time_left"`
	Flakes   []seenFlake  `json:"flakes"`

	*seenCourse // nil for rules that have none of it, whose lines stay as they were
	*seenArena  // likewise
}

// seenArena is what a twist adds to an observation.
type seenArena struct {
	Chain     int   `json:"chain"`
	StarWinds []int `json:"star_winds"` // in the order of the stars
}

type seenHero struct {
	game.Point
	VX       game.Fixed `json:"vx"`
	VY       game.Fixed `json:"vy"`
	Grounded bool       `json:"grounded"`
	Active   bool       `json:"active"`
}

type seenBaddie struct {
	Kind string `json:"kind"`
	game.Point
}

type seenFlake struct {
	game.Point
	VX    game.Fixed `json:"vx"`
	VY    game.Fixed `json:"vy"`
	Angle int        `json:"angle"`
}

// Observe implements game.Game.
func (w *world) Observe() any {
	middle := w.feet.Sub(game.At(0, (w.rules.hero.height / 2).Int()))
	o := observation{
		Hero:  seenHero{middle.Point(), w.motion.X + w.gust, w.motion.Y, w.grounded, !w.outOfPlay()},
		Stars: []game.Point{}, Baddies: []seenBaddie{}, Lifts: []game.Point{}, Wind: w.windDirection, TimeLeft: game.Seconds(w.timeLeft),
	}
	for _, s := range w.starsLeft {
		o.Stars = append(o.Stars, s.at.Point())
	}
	for _, b := range w.baddies {
		o.Baddies = append(o.Baddies, seenBaddie{b.name, w.middleOf(&b).Point()})
	}
	for i := range w.burrs {
		o.Baddies = append(o.Baddies, seenBaddie{"burr", w.burrAt(i).Point()})
	}
	if w.rules.course != (courseRules{}) {
		o.seenCourse = w.observeCourse()
	}
	if w.rules.isArena() {
		o.seenArena = w.observeArena()
	}
	for _, lift := range w.lifts {
		at, _ := lift.at(w.clock)
		o.Lifts = append(o.Lifts, at.Point())
	}
	for _, f := range &w.storm {
		o.Flakes = append(o.Flakes, seenFlake{f.at.Point(), f.motion.X, f.motion.Y, f.angle.Degrees()})
	}
	return o
}

func (w *world) observeArena() *seenArena {
	o := &seenArena{Chain: w.links, StarWinds: []int{}}
	for _, s := range w.starsLeft {
		o.StarWinds = append(o.StarWinds, s.way)
	}
	return o
}
