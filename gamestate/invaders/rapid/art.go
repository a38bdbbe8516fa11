package rapid

import (
	"upright/assets"
	"upright/gamestate/game"
	"upright/render"
)

var sprites = render.MustParseSheet(assets.RapidSprites)

var (
	ink      = render.RGB(0x0c0818)
	gold     = render.RGB(0xf8d860)
	coral    = render.RGB(0xf85868)
	ember    = render.RGB(0xff6820)
	pearl    = render.RGB(0xdce0ec)
	gemColor = render.RGB(0x68d8f8)
	slate    = render.RGB(0x8c9cc8)

	playerColors = [game.MaxPlayers]render.Color{render.RGB(0x30e0b8), render.RGB(0xe070e8)}
)

// creature is how one row of the grid is seen and heard.
type creature struct {
	poses []*render.Canvas // with an outline, so 1 larger all round than the hit box
	color render.Color
	death game.Cue
}

// creatures are by row, from the bottom.
var creatures = [rows]creature{
	newCreature("toad", 0x68d040),
	newCreature("moth", 0xf89830),
	newCreature("drone", 0x40c0e8),
	newCreature("owl", 0xa078f0),
	newCreature("imp", 0xf04868),
}

// paints are the creatures of a painted grid, by colour: toads, moths and owls.
var paints = [paintCount]int{0, 1, 3}

// creature is an index into creatures, which goes by its paint or else its row.
func (g *grid) creature(n int) int {
	for color, painted := range g.painted {
		if painted>>n&1 == 1 {
			return paints[color]
		}
	}
	return n / columns
}

func newCreature(name string, color uint32) creature {
	return creature{poses: outlined(sprites[name]), color: render.RGB(color), death: game.Cue{Name: name, Priority: game.Routine}}
}

func outlined(frames []*render.Canvas) (made []*render.Canvas) {
	for _, frame := range frames {
		made = append(made, frame.Outlined(ink))
	}
	return made
}

// livery is the sprites that are in a player's colour.
type livery struct {
	cannon     []*render.Canvas
	life, shot *render.Canvas
}

var liveries = [game.MaxPlayers]livery{
	newLivery(func(c render.Color) render.Color { return c }),
	newLivery(tealToOrchid),
}

func newLivery(repaint func(render.Color) render.Color) livery {
	l := livery{life: sprites["life"][0].Recolored(repaint), shot: sprites["shot"][0].Recolored(repaint)}
	for _, frame := range outlined(sprites["cannon"]) {
		l.cannon = append(l.cannon, frame.Recolored(repaint))
	}
	return l
}

func tealToOrchid(c render.Color) render.Color {
	if r, g, b, a := c.Channels(); g > b {
		return render.RGBA(g, r+g/4, g, a)
	}
	return c
}

var (
	bombSprites = [len(bombNames)][]*render.Canvas{sprites["rolling"], sprites["plunger"], sprites["squiggly"]}
	gemSprites  = outlined(sprites["gem"])
	// smallFigures fit in the gap that an invader leaves.
	smallFigures render.Face = render.NewSheetFace(render.Sheet{"0123456789?": sprites["figures"]}, 2)
)
