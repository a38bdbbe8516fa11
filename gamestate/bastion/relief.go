package bastion

import (
	"image"

	"upright/gamestate/bastion/chart"
	"upright/gamestate/bastion/props"
	"upright/gamestate/game"
	"upright/gamestate/game/fx"
	"upright/render"
)

// towerFoot is how far below the middle of its cell a tower stands.
const towerFoot = 9

func pointOf(at game.Vec) image.Point { return image.Point(at.Point()) }

func (t *tower) foot() image.Point { return pointOf(t.cell.middle()).Add(image.Pt(0, towerFoot)) }

// drawRelief is the picture of the curved maps. Enemies are drawn over every tower, so that none is hidden.
func drawRelief(w *world, c *render.Canvas, view *game.View) {
	w.land.Draw(c, w.tick)
	w.markSites(c)
	w.markReach(c)
	w.raiseEnemies(c, true, view.Calm)
	w.land.DrawCover(c, w.tick)
	for row := range rows {
		for i := range w.towers {
			if t := &w.towers[i]; t.cell.point().Y == row {
				w.raiseTower(c, t, 0)
			}
		}
		if chart.CellAt(w.baseAt()).Y == row {
			props.Base(c, pointOf(w.baseAt()).Add(image.Pt(0, 14)), 100*w.Lives/w.fullLife, w.tick)
		}
	}
	w.raiseEnemies(c, false, view.Calm)
	w.raiseShots(c)
	w.raiseGhost(c)
	w.markGates(c)
	w.effects.Draw(c, view)
	w.drawConsole(c, view)
}

// markSites rings each place for the tower that is held.
func (w *world) markSites(c *render.Canvas) {
	if w.mode != placing {
		return
	}
	pulse := 1 + w.tick/10%3
	for _, place := range w.sites(w.holding) {
		if w.towerOn(place) == nil {
			x, y := place.middle().Pixel()
			c.Oval(x, y+4, 11+pulse, 7+pulse, render.White.WithAlpha(70))
			c.Fill(render.Rect(x-4, y+2, 9, 3), ink)
			c.Fill(render.Rect(x-1, y-1, 3, 9), ink)
			c.Fill(render.Rect(x-3, y+3, 7, 1), gold)
			c.Fill(render.Rect(x, y, 1, 7), gold)
		}
	}
}

// inHand is the tower that the player is looking at, as it would be after the choice in focus.
func (w *world) inHand() (t tower, found bool) {
	switch selected := w.towerOn(w.selected); {
	case w.over || w.asking || w.mode == aiming:
	case w.mode == placing && w.focus.kind == site && w.showsFocus(w.rectOf(w.focus)):
		return tower{kind: w.holding, cell: cell(w.focus.of)}, true
	case w.mode == inTowerMenu && selected != nil && w.focus.kind == upgradeButton && w.focus.of < len(w.offers(selected)):
		return selected.upgraded(w.focus.of), true
	case w.mode == inTowerMenu && selected != nil:
		return *selected, true
	case w.mode == browsing && w.focus.kind == builtTower && w.towerOn(cell(w.focus.of)) != nil:
		return *w.towerOn(cell(w.focus.of)), true
	}
	return tower{}, false
}

// markReach shows the range of the tower in hand, and the neighbours that it hastens.
func (w *world) markReach(c *render.Canvas) {
	t, found := w.inHand()
	if !found || t.kind == defense {
		return
	}
	x, y := t.cell.middle().Pixel()
	for i, color := range [...]render.Color{ink.WithAlpha(140), render.White, render.White.WithAlpha(110), render.White.WithAlpha(50)} {
		c.Ring(x, y, w.reachOf(&t)+1-i, color)
	}
	for i := range w.towers {
		if other := &w.towers[i]; w.hastens(&t, other) {
			c.Oval(other.foot().X, other.foot().Y-4, 16, 9, gold.WithAlpha(150))
		}
	}
}

func (w *world) raiseTower(c *render.Canvas, t *tower, tint render.Color) {
	health := w.grade(t).health
	pose := props.TowerPose{Aim: game.South, SinceShot: second, Tick: w.tick + 7*int(t.cell), Hurt: 2*t.damage > health, Tint: tint}
	if t.firedAt > 0 {
		pose.Aim, pose.SinceShot = t.aim.Sub(t.cell.middle()).Angle(), w.clock-t.firedAt
	}
	if t.kind == defense {
		pose.Across = w.runsUpAndDown(t.cell)
	}
	// A new tower drops into place.
	const dropTicks = 10
	left := max(dropTicks-(w.tick-t.builtAt), 0)
	if t.builtAt == 0 {
		left = 0
	}
	props.Tower(c, w.rules.towers[t.kind].name, t.level+t.branch, t.foot().Sub(image.Pt(0, left*left/5)), pose)
	if t.damage > 0 {
		fx.Gauge(c, render.Rect(t.foot().X-10, t.foot().Y+1, 21, 4), health-t.damage, health, ember)
	}
}

func (w *world) runsUpAndDown(site cell) bool {
	for road, distance := range w.distancesOf(site) {
		if distance > 0 {
			way := w.Roads[road].Along(distance + game.Px(8)).Sub(w.Roads[road].Along(distance - game.Px(8)))
			return game.Abs(way.Y) > game.Abs(way.X)
		}
	}
	return false
}

