package bastion

import (
	"slices"

	"upright/gamestate/game"
	"upright/gamestate/game/skill"
)

// pilot plays with the stick and buttons, and takes its time over each question.
type pilot struct {
	*world
	rand      game.Rand
	accuracy  int   // percent; below 0 it guesses
	wait      int   // ticks until its next press
	wish      tower // what it is saving for
	wishFor   int   // the question that the wish is for, from 1
	choice    int
	choiceFor int // the question that the choice is for, from 1

	decide            func() tower
	quickest, slowest int // ticks, to answer
}

func (w *world) newPilot(seed uint64, accuracy int) *pilot {
	p := &pilot{world: w, rand: game.Rand(seed), accuracy: accuracy, wait: second, quickest: 4 * second, slowest: 9 * second}
	p.decide = p.keepAMix
	return p
}

// Autopilot implements game.Game.
func (w *world) Autopilot(seed uint64) game.Pilot {
	if w.hasPower() {
		return w.newCaptain(seed, skill.None)
	}
	return w.newPilot(seed, 90)
}

// SkilledPilot implements skill.Piloted.
func (w *world) SkilledPilot(s skill.Skill, seed uint64) game.Pilot {
	limits := s.Limits()
	if w.hasPower() {
		return skill.Unsteady(w.newCaptain(seed, s), limits, seed)
	}
	return skill.Unsteady(w.newPilot(seed, limits.RightPercent), limits, seed)
}

func (p *pilot) Next() game.Input {
	p.wait--
	if p.wait > 0 || p.questionsLeft() == 0 {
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
	if p.choiceFor <= p.answered {
		p.choiceFor = p.answered + 1
		p.wait = p.rand.Between(p.quickest, p.slowest)
		if p.accuracy < 0 {
			p.choice = p.rand.Below(len(q.Choices))
		} else {
			p.choice = skill.Answer(&p.rand, q, p.accuracy)
		}
		return 0
	}
	if p.choice/p.rules.layout.answersAPage != p.page {
		return p.reach(control{kind: moreButton})
	}
	return p.reach(control{answerSlot, p.choice})
}

func (p *pilot) shop() game.Buttons {
	standing := p.towerOn(p.wish.cell) != nil
	if p.wishFor <= p.answered || standing != (p.wish.level > 0) {
		p.wish = p.decide()
		p.wishFor = p.answered + 1
	}
	switch wish := p.wish; {
	case !p.canPay(p.grade(&wish).price):
		return 0
	case wish.level > 0 && p.mode == inTowerMenu && p.selected == wish.cell:
		return p.reach(control{upgradeButton, wish.branch})
	case wish.level > 0:
		return p.reach(control{builtTower, int(wish.cell)})
	case p.mode == placing && p.holding == wish.kind:
		return p.reach(control{site, int(wish.cell)})
	default:
		return p.reach(control{shopItem, int(wish.kind)})
	}
}

// keepAMix improves one tower for each that it builds.
func (p *pilot) keepAMix() tower {
	var counts [towerKindCount]int
	var weakest *tower
	for i := range p.towers {
		t := &p.towers[i]
		counts[t.kind]++
		if p.offers(t) != nil && t.shoots() && (weakest == nil || t.level < weakest.level) {
			weakest = t
		}
	}
	kind := basic
	switch {
	case counts[basic] < 2:
	case counts[sniper] <= counts[basic]/4:
		kind = sniper
	case weakest != nil && p.answered%3 > 0:
		return tower{kind: weakest.kind, cell: weakest.cell, level: weakest.level + 1}
	case counts[freeze] < counts[basic]/3:
		kind = freeze
	case counts[defense] < counts[basic]/3:
		kind = defense
	}
	return tower{kind: kind, cell: p.bestSite(kind)}
}

// bestSite has the most road in range or, for a wall, is in range of the most towers.
func (p *pilot) bestSite(kind towerKind) (best cell) {
	most := -1
	for _, c := range p.sites(kind) {
		worth := p.rand.Below(3)
		for _, road := range p.road {
			if road.middle().Sub(c.middle()).Within(game.Px(p.rules.towers[kind].grades[0].reach)) {
				worth += 2
			}
		}
		for i := range p.towers {
			if kind == defense && p.rangeOf(&p.towers[i]).contains(c.middle()) {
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
