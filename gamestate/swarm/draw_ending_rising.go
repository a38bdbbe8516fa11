package swarm

import (
	"image"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
	"upright/render/cache"
)

// How far the water and the nearer cliffs scroll, in pixels, from the vents to the shallows.
const endingWaterTravel, endingCliffTravel = 520, 800

// endingWaterRamp runs from the floor of the vents to the surface.
var endingWaterRamp = paint.Ramp{
	0xc04c18, 0x802818, 0x501420, 0x2c0c24, 0x100824, 0x080a28, 0x101444, 0x241c60,
	0x382878, 0x2c4088, 0x185890, 0x10748c, 0x1c9498, 0x40bca8, 0x88e4c4, 0xe0fce0,
}

// endingBanks has the rock of each sea, and what grows on it, from the surface down.
var endingBanks = [...]struct {
	rock   paint.Ramp
	growth paint.Drawing
}{
	{paint.Ramp{0x082830, 0x145058, 0x38807c, 0x80b494, 0xd8e0a8}, endingPaintKelp},
	{paint.Ramp{0x100c30, 0x281c54, 0x483078, 0x784c98, 0xb078b8}, endingPaintCoral},
	{paint.Ramp{0x020410, 0x080c24, 0x121c40, 0x20345c, 0x385880}, endingPaintLamps},
	{paint.Ramp{0x0c0408, 0x240c14, 0x44181c, 0x782c20, 0xc05828}, endingPaintChimney},
}

// endingAscent holds the parts of the second picture, in which the ship rises through the four seas.
type endingAscent struct {
	water               *render.Canvas
	cliffs              *render.Layer
	ship                endingShip
	manta, jelly        paint.Cutout
	angler, crab, young paint.Cutout
	lure                *render.Canvas
}

var endingAscentArt = cache.Value(func() *endingAscent {
	return &endingAscent{
		water:  endingPaintWater(),
		cliffs: render.NewLayer(endingPaintCliffs()),
		ship:   endingNewShip(100, 0),
		manta:  paint.Cut(paintManta, 54, paint.Pen{Percent: 62}),
		young:  paint.Cut(paintManta, 54, paint.Pen{Percent: 40}),
		jelly:  paint.Cut(endingPaintJelly, 50, paint.Pen{Percent: 62}),
		angler: paint.Cut(endingPaintAngler, 50, paint.Pen{Percent: 60}),
		crab:   paint.Cut(paintCrab, 36, paint.Pen{Percent: 75}),
		lure:   paint.Halo(18, goldRamp.Color(4).WithAlpha(170)),
	}
})

func endingPaintWater() *render.Canvas {
	water := render.NewCanvas(width, height+endingWaterTravel)
	endingWaterRamp.Wash(water, func(x, y int) int {
		level := 250 - 250*y/water.H + (paint.Mottle(2, 4*x, 7*y)-128)/14
		if y < 300 {
			level += endingShafts(x, y) * (300 - y) / 1700
		}
		return level
	})
	// Far cliffs are only a shade darker than the water.
	for y := 60; y < water.H; y++ {
		for side := range 2 {
			for layer := range 2 {
				reach := min(y-60, 26+16*layer+paint.Noise(side+2*layer, y, 46)/9+paint.Noise(7+side, y, 7)/50)
				water.Fill(render.Rect(side*(width-reach), y, reach, 1), endingInk.WithAlpha(40))
			}
		}
	}
	return water
}

func endingPaintCliffs() *render.Canvas {
	f := paint.NewFigure(width, height+endingCliffTravel)
	f.Sun.X = 0
	random := game.Rand(21)
	for i, y := 0, 150; y < height+endingCliffTravel+20; i, y = i+1, y+22 {
		for side := range 2 {
			bank := endingBanks[min((y+random.Below(50)-65)*len(endingBanks)/(height+endingCliffTravel), len(endingBanks)-1)]
			in, ledge := random.Between(-10, 0), (i+side)%3 == 0
			if ledge {
				in += 20
				endingPaintRock(f, endingAtSide(side, -6, y, 120), bank.rock, 70)
				bank.growth(f, endingAtSide(side, in+8, y-10, random.Between(85, 120)))
			}
			endingPaintRock(f, endingAtSide(side, in, y, random.Between(95, 120)), bank.rock, 125)
		}
	}
	return f.Canvas()
}

func endingPaintKelp(f *paint.Figure, p paint.Pen) {
	f.Solid(p.Stroke("M0 4 C-10 -14 8 -30 -2 -58 M5 4 C16 -10 6 -22 16 -40 M-5 4 Q-6 -14 -16 -30", 7, 1), anglerRamp)
}

func endingPaintCoral(f *paint.Figure, p paint.Pen) {
	fan := p.Joint(-10, 0, -14).Symmetric("M0 -31 Q7 -34 10 -27 Q18 -26 16 -16 Q18 -8 2 0 L0 6")
	f.Plate(fan, goldRamp, 140)
	f.Shade(p.Joint(-10, 0, -14).Line("M0 2 L0 -29 M0 0 L-9 -24 M0 0 L9 -24 M0 0 L-14 -14 M0 0 L14 -14").Within(fan), -60)
	f.Solid(p.Joint(5, 0, 10).Stroke("M0 4 Q-2 -14 3 -28 M0 -6 Q-12 -10 -11 -20 M0 -10 Q11 -10 12 -21 M0 -16 Q-6 -19 -5 -27", 5, 4), jellyRamp)
}

func endingPaintLamps(f *paint.Figure, p paint.Pen) {
	for _, stalk := range [...][2]int{{-20, 80}, {26, 70}, {4, 115}} {
		lamp := p.Joint(stalk[0]/5, 2, stalk[0]).Scaled(stalk[1])
		f.Solid(lamp.Stroke("M0 2 Q-4 -14 2 -26", 4, 2), azureRamp[:3])
		f.Flat(lamp.Disc(2, -28, 4), azureRamp[3])
		f.Flat(lamp.Disc(2, -28, 2), 0xffffff)
	}
}

