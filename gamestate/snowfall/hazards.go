package snowfall

import "upright/gamestate/game"

// touches reports whether a place is within reach of the hero's middle.
func (a *attempt) touches(at game.Vec, r reach) bool {
	return game.Abs(at.X-a.feet.X) < game.Px(r.across) && game.Abs(at.Y-a.middle().Y) < game.Px(r.down)
}

func (a *attempt) takes(star game.Vec) bool { return a.touches(star, a.rules.stars.reach) }

// hazard names what hurts the hero where it is, or is "". A margin makes each baddie so many pixels larger.
func (a *attempt) hazard(margin int) string {
	switch {
	case a.onIcicle():
		return "icicle"
	case a.feet.Y-a.rules.hero.height > a.size().Y:
		return "fall"
	case a.avalanche > 0 && a.feet.X < a.pursuer:
		return "avalanche"
	case a.whiteout > 0 && a.middle().Y > a.pursuer:
		return "whiteout"
	}
	r := a.rules.hazards.baddieReach
	r.across += margin
	r.down += margin
	for i := range a.baddies {
		b := &a.baddies[i]
		near := a.feet.X > b.path.from.X-game.Px(r.across) && a.feet.X < b.path.to.X+game.Px(r.across)
		if near && a.touches(a.middleOf(b), r) {
			return b.name
		}
	}
	for i := range a.burrs {
		if a.touches(a.burrAt(i), r) {
			return "burr"
		}
	}
	return ""
}

func (a *attempt) onIcicle() bool {
	depth := game.Px(a.rules.hazards.icicleDepth)
	head, sole, column := a.feet.Y-a.rules.hero.height, a.feet.Y-1, tileOf(a.feet.X)
	if a.at(column, tileOf(head)) == 'v' && head-floorToTile(head) < game.Px(tile)-depth {
		return true
	}
	// If its middle is over a gap, the tile that counts is the one under its other side.
	if a.grounded && a.riding == 0 && a.at(column, tileOf(a.feet.Y)) == '.' {
		left, right := a.footColumns()
		column = left + right - column
	}
	return a.at(column, tileOf(sole)) == '^' && sole-floorToTile(sole) > depth
}

func (a *attempt) middleOf(b *baddie) game.Vec {
	feet, _ := b.feet(a.clock)
	return feet.Sub(game.At(0, a.rules.hazards.baddieMiddle))
}
