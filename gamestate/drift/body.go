package drift

import "upright/gamestate/game"

// kind is what a body is.
type kind int

const (
	nothing kind = iota // a free slot

	rubble // these five split
	shard
	spore
	gyre
	gazer

	beetle
	magpie // a level lasts while any kind up to this one is left
	saucer
	egg
	platform

	bolt // an enemy's shot
	pickup
	shot
	tug
)

func (k kind) splits() bool  { return k >= rubble && k <= gazer }
func (k kind) isEnemy() bool { return k >= rubble && k <= platform }
func (k kind) isOurs() bool  { return k >= shot }

type size int

const (
	big size = iota
	medium
	small
)

var (
	sizeNames = [...]string{"big", "medium", "small"}
	radii     = [...]int{14, 8, 4}
)

var kinds = [...]struct {
	name           string
	points         int // for a big one; each split doubles it
	radius, health int
	speed          game.Fixed
}{
	rubble:   {"rubble", 25, 0, 1, game.One * 30 / 100},
	shard:    {"shard", 50, 0, 1, game.One * 42 / 100},
	spore:    {"spore", 100, 0, 1, game.One * 75 / 100},
	gyre:     {"gyre", 100, 0, 1, game.One * 52 / 100},
	gazer:    {"gazer", 200, 0, 1, game.One * 28 / 100},
	beetle:   {"beetle", 1500, 9, 8, game.One * 35 / 100},
	magpie:   {"magpie", 10_000, 17, 0, game.One},
	saucer:   {"saucer", 500, 8, 2, game.One * 60 / 100},
	egg:      {"egg", 50, 4, 1, game.One * 90 / 100},
	platform: {"platform", 0, 10, 1, game.One * 55 / 100},
	bolt:     {radius: 1, speed: game.One * 150 / 100},
	pickup:   {radius: 9, speed: game.One * 20 / 100},
	shot:     {radius: 2},
	tug:      {radius: 4}, // the sprite reaches 6
}

// body is anything on the field.
type body struct {
	kind kind
	size size
	gift gift
	dead bool // its slot is freed at the end of the tick
	// at is where it is, after moving by motion in this tick.
	at, motion game.Vec
	radius     game.Fixed
	heading    game.Angle
	speed      game.Fixed
	spin       int // 1 or -1
	age        int
	health     int
	struck     int // its age at the last hit
}

func (b *body) alive() bool { return b.kind != nothing && !b.dead }

func (b *body) points() int { return kinds[b.kind].points << b.size }

// poolSize is about twice what the fullest level can come to.
const poolSize = 192

// pool holds the bodies. The first slot is the ship's.
type pool struct {
	slots [poolSize]body
	used  int  // no slot from here on has a body
	spare body // handed out when all are taken, and never looked at
}

func (p *pool) all() []body { return p.slots[:p.used] }

// add puts a body in the lowest free slot.
func (p *pool) add(b body) *body {
	for i := 1; i < poolSize; i++ {
		if p.slots[i].kind == nothing {
			p.slots[i], p.used = b, max(p.used, i+1)
			return &p.slots[i]
		}
	}
	p.spare = b
	return &p.spare
}

// sweep frees the slots of the dead. It waits for the end of the tick, so that a
// contact with a dead body can never land on a newborn in its slot.
func (p *pool) sweep() {
	for i := range p.all() {
		if p.slots[i].dead {
			p.slots[i] = body{}
		}
	}
	for p.used > 1 && p.slots[p.used-1].kind == nothing {
		p.used--
	}
}

// count counts the living from one kind to another.
func (p *pool) count(from, to kind) (n int) {
	for i := range p.all() {
		if b := &p.slots[i]; !b.dead && b.kind >= from && b.kind <= to {
			n++
		}
	}
	return n
}

var (
	fieldSize = game.At(width, height)
	middle    = fieldSize.Part(1, 2)
)

func wrap(v game.Vec) game.Vec {
	return game.Vec{X: (v.X%fieldSize.X + fieldSize.X) % fieldSize.X, Y: (v.Y%fieldSize.Y + fieldSize.Y) % fieldSize.Y}
}

// way is the shortest way from one place to another, which may cross an edge.
func way(from, to game.Vec) game.Vec { return wrap(to.Sub(from).Add(middle)).Sub(middle) }
