package bastion

import (
	"slices"

	"upright/gamestate/bastion/chart"
	"upright/gamestate/game"
)

// wantedShare is the percentage of its coins that a captain likes to have in the tower that a wave asks for.
var wantedShare = [towerKindCount]int{basic: 35, freeze: 12, defense: 10, sniper: 30}

// chooseTower heeds the next wave if it can, and otherwise keeps to a mix.
func (c *captain) chooseTower() tower {
	var spent [towerKindCount]int
	all := 0
	for i := range c.towers {
		spent[c.towers[i].kind] += c.resale(&c.towers[i])
		all += c.resale(&c.towers[i])
	}
	lacks := func(k towerKind) bool { return 100*spent[k] <= wantedShare[k]*all }
	kind := [...]towerKind{basic, basic, basic, sniper, sniper, freeze, defense}[c.rand.Below(7)]
	switch needed := c.themeOf(c.wave + 1).needs; {
	case spent[basic] < c.rules.towers[basic].grades[0].price:
		kind = basic
	case lacks(needed) && c.rand.Below(100) < c.heedPercent:
		kind = needed
	case kind != basic && !lacks(kind):
		kind = basic
	}
	// What it wants may have no room left.
	for range towerKindCount {
		if t, found := c.improve(kind); found {
			return t
		}
		kind = (kind + 1) % towerKind(towerKindCount)
	}
	return tower{cell: c.plots[0]}
}

// improve returns a new tower of a kind, or a better one.
func (c *captain) improve(kind towerKind) (t tower, found bool) {
	site, free := c.likeliestSite(kind)
	var best *tower
	for i := range c.towers {
		if t := &c.towers[i]; t.kind == kind && c.offers(t) != nil && (best == nil || c.worth(t) > c.worth(best)) {
			best = t
		}
	}
	if best != nil && (!free || c.rand.Below(100) < c.upgradePercent) {
		return best.upgraded(c.rand.Below(len(c.offers(best)))), true
	}
	return tower{kind: kind, cell: site}, free
}

func (c *captain) likeliestSite(kind towerKind) (best cell, found bool) {
	most := -1
	for _, site := range c.sites(kind) {
		worth := c.worth(&tower{kind: kind, cell: site})
		worth -= worth * c.rand.Below(c.siteNoise) / 100
		if worth > most && c.towerOn(site) == nil {
			best, most = site, worth
		}
	}
	return best, most >= 0
}

// worth is the road that a tower covers or, for a Freeze and a Defense, the fire that it holds enemies under.
func (c *captain) worth(t *tower) (worth int) {
	reach := circle{t.cell.middle(), game.Px(c.reachOf(&tower{kind: t.kind, cell: t.cell}) + 4)}
	for i := range c.Roads {
		traffic := c.traffic(i)
		for _, point := range c.Roads[i].Points {
			if !reach.contains(point) || c.under(point) == chart.Cover {
				continue
			}
			if t.shoots() {
				worth += traffic * 100 * c.powerOf(&tower{kind: t.kind, cell: t.cell}) / c.rules.towers[t.kind].grades[0].power
			} else {
				worth += traffic * (20 + c.fireOn(point))
			}
		}
	}
	return worth
}

// traffic weighs a road by the waves that are seen to take it: this one, and the next.
func (c *captain) traffic(road int) int {
	weight := 1
	for wave := max(c.wave, 1); wave <= c.wave+1; wave++ {
		roads, count := c.roadsOf(wave)
		if slices.Contains(roads[:count], road) && (wave > c.wave || c.restFor == 0) {
			weight += 6 / count
		}
	}
	return weight
}

func (c *captain) fireOn(at game.Vec) (coins int) {
	for i := range c.towers {
		if t := &c.towers[i]; t.shoots() && c.rangeOf(t).contains(at) {
			coins += c.resale(t)
		}
	}
	return coins
}
