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
		aim := game.Degrees(76)
		if kind == sniper && grade == ballista {
			aim = game.North // at which a bow is easiest to know
		}
		drawHead(f, head, kind, grade, aim, false)
		if kind == sniper && grade == beacon {
			drawTongues(f, fine(head), 0)
		}
	}
	for percent := iconPercents[kind][grade]; ; percent -= 4 {
		picture := paint.Cut(whole, towerReach, paint.Pen{Percent: percent}).Picture
		if picture.W <= iconWidth {
			return shortened(picture)
		}
	}
})

// iconPercents are the sizes at which the towers are painted afresh for their icons.
var iconPercents = [len(towerKinds)][grades]int{
	basic:   {100, 88, 84, 80},
	freeze:  {100, 88, 72, 76},
	defense: {80, 80, 72, 72},
	sniper:  {84, 76, 76, 76},
}

// shortened takes rows out of a tower's shaft until it fits, so that its head can stay large.
func shortened(picture *render.Canvas) *render.Canvas {
	const foot = 6
	icon := render.NewCanvas(picture.W, min(picture.H, iconHeight))
	icon.Blit(picture, 0, 0)
	for up := 1; up <= foot; up++ {
		copy(icon.Row(icon.H-up), picture.Row(picture.H-up))
	}
	return icon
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
