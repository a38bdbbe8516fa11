package swarm

import "upright/gamestate/game"

// netRules is the net between two ships that fly at once. It catches what falls between them,
// and when it is full it is thrown up the picture. With no catches to fill it, there is none.
type netRules struct {
	gap     span // between the ships, in which it holds
	catches int
	speed   game.Fixed // when it is thrown
	damage  int
}

type net struct {
	catches int
	// While it is thrown, it runs from left to right at this height.
	thrown         bool
	left, right, y game.Fixed
	struck         uint64 // a bit for each enemy that it has passed
}

// netSpan returns the ends of a net that is stretched.
func (w *world) netSpan() (left, right game.Fixed, holds bool) {
	rules := &w.rules.net
	if rules.catches == 0 || !w.together || w.net.thrown {
		return 0, 0, false
	}
	one, two := &w.players[0], &w.players[1]
	left, right = min(one.x, two.x), max(one.x, two.x)
	holds = one.state == flying && two.state == flying && right-left >= game.Px(rules.gap.low) && right-left <= game.Px(rules.gap.high)
	return left, right, holds
}

func (w *world) stepNet() {
	if w.net.thrown {
		w.flyNet()
		return
	}
	left, right, holds := w.netSpan()
	if !holds {
		return
	}
	middle := game.Vec{X: (left + right) / 2, Y: game.Px(w.rules.ship.y)}
	// It does not shelter the ships themselves.
	reach := game.Vec{X: (right-left)/2 - w.rules.ship.reach.X, Y: w.rules.ship.reach.Y}
	for i := range w.bombs {
		if b := &w.bombs[i]; b.flying && overlap(b.at, middle, reach) {
			b.flying = false
			w.catch(b.at)
		}
	}
	for i := range w.enemies {
		if e := &w.enemies[i]; e.state == diving && overlap(e.at, middle, reach) {
			w.catch(e.at)
			w.strike(e, w.nearerTo(e.at.X), e.health, ByNet)
		}
	}
	if w.net.catches >= w.rules.net.catches {
		w.net = net{thrown: true, left: left, right: right, y: middle.Y}
		game.Emit(&w.EventLog, NetThrown{w.players[0].earning(0)})
		w.PlayAt(cueSurge, middle.X)
	}
}

func (w *world) catch(at game.Vec) {
	w.net.catches++
	w.effects.Ripple(at, 10, mint)
	w.PlayAt(cueNetted, at.X)
}

func (w *world) flyNet() {
	n, rules := &w.net, &w.rules.net
	n.y -= rules.speed
	middle, reach := game.Vec{X: (n.left + n.right) / 2, Y: n.y}, game.Vec{X: (n.right - n.left) / 2, Y: rules.speed}
	for i := range w.bombs {
		b := &w.bombs[i]
		b.flying = b.flying && !overlap(b.at, middle, reach)
	}
	for i := range w.enemies {
		e := &w.enemies[i]
		if e.present() && n.struck>>i&1 == 0 && overlap(e.at, middle, reach.Add(w.reachOf(e))) {
			n.struck |= 1 << i
			w.strike(e, &w.players[i%len(w.players)], rules.damage, ByNet) // they share what it takes
		}
	}
	if n.y < 0 {
		*n = net{}
	}
}

// nearerTo returns the player whose ship is nearer to x, of those that are flying.
func (w *world) nearerTo(x game.Fixed) *player {
	nearer := &w.crew()[0]
	other := &w.players[len(w.players)-1]
	if w.together && other.state == flying && (nearer.state != flying || game.Abs(other.x-x) < game.Abs(nearer.x-x)) {
		return other
	}
	return nearer
}
