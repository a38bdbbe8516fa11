package snowfall

import (
	"strconv"

	"upright/gamestate/game"
)

var (
	cueLand    = game.Cue{Name: "land"}
	cueJump    = game.Cue{Name: "jump", Priority: game.Routine}
	cueWind    = game.Cue{Name: "wind", Priority: game.Routine}
	cueCrack   = game.Cue{Name: "crack", Priority: game.Routine}
	cuePop     = game.Cue{Name: "pop", Priority: game.Vital}
	cueCleared = game.Cue{Name: "cleared", Priority: game.Vital}
	cueOuch    = game.Cue{Name: "ouch", Priority: game.Vital, Jolt: true}
)

// Ambience implements game.Game.
func (w *world) Ambience() game.Ambience {
	if w.over || w.cheering > 0 {
		return game.Ambience{}
	}
	return game.Ambience{Music: "music/flurry.ogg"}
}

// Status implements game.Game.
func (w *world) Status() game.Status { return w.Alone(w.over, w.won) }

// Report implements game.Game.
func (w *world) Report(int) []game.Figure {
	return []game.Figure{{Name: "Stars", Value: strconv.Itoa(w.taken)}, {Name: "Seconds", Value: strconv.Itoa(w.tick / second)}}
}

// Steer implements game.Steerable. Pointing well upwind turns the wind.
func (w *world) Steer(x, _ int) game.Buttons {
	gap := x - w.feet.X.Int()
	if gap*w.blowing < -3*tile {
		return game.Toward(gap) | game.Alt
	}
	return game.Toward(gap / 5)
}

// Hash implements game.Game.
func (w *world) Hash() uint64 {
	var h game.Hasher
	h.Standing(w.Standing)
	h.Word(uint64(w.rand))
	h.Ints(w.tick, w.clock, w.timeLeft, w.tumbling, w.cheering, w.blowing, int(w.gust), w.riding, w.coyote, w.buffer)
	h.Bools(w.over, w.won, w.grounded, w.icy, w.held.Has(game.Fire), w.held.Has(game.Alt))
	h.Vecs(w.feet, w.motion)
	for _, ticks := range w.trodden {
		h.Ints(int(ticks))
	}
	for _, s := range w.loose {
		h.Vecs(s.at)
		h.Ints(int(s.fall), s.bounce)
	}
	return uint64(h)
}

type observation struct {
	Hero     seenHero     `json:"hero"`
	Stars    []game.Point `json:"stars"`
	Baddies  []seenBaddie `json:"baddies"`
	Lifts    []game.Point `json:"lifts"`
	Wind     int          `json:"wind"`
	TimeLeft int          `json:"time_left"`
	Flakes   []seenFlake  `json:"flakes"`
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
	o := observation{
		Hero:  seenHero{w.feet.Sub(game.At(0, 7)).Point(), w.motion.X + w.gust, w.motion.Y, w.grounded, w.tumbling+w.cheering == 0},
		Stars: []game.Point{}, Baddies: []seenBaddie{}, Lifts: []game.Point{}, Wind: w.blowing, TimeLeft: game.Seconds(w.timeLeft),
	}
	for _, s := range w.loose {
		o.Stars = append(o.Stars, s.at.Point())
	}
	for _, b := range w.baddies {
		at, _ := b.feet(w.clock)
		o.Baddies = append(o.Baddies, seenBaddie{baddieKinds[b.kind].name, at.Sub(game.At(0, 6)).Point()})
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
