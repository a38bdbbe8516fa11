package snowfall

import (
	"image"

	"upright/gamestate/game"
	"upright/gamestate/snowfall/props"
	"upright/render"
)

// inPicture returns where an area of the stage is.
func (w *world) inPicture(area image.Rectangle) image.Rectangle {
	return area.Sub(image.Pt(w.camera.at.Pixel()))
}

// tilesInView is in columns and rows.
func (w *world) tilesInView() image.Rectangle {
	left, top := tileOf(w.camera.at.X), tileOf(w.camera.at.Y)
	return image.Rect(left, top, left+width/tile+2, top+height/tile+2).Intersect(image.Rect(0, 0, w.columns, w.rows))
}

func (w *world) drawBehindGround(c *render.Canvas) {
	if w.rivalTicks > 0 {
		w.drawRival(c)
	}
	w.drawLee(c)
	for _, u := range w.updrafts {
		if area := w.inPicture(u.area); area.Overlaps(c.Bounds()) {
			props.Updraft(c, area, u.way, w.airRises[side(u.way)] > 0, w.tick)
		}
	}
	for _, at := range w.mills {
		if x, y := w.pixel(at); isInView(x, y) {
			props.Mill(c, x, y, w.millTurn)
		}
	}
	if w.hut != nil {
		x, y := w.pixel(*w.hut)
		props.Hut(c, x, y, true, w.windDirection, w.tick)
	}
}

// drawRival has him face the way that he will next blow, but for a moment after he has.
func (w *world) drawRival(c *render.Canvas) {
	const blowTicks = 40
	left, breath := w.ticksUntilRival(), w.rules.works.breathTicks
	blowing := w.clock >= w.rivalTicks && w.rivalTicks-left < blowTicks
	facing := -w.windDirection
	if blowing {
		facing = w.windDirection
	}
	props.NorthWind(c, width/2, 58+game.Wave(w.tick, 4*second, game.Px(3)).Int(), facing, 100*max(breath-left, 0)/breath, blowing, w.tick)
}

func (w *world) drawLee(c *render.Canvas) {
	lee, tiles := w.lee[side(w.windDirection)], w.tilesInView()
	for row := tiles.Min.Y; row < tiles.Max.Y && lee != nil; row++ {
		for column := tiles.Min.X; column < tiles.Max.X; column++ {
			first := column
			for column < tiles.Max.X && lee[row*w.columns+column] {
				column++
			}
			if column > first {
				props.Lee(c, w.inPicture(image.Rect(first*tile, row*tile, column*tile, (row+1)*tile)), w.tick)
			}
		}
	}
}

func (w *world) drawWorks(c *render.Canvas) {
	w.drawFlaps(c)
	for i := range w.drifts {
		d := &w.drifts[i]
		area, high := w.inPicture(d.area), w.driftHeight(d).Int()
		if area.Inset(-tile).Overlaps(c.Bounds()) {
			props.Drift(c, area.Min.X, area.Max.Y, area.Dx(), high, area.Dy(), d.way, d.way == w.windDirection && high < area.Dy(), w.tick)
		}
	}
	for _, g := range w.gates {
		if area := w.inPicture(g.area); area.Overlaps(c.Bounds()) {
			props.Gate(c, area.Min.X, area.Min.Y, area.Dy()/tile, g.way, w.raised[side(g.way)].Int())
		}
	}
	for i, at := range w.flags {
		if x, y := w.pixel(at); isInView(x, y) {
			props.Flag(c, x, y, w.flag == i+1, w.windDirection, w.tick)
		}
	}
	w.drawSails(c)
	for i, home := range w.balloons {
		x, y := w.pixel(home)
		props.Mooring(c, x, y)
		if at, there := w.balloonAt(i); there {
			x, y = w.pixel(at)
			props.Balloon(c, x, y, w.windDirection, w.aboard == deck{onBalloon, i}, w.tick)
		}
	}
}

// drawFlaps has one go limp while it still holds, so that it never looks safer than it is.
func (w *world) drawFlaps(c *render.Canvas) {
	tiles := w.tilesInView()
	for row := tiles.Min.Y; row < tiles.Max.Y; row++ {
		for column := tiles.Min.X; column < tiles.Max.X; column++ {
			way := 1
			switch w.tiles[row][column] {
			case '>':
			case '<':
				way = -1
			default:
				continue
			}
			x, y := w.pixel(game.At(column*tile, row*tile))
			props.Flap(c, x, y, way, 100*w.flapsHold[side(way)]/w.rules.works.flapTicks, w.tick)
		}
	}
}

func (w *world) drawSails(c *render.Canvas) {
	for i, s := range w.sails {
		left, y := w.pixel(game.Vec{X: s.left, Y: s.y})
		right, _ := w.pixel(game.Vec{X: s.right})
		x, _ := w.pixel(game.Vec{X: w.sailsAt[i]})
		if left-s.width < width && right+s.width > 0 && isInView(0, y) {
			props.Rail(c, left-s.width/2, right+s.width/2, y)
			props.Sail(c, x, y, s.width, w.windDirection, w.sailIsMoving(i), w.tick)
		}
	}
}

func (w *world) drawPursuer(c *render.Canvas) {
	cameraX, cameraY := w.camera.at.Pixel()
	switch {
	case w.avalanche > 0:
		props.Avalanche(c, w.pursuer.Int()-cameraX, cameraY, w.tick)
	case w.whiteout > 0:
		const lick = 16 // rows of it that always show, so that it is felt even when it has been left behind
		props.Whiteout(c, min(w.pursuer.Int()-cameraY, height-lick), cameraX, w.tick)
	}
}
