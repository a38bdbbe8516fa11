package drift

import "upright/gamestate/game"

type size int

const (
	big size = iota
	medium
	small
)

const sizeCount = int(small) + 1

var sizeNames = [sizeCount]string{"big", "medium", "small"}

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
	// health is a shot's lifetime and the platform's reload, in ticks, since neither can be hurt.
	health   int
	struckAt int // its age at the last hit, for the flash
	// arrivesIn counts down while it fades in. Nothing touches it until then.
	arrivesIn int
	open      int  // ticks that a bud has been opening
	banked    bool // a shot has bounced, which only an event tells
}

func (b *body) alive() bool { return b.kind != nothing && !b.dead }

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
			p.slots[i] = b
			p.used = max(p.used, i+1)
			return &p.slots[i]
		}
	}
	p.spare = b
	return &p.spare
}

// sweep frees the slots of the dead. It waits for the end of the tick, so that a
// contact with a dead body is never applied to a new body in the same slot.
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

// count counts the living of some kinds.
func (p *pool) count(set kindSet) (n int) {
	for i := range p.all() {
		if b := &p.slots[i]; !b.dead && b.kind.in(set) {
			n++
		}
	}
	return n
}

// find returns the first of the living of some kinds, or nil.
func (p *pool) find(set kindSet) *body {
	for i := range p.all() {
		if b := &p.slots[i]; !b.dead && b.kind.in(set) {
			return b
		}
	}
	return nil
}
