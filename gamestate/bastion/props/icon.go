package props

import (
	"sync"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// The most room that a tower's icon takes.
const iconWidth, iconHeight = 26, 32

var towerIcons = paint.Frames(len(towerKinds), grades, func(kind, grade int) *render.Canvas {
	whole := func(f *paint.Figure, p paint.Pen) {
		drawBody(f, p, kind, grade, true, false)
		head := p.Joint(0, -muzzles[kind][grade], 0)
		drawHead(f, head, kind, grade, game.Degrees(112), false)
		if kind == sniper && grade == beacon {
			drawTongues(f, fine(head), 0)
		}
	}
	// It is painted afresh at a smaller size, which keeps its outlines sharp.
	picture := paint.Cut(whole, towerReach, paint.Pen{Percent: iconPercents[kind][grade]}).Picture
	return picture
})

// iconPercents are the largest sizes at which the towers fit their icons.
var iconPercents = [len(towerKinds)][grades]int{
	basic:   {92, 76, 64, 60},
	freeze:  {92, 76, 60, 60},
	defense: {80, 80, 68, 72},
	sniper:  {76, 68, 60, 56},
}

// TowerIcon returns a tower for the shop and the menus, at most 26 by 32.
func TowerIcon(kind string, grade int) *render.Canvas {
	k, grade, known := towerOf(kind, grade)
	if !known {
		return blank
	}
	return towerIcons(k, grade)
}

var towerBadges = [len(towerKinds)]string{"badge-basic", "badge-freeze", "badge-defense", "badge-sniper"}

// TowerBadge returns the symbol of a kind of tower, at most 12 by 12.
func TowerBadge(kind string) *render.Canvas {
	k, _, known := towerOf(kind, 0)
	if !known {
		return blank
	}
	return Icon(towerBadges[k])
}

var portraits = [len(creatures)]string{
	slime: "icon-slime", rusher: "icon-rusher", goblin: "icon-goblin", knight: "icon-knight",
	bee: "icon-bee", kitty: "kitty-head", chicken: "icon-chicken",
}

// EnemyIcon returns an enemy's portrait, at most 16 by 16.
func EnemyIcon(kind string, armoured, rushing bool) *render.Canvas {
	look, known := creatureOf(kind, EnemyPose{Armoured: armoured, Rushing: rushing})
	if !known {
		return blank
	}
	return Icon(portraits[look])
}

// Icon returns "meteor" or "meteor-empty" (24 by 24), "shop" (24 by 22), "coin" (9 by 9),
// "heart" (11 by 10), "star" or "star-empty" (15 by 15), or "warning" (13 by 13).
func Icon(name string) *render.Canvas {
	if icon := icons()[name]; icon != nil {
		return icon
	}
	return blank
}

var icons = sync.OnceValue(func() map[string]*render.Canvas {
	made := map[string]*render.Canvas{}
	for name, frames := range sheet() {
		made[name] = frames[0].Outlined(ink)
	}
	made["meteor-empty"] = unlit(made["meteor"])
	made["star-empty"] = unlit(made["star"])
	return made
})

func unlit(icon *render.Canvas) *render.Canvas {
	return icon.Recolored(func(color render.Color) render.Color { return ironRamp.Cel(brightness(color) * 2 / 3) })
}
