package drift

import (
	"image"
	"sync"

	"upright/assets"
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

var faceSprites = sync.OnceValue(func() render.Sheet { return render.MustParseSheet(assets.DriftFace) })

// posterLayout says where things are on the title screen.
type posterLayout struct {
	lighthouse, tug, thief, planet, convoy image.Point
	horizon, climb                         int // the tug's climb is in degrees
}

var (
	widePoster = posterLayout{
		lighthouse: image.Pt(26, 118), tug: image.Pt(122, 134), thief: image.Pt(238, 120),
		planet: image.Pt(292, 20), convoy: image.Pt(72, 78), horizon: 158, climb: 8,
	}
	tallPoster = posterLayout{
		lighthouse: image.Pt(32, 154), tug: image.Pt(88, 218), thief: image.Pt(154, 140),
		planet: image.Pt(96, 84), convoy: image.Pt(68, 142), horizon: 222, climb: 14,
	}
)

// poster is the parts of the title screen, painted once.
type poster struct {
	at                        posterLayout
	backdrop                  *render.Canvas
	lighthouse, tug           paint.Cutout
	thief, wing, farWing      paint.Cutout
	farRocks, nearRocks       [3]paint.Cutout
	glare, handLight, exhaust *render.Canvas
}

const lighthousePercent = 76

var posterFor = paint.PerScreen(newPoster)

func newPoster(w, h int) *poster {
	at := widePoster
	if h > w {
		at = tallPoster
	}
	p := &poster{at: at, backdrop: render.NewCanvas(w, h)}
	paintDusk(p.backdrop, at.thief.X-14, at.thief.Y-8, at.horizon)
	paint.Cut(paintRingedPlanet, 46, paint.Pen{Percent: 55, Degrees: -18}).Veiled(duskRamp.Color(3), 110).Draw(p.backdrop, at.planet.X, at.planet.Y)
	p.lighthouse = paint.Cut(lighthouse(true), 126, paint.Pen{Percent: lighthousePercent}).Veiled(duskRamp.Color(3), 46)
	p.tug = paint.Cut(paintTugboat, 68, paint.Pen{Degrees: -at.climb})
	p.thief = paint.Cut(paintThief, 92, paint.Pen{})
	p.wing = paint.Cut(paintPinion, 90, paint.Pen{Degrees: 24, Percent: 88})
	p.farWing = paint.Cut(paintPinion, 90, paint.Pen{Degrees: -4, Percent: 80}).Veiled(duskRamp.Color(1), 130)
	for i := range p.farRocks {
		p.farRocks[i] = paint.Cut(paintBoulder, 24, paint.Pen{Percent: 16 + 8*i, Degrees: 110 * i}).Veiled(duskRamp.Color(4), 160)
		p.nearRocks[i] = paint.Cut(paintBoulder, 24, paint.Pen{Percent: 50 + 35*i, Degrees: 130 * i})
	}
	p.glare = paint.Halo(20, lampRamp.Color(4).WithAlpha(220))
	p.handLight = paint.Halo(11, lampRamp.Color(3).WithAlpha(170))
	p.exhaust = paint.Halo(24, glassRamp.Color(4).WithAlpha(120))
	return p
}

func illustrate(c *render.Canvas, tick int, calm bool) {
	p := posterFor(c)
	at := p.at
	copy(c.Pix, p.backdrop.Pix)
	for i := range 3 {
		c.Put(faceSprites()["freighter"][0], at.convoy.X+21*i, at.convoy.Y+i%2*7+paint.Swing(tick+90*i, 400, 1))
	}
	random := game.Rand(9)
	for i := range 7 {
		x := paint.Wrap(random.Below(c.W)-tick*(1+i%3)/12, c.W+20) - 10
		p.farRocks[i%3].Draw(c, x, random.Between(at.horizon-60, at.horizon+14))
	}
	lamp := at.thief.Add(image.Pt(0, paint.Swing(tick-20, wingbeatTicks, 3)))
	drawBeams(c, lamp, tick)

	p.lighthouse.Draw(c, at.lighthouse.X, at.lighthouse.Y)
	x, y := at.lighthouse.X+6, at.lighthouse.Y+galleryY*lighthousePercent/100-14
	c.Put(p.handLight, x+11, y+6)
	c.Blit(faceSprites()["oda"][paint.Pose(tick, 70, 2)], x, y)

	drawWing(c, p.farWing, lamp.X+10, lamp.Y-20, tick+6)
	p.thief.Draw(c, lamp.X, lamp.Y)
	drawWing(c, p.wing, lamp.X+16, lamp.Y-7, tick)
	c.Put(p.glare, lamp.X-3, lamp.Y+1)
	paint.Sparkle(c, lamp.X-3, lamp.Y+1, 22+paint.Swing(tick, 200, 4), render.White)

	p.drawTug(c, tick, calm)
	paint.Specks{Count: 24, DX: -14, DY: -2, Sway: 3, Bottom: c.H}.Draw(c, lampRamp.Color(3), tick)
	for i := range 5 {
		x := paint.Wrap(83*i-tick*(2+i%3)/8, c.W+70) - 35
		p.nearRocks[i%3].Draw(c, x, at.horizon+28+i%3*20+paint.Swing(tick+100*i, 500, 3))
	}
}

const wingbeatTicks = 110

// beamColor is redder than the lamp, because yellow over the blue sky turns grey.
const beamColor = 0xffa860

// drawWing bends a wing, so that its tip follows its shoulder late.
func drawWing(c *render.Canvas, wing paint.Cutout, x, y, tick int) {
	paint.BlitColumns(c, wing.Picture, x+wing.X, y+wing.Y, func(column int) int {
		out := max(column+wing.X, 0)
		return game.Wave(tick-out/4, wingbeatTicks, game.Px(out).Part(1, 6)).Int()
	})
}

// drawBeams paints the two beams of the stolen lamp, which is still turning.
func drawBeams(c *render.Canvas, lamp image.Point, tick int) {
	const ticksPerTurn, reach = 1500, 420
	end := func(phase int) (x, y int) {
		return lamp.X + paint.Swing(phase+ticksPerTurn/4, ticksPerTurn, reach), lamp.Y + paint.Swing(phase, ticksPerTurn, reach)
	}
	for beam := range 2 {
		phase := tick + 800 + beam*ticksPerTurn/2
		for _, spread := range [...]int{34, 18} {
			x0, y0 := end(phase - spread)
			x1, y1 := end(phase + spread)
			c.Polygon(render.RGB(beamColor).WithAlpha(34), lamp.X, lamp.Y, x0, y0, x1, y1)
		}
	}
}

// drawTug paints the tug, its crew and its flame, which is steady when calm.
func (p *poster) drawTug(c *render.Canvas, tick int, calm bool) {
	x, y := p.at.tug.X+paint.Swing(tick, 380, 3), p.at.tug.Y+paint.Swing(tick, 190, 2)
	pen := paint.Pen{X: x, Y: y, Degrees: -p.at.climb}
	length := 40
	if !calm {
		length += paint.Swing(tick, 9, 3) + paint.Swing(tick, 23, 2)
	}
	drawFlame(c, pen, length)
	nozzle := pen.Joint(nozzleX-8, nozzleY, 0)
	c.Put(p.exhaust, nozzle.X, nozzle.Y)
	p.tug.Draw(c, x, y)
	for i, member := range tugCrew {
		if paint.Wrap(tick+100, 230+70*i) < 8 {
			left, top := member.corner(pen)
			c.Blit(faceSprites()[member.blink][0], left, top+member.eyesY)
		}
	}
}
