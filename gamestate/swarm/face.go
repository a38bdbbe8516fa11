package swarm

import (
	"sync"

	"upright/gamestate/game"
	"upright/render"
)

var face = &game.Face{
	Palette: game.Palette{
		Dark:      render.RGB(0x03141f),
		Body:      render.RGB(0x0c5868),
		Highlight: render.RGB(0xc03c30),
		Accent:    render.RGB(0x58f0d0),
	},
	Theme:      "music/swarm-title.ogg",
	Marquee:    sync.OnceValue(paintMarquee),
	Logo:       sync.OnceValue(paintLogo),
	Illustrate: illustrate,
	PaintSide:  paintSide,
}
