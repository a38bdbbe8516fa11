package scenery

import (
	"image"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// layerWidth is how far the land goes before it repeats.
const layerWidth = 640

var (
	alpRamp     = paint.Ramp{0x5c64a4, 0x7078b4, 0x8c8cc0, 0x8c94d0, 0xb4b4e0, 0xecdcec}
	firRamp     = paint.Ramp{0x2c4870, 0x3c6480, 0x7088b8, 0x9cb0d4}
	nearFirRamp = paint.Ramp{0x243860, 0x2c506c, 0x50689c, 0x748cb8}
	driftRamp   = paint.Ramp{0x6470ac, 0x7884bc, 0x909ccc, 0xacb0d8, 0xccc8e4}
	cottageRamp = paint.Ramp{0x503c60, 0x886070, 0xacb0d8, 0xdcd8ec}

	fellRamp  = paint.Ramp{0x6878c0, 0x8490cc, 0xacacd4, 0xdcccc8, 0xffe8bc}
	stoneRamp = paint.Ramp{0x504c6c, 0x7c6c7c, 0xc8b4a8, 0xe8d8c0}
	lakeRamp  = paint.Ramp{0x4868a8, 0x5890cc, 0x70b0e0, 0xa8d8ec, 0xf0f0e0}

	pillarRamp = paint.Ramp{0x542c60, 0x703860, 0x944860, 0xb86060, 0xe09078}
	billowRamp = paint.Ramp{0x885898, 0xa0649c, 0xc078a0, 0xe094a0, 0xf4b4a4}

	fangRamp    = paint.Ramp{0x0c1028, 0x141c3c, 0x202c54, 0x24386c, 0x34548c, 0x5078ac}
	glacierRamp = paint.Ramp{0x101c44, 0x142c58, 0x1c4070, 0x245888, 0x38749c}
)

func wisps(count int, ramp paint.Ramp) layer {
	c := render.NewCanvas(layerWidth, 150)
	random := game.Rand(count)
	for i := range count {
		x, y, long := i*layerWidth/count, 20+i*53%120, random.Between(50, 110)
		paintWisp(c, x, y, long, ramp)
		paintWisp(c, x+long/2, y+5, long*2/3, ramp)
	}
	return layer{picture: keep(c), top: -44}
}

// paintRange paints a row of peaks like one, which stand up to drop rows lower, and returns their summits.
func paintRange(c *render.Canvas, like peak, count, drop int) (summits []image.Point) {
	random := game.Rand(count + like.spread)
	for _, lowest := range [...]bool{false, true} {
		for i := range count {
			if (i%2 == 1) != lowest {
				continue
			}
			p := like
			lower := random.Below(drop/2) + i%2*drop/2
			p.x += i*c.W/count + random.Below(c.W/count/2)
			p.y += lower
			p.tall -= lower
			p.snowline -= lower / 2
			p.paint(c)
			summits = append(summits, image.Pt(p.x, p.y))
		}
	}
	return summits
}

func hearthVista() *vista {
	far := render.NewCanvas(layerWidth, 96)
	paintRange(far, peak{tall: 96, spread: 135, snowline: 40, colors: alpRamp}, 8, 44)
	mist(far, 54, 92, render.RGB(0x9898cc))

	middle := render.NewCanvas(layerWidth, 90)
	ridge := rolling(layerWidth, 24, 9, 3, 40)
	paintBank(middle, ridge, 90, driftRamp[:3])
	paintWood(middle, ridge, 10, 40, firRamp[1:3])
	paintWood(middle, func(x int) int { return ridge(x) + 9 }, 12, 90, firRamp)
	meadow := rolling(layerWidth, 48, 8, 2, 300)
	paintBank(middle, meadow, 90, driftRamp)
	paintWood(middle, meadow, 16, 150, firRamp)
	var smoke []mover
	for i, x := range [...]int{60, 92, 118, 280, 310, 470, 502, 560} {
		chimney := paintCottage(middle, x, meadow(x)+5+i%3*3, 75+i%3*12, cottageRamp)
		smoke = append(smoke, mover{drawSmoke, chimney, 0xe8e4f4})
	}
	mist(middle, 74, middle.H-1, driftRamp.Color(0))

	near := render.NewCanvas(layerWidth, 90)
	bank := rolling(layerWidth, 58, 8, 3, 170)
	paintWood(near, bank, 42, 135, nearFirRamp)
	paintBank(near, bank, 90, paint.Ramp{0x44548c, 0x506098, 0x6070a8, 0x7484b8})
	paintWood(near, func(x int) int { return bank(x) + 18 }, 30, 120, nearFirRamp)

	return &vista{
		sky:     keepSky(sky{horizon: 190, sun: image.Pt(130, 118), radius: 11}),
		sunrise: 6,
		layers: [...]layer{
			wisps(7, paint.Ramp{0xb8a8d8, 0xdcc4e0, 0xfce8ec}),
			{keep(far), 66, nil}, {keep(middle), 122, smoke}, {keep(near), 150, nil},
		},
	}
}

func millVista() *vista {
	far := render.NewCanvas(layerWidth, 84)
	paintRange(far, peak{tall: 60, spread: 190, snowline: 26, colors: alpRamp}, 5, 24)
	mist(far, 24, 56, fellRamp.Color(1))
	paintBank(far, rolling(layerWidth, 42, 12, 3, 90), 90, fellRamp)
	paintBank(far, rolling(layerWidth, 60, 10, 4, 10), 90, fellRamp)
	mist(far, 70, far.H-1, fellRamp.Color(1))

	middle := render.NewCanvas(layerWidth, 108)
	fell := rolling(layerWidth, 42, 13, 2, 200)
	paintWood(middle, fell, 9, 170, firRamp)
	paintBank(middle, fell, 110, fellRamp)
	for i, x := range [...]int{20, 150, 230, 360, 440, 600} {
		paintWall(middle, x, fell(x)+2, 40, 9-i%2*17, stoneRamp)
		paintBareTree(middle, x+22, fell(x+22)+4+i%3*4, 45, stoneRamp)
	}
	var mills []mover
	for _, x := range [...]int{84, 296, 400, 520} {
		mills = append(mills, mover{drawSails, paintMill(middle, x, fell(x)+2, 100, stoneRamp), 0x504460})
	}
	paintBank(middle, rolling(layerWidth, 70, 5, 3, 20), 110, fellRamp)
	paintLake(middle, 170, 77, 64, 7, lakeRamp)
	paintLake(middle, 480, 78, 46, 6, lakeRamp)
	mist(middle, 90, middle.H-1, fellRamp.Color(0))

	near := render.NewCanvas(layerWidth, 76)
	bank := rolling(layerWidth, 42, 11, 2, 60)
	paintBank(near, bank, 90, paint.Ramp{0x4c5898, 0x5c68a4, 0x747cb0, 0x9c98b8, 0xc4b4b4})
	dark := paint.Ramp{0x403c5c, 0x645870, 0xa8908c}
	for i, x := range [...]int{40, 190, 330, 470, 570} {
		paintWall(near, x, bank(x)+2, 30, 12-i%2*25, dark)
		paintBareTree(near, x+34, bank(x+34)+5, 100+i%3*25, dark)
	}

	return &vista{
		sky:     keepSky(sky{horizon: 185, sun: image.Pt(110, 112), radius: 13}),
		sunrise: -6,
		layers: [...]layer{
			wisps(8, paint.Ramp{0xb0a8b8, 0xdcc8b8, 0xffecc8}),
			{keep(far), 86, nil}, {keep(middle), 108, mills}, {keep(near), 166, nil},
		},
	}
}

// paintCloudSea paints ranks of billows from row y down to the bottom of the canvas.
func paintCloudSea(c *render.Canvas, y, size int, ramp paint.Ramp) {
	c.Fill(image.Rect(0, y+size*2, c.W, c.H), ramp.Color(0))
	for ; y < c.H-2*size; y += 2 * size {
		paintPuffs(c, y, size, ramp)
	}
	mist(c, c.H-size, c.H-1, ramp.Color(0))
}

func cragVista() *vista {
	random := game.Rand(3)
	far := render.NewCanvas(layerWidth, 104)
	var balloons, lanterns []mover
	for i := range 13 {
		paintPillar(far, i*49+random.Below(30), random.Between(10, 56), random.Between(6, 13), 100, pillarRamp)
	}
	mist(far, 40, 96, billowRamp.Color(2))
	paintCloudSea(far, 66, 5, billowRamp[1:])
	for i := range 5 {
		balloons = append(balloons, mover{drawFarBalloon, image.Pt(40+128*i, 14-i*23%50), 0x702858})
	}

	middle := render.NewCanvas(layerWidth, 150)
	for i, x := range [...]int{50, 230, 370, 530} {
		top := 4 + i*29%50
		paintPillar(middle, x+20, top+34, 13, 150, pillarRamp)
		paintPillar(middle, x, top, 20, 150, pillarRamp)
		paintPillar(middle, x-19, top+56, 11, 150, pillarRamp)
	}
	mist(middle, 84, 146, billowRamp.Color(1))
	paintCloudSea(middle, 112, 8, billowRamp)
	for i := range 14 {
		lanterns = append(lanterns, mover{drawLantern, image.Pt(i*45+random.Below(30), random.Between(-70, 96)), 0xf07850})
	}

	near := render.NewCanvas(layerWidth, 64)
	paintCloudSea(near, 8, 13, paint.Ramp{0x5c4080, 0x704888, 0x8c5490, 0xb06890})

	return &vista{
		sky:     keepSky(sky{horizon: 190, sun: image.Pt(215, 154), radius: 17, stars: 30}),
		sunrise: -6,
		layers: [...]layer{
			wisps(6, paint.Ramp{0xf8a888, 0xd87890, 0xa05890}),
			{keep(far), 80, balloons}, {keep(middle), 62, lanterns}, {keep(near), 194, nil},
		},
	}
}

func toothVista() *vista {
	far := render.NewCanvas(layerWidth, 100)
	paintRange(far, peak{tall: 100, spread: 80, snowline: 60, colors: paint.Ramp{0x182450, 0x243468, 0x34487c, 0x304c88, 0x4870ac, 0x78a4d0}}, 12, 50)
	mist(far, 52, 84, render.RGB(0x34588c))

	middle := render.NewCanvas(layerWidth, 140)
	var plumes []mover
	for _, summit := range paintRange(middle, peak{tall: 140, spread: 40, snowline: 14, colors: fangRamp}, 8, 70) {
		plumes = append(plumes, mover{drawSpindrift, summit, 0xb0d0f0})
	}
	mist(middle, 84, 126, glacierRamp.Color(2))
	paintSeracs(middle, rolling(layerWidth, 100, 7, 3, 0), 9, glacierRamp[1:])
	mist(middle, 112, 126, glacierRamp.Color(1))

	near := render.NewCanvas(layerWidth, 74)
	near.Fill(image.Rect(0, 42, near.W, near.H), glacierRamp.Color(0))
	paintSeracs(near, rolling(layerWidth, 32, 9, 2, 100), 20, glacierRamp[:4])

	return &vista{
		sky:     keepSky(sky{horizon: 230, sun: image.Pt(262, 126), radius: 9, moon: true, stars: 260, hems: []int{132, 84}}),
		sunrise: 2,
		layers: [...]layer{
			wisps(3, paint.Ramp{0x202c60, 0x2c4078, 0x405c90}),
			{keep(far), 84, nil}, {keep(middle), 70, plumes}, {keep(near), 172, nil},
		},
	}
}