// raiseEnemies paints those that are under a roof or in a gateway, or else all the others.
func (w *world) raiseEnemies(c *render.Canvas, covered, calm bool) {
	isCovered := func(e *enemy) bool { return w.underCover(e) || e.distance < game.Px(2*cellSize) }
	const band = 8 // pixels. What is lower on the screen stands in front.
	for row := range height/band + 1 {
		for i := range w.enemies {
			if e := &w.enemies[i]; max(e.foot().Y, 0)/band == row && isCovered(e) == covered {
				w.raiseEnemy(c, e, calm)
			}
		}
	}
}

func (e *enemy) foot() image.Point { return pointOf(e.at).Add(image.Pt(e.lane, e.lane+4)) }

func (w *world) raiseEnemy(c *render.Canvas, e *enemy, calm bool) {
	spec := &w.rules.enemies[e.kind]
	pose := props.EnemyPose{
		Stride: e.distance.Int(), Left: w.roadOf(e).Along(e.distance+game.Px(12)).X < e.at.X-game.One,
		Biting: e.blocked, Armoured: e.shielded(), Rushing: e.rushing, Hidden: e.hidden, Chilled: e.chilledFor > 0, Stunned: e.stunnedFor > 0,
		Struck:    e.struckAt > 0 && w.clock-e.struckAt < 3 && !calm,
		Breathing: spec.breathesFire && e.reload > w.rules.fire.reloadSteps-second/3,
	}
	if e.blocked || spec.flies || pose.Stunned {
		pose.Stride = w.clock + 5*e.lane + second
	}
	head := props.Enemy(c, spec.name, e.foot(), pose)
	if e.health < e.fullHealth {
		size := 12 + spec.weight*2/3
		fx.Gauge(c, render.Rect(e.foot().X-size/2, head-5, size, 4), e.health, e.fullHealth, crimson)
	}
}

func (w *world) raiseShots(c *render.Canvas) {
	for i := range w.towers {
		t := &w.towers[i]
		if age := w.clock - t.firedAt; t.firedAt > 0 && age < props.ShotSteps {
			name, grade := w.rules.towers[t.kind].name, t.level+t.branch
			props.Shot(c, name, grade, t.foot().Sub(image.Pt(0, props.Muzzle(name, grade))), pointOf(t.aim).Sub(image.Pt(0, 3)), age)
		}
	}
	for _, f := range w.flames {
		props.Flame(c, pointOf(f.at).Sub(image.Pt(0, 10)), w.clock)
	}
	if w.meteorAge > 0 && w.meteorAge < props.MeteorSteps {
		props.Meteor(c, pointOf(w.meteorAt), w.rules.power.radius, w.meteorAge)
	}
}

// raiseGhost paints what is being placed, earned or aimed.
func (w *world) raiseGhost(c *render.Canvas) {
	held, onSite := w.inHand()
	switch pointer := image.Pt(int(w.lastInput.Pointer.X), int(w.lastInput.Pointer.Y)); {
	case w.over:
	case w.asking && !w.studying:
		w.raiseTower(c, &w.pending, render.White.WithAlpha(uint8(110+game.Wave(w.tick, second, game.Px(40)).Int())))
	case w.mode == aiming && w.sightOnField():
		x, y := w.sight.Pixel()
		radius := w.rules.power.radius
		c.Disc(x, y, radius, ember.WithAlpha(50))
		c.Ring(x, y, radius+1, ink)
		c.Ring(x, y, radius, gold)
		for _, d := range directions {
			from, to := d.step.Mul(4+w.tick/8%3), d.step.Mul(13)
			c.Line(x+from.X+1, y+from.Y+1, x+to.X+1, y+to.Y+1, ink)
			c.Line(x+from.X, y+from.Y, x+to.X, y+to.Y, gold)
		}
	case w.mode == placing && onSite:
		w.raiseTower(c, &held, 0)
	case w.mode == placing && w.pointing && pointer.In(w.rules.layout.field):
		c.Put(props.TowerIcon(w.rules.towers[w.holding].name, 0), pointer.X, pointer.Y-8)
	}
}

// markGates flags where the next wave will come from. During a wave it does so only where there is a choice.
func (w *world) markGates(c *render.Canvas) {
	if w.restFor == 0 && (len(w.gates) == 1 || w.questionsLeft() == 0) || w.over {
		return
	}
	inside := w.rules.layout.menu.bounds.Inset(10)
	for gate, roads := range w.gates {
		if !w.usesGate(w.wave+1, gate) {
			continue
		}
		for _, road := range roads {
			if w.restFor > 0 {
				w.markRoad(c, &w.Roads[road])
			}
		}
		at := pointOf(w.Roads[roads[0]].Along(game.Px(2 * cellSize)))
		x, y := game.Clamp(at.X, inside.Min.X, inside.Max.X), game.Clamp(at.Y, inside.Min.Y, inside.Max.Y)
		c.Disc(x, y, 9+w.tick/8%3, crimson.WithAlpha(130))
		c.Put(props.Icon("warning"), x, y)
	}
}

// markRoad runs dots along a road.
func (w *world) markRoad(c *render.Canvas, road *chart.Road) {
	const spacing = 28
	for distance := game.Px(w.tick * 2 / 3 % spacing); distance < road.Length()-game.Px(cellSize); distance += game.Px(spacing) {
		x, y := road.Along(distance).Pixel()
		c.Disc(x, y, 2, ink.WithAlpha(140))
		c.Disc(x, y, 1, crimson.Mix(render.White, 70))
	}
}
