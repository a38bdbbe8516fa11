package props

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

const (
	loadHeadings = 32
	mostDents    = 2
	lampFlickers = 2
)

var (
	crateFrames  = turns("crate", 1)
	anchorFrames = turns("anchor", 1)
	boatFrames   = turns("boat", mostDents+1)
	lampFrames   = strip(lampFlickers, func(i int) *render.Canvas { return sheet()["lamp"][i].Outlined(ink) })
)

// turns gives each pose of a sprite from the sheet at every heading.
func turns(name string, poses int) func(pose, heading int) *sprite {
	return frames(poses, loadHeadings, func(pose, heading int) *render.Canvas {
		return turned(sheet()[name][pose], 360*heading/loadHeadings)
	})
}

// Crate paints a cargo crate of radius 6, whose towing eye points along heading.
func Crate(c *render.Canvas, x, y int, heading game.Angle) {
	crateFrames(0, heading.Sector(loadHeadings)).put(c, x, y)
}

// Anchor paints an anchor of radius 7, whose ring points along heading.
func Anchor(c *render.Canvas, x, y int, heading game.Angle) {
	anchorFrames(0, heading.Sector(loadHeadings)).put(c, x, y)
}

// Lamp paints a caged night light of radius 5.
func Lamp(c *render.Canvas, x, y, tick int) {
	c.Glow(x, y+1, 13, paint.Faded(amber, 110+paint.Swing(tick, 90, 24)))
	lampFrame(tick).put(c, x, y)
}

func lampFrame(tick int) *sprite { return lampFrames(paint.Wrap(tick/22, lampFlickers)) }

// Boat paints a stranded paddle steamer of radius 8, with 0 to 2 dents.
func Boat(c *render.Canvas, x, y int, heading game.Angle, dents, tick int) {
	dents = game.Clamp(dents, 0, mostDents)
	boatFrames(dents, heading.Sector(loadHeadings)).put(c, x, y)
	c.Glow(x, y, 6, paint.Faded(amber, 60+paint.Swing(tick, 80, 40)))
	smoke := plume{puffs: 1 + 2*dents, length: 10 + 4*dents, size: 1 + dents, ticks: 70, color: paint.Faded(ironRamp.Color(4), 130+40*dents)}
	funnelX, funnelY := toward(x, y, heading, -4)
	smoke.draw(c, funnelX, funnelY, heading+game.Degrees(160), tick)
}
