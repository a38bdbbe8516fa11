package props

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// iceCracks are added one for each blow.
var iceCracks = [...]string{
	"M22 -46 L12 -28 L20 -16 L4 -2 M12 -28 L-4 -26",
	"M-48 16 L-28 10 L-18 20 L4 -2 M-28 10 L-24 -8",
	"M4 -2 L16 14 L10 28 L20 46 M16 14 L34 10 L48 18 M4 -2 L-14 -18 L-20 -44",
}

var iceFrames = strip(len(iceCracks)+1, paintIceBlock)

// IceBlock paints clear ice of radius 13 over a frozen load, with 0 to 3 cracks.
func IceBlock(c *render.Canvas, x, y, cracks int) {
	iceFrames(game.Clamp(cracks, 0, len(iceCracks))).put(c, x, y)
}

func paintIceBlock(cracks int) *render.Canvas {
	const reach = 15
	picture := render.NewCanvas(2*reach+1, 2*reach+1)
	p := paint.Pen{X: reach, Y: reach, Percent: 25}
	block := p.Path("M-28 -48 L28 -48 L48 -28 L48 28 L28 48 L-28 48 L-48 28 L-48 -28")
	face := p.Path("M-24 -36 L24 -36 L36 -24 L36 24 L24 36 L-24 36 L-36 24 L-36 -24")
	sunny := p.Path("M-60 -60 L60 -60 L-60 60")
	glaze(picture, block, paint.Faded(frostRamp.Color(1), 170))
	glaze(picture, block.Within(sunny), paint.Faded(frostRamp.Color(3), 150))
	glaze(picture, face, paint.Faded(frostRamp.Color(2), 80))
	glaze(picture, block.Edge(1, 0).Plus(block.Edge(0, 1)), paint.Faded(frostRamp.Color(2), 200))
	glaze(picture, face.Edge(-1, 0).Plus(face.Edge(0, -1)), paint.Faded(frostRamp.Color(4), 180))
	glint := p.Stroke("M-28 -6 L-6 -28", 8, 8).Plus(p.Line("M-28 8 L8 -28"))
	glaze(picture, glint, paint.Faded(frostRamp.Color(4), 100))
	for _, crack := range iceCracks[:cracks] {
		line := p.Line(crack)
		glaze(picture, line.Moved(1, 1).Within(block), paint.Faded(frostRamp.Color(0), 140))
		glaze(picture, line.Within(block), paint.Faded(frostRamp.Color(4), 235))
	}
	return picture
}
