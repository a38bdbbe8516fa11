// Package props paints Bastion's towers, enemies, castle, shots and icons.
package props

import (
	"image"

	"upright/gamestate/game"
	"upright/render"
)

// TowerPose is what a tower is doing.
type TowerPose struct {
	Aim          game.Angle
	SinceShot    int
	Tick         int
	Hurt, Across bool
	Tint         render.Color
}

// EnemyPose is what an enemy is doing.
type EnemyPose struct {
	Stride                                                                       int
	Left, Biting, Armoured, Rushing, Hidden, Chilled, Struck, Stunned, Breathing bool
}

// How many steps the effects last.
const (
	ShotSteps               = 10
	MeteorFall, MeteorSteps = 24, 70
)

var plain = func() *render.Canvas {
	c := render.NewCanvas(9, 9)
	c.Clear(render.White)
	return c
}()

// Tower paints a tower.
func Tower(c *render.Canvas, kind string, grade int, foot image.Point, pose TowerPose) {
	c.Fill(render.Rect(foot.X-13, foot.Y-34, 26, 34), render.RGB(0x9898b0))
}

// Muzzle is how far above its foot a tower's shots start.
func Muzzle(kind string, grade int) int { return 28 }

// TowerIcon is a tower for the shop.
func TowerIcon(kind string, grade int) *render.Canvas { return plain }

// TowerBadge is a tower's symbol.
func TowerBadge(kind string) *render.Canvas { return plain }

// Enemy paints an enemy and returns the y of its top.
func Enemy(c *render.Canvas, kind string, foot image.Point, pose EnemyPose) (top int) {
	c.Disc(foot.X, foot.Y-8, 8, render.RGB(0x50e8d0))
	return foot.Y - 16
}

// EnemyIcon is an enemy's portrait.
func EnemyIcon(kind string, armoured, rushing bool) *render.Canvas { return plain }

// Base paints the castle.
func Base(c *render.Canvas, foot image.Point, lifePercent, tick int) {
	c.Fill(render.Rect(foot.X-26, foot.Y-56, 52, 56), render.RGB(0xd8d8e0))
}

// Shot paints a tower's shot.
func Shot(c *render.Canvas, kind string, grade int, from, to image.Point, age int) {
	c.Line(from.X, from.Y, to.X, to.Y, render.White)
}

// Flame paints the Chicken's fireball.
func Flame(c *render.Canvas, at image.Point, tick int) { c.Disc(at.X, at.Y, 6, render.RGB(0xf89830)) }

// Meteor paints the player's power.
func Meteor(c *render.Canvas, at image.Point, radius, age int) {
	c.Ring(at.X, at.Y, radius, render.White)
}

// Icon returns a picture for the panel.
func Icon(name string) *render.Canvas { return plain }
