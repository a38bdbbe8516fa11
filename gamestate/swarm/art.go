package swarm

import (
	"maps"
	"sync"

	"upright/assets"
	"upright/gamestate/game"
	"upright/render"
)

var sprites = func() render.Sheet {
	sheet := render.MustParseSheet(assets.SwarmSprites)
	maps.Copy(sheet, render.MustParseSheet(assets.SwarmSeas))
	return sheet
}()

var (
	gold   = render.RGB(0xffe858)
	mint   = render.RGB(0xa0f858)
	ice    = render.RGB(0x80e0ff)
	coral  = render.RGB(0xff4860)
	steel  = render.RGB(0xd0dcf0)
	orchid = render.RGB(0xff9ce8)
	flame  = render.RGB(0xff8830)
	slate  = render.RGB(0x8c9cc8)

	playerColors = [...]render.Color{render.RGB(0x40d0ff), render.RGB(0xffa040)}
)

// looks is how each kind is seen and heard.
var looks = [kindCount]struct {
	color  render.Color
	death  game.Cue
	turns  bool     // to face where it is going
	hurt   game.Cue // when it survives a hit; a clank unless set
	eyeGap int      // from its middle to an eye, in the dark
}{
	minnow: {color: render.RGB(0x30e8c8), death: cuePop, turns: true, eyeGap: 2},
	dart:   {color: render.RGB(0xff9830), death: cuePop, turns: true, eyeGap: 2},
	jelly:  {color: orchid, death: cueSquish, eyeGap: 3},
	manta:  {color: render.RGB(0x9488ff), death: cueSquish, turns: true, eyeGap: 3},
	crab:   {color: coral, death: cueCrunch, eyeGap: 3},
	angler: {color: mint, death: cueCrunch, eyeGap: 4},
	kraken: {color: coral},

	puffer:    {color: gold, death: cuePop, hurt: cueSwell, eyeGap: 3},
	eel:       {color: ice, death: cueSquish, turns: true, eyeGap: 2},
	glassfish: {color: steel, death: cuePop, turns: true, eyeGap: 2},
	snail:     {color: slate, death: cueCrunch, eyeGap: 2},
}

var weaponLabels = [...]string{single: "", spread: "SPREAD", lance: "LANCE", seeker: "SEEKER", stream: "STREAM"}

const directions = 24

// gallery holds the sprites that are made from the drawn ones.
type gallery struct {
	turned    [kindCount][2][]*render.Canvas // by kind, frame and direction
	ships     [game.MaxPlayers][2]*render.Canvas
	spinning  [game.MaxPlayers][]*render.Canvas
	lives     [game.MaxPlayers]*render.Canvas
	hurt      [2]*render.Canvas // an angler that has been hit
	oldKraken [2]*render.Canvas

	ghosts                 [2][]*render.Canvas // of a glassfish, by frame and direction
	bombs                  [len(bombSpriteNames)][2]*render.Canvas
	spines                 [2][]*render.Canvas // by frame and direction
	farFishLeft, farTurtle [2]*render.Canvas
	arrowLeft              *render.Canvas
}

var art = sync.OnceValue(func() *gallery {
	g := &gallery{}
	for frame := range 2 {
		for k, look := range looks {
			if look.turns {
				g.turned[k][frame] = sprites[revision2.kinds[k].name][frame].Turns(directions)
			}
		}
		ship := sprites["ship"][frame]
		g.ships[0][frame], g.ships[1][frame] = ship, ship.Recolored(secondLivery)
		g.hurt[frame] = sprites["angler"][frame].Recolored(bruise)
		g.oldKraken[frame] = sprites["kraken"][frame].Recolored(aged)
		g.addSeaFrame(frame)
	}
	g.arrowLeft = sprites["tide-arrow"][0].Flipped()
	for player := range g.ships {
		g.spinning[player] = g.ships[player][0].Turns(directions)
	}
	g.lives = [...]*render.Canvas{sprites["life"][0], sprites["life"][0].Recolored(secondLivery)}
	return g
})

func (g *gallery) addSeaFrame(frame int) {
	edge := render.RGB(0x100418).WithAlpha(200)
	for _, turned := range g.turned[glassfish][frame] {
		g.ghosts[frame] = append(g.ghosts[frame], ghostOf(turned))
	}
	for look, name := range bombSpriteNames {
		g.bombs[look][frame] = sprites[name][frame].Outlined(edge)
	}
	for _, turned := range sprites["bomb-spine"][frame].Turns(spineDirections) {
		g.spines[frame] = append(g.spines[frame], turned.Outlined(edge))
	}
	g.farFishLeft[frame] = sprites["far-fish"][frame].Flipped()
	g.farTurtle[frame] = sprites["far-turtle"][frame].Doubled()
}

// secondLivery makes the blue paint orange.
func secondLivery(c render.Color) render.Color {
	if r, g, b, a := c.Channels(); int(b) > 2*int(r) {
		return render.RGBA(b, g/4*3, r, a)
	}
	return c
}

func bruise(c render.Color) render.Color {
	if r, g, b, a := c.Channels(); g > r {
		return render.RGBA(r, b, g, a)
	}
	return c
}

// aged makes the red skin the blue of deep water.
func aged(c render.Color) render.Color {
	if r, g, b, a := c.Channels(); b > g {
		return render.RGBA(g, b, r, a)
	}
	return c
}