func endingPaintChimney(f *paint.Figure, p paint.Pen) {
	f.Round(p.Stroke("M0 -30 C-6 -40 6 -44 1 -58", 8, 1), goldRamp[1:])
	chimney := p.Path("M-10 6 L-7 -10 L-8 -14 L-5 -22 L-6 -31 L6 -31 L5 -20 L8 -12 L7 -8 L11 6")
	f.Solid(chimney, shadowRamp)
	f.Flat(p.Line("M-1 -30 L1 -22 L-2 -15 L2 -7 L1 0 M-2 -15 L-5 -9"), goldRamp[2])
	f.Flat(p.Oval(0, -31, 5, 2), goldRamp[4])
}

// endingPaintJelly paints a jelly with a smile in place of its scowl.
func endingPaintJelly(f *paint.Figure, p paint.Pen) {
	paintJelly(f, p)
	f.Fill(p.Oval(0, -6, 14, 7), jellyRamp, 160)
	f.Flat(p.Stroke("M-10 -6 Q-7 -13 -3 -6 M10 -6 Q7 -13 3 -6", 2, 2), jellyRamp[0])
	f.Flat(p.Line("M-2 -3 Q0 -1 2 -3"), jellyRamp[0])
}

// endingPaintAngler paints an angler with its eye shut in content.
func endingPaintAngler(f *paint.Figure, p paint.Pen) {
	paintAngler(f, p)
	f.Fill(p.Path("M1 -18 L17 -13 Q14 -6 8 -6 Q0 -7 1 -18").Grown(1), anglerRamp, 190)
	f.Flat(p.Stroke("M3 -10 Q9 -20 15 -10", 3, 3), anglerRamp[0])
}

func (w *world) drawEndingRising(c *render.Canvas, age int, calm bool) {
	scene := endingAscentArt()
	ticks := w.rules.ending.pictureTicks + endingFadeTicks
	// The climb gathers speed, so that the vents are still in sight when the picture has faded in.
	const launchTicks = 3 * second / 2
	climbed := age - launchTicks/2
	if age < launchTicks {
		climbed = age * age / (2 * launchTicks)
	}
	whole := ticks - launchTicks/2
	left := max(whole-climbed, 0)
	copy(c.Pix, scene.water.Pix[width*(endingWaterTravel*left/whole):])
	paint.Specks{Count: 40, DY: 56, Bottom: height, Streak: 2}.Draw(c, seaRamp.Color(8).WithAlpha(130), climbed)
	scroll := endingCliffTravel * left / whole
	c.BlitLayer(scene.cliffs, 0, -scroll)
	scene.crab.Draw(c, 22+paint.Swing(age, 80, 2), 906-scroll)

	pilots, count := w.endingPilots()
	fish := 44
	if w.isLastStage() {
		fish = 66
	}
	endingDrawShoals(c, fish, 30+12*count, age)
	scene.drawEscort(c, age)
	for i, player := range pilots[:count] {
		x := width/2 + 24*(2*i+1-count) + paint.Swing(age+50*i, 260, 3)
		y := 156 + 12*i - endingEase(age, ticks, 50)
		endingDrawWake(c, x, y+46, age+20*i)
		scene.ship.draw(c, player, x, y, age, calm)
	}
}

// drawEscort paints the large creatures, which the ship overtakes one after another.
func (a *endingAscent) drawEscort(c *render.Canvas, age int) {
	y := 2*age - 170
	drawSwimming(c, a.angler, 44, y, 2*age, 8)
	c.Put(a.lure, 44+anglerLureX*60/100, y+anglerLureY*60/100)
	for i, at := range [...]image.Point{{180, -110}, {150, -150}} {
		paint.BlitRows(c, a.jelly.Picture, at.X+a.jelly.X, at.Y+5*age/4+a.jelly.Y, func(row int) int {
			return paint.Swing(age+40*i-6*row, 90, game.Clamp((row+a.jelly.Y)/6, 0, 2))
		})
	}
	drawSwimming(c, a.manta, width/2+paint.Swing(age, 300, 8), 330-endingSettle(age-2*second, 2*second, 120), 4*age, 4)
	drawSwimming(c, a.young, width/2+paint.Swing(age+40, 300, 14), endingSettle(age-2*second, 3*second, 74)-34, 4*age, 2)
}

// endingDrawShoals paints a ribbon of fish on each side, so far out from the middle.
// Each fish heads the way that it swims.
func endingDrawShoals(c *render.Canvas, count, out, age int) {
	const wavelength, margin = 230, 12
	shoals := &endingShared().shoals
	random := game.Rand(6)
	for i := range count {
		side := i % 2
		y := paint.Wrap(i*(height+2*margin)/count+random.Below(6)-age/2, height+2*margin) - margin
		along := y - 2*age
		x := width/2 + (2*side-1)*(out+i/2%3*11+paint.Swing(along, wavelength, 10))
		turn := (1 - 2*side) * paint.Swing(along+wavelength/4, wavelength, 3) / 2
		c.Put(shoals[side][(age/7+i)%2][paint.Wrap(turn, directions)], x, y)
	}
}

func endingDrawWake(c *render.Canvas, x, y, age int) {
	const length = 90
	for i := range 12 {
		down := (2*age + 37*i) % length
		color := seaRamp.Color(8).WithAlpha(uint8(200 - 200*down/length))
		c.Ring(x+paint.Swing(down+29*i, 70, 4+down/8), y+down, 1+i%3*down/60, color)
	}
}
