package swarm

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

var (
	endingCragRamp = paint.Ramp{0x180c30, 0x301c4c, 0x502c60, 0x884870, 0xd87c78}
	endingTurfRamp = paint.Ramp{0x101430, 0x1c2c48, 0x28485c, 0x4c7060, 0xa8a860}
	endingWallRamp = paint.Ramp{0x201438, 0x604878, 0xa87c98, 0xf0b8a8, 0xffe8c8}
)

// endingLampColor is that of every window, and stays bright at night.
const endingLampColor = 0xffe870

// Where the lighthouse's lamp is, from the island's origin.
const endingLampX, endingLampY = -34, -74

// endingPaintIsland paints home: a lighthouse on a crag, and a town on a hill. Its origin is on the waterline.
func endingPaintIsland(f *paint.Figure, p paint.Pen) {
	f.Sun.X, f.Sun.Y = -200, -90
	hill := p.Path("M-24 0 Q-10 -30 12 -44 Q32 -62 52 -50 Q74 -38 92 0")
	f.Solid(hill, endingTurfRamp)
	f.Texture(hill, func(x, y int) int { return (paint.Mottle(5, 50*x, 80*y) - 128) / 3 })
	for _, tree := range [...][2]int{{8, -42}, {14, -46}, {50, -50}, {57, -45}, {68, -34}, {-6, -28}} {
		f.Solid(p.Joint(tree[0], tree[1], 0).Symmetric("M0 -13 Q4 -5 3 1 L0 2"), endingTurfRamp[:4])
	}
	for i, house := range [...][3]int{
		{32, -47, 19}, {21, -37, 8}, {44, -35, 9}, {6, -25, 8}, {31, -24, 10}, {57, -23, 8}, {18, -15, 9},
		{45, -13, 8}, {-9, -6, 11}, {69, -7, 9}, {6, -4, 8}, {31, -4, 9}, {55, -3, 7},
	} {
		endingPaintHouse(f, p.Joint(house[0], house[1], 0), house[2], i)
	}
	f.Plate(p.Box(-24, -3, 112, 3), endingCragRamp, 140)

	tower := p.Joint(endingLampX, -30, 0)
	shaft := tower.Symmetric("M0 -38 L4 -38 L7 2 L0 2")
	f.Solid(shaft, endingWallRamp)
	f.Shade(shaft, 40)
	f.Dye(tower.Box(-8, -31, 16, 7).Plus(tower.Box(-8, -16, 16, 7)).Within(shaft), krakenRamp)
	f.Flat(tower.Box(-1, -6, 3, 6), endingCragRamp[0])
	f.Plate(tower.Box(-4, -48, 8, 9), paint.Ramp{endingCragRamp[0], endingLampColor}, 512)
	f.Plate(tower.Box(-6, -40, 12, 2), endingCragRamp, 150)
	f.Plate(tower.Symmetric("M0 -55 L6 -48 L0 -48"), krakenRamp, 130)
	crag := p.Path("M-62 0 L-56 -9 L-51 -11 L-48 -24 L-43 -30 L-26 -30 L-21 -21 L-20 -10 L-14 0")
	f.Plate(crag, endingCragRamp, 110)
	f.Shade(p.Path("M-51 -11 L-48 -24 L-43 -30 L-38 -28 L-42 -19 L-44 -11"), 95)
	f.Shade(p.Path("M-30 -28 L-26 -30 L-21 -21 L-20 -10 L-14 0 L-32 0 L-28 -12"), -50)
	f.Shade(p.Line("M-36 -24 L-34 -17 L-37 -12 M-34 -17 L-30 -15"), -60)
	f.Solid(p.Path("M-46 -27 Q-44 -32 -36 -31 L-25 -31 L-23 -26 L-30 -27 L-34 -25 L-40 -28"), endingTurfRamp)
	for _, boulder := range [...][3]int{{-40, -7, 36}, {-53, -5, 40}, {-29, -4, 32}} {
		endingPaintRock(f, p.Joint(boulder[0], boulder[1], 0).Scaled(boulder[2]), endingCragRamp, 140)
	}
	f.Plate(p.Path("M-76 1 L-72 -6 L-68 -4 L-65 1"), endingCragRamp, 130)
}

// endingPaintHouse paints a house that stands on its origin. Its number picks its roof.
func endingPaintHouse(f *paint.Figure, p paint.Pen, tall, number int) {
	f.Plate(p.Box(-6, -tall, 12, tall), endingWallRamp, 190)
	f.Shade(p.Box(2, -tall, 4, tall), -70)
	for y := 3 - tall; y < -2; y += 5 {
		f.Flat(p.Box(-4, y, 2, 3).Plus(p.Box(3, y, 2, 3)), endingLampColor)
	}
	eaves := p.Joint(0, -tall, 0)
	switch {
	case number == 0:
		f.Solid(eaves.Symmetric("M0 -15 Q1 -8 5 -6 Q8 -3 7 0 L0 0"), azureRamp)
	case number%3 == 0:
		f.Plate(eaves.Path("M-8 1 L-1 -6 L8 1"), azureRamp, 90)
	default:
		f.Plate(eaves.Path("M-8 1 L-5 -4 L5 -4 L8 1"), krakenRamp, 150)
	}
}

// endingDrawBeam paints the lighthouse's beam, which turns slowly.
func endingDrawBeam(c *render.Canvas, x, y, tick int) {
	reach := paint.Swing(tick, 8*second, 130)
	length, side := game.Abs(reach), game.Clamp(reach, -1, 1)
	for out := range length {
		half := 2 + 12*out/length
		color := goldRamp.Color(5).WithAlpha(uint8(70 - 70*out/length))
		c.Fill(render.Rect(x+side*out, y-half, 1, 2*half), color)
		c.Fill(render.Rect(x+side*out, y-half/2, 1, half/2*2), color)
	}
	c.Glow(x, y, 13, endingCream.WithAlpha(220))
}
