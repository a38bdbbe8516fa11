package invaders

// underShield reports whether a shot from a cannon at x would meet a shield.
func (p *skilledPilot) underShield(x int) bool { return p.shieldInk(x+muzzle) != 0 }

// nearShield is underShield for any place from which a pilot that aims for x may fire.
func (p *skilledPilot) nearShield(x int) bool {
	for dx := -fireWithin; dx <= fireWithin; dx++ {
		if p.underShield(x + dx) {
			return true
		}
	}
	return false
}

// shieldStops reports whether a shield has ink below every column of a bomb.
func (p *skilledPilot) shieldStops(x, y int) bool {
	passed := max(y+bombCellHeight-shieldY, 0) // rows of the shield
	for column := range bombCellWidth {
		if p.shieldInk(x+column)>>passed == 0 {
			return false
		}
	}
	return true
}

// shieldInk returns what is left of a shield in column x, the top pixel in bit 0.
func (p *skilledPilot) shieldInk(x int) uint32 {
	for _, left := range shieldXs {
		if x >= left && x < left+shieldWidth {
			return p.field.read(x, shieldY) & p.masks.shield.columns[x-left]
		}
	}
	return 0
}
