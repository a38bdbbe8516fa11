package bastion

import (
	"upright/assets"
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
	"upright/render/cache"
)

var face = &game.Face{
	Palette: game.Palette{
		Dark:      render.RGB(0x10241c),
		Body:      render.RGB(0x2c7048),
		Highlight: render.RGB(0xb82c38),
		Accent:    render.RGB(0xfcd050),
	},
	Theme:      "music/bastion-title.ogg",
	Marquee:    paint.Excerpt(assets.BastionFace, "marquee"),
	Logo:       paint.Excerpt(assets.BastionFace, "logo"),
	Illustrate: illustrate,
	PaintSide:  paintSide,
}

var faceSheet = cache.Value(func() render.Sheet { return render.MustParseSheet(assets.Copy(assets.BastionFace)) })

func faceSprite(name string) *render.Canvas { return faceSheet()[name][0] }
