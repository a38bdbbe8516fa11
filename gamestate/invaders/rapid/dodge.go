package rapid

import "upright/gamestate/game"

// clearance is the gap that a skilled pilot leaves between itself and the bomb, in pixels.
const clearance = 4

// bombIsNear reports whether the bomb is still to pass, and close enough to think about.
func (p *skilledPilot) bombIsNear() bool {
	const alarmTicks = 30
	if !p.bomb.falling || p.bombBox().Min.Y >= p.cannonBox().Max.Y {
		return false
	}
	left, right := p.bombShadow()
	return p.ticksToImpact() < alarmTicks && p.cannonX > left-pitch/2 && p.cannonX < right+pitch/2
}

func (p *skilledPilot) ticksToImpact() int {
	return (p.cannonBox().Min.Y - p.bombBox().Max.Y) * unit / p.pace.bombSpeed
}

// bombShadow returns the nearest cannonX to each side that is clear of the bomb.
func (p *skilledPilot) bombShadow() (left, right int) {
	bomb, cannon := p.bombBox(), p.rules.cannon.box
	return bomb.Min.X - cannon.Max.X - clearance, bomb.Max.X - cannon.Min.X + clearance
}

// dodge steps out from under the bomb, or makes the move that it wanted unless that leads under it.
func (p *skilledPilot) dodge(wanted game.Buttons) game.Buttons {
	cannon := &p.rules.cannon
	left, right := p.bombShadow()
	isClear := func(x int) bool { return x <= left || x >= right }
	switch {
	case isClear(p.cannonX + wanted.Across()*cannon.speed):
		return wanted
	case isClear(p.cannonX):
		return 0
	case p.mindsWalls && left < cannon.minX:
		return game.Right
	case p.mindsWalls && right > cannon.maxX, p.cannonX < (left+right)/2:
		return game.Left
	default:
		return game.Right
	}
}
