package drift

import (
	"sync"

	"upright/gamestate/game"
	"upright/render"
)

var face = &game.Face{
	Palette: game.Palette{
		Dark:      render.RGB(0x120e1c),
		Body:      render.RGB(0x7c3820),
		Highlight: render.RGB(0x24609c),
		Accent:    render.RGB(0xffc048),
	},
	Theme:      "music/drift-title.ogg",
	Marquee:    sync.OnceValue(paintMarquee),
	Logo:       sync.OnceValue(paintLogo),
	Illustrate: illustrate,
	PaintSide:  paintSide,
}
