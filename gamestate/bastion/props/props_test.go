package props

import (
	"fmt"
	"image"
	"testing"

	"upright/gamestate/game"
	"upright/render"
)

var middle = image.Pt(60, 70)

// gallery fails a test if it is shown nothing, or the same picture twice.
type gallery struct {
	t    *testing.T
	seen map[string]string
}

func newGallery(t *testing.T) gallery {
	return gallery{t, map[string]string{string(field().Bytes()): "nothing"}}
}

func field() *render.Canvas {
	c := render.NewCanvas(120, 120)
	c.Clear(render.RGB(grounds[0]))
	return c
}

func (g gallery) show(name string, draw func(c *render.Canvas)) {
	g.t.Helper()
	c := field()
	draw(c)
	if twin, found := g.seen[string(c.Bytes())]; found {
		g.t.Errorf("%s looks like %s", name, twin)
	}
	g.seen[string(c.Bytes())] = name
}

func TestEveryTowerAndPoseDiffers(t *testing.T) {
	g := newGallery(t)
	for _, kind := range towerKinds {
		poses := []TowerPose{{SinceShot: 99}, {SinceShot: 99, Hurt: true}, {SinceShot: 99, Tint: shadow}}
		switch kind {
		case "defense":
			poses = append(poses, TowerPose{Across: true})
		case "freeze":
			poses = append(poses, TowerPose{}, TowerPose{SinceShot: 99, Tick: 10})
		default:
			poses = append(poses, TowerPose{}, TowerPose{SinceShot: 99, Aim: game.East}, TowerPose{SinceShot: 99, Aim: game.West})
		}
		for grade := range grades {
			for _, pose := range poses {
				g.show(fmt.Sprintf("%s %d %+v", kind, grade, pose), func(c *render.Canvas) { Tower(c, kind, grade, middle, pose) })
			}
		}
	}
}

func TestEveryEnemyAndPoseDiffers(t *testing.T) {
	g := newGallery(t)
	for _, kind := range enemyKinds {
		poses := []EnemyPose{
			{Left: true}, {Biting: true, Stride: 10}, {Rushing: true}, {Hidden: true}, {Chilled: true}, {Struck: true}, {Stunned: true},
		}
		look, _ := creatureOf(kind, EnemyPose{})
		for frame := range walkFrames {
			poses = append(poses, EnemyPose{Stride: frame * creatures[look].pace})
		}
		for _, pose := range poses {
			g.show(fmt.Sprintf("%s %+v", kind, pose), func(c *render.Canvas) { Enemy(c, kind, middle, pose) })
		}
	}
	g.show("armour", func(c *render.Canvas) { Enemy(c, "goblin", middle, EnemyPose{Armoured: true}) })
	g.show("breath", func(c *render.Canvas) { Enemy(c, "chicken", middle, EnemyPose{Breathing: true}) })
}

func TestHealthBarSitsAtTheTop(t *testing.T) {
	for look, beast := range creatures {
		highest := 0
		for frame := range walkFrames {
			highest = max(highest, -bareFrames(look, frame).Y)
		}
		if game.Abs(highest-beast.height) > 1 {
			t.Errorf("creature %d is %d high, but says %d", look, highest, beast.height)
		}
	}
}

func TestEffectsMove(t *testing.T) {
	g := newGallery(t)
	for age := range MeteorSteps {
		g.show(fmt.Sprint("meteor ", age), func(c *render.Canvas) { Meteor(c, middle, 44, age) })
	}
	for age := range ShotSteps {
		for _, kind := range []string{"basic", "freeze", "sniper"} {
			g.show(fmt.Sprint(kind, age), func(c *render.Canvas) { Shot(c, kind, 3, image.Pt(10, 50), middle, age) })
		}
		g.show(fmt.Sprint("flame ", age), func(c *render.Canvas) { Flame(c, middle, age) })
	}
	for _, life := range []int{60, 59, 29} {
		for _, tick := range []int{0, 6} {
			g.show(fmt.Sprint("castle ", life, tick), func(c *render.Canvas) { Base(c, middle, life, tick) })
		}
	}
}

func TestIconsFit(t *testing.T) {
	g := newGallery(t)
	check := func(name string, icon *render.Canvas, w, h int) {
		if icon.W > w || icon.H > h {
			t.Errorf("%s is %dx%d, in room for %dx%d", name, icon.W, icon.H, w, h)
		}
		g.show(name, func(c *render.Canvas) { c.Blit(icon, 0, 0) })
	}
	for _, kind := range towerKinds {
		check(kind+" badge", TowerBadge(kind), 12, 12)
		for grade := range grades {
			check(fmt.Sprint(kind, grade), TowerIcon(kind, grade), 26, 32)
		}
	}
	for _, kind := range enemyKinds {
		check(kind, EnemyIcon(kind, false, false), 16, 16)
	}
	check("armoured", EnemyIcon("goblin", true, false), 16, 16)
	check("rushing", EnemyIcon("slime", false, true), 16, 16)
	for name, size := range iconSizes {
		check(name, Icon(name), size.X, size.Y)
		if got := Icon(name).Bounds().Size(); got != size {
			t.Errorf("%s is %v, want %v", name, got, size)
		}
	}
}

func TestOddArgumentsDoNotPanic(t *testing.T) {
	c := field()
	for _, n := range []int{-1000, -1, 0, 1 << 30} {
		for _, kind := range append(append([]string{"dragon"}, enemyKinds...), towerKinds[:]...) {
			Tower(c, kind, n, image.Point{}, TowerPose{Tick: n, SinceShot: n, Hurt: true})
			Enemy(c, kind, image.Point{}, EnemyPose{Stride: n, Chilled: true, Stunned: true, Rushing: true})
			Shot(c, kind, n, middle, middle, 0)
		}
		Base(c, middle, n, n)
		Flame(c, middle, n)
		Meteor(c, middle, 0, MeteorFall)
	}
}

func TestDrawingAllocatesNothing(t *testing.T) {
	c := render.NewCanvas(480, 300)
	for name, page := range pages {
		if allocations := testing.AllocsPerRun(2, func() { page(c) }); allocations > 0 {
			t.Errorf("%s: %v allocations", name, allocations)
		}
	}
}
