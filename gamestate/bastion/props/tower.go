package props

import (
	"image"
	"slices"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// TowerPose is what a tower is doing.
type TowerPose struct {
	Aim       game.Angle // towards its target
	SinceShot int        // steps; large when idle
	Tick      int
	Hurt      bool         // under half health
	Across    bool         // a wall spans left to right, and not top to bottom
	Tint      render.Color // if not 0, laid over it at its own opacity: for a tower yet to be built
}

// The kinds of tower, in the order of towerKinds.
const (
	basic = iota
	freeze
	defense
	sniper
)

var towerKinds = [...]string{"basic", "freeze", "defense", "sniper"}

// The grades beyond the first two are alternatives, which each kind names in its own way.
const (
	grades = 4

	volley, mortar     = 2, 3
	glacier, frostbite = 2, 3
	thorns, netting    = 2, 3
	ballista, beacon   = 2, 3
)

const (
	headings   = 16
	towerReach = 54
)

// muzzles are the heights of the towers' heads, which are the parts that move.
var muzzles = [len(towerKinds)][grades]int{
	basic:   {27, 32, 38, 35},
	freeze:  {22, 27, 28, 30},
	defense: {10, 12, 12, 22},
	sniper:  {21, 26, 38, 39},
}

// A row of these tables is a kind and a grade.
var (
	towerBodies = paint.Frames(len(towerKinds)*grades, 4, func(row, column int) paint.Cutout {
		return paint.Cut(func(f *paint.Figure, p paint.Pen) {
			drawBody(f, p, row/grades, row%grades, column/2 == 1, column%2 == 1)
		}, towerReach, paint.Pen{})
	})
	towerHeads = paint.Frames(len(towerKinds)*grades, 2*headings, func(row, column int) paint.Cutout {
		return paint.Cut(func(f *paint.Figure, p paint.Pen) {
			drawHead(f, p, row/grades, row%grades, game.Angle(column/2*(1<<16/headings)), column%2 == 1)
		}, 24, paint.Pen{})
	})
)

// towerOf finds a kind, and holds a grade to those that there are.
func towerOf(name string, grade int) (kind, heldGrade int, known bool) {
	kind = slices.Index(towerKinds[:], name)
	return kind, game.Clamp(grade, 0, grades-1), kind >= 0
}

// Tower paints a tower and its shadow, with the middle of its bottom edge at foot. The kinds are
// "basic", "freeze", "defense" and "sniper". The grade is 0, 1, and then 2 or 3.
func Tower(c *render.Canvas, kind string, grade int, foot image.Point, pose TowerPose) {
	k, grade, known := towerOf(kind, grade)
	if !known {
		return
	}
	if pose.Tint == 0 {
		drawTowerShadow(c, k, foot, pose.Across)
	}
	row := k*grades + grade
	put(c, towerBodies(row, 2*paint.Bit(pose.Across && k == defense)+paint.Bit(pose.Hurt)), foot, pose.Tint)
	head := foot.Sub(image.Pt(0, muzzles[k][grade]))
	switch k {
	case basic:
		put(c, aimedHead(row, pose, 7), head, pose.Tint)
	case freeze:
		floatCrystal(c, grade, head, pose)
	case sniper:
		put(c, aimedHead(row, pose, 12), head, pose.Tint)
		if grade == beacon && pose.Tint == 0 {
			drawBeaconFire(c, head, pose.Tick)
		}
	}
	if pose.Hurt {
		drawSmoke(c, foot.Add(image.Pt(6, -14)), pose.Tick, 3)
	}
}

// aimedHead returns the head for a pose. It stays as it was just after firing for so many steps.
func aimedHead(row int, pose TowerPose, recovery int) paint.Cutout {
	return towerHeads(row, 2*pose.Aim.Sector(headings)+paint.Bit(pose.SinceShot < recovery))
}

// Muzzle says how far above its foot a tower's shots start.
func Muzzle(kind string, grade int) int {
	k, grade, known := towerOf(kind, grade)
	if !known {
		return 0
	}
	return muzzles[k][grade]
}

func drawTowerShadow(c *render.Canvas, kind int, foot image.Point, across bool) {
	x, y := foot.X, foot.Y
	switch {
	case kind != defense:
		c.Oval(x+2, y-3, 13, 5, shadow)
	case across:
		c.Oval(x+1, y-1, 16, 3, shadow)
	default:
		c.Polygon(shadow, x-10, y+2, x+2, y+2, x+15, y-21, x+2, y-21)
	}
}

// drawBody paints the part of a tower that stands still, about its foot.
func drawBody(f *paint.Figure, p paint.Pen, kind, grade int, across, hurt bool) {
	switch kind {
	case basic:
		drawTurret(f, p, grade)
	case freeze:
		drawShrine(f, p, grade)
	case defense:
		drawWall(f, p, grade, across)
	case sniper:
		drawWatchtower(f, p, grade)
	}
	if hurt {
		crack(f, p, "M-7 -20 L-4 -15 L-7 -11 L-4 -7 L-6 -2 M-4 -15 L-1 -14 M7 -17 L4 -12 L8 -8 L6 -3 M8 -8 L12 -7 M1 -27 L3 -23 L0 -20")
		f.Shade(p.Oval(4, -11, 6, 5), -shade)
		drawRubble(f, p)
	}
}

// drawHead paints the part of a tower that moves, about its muzzle.
func drawHead(f *paint.Figure, p paint.Pen, kind, grade int, aim game.Angle, fired bool) {
	switch kind {
	case basic:
		drawGun(f, swivel{fine(p), aim}, grade, fired)
	case freeze:
		drawCrystals(f, p, grade)
	case sniper:
		drawSight(f, p, grade, aim, fired)
	}
}
