package swarm

import (
	"sync"

	"upright/assets"
	"upright/gamestate/game"
	"upright/render"
)

var sprites = render.MustParseSheet(assets.SwarmSprites)

var (
	gold   = render.RGB(0xffe858)
	mint   = render.RGB(0xa0f858)
	ice    = render.RGB(0x80e0ff)
	coral  = render.RGB(0xff4860)
	steel  = render.RGB(0xd0dcf0)
	orchid = render.RGB(0xff9ce8)
	slate  = render.RGB(0x8c9cc8)

	playerColors = [...]render.Color{render.RGB(0x40d0ff), render.RGB(0xffa040)}
)

// looks is how each kind is seen and heard.
var looks = [kindCount]struct {
	color render.Color
	death game.Cue
	turns bool     // to face where it is going
	hurt  game.Cue // when it survives a hit; a clank unless set
}{
	minnow: {color: render.RGB(0x30e8c8), death: cuePop, turns: true},
	dart:   {color: render.RGB(0xff9830), death: cuePop, turns: true},
	jelly:  {color: orchid, death: cueSquish},
	manta:  {color: render.RGB(0x9488ff), death: cueSquish, turns: true},
	crab:   {color: coral, death: cueCrunch},
	angler: {color: mint, death: cueCrunch},
	kraken: {color: coral},

	puffer:    {color: gold, death: cuePop, hurt: cueSwell},
	eel:       {color: ice, death: cueSquish},
	glassfish: {color: steel, death: cuePop},
	snail:     {color: slate, death: cueCrunch},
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
}

var art = sync.OnceValue(func() *gallery {
	g := &gallery{}
	for frame := range 2 {
		for k, look := range looks {
			if look.turns {
				g.turned[k][frame] = sprites[revision1.kinds[k].name][frame].Turns(directions)
			}
		}
		ship := sprites["ship"][frame]
		g.ships[0][frame], g.ships[1][frame] = ship, ship.Recolored(secondLivery)
		g.hurt[frame] = sprites["angler"][frame].Recolored(bruise)
		g.oldKraken[frame] = sprites["kraken"][frame].Recolored(aged)
	}
	for player := range g.ships {
		g.spinning[player] = g.ships[player][0].Turns(directions)
	}
	g.lives = [...]*render.Canvas{sprites["life"][0], sprites["life"][0].Recolored(secondLivery)}
	return g
})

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
