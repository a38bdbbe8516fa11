package bastion

import (
	"slices"

	"upright/gamestate/game"
)

// pilot plays with the stick and buttons, and takes its time over each question.
type pilot struct {
	*world
	rand     game.Rand
	accuracy int // percent; below 0 it guesses
	wait     int
	wish     tower // what it is saving for
	wished   int   // the question that the wish is for, from 1
	choice   int
	chosen   int // the question that the choice is for, from 1
}

// Autopilot implements game.Game.
func (w *world) Autopilot(seed uint64) game.Pilot {
	return &pilot{world: w, rand: game.Rand(seed), accuracy: 90, wait: second}
}

func (p *pilot) Next() game.Input {
	p.wait--
	if p.wait > 0 || p.answered == len(p.answers) {
		return game.Input{}
	}
	p.wait = 9
	if p.asking {
		return game.Press(p.reply())
	}
	return game.Press(p.shop())
}

func (p *pilot) reply() game.Buttons {
	q := p.question()
	if p.chosen <= p.answered {
		p.chosen, p.choice, p.wait = p.answered+1, q.Right, p.rand.Between(4*second, 9*second)
		n := len(q.Choices)
		if p.accuracy < 0 {
			p.choice = p.rand.Below(n)
		} else if p.rand.Below(100) >= p.accuracy {
			p.choice = (q.Right + 1 + p.rand.Below(max(n-1, 1))) % n
		}
		return 0
	}
	if p.choice/answersAPage != p.page {
		return p.reach(control{kind: moreButton})
	}
	return p.reach(control{answerSlot, p.choice})
}

func (p *pilot) shop() game.Buttons {
	standing := p.towerOn(p.wish.cell) != nil
	if p.wished <= p.answered || standing != (p.wish.level > 0) {
		p.wish, p.wished = p.decide(), p.answered+1
	}
	switch wish := p.wish; {
	case !p.canBuy(wish.grade()):
		return 0
	case wish.level > 0 && p.mode == tending && p.selected == wish.cell:
		return p.reach(control{kind: upgradeButton})
	case wish.level > 0:
		return p.reach(control{builtTower, int(wish.cell)})
	case p.mode == placing && p.holding == wish.kind:
		return p.reach(control{site, int(wish.cell)})
	default:
		return p.reach(control{shopItem, int(wish.kind)})
	}
}

// decide keeps a mix of towers, and improves one for each that it builds.
func (p *pilot) decide() tower {
	var counts [len(towerKinds)]int
	var humblest *tower
	for i := range p.towers {
		t := &p.towers[i]
		counts[t.kind]++
		if t.level < topLevel && t.shoots() && (humblest == nil || t.level < humblest.level) {
			humblest = t
		}
	}
	kind := basic
	switch {
	case counts[basic] < 2:
	case counts[sniper] <= counts[basic]/4:
		kind = sniper
	case humblest != nil && p.answered%3 > 0:
		return tower{kind: humblest.kind, cell: humblest.cell, level: humblest.level + 1}
	case counts[freeze] < counts[basic]/3:
		kind = freeze
	case counts[defense] < counts[basic]/3:
		kind = defense
	}
	return tower{kind: kind, cell: p.bestSite(kind)}
}

// bestSite sees the most road or, for a wall, is seen by the most towers.
func (p *pilot) bestSite(kind towerKind) (best cell) {
	most := -1
	for _, c := range p.sites(kind) {
		worth := p.rand.Below(3)
		for _, road := range p.road {
			if road.middle().Sub(c.middle()).Within(game.Px(towerKinds[kind].grades[0].reach)) {
				worth += 2
			}
		}
		for i := range p.towers {
			if kind == defense && p.towers[i].covers(&enemy{health: 1, at: c.middle()}) {
				worth += 2
			}
		}
		if worth > most && p.towerOn(c) == nil {
			best, most = c, worth
		}
	}
	return best
}

// reach returns the next press on the way to using a control. It searches breadth first.
func (p *pilot) reach(goal control) game.Buttons {
	all := p.controls()
	switch {
	case !slices.Contains(all, goal):
		return game.Alt
	case p.focus == goal:
		return game.Fire
	}
	type way struct {
		to    control
		first game.Buttons
	}
	ways := []way{{to: p.focus}}
	for i := 0; i < len(ways); i++ {
		for _, d := range directions {
			next := way{p.neighbour(all, ways[i].to, d.step), ways[i].first}
			if i == 0 {
				next.first = d.button
			}
			if next.to == goal {
				return next.first
			}
			if !slices.ContainsFunc(ways, func(w way) bool { return w.to == next.to }) {
				ways = append(ways, next)
			}
		}
	}
	return game.Alt
}
