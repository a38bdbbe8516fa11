package drift

import (
	"cmp"
	"slices"

	"upright/gamestate/game"
)

const (
	sectorSize    = 40
	sectorsAcross = width / sectorSize
	sectorsDown   = height / sectorSize
)

// contact is one of our bodies touching one of theirs.
type contact struct {
	ours, theirs int        // slots
	when         game.Fixed // how far through the tick
}

// grid finds contacts without trying every pair. It holds no state: its
// slices are kept only to save allocating them again.
type grid struct {
	sectors  [sectorsAcross * sectorsDown][]uint8 // the slots of their bodies
	swept    []int
	contacts []contact
}

// find returns this tick's contacts, each once, the earliest first.
func (g *grid) find(bodies []body) []contact {
	for i := range g.sectors {
		g.sectors[i] = g.sectors[i][:0]
	}
	for i := range bodies {
		if b := &bodies[i]; b.alive() && !b.kind.in(friendly) {
			for _, sector := range g.sweptSectors(b) {
				g.sectors[sector] = append(g.sectors[sector], uint8(i))
			}
		}
	}
	g.contacts = g.contacts[:0]
	for i := range bodies {
		if b := &bodies[i]; b.alive() && b.kind.in(friendly) {
			for _, sector := range g.sweptSectors(b) {
				for _, other := range g.sectors[sector] {
					if when, touching := closestApproach(b, &bodies[other]); touching {
						g.contacts = append(g.contacts, contact{i, int(other), when})
					}
				}
			}
		}
	}
	// A pair that shares several sectors has been found in each.
	slices.SortFunc(g.contacts, contact.compare)
	return slices.Compact(g.contacts)
}

func (c contact) compare(d contact) int {
	return cmp.Or(cmp.Compare(c.when, d.when), c.ours-d.ours, c.theirs-d.theirs)
}

// sweptSectors lists the sectors that a body has passed over in this tick. The list is
// valid until the next call.
func (g *grid) sweptSectors(b *body) []int {
	extent := func(at, motion, whole game.Fixed) (first, last int) {
		at += whole // so that nothing is negative
		reach := b.radius + game.One
		return int((min(at, at-motion) - reach) / game.Px(sectorSize)), int((max(at, at-motion) + reach) / game.Px(sectorSize))
	}
	left, right := extent(b.at.X, b.motion.X, fieldSize.X)
	top, bottom := extent(b.at.Y, b.motion.Y, fieldSize.Y)
	g.swept = g.swept[:0]
	for row := top; row <= bottom; row++ {
		for column := left; column <= right; column++ {
			g.swept = append(g.swept, row%sectorsDown*sectorsAcross+column%sectorsAcross)
		}
	}
	return g.swept
}

// closestApproach looks at the whole of two bodies' paths through the tick, so that nothing
// is too fast to be hit. It returns when they were nearest.
func closestApproach(a, b *body) (when game.Fixed, touching bool) {
	closing := b.motion.Sub(a.motion)
	start := displacement(a.at, b.at).Sub(closing)
	when = game.Fixed(min(max(-start.Dot(closing)/max(closing.Dot(closing)>>16, 1), 0), int64(game.One)))
	return when, start.Add(closing.Part(int(when), int(game.One))).Within(a.radius + b.radius)
}
