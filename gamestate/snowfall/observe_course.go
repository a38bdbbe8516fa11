package snowfall

import (
	"image"
	"strings"

	"upright/gamestate/game"
)

// seenCourse is what a tour of mountains adds to an observation.
type seenCourse struct {
	Camera   game.Point  `json:"camera"`
	Tiles    []string    `json:"tiles"`
	Corner   game.Point  `json:"tiles_at"`
	Hut      *game.Point `json:"hut"`
	Bell     *game.Point `json:"bell"`
	HasBell  bool        `json:"has_bell"`
	Things   []seenThing `json:"things"`
	Strength game.Fixed  `json:"wind_speed"`
	Gale     game.Fixed  `json:"gale"`
	InLee    bool        `json:"in_lee"`

	Avalanche *int `json:"avalanche"`
	Whiteout  *int `json:"whiteout"`
	RivalIn   *int `json:"rival_in"`
	Ending    bool `json:"ending"`
}

// seenThing is the area that something fills now, by its top left corner.
type seenThing struct {
	Kind string `json:"kind"`
	game.Point
	W   int  `json:"w"`
	H   int  `json:"h"`
	Way int  `json:"way,omitempty"`
	On  bool `json:"on,omitempty"`
}

func (w *world) observeCourse() *seenCourse {
	inView := w.tilesInView()
	o := &seenCourse{
		Camera: w.camera.at.Point(), Corner: game.Point(inView.Min.Mul(tile)), HasBell: w.hasPrize, Things: w.observeThings(),
		Strength: w.wind, Gale: w.shove, InLee: w.sheltered(w.middle(), w.windDirection), Ending: w.ending > 0,
	}
	for _, line := range w.tiles[inView.Min.Y:inView.Max.Y] {
		o.Tiles = append(o.Tiles, strings.Map(terrainOnly, line[inView.Min.X:inView.Max.X]))
	}
	if w.hut != nil {
		o.Hut = new(w.hut.Point())
	}
	if w.prizeIsOut() {
		o.Bell = new(w.prize.Point())
	}
	if w.avalanche > 0 {
		o.Avalanche = new(w.pursuer.Int())
	}
	if w.whiteout > 0 {
		o.Whiteout = new(w.pursuer.Int())
	}
	if w.rivalTicks > 0 {
		o.RivalIn = new(w.ticksUntilRival())
	}
	return o
}

// terrainOnly blanks the letters of things that move, or that are listed elsewhere.
func terrainOnly(letter rune) rune {
	if strings.ContainsRune("#i=c^v<>T", letter) {
		return letter
	}
	return '.'
}

func (w *world) observeThings() []seenThing {
	things := []seenThing{}
	add := func(kind string, area image.Rectangle, way int, on bool) {
		things = append(things, seenThing{kind, game.Point(area.Min), area.Dx(), area.Dy(), way, on})
	}
	deckAt := func(top game.Vec, width int) image.Rectangle {
		x, y := top.Pixel()
		return image.Rect(x-width/2, y, x+width/2, y)
	}
	for i, at := range w.flags {
		add("flag", deckAt(at, 0), 0, w.flag == i+1)
	}
	for i, s := range w.sails {
		add("sail", deckAt(game.Vec{X: w.sailsAt[i], Y: s.y}, s.width), 0, w.sailIsMoving(i))
	}
	for i := range w.balloons {
		if at, there := w.balloonAt(i); there {
			add("balloon", deckAt(at, w.rules.works.balloon.width), 0, w.aboard == deck{onBalloon, i})
		}
	}
	for _, g := range w.gates {
		g.area.Max.Y -= w.raised[side(g.way)].Int()
		add("gate", g.area, g.way, g.way == w.windDirection)
	}
	for _, d := range w.drifts {
		d.area.Min.Y = d.area.Max.Y - w.driftHeight(&d).Int()
		add("drift", d.area, d.way, d.way == w.windDirection)
	}
	for _, u := range w.updrafts {
		add("updraft", u.area, u.way, w.airRises[side(u.way)] > 0)
	}
	return things
}
