package snowfall

import (
	"upright/assets"
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
	"upright/render/cache"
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
	Marquee:    paint.Excerpt(assets.SnowfallFace, "marquee"),
	Logo:       paint.Excerpt(assets.SnowfallFace, "logo"),
	Illustrate: illustrate,
	PaintSide:  paintSide,
}

var faceSheet = cache.Value(func() render.Sheet { return render.MustParseSheet(assets.Copy(assets.SnowfallFace)) })

func faceSprite(name string) *render.Canvas { return faceSheet()[name][0] }
