package swarm

import "upright/gamestate/game"

// dominoRules has an enemy that dies at rest topple its neighbours of the same kind, and they theirs.
// The columns then close up, which makes new neighbours. With no kinds, each dies alone.
type dominoRules struct {
	kinds []kind // that a formation is dealt from
	// One in copyOdds is dealt the kind of the one before it, so that there are shoals to find.
	copyOdds  int
	fuseTicks int // from one fall to the next
	points    int // times an enemy's rank in its run, times the chain
	linkRun   int // the shortest run that adds a link to the chain
	rise      game.Fixed
}

// runLabelY is under the formation, clear of the labels of those that fall.
const runLabelY = 146

// domino is an enemy's part in that.
type domino struct {
	rank int        // from 1, once it is bound to fall
	fuse int        // ticks until it does
	rise game.Fixed // that it has yet to go, to a place that it has moved up to
}

func (w *world) hasDominoes() bool { return w.rules.domino.kinds != nil }

// dealKinds replaces those of a formation that has just been mustered.
func (w *world) dealKinds() {
	if !w.hasDominoes() {
		return
	}
	rules, deal := &w.rules.domino, &w.course.deal
	k := rules.kinds[0]
	for place := range w.enemies {
		e := &w.enemies[place]
		if e.state != waiting {
			continue
		}
		if place%columns == 0 || !deal.OneIn(rules.copyOdds) {
			k = rules.kinds[deal.Below(len(rules.kinds))]
		}
		*e = w.newEnemy(k, place, e.flight)
	}
}

// neighbours reports whether two places of the formation touch at a side.
func neighbours(a, b int) bool {
	return game.Abs(a/columns-b/columns)+game.Abs(a%columns-b%columns) == 1
}

// bonded reports whether the fall of one enemy would topple another.
func bonded(a, b *enemy) bool {
	return a.state == settled && b.state == settled && a.kind == b.kind && neighbours(a.place, b.place)
}

// topple returns the points for an enemy that dies at rest. If it is the first of a run, it lights the fuses of the others.
func (w *world) topple(e *enemy, p *player) int {
	rules := &w.rules.domino
	if e.domino.rank == 0 {
		count := w.lightRun(e)
		if count >= rules.linkRun {
			w.link(p, 1)
		}
		if count > 1 {
			w.effects.Label(game.Vec{X: e.at.X, Y: game.Px(runLabelY)}, "RUN OF ", count, ice)
		}
	}
	return rules.points * e.domino.rank * w.multiplier()
}

// lightRun ranks a whole shoal, the nearest to its first member first, and counts it.
func (w *world) lightRun(first *enemy) int {
	rules := &w.rules.domino
	run, count := [columns * rows]*enemy{first}, 1
	first.domino.rank = 1
	for next := 0; next < count; next++ {
		for i := range w.enemies {
			if e := &w.enemies[i]; e.domino.rank == 0 && bonded(run[next], e) {
				e.domino.rank, e.domino.fuse = count+1, count*rules.fuseTicks
				run[count] = e
				count++
			}
		}
	}
	return count
}

func (w *world) stepDominoes() {
	if !w.hasDominoes() {
		return
	}
	falling := false
	for i := range w.enemies {
		e := &w.enemies[i]
		e.domino.rise = max(e.domino.rise-w.rules.domino.rise, 0)
		if e.state == gone || e.domino.fuse == 0 {
			continue
		}
		falling = true
		e.domino.fuse--
		if e.domino.fuse == 0 {
			w.strike(e, &w.crew()[0], e.health, ByDomino)
		}
	}
	if !falling {
		w.closeColumns()
	}
}

// closeColumns moves each enemy at rest up into an empty place.
func (w *world) closeColumns() {
	for place := columns; place < len(w.enemies); place++ {
		e, above := &w.enemies[place], &w.enemies[place-columns]
		if e.state != settled || above.state != gone {
			continue
		}
		*above = *e
		above.place = place - columns
		above.domino.rise = e.at.Y - w.home(above.place).Y
		*e = enemy{}
	}
}
