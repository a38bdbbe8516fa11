package invaders

import (
	"sync"

	"upright/gamestate/game"
	"upright/render"
)

var face = &game.Face{
	Palette: game.Palette{
		Dark:      render.RGB(0x060a1e),
		Body:      render.RGB(0x1e3474),
		Highlight: render.RGB(0x1c7438),
		Accent:    render.RGB(0xa8f060),
	},
	Theme:      "music/invaders-title.ogg",
	Marquee:    sync.OnceValue(paintMarquee),
	Logo:       sync.OnceValue(paintLogo),
	Illustrate: illustrate,
	PaintSide:  paintSide,
}
