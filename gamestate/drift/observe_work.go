package drift

import (
	"slices"

	"upright/gamestate/game"
)

// seenWork is what a game with the tow adds to an observation.
type seenWork struct {
	Wave     int           `json:"wave"`
	Waves    int           `json:"waves"`
	Slick    bool          `json:"slick"`
	JobsLeft int           `json:"jobs_left"`
	Loads    []seenLoad    `json:"loads"`
	Fixtures []seenFixture `json:"fixtures"`
	Boss     *seenBoss     `json:"boss"`
	Rate     int           `json:"rate,omitempty"` // only against the clock
}

// seenState is what it adds to an enemy.
type seenState struct {
	VX       game.Fixed `json:"vx"`
	VY       game.Fixed `json:"vy"`
	Arriving bool       `json:"arriving"`
	Armoured bool       `json:"armoured"`
}

type seenLoad struct {
	Cargo string `json:"cargo"`
	game.Point
	VX     game.Fixed `json:"vx"`
	VY     game.Fixed `json:"vy"`
	Radius int        `json:"radius"`
	Berth  string     `json:"berth"`
	Towed  int        `json:"towed"`
	Ice    int        `json:"ice"`
	Thick  bool       `json:"thick"`
	Dents  int        `json:"dents"`
}

type seenFixture struct {
	Kind string `json:"kind"`
	game.Point
	Radius int `json:"radius"`
	// These are left out while they are 0 or false.
	DX    int  `json:"dx,omitempty"`
	DY    int  `json:"dy,omitempty"`
	Spin  int  `json:"spin,omitempty"`
	Reach int  `json:"reach,omitempty"`
	On    bool `json:"on,omitempty"`
	Done  bool `json:"done,omitempty"`
}

type seenBoss struct {
	Kind   string `json:"kind"`
	Health int    `json:"health"`
	Phase  int    `json:"phase"`
	Act    string `json:"act"`
	Angle  int    `json:"angle"`
}

func (w *world) observeState(b *body) *seenState {
	if !w.rules.campaign.laidOut {
		return nil
	}
	return &seenState{b.motion.X, b.motion.Y, b.arrivesIn > 0, w.armoured(b)}
}

func (w *world) observeWork() *seenWork {
	if !w.rules.campaign.laidOut {
		return nil
	}
	l := w.level()
	o := &seenWork{
		Wave: w.wave + 1, Waves: len(l.waves), Slick: l.slick, JobsLeft: w.jobsLeft(),
		Loads: []seenLoad{}, Fixtures: []seenFixture{},
	}
	if w.rules.shift != nil {
		o.Rate = w.rated(1)
	}
	for slot := range w.loads {
		if w.loads[slot].cargo != noCargo {
			o.Loads = append(o.Loads, w.observeLoad(slot))
		}
	}
	for i := range w.fixtures.all() {
		o.Fixtures = append(o.Fixtures, w.observeFixture(&w.fixtures.slots[i]))
	}
	if b := w.bodies.find(bosses); b != nil {
		now := w.boss.act
		if w.isAiming(b) {
			now = warning
		}
		o.Boss = &seenBoss{w.kindName(b), b.health, w.boss.phase + 1, actNames[now], b.heading.Degrees()}
	}
	return o
}

func (w *world) observeLoad(slot int) seenLoad {
	l := &w.loads[slot]
	spec := w.cargoOf(l)
	return seenLoad{
		Cargo: spec.name, Point: pointOf(l.at), VX: l.motion.X, VY: l.motion.Y, Radius: spec.radius,
		Berth: fixtureNames[spec.berth], Towed: slices.Index(w.tow.train(), slot) + 1, Ice: l.ice, Thick: l.thick, Dents: l.dents,
	}
}

func (w *world) observeFixture(f *fixture) seenFixture {
	seen := seenFixture{
		Kind: fixtureNames[f.kind], Point: pointOf(f.at), Radius: f.radius.Int(),
		DX: f.way.X.Int(), DY: f.way.Y.Int(), Spin: f.spin, Done: f.done,
	}
	if pulse := w.pulseOf(f); pulse != nil {
		seen.Reach, seen.On = pulse.reach, pulse.ticksUntilOn(f) <= 0
	}
	return seen
}
