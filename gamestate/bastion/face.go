package bastion

import (
	"sync"

	"upright/assets"
	"upright/gamestate/game"
	"upright/render"
)

var face = &game.Face{
	Palette: game.Palette{
		Dark:      render.RGB(0x10241c),
		Body:      render.RGB(0x2c7048),
		Highlight: render.RGB(0xb82c38),
		Accent:    render.RGB(0xfcd050),
	},
	Theme:      "music/bastion-title.ogg",
	Marquee:    func() *render.Canvas { return faceSprite("marquee") },
	Logo:       func() *render.Canvas { return faceSprite("logo") },
	Illustrate: illustrate,
	PaintSide:  paintSide,
}

var faceSheet = sync.OnceValue(func() render.Sheet { return render.MustParseSheet(assets.BastionFace) })

func faceSprite(name string) *render.Canvas { return faceSheet()[name][0] }
