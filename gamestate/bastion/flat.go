package bastion

import (
	"upright/gamestate/bastion/chart"
	"upright/gamestate/game"
	"upright/gamestate/game/fx"
	"upright/render"
)

// drawFlat is the picture of the maps that lie on a grid.
func drawFlat(w *world, c *render.Canvas, view *game.View) {
	copy(c.Pix, w.landscape().Pix)
	w.drawSites(c)
	// What is lower on the screen stands in front.
	for row := -1; row < rows; row++ {
		for i := range w.towers {
			if t := &w.towers[i]; t.cell.point().Y == row {
				w.drawTower(c, t, 0)
			}
		}
		for i := range w.enemies {
			if e := &w.enemies[i]; (e.at.Y.Int()+cellSize-top)/cellSize-1 == row {
				w.drawEnemy(c, e, view.Calm)
			}
		}
		if chart.CellAt(w.baseAt()).Y == row {
			x, y := w.baseAt().Pixel()
			stand(c, sprites["base"][0], x, y+13)
		}
	}
	w.drawShots(c)
	w.drawGhost(c)
	w.effects.Draw(c, view)
	w.drawPanel(c, view)
}

func (w *world) drawSites(c *render.Canvas) {
	if w.mode != placing {
		return
	}
	for _, place := range w.sites(w.holding) {
		if w.towerOn(place) == nil {
			c.Fill(place.rect().Inset(3), render.White.WithAlpha(45))
			c.Frame(place.rect().Inset(2), ink.WithAlpha(90))
		}
	}
}

func (w *world) drawTower(c *render.Canvas, t *tower, tint render.Color) {
	x, y := t.cell.middle().Pixel()
	sprite := sprites[w.rules.towers[t.kind].name][t.level]
	stand(c, sprite, x, y+10)
	c.Stamp(sprite, x-sprite.W/2, y+10-sprite.H, 1, tint)
	health := w.grade(t).health
	if t.damage > 0 {
		fx.Gauge(c, render.Rect(x-10, y+9, 21, 4), health-t.damage, health, ember)
	}
}

func (w *world) drawEnemy(c *render.Canvas, e *enemy, calm bool) {
	spec := &w.rules.enemies[e.kind]
	x, y := e.at.Add(game.At(e.lane, e.lane+5)).Pixel()
	frame := e.distance.Int() / 6 % 2
	if e.blocked || spec.flies {
		frame = w.clock / 6 % 2
	}
	sprite := sprites[spec.name][frame]
	if w.roadOf(e).Along(e.distance+game.One).X < e.at.X {
		sprite = leftward()[spec.name][frame]
	}
	c.Oval(x, y-1, sprite.W/3, 2, ink.WithAlpha(70))
	y -= sprite.H / 2
	if spec.flies {
		y -= 8
	}
	switch {
	case e.hidden:
		c.Stamp(sprite, x-sprite.W/2, y-sprite.H/2, 1, enemyTints[kitty].WithAlpha(120))
	case e.struckAt > 0 && w.clock-e.struckAt < 3 && !calm:
		c.PutTinted(sprite, x, y, render.White.WithAlpha(170))
	case e.chilledFor > 0:
		c.PutTinted(sprite, x, y, ice.WithAlpha(130))
	default:
		c.Put(sprite, x, y)
	}
	if e.health < e.fullHealth {
		fx.Gauge(c, render.Rect(x-sprite.W/2, y-sprite.H/2-5, sprite.W, 4), e.health, e.fullHealth, crimson)
	}
}

func (w *world) drawShots(c *render.Canvas) {
	const flight = 6 // steps
	for i := range w.towers {
		t := &w.towers[i]
		age, muzzle := w.clock-t.firedAt, t.cell.middle().Add(game.At(0, -4))
		if t.firedAt == 0 || age >= flight || !t.shoots() {
			continue
		}
		tailX, tailY := muzzle.Add(t.aim.Sub(muzzle).Part(age, flight)).Pixel()
		tipX, tipY := muzzle.Add(t.aim.Sub(muzzle).Part(age+1, flight)).Pixel()
		color := gold
		if t.kind == sniper {
			color = enemyTints[slime].WithAlpha(uint8(255 - 35*age))
			tipX, tipY = t.aim.Pixel()
		}
		c.Line(tailX, tailY+1, tipX, tipY+1, ink.WithAlpha(color.Alpha()/2))
		c.Line(tailX, tailY, tipX, tipY, color)
		c.Disc(tipX, tipY, 1, render.White)
	}
	for _, f := range w.flames {
		x, y := f.at.Pixel()
		c.Disc(x, y, 4, crimson)
		c.Disc(x, y, 3, ember)
		c.Disc(x, y, 1+w.clock/3%2, gold)
	}
}

// drawGhost paints the tower that is being placed or earned, or the range of the one in focus.
func (w *world) drawGhost(c *render.Canvas) {
	pointed := cell(int(w.lastInput.Pointer.X)/cellSize + (int(w.lastInput.Pointer.Y)-top)/cellSize*columns)
	switch {
	case w.over:
	case w.asking:
		w.drawTower(c, &w.pending, render.White.WithAlpha(120))
	case w.mode == placing && w.pointing && w.focus != control{site, int(pointed)}:
		if pointed >= 0 && pointed.point().Y < w.rules.maps.buildArea.Max.Y && w.lastInput.Pointer.Y >= top && w.lastInput.Pointer.X >= 0 && w.lastInput.Pointer.X < width {
			w.drawRange(c, &tower{kind: w.holding, cell: pointed}, crimson)
			w.drawTower(c, &tower{kind: w.holding, cell: pointed}, crimson.WithAlpha(150))
		}
	case w.mode == placing && w.focus.kind == site:
		ghost := tower{kind: w.holding, cell: cell(w.focus.of)}
		w.drawRange(c, &ghost, render.White)
		w.drawTower(c, &ghost, 0)
	case w.mode == inTowerMenu:
		w.drawRange(c, w.towerOn(w.selected), render.White)
	case w.focus.kind == builtTower:
		w.drawRange(c, w.towerOn(cell(w.focus.of)), render.White)
	}
}

func (w *world) drawRange(c *render.Canvas, t *tower, color render.Color) {
	if t != nil && t.kind != defense {
		x, y := t.cell.middle().Pixel()
		c.Disc(x, y, w.reachOf(t), color.WithAlpha(36))
		c.Ring(x, y, w.reachOf(t), color)
		c.Ring(x, y, w.reachOf(t)+1, ink.WithAlpha(120))
	}
}
