package props

import (
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"upright/gamestate/game"
	"upright/render"
)

// grounds are grass, sand, snow, swamp and basalt.
var grounds = []uint32{0x58a048, 0xdcbc78, 0xe4ecf8, 0x304838, 0x34303c}

var (
	enemyKinds = []string{"slime", "goblin", "bee", "kitty", "chicken"}
	iconSizes  = map[string]image.Point{
		"meteor": {24, 24}, "meteor-empty": {24, 24}, "shop": {24, 22}, "coin": {9, 9},
		"heart": {11, 10}, "star": {15, 15}, "star-empty": {15, 15}, "warning": {13, 13},
	}
)

var pages = map[string]func(c *render.Canvas){
	"towers": drawTowerPage, "enemies": drawEnemyPage, "effects": drawEffectPage, "grounds": drawGroundPage,
}

// TestContactSheets saves every page, plain and magnified, if $SCENES names a folder.
func TestContactSheets(t *testing.T) {
	folder := os.Getenv("SCENES")
	if folder == "" {
		t.Skip("$SCENES names no folder")
	}
	for name, page := range pages {
		c := render.NewCanvas(480, 300)
		c.Clear(render.RGB(grounds[0]))
		page(c)
		save(t, filepath.Join(folder, "bastion-"+name+".png"), c, 1)
		save(t, filepath.Join(folder, "bastion-"+name+"-large.png"), c, 3)
	}
}

func save(t *testing.T, path string, c *render.Canvas, scale int) {
	large := render.NewCanvas(c.W*scale, c.H*scale)
	for i := range large.Pix {
		large.Pix[i] = c.At(i%large.W/scale, i/large.W/scale)
	}
	file, err := os.Create(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if err := png.Encode(file, large.Image()); err != nil {
		t.Fatal(err)
	}
}

func drawTowerPage(c *render.Canvas) {
	c.Fill(render.Rect(0, 262, 480, 38), render.RGB(0x2c2840))
	for k, kind := range towerKinds {
		for grade := range grades {
			x := 22 + 36*grade + 150*(k%2)
			y := 58 + 60*(k/2)
			Tower(c, kind, grade, image.Pt(x, y), TowerPose{Aim: game.Degrees(112), SinceShot: 99, Across: true})
			c.Put(TowerIcon(kind, grade), 16+29*(k*grades+grade), 281)
		}
	}
	for grade := range grades {
		Tower(c, "defense", grade, image.Pt(330+40*grade, 58), TowerPose{})
		Tower(c, towerKinds[grade], 1, image.Pt(330+40*grade, 118), TowerPose{Hurt: true, Across: true, SinceShot: 99})
		for i, degrees := range []int{0, 45, 180, 225, 270} {
			pose := TowerPose{Aim: game.Degrees(degrees), SinceShot: 99 * (4 - i)}
			at := image.Pt(18+31*i+160*(grade%2), 186+64*(grade/2))
			Tower(c, []string{"basic", "basic", "basic", "sniper"}[grade], []int{1, 2, 3, 2}[grade], at, pose)
		}
	}
	Base(c, image.Pt(370, 186), 100, 0)
	Base(c, image.Pt(436, 186), 50, 10)
	Base(c, image.Pt(370, 256), 20, 20)
	Tower(c, "basic", 0, image.Pt(436, 250), TowerPose{SinceShot: 99, Tint: render.White.WithAlpha(120)})
}

func drawEnemyPage(c *render.Canvas) {
	c.Fill(render.Rect(0, 0, 480, 260), render.RGB(0xb89460))
	y := 0
	for look, kind := range []string{"slime", "slime", "goblin", "goblin", "bee", "kitty", "chicken"} {
		beast := creatures[look]
		y += beast.height + beast.hover + 10
		pose := EnemyPose{Rushing: look == rusher, Armoured: look == knight}
		for i, state := range []*bool{nil, nil, nil, nil, &pose.Biting, &pose.Biting, &pose.Biting, &pose.Chilled, &pose.Hidden, &pose.Stunned, &pose.Breathing} {
			pose.Stride = i * beast.pace
			if state != nil {
				pose.Stride = 10 * (i - 4)
				*state = true
			}
			Enemy(c, kind, image.Pt(24+43*i, y), pose)
			if state != nil {
				*state = false
			}
		}
		c.Put(EnemyIcon(kind, pose.Armoured, pose.Rushing), 12+20*look, 280)
	}
	for k, kind := range towerKinds {
		c.Put(TowerBadge(kind), 160+16*k, 280)
	}
	for i, name := range []string{"meteor", "meteor-empty", "shop", "coin", "heart", "star", "star-empty", "warning"} {
		c.Put(Icon(name), 240+28*i, 280)
	}
}

func drawEffectPage(c *render.Canvas) {
	for i, age := range []int{19, 25, 32, 44, 57} {
		Meteor(c, image.Pt(48+96*i, 80), 44, age)
	}
	for i, kind := range []string{"basic", "basic", "basic", "sniper", "sniper", "freeze"} {
		grade := []int{1, 2, 3, 0, 2, 1}[i]
		for j, age := range []int{1, 5, 7} {
			foot := image.Pt(16+80*i, 180+56*j)
			Tower(c, kind, grade, foot, TowerPose{Aim: game.East, SinceShot: age})
			Shot(c, kind, grade, foot.Sub(image.Pt(0, Muzzle(kind, grade))), foot.Add(image.Pt(46, -16)), age)
		}
	}
	for i := range 3 {
		Flame(c, image.Pt(460, 160+24*i), 2*i)
	}
}

func drawGroundPage(c *render.Canvas) {
	for row, ground := range grounds {
		c.Fill(render.Rect(0, 60*row, 480, 60), render.RGB(ground))
		y := 60*row + 55
		for k, kind := range towerKinds {
			Tower(c, kind, row%grades, image.Pt(20+34*k, y), TowerPose{Aim: game.Degrees(70 * row), SinceShot: 99, Across: true})
		}
		for i, kind := range enemyKinds {
			Enemy(c, kind, image.Pt(160+28*i, y), EnemyPose{Stride: 3 * row})
		}
		for i, pose := range []EnemyPose{{Rushing: true}, {Armoured: true, Left: true}, {Chilled: true}, {Hidden: true}} {
			Enemy(c, enemyKinds[i], image.Pt(320+26*i, y), pose)
		}
		Base(c, image.Pt(448, y+4), 100-20*row, 7*row)
	}
}
