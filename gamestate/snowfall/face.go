package snowfall

import (
	"sync"

	"upright/assets"
	"upright/gamestate/game"
	"upright/render"
)

var faceDark = render.RGB(0x0c1430)

var face = &game.Face{
	Palette: game.Palette{
		Dark:      faceDark,
		Body:      render.RGB(0x2c5c9c),
		Highlight: render.RGB(0x1878a8),
		Accent:    render.RGB(0xffe060),
	},
	Theme:      "music/snowfall-title.ogg",
	Marquee:    func() *render.Canvas { return faceSprite("marquee") },
	Logo:       func() *render.Canvas { return faceSprite("logo") },
	Illustrate: illustrate,
	PaintSide:  paintSide,
}

var faceSheet = sync.OnceValue(func() render.Sheet { return render.MustParseSheet(assets.SnowfallFace) })

func faceSprite(name string) *render.Canvas { return faceSheet()[name][0] }
