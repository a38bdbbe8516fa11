package scenery

import (
	"image"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

var (
	brightSnowRamp = paint.Ramp{0x8088c8, 0x9ca4dc, 0xc0c0ec, 0xe8dcf0, 0xfff4f4}
	brightFirRamp  = paint.Ramp{0x1c4058, 0x2c6c68, 0x98b0d8, 0xe8ecf8}
	homeRamp       = paint.Ramp{0x502c38, 0xa05c48, 0xc8ccec, 0xffffff}
	goldSnowRamp   = paint.Ramp{0x8088c4, 0xa4a4d0, 0xd4c4cc, 0xf8e0bc, 0xfff8e0}
	fieldWallRamp  = paint.Ramp{0x806878, 0xa88888, 0xfff0cc}
	redRockRamp    = paint.Ramp{0x48204c, 0x702c50, 0xa04450, 0xd06c50, 0xffc098}
	bigFangRamp    = paint.Ramp{0x0c0c24, 0x1c2044, 0x303864, 0x385490, 0x6890c8, 0xb8d8f4}
)

// paintDistance paints a range of peaks that stands in mist on a row.
func paintDistance(c *render.Canvas, foot, tall, spread int, ramp paint.Ramp, haze render.Color) {
	far := render.NewCanvas(c.W, tall+8)
	paintRange(far, peak{tall: tall + 8, spread: spread, snowline: tall / 2, colors: ramp}, 6, tall/2)
	mist(far, -tall/2, tall, haze)
	c.Blit(far, 0, foot-tall)
	c.Fill(image.Rect(0, foot, c.W, c.H), haze)
}

// paintDome paints a rounded hill, lit from the left, and returns its shape.
func paintDome(c *render.Canvas, x, y, half, tall int, ramp paint.Ramp) paint.Shape {
	tops := make([]int, c.W)
	for column := range tops {
		out := min(game.Abs(column-x)*255/half, 255)
		tops[column] = y + tall*(2*paint.EaseInOut(out)+out*out/255)/765 + (paint.Noise(y, column, 22)-128)*out/6000
	}
	dome := paint.Where(image.Rect(x-half, y, x+half, y+tall+20).Intersect(c.Bounds()), func(x, y int) bool { return y >= tops[x] })
	for px, py := range dome.Pixels() {
		turn := (px - x) * 2000 / (half*(py-y+24)/tall*10/2 + 120)
		folds := paint.Mottle(y, turn*3+px*3, py*7) - 128
		level := 190 - game.Clamp(turn/2, -40, 120) + folds/3 - (py-y)*40/tall + 60*paint.Bit(py < tops[px]+2)
		c.Pix[py*c.W+px] = ramp.Band(px, py, level)
	}
	return dome
}

func paintHearthPage(p *page, w, h int) {
	l := Hearth.light(1)
	p.Canvas = sky{horizon: p.foot - 50, sun: image.Pt(w/7, h/4), radius: 12}.painted(w, h, l)
	clouds := paint.Ramp{0xc8a0cc, 0xecc0d4, 0xffe8e8}
	paintWisp(p.Canvas, w*2/3, 50, 76, clouds)
	paintWisp(p.Canvas, 6, h/4+12, 70, clouds)
	paintDistance(p.Canvas, p.foot-20, 80, 120, alpRamp, l.haze)
	hill := paintDome(p.Canvas, p.stops[7].X, 36, w*9/16, p.foot-26, brightSnowRamp)
	p.plant(hill, 7, func(x, y int) {
		if y > 60 && paint.Mottle(3, 7*x, 10*y)+y*90/p.foot > 175 {
			paintFir(p.Canvas, x, y, 7+y*9/p.foot, brightFirRamp)
		}
	})
	green := rolling(w, p.foot+2, 3, 2, 30)
	paintBank(p.Canvas, green, 90, brightSnowRamp)
	for i, at := range [...]image.Point{{w / 16, -4}, {w * 5 / 16, 2}, {w * 9 / 16, -2}, {w * 11 / 16, 2}, {w * 14 / 16, -3}} {
		chimney := paintCottage(p.Canvas, at.X, p.foot+at.Y+3, 85+i%2*15, homeRamp)
		p.movers = append(p.movers, mover{drawSmoke, chimney, 0xffffff})
	}
	paintWood(p.Canvas, rolling(w, h-14, 6, 2, 0), 36, 50, brightFirRamp)
}

func paintMillPage(p *page, w, h int) {
	l := Mill.light(4)
	p.Canvas = sky{horizon: p.foot - 50, sun: image.Pt(w/9, h/4), radius: 14}.painted(w, h, l)
	clouds := paint.Ramp{0xc0acac, 0xecd0b0, 0xfff0d0}
	paintWisp(p.Canvas, w*2/3, 46, 84, clouds)
	paintWisp(p.Canvas, 0, h/4+14, 64, clouds)
	paintDistance(p.Canvas, p.foot-30, 56, 170, alpRamp, l.haze)
	tall := p.foot - 30
	for i, fell := range [...][3]int{{p.stops[7].X + 10, 38, w * 10 / 16}, {w * 13 / 16, 36 + tall*4/10, w * 3 / 8}, {w / 6, 36 + tall*5/10, w * 3 / 8}} {
		x, y := fell[0], fell[1]
		shape := paintDome(p.Canvas, x, y, fell[2], p.foot-y, goldSnowRamp)
		walls := render.NewCanvas(w, h)
		paintWall(walls, x+26, y+8, p.foot-y, 7, fieldWallRamp)
		paintWall(walls, x-26, y+8, p.foot-y, -9, fieldWallRamp)
		for px, py := range shape.Pixels() {
			p.Plot(px, py, walls.At(px, py))
		}
		p.plant(shape, 26+i, func(x, y int) {
			if scatter(x, y)%2 == 0 {
				paintBareTree(p.Canvas, x, y, 36+y*24/p.foot, paint.Ramp{0x503840, 0x9c7060, 0xfff0d8})
			}
		})
		site := image.Pt(x+[...]int{44, 12, -16}[i]*w/screenWidth, y)
		for !shape.Has(site.X-7, site.Y) || !shape.Has(site.X+7, site.Y) {
			site.Y++
		}
		hub := paintMill(p.Canvas, site.X, site.Y+1, 100, homeRamp)
		p.movers = append(p.movers, mover{drawSails, hub, 0x583440})
	}
	paintBank(p.Canvas, rolling(w, p.foot-6, 3, 2, 60), 90, goldSnowRamp)
	paintLake(p.Canvas, w*3/8, p.foot, w/5, 7, paint.Ramp{0x4870a8, 0x60a0c8, 0x88c4d8, 0xc0e4e0, 0xfff4d8})
	paintBank(p.Canvas, rolling(w, h-36, 8, 1, 10), 90, goldSnowRamp)
}

func paintCragPage(p *page, w, h int) {
	l := Crag.light(1)
	p.Canvas = sky{horizon: p.foot - 30, sun: image.Pt(w/8, p.foot-62), radius: 18, stars: 20}.painted(w, h, l)
	paintWisp(p.Canvas, w*2/3, 44, 90, paint.Ramp{0xf8a888, 0xd87890, 0xa05890})
	far := render.NewCanvas(w, 100)
	for i := range 9 {
		paintPillar(far, i*w/9+scatter(i, 1)%20, 14+scatter(i, 2)%44, 9, 100, pillarRamp)
	}
	mist(far, -60, 96, billowRamp.Color(2))
	p.Blit(far, 0, p.foot-100)
	paintCloudSea(p.Canvas, p.foot-34, 6, billowRamp[1:])
	// Each stop has a pillar of its own, and the highest stand at the back.
	for i := stages - 1; i >= 0; i-- {
		stop := p.stops[i]
		paintPillar(p.Canvas, stop.X+20, stop.Y+16, 13, p.foot-stop.Y, redRockRamp)
		paintPillar(p.Canvas, stop.X, stop.Y-10, 20+i, p.foot-stop.Y+20, redRockRamp)
		if i == 3 {
			paintCloudSea(p.Canvas, p.foot-20, 7, billowRamp)
		}
	}
	paintCloudSea(p.Canvas, p.foot-2, 11, billowRamp)
	for i := range 11 {
		at := image.Pt(12+i*(w-24)/10, 34+scatter(i, 5)%(p.foot-50))
		p.movers = append(p.movers, mover{drawLantern, at, 0xff8850})
	}
	p.movers = append(p.movers, mover{drawFarBalloon, image.Pt(w/6, 62), 0x581850}, mover{drawFarBalloon, image.Pt(w*9/10, 70), 0x581850})
}

func paintToothPage(p *page, w, h int) {
	l := Tooth.light(5)
	p.Canvas = sky{horizon: p.foot, sun: image.Pt(w/8, 36), radius: 10, moon: true, stars: 200, hems: []int{h * 2 / 5, h / 4}}.painted(w, h, l)
	paintDistance(p.Canvas, p.foot-4, 70, 80, fangRamp, glacierRamp.Color(3))
	tall := p.foot - 10
	for _, fang := range [...]peak{
		{x: w / 4, y: 28 + tall*4/10, spread: 45, snowline: 20},
		{x: w * 13 / 16, y: 28 + tall*3/10, spread: 42, snowline: 24},
		{x: p.stops[7].X - 4, y: 26, spread: 13000 / tall, snowline: tall * 2 / 5},
	} {
		fang.tall = p.foot + 20 - fang.y
		fang.colors = bigFangRamp
		fang.paint(p.Canvas)
		p.movers = append(p.movers, mover{drawSpindrift, image.Pt(fang.x, fang.y), 0xe0f0ff})
	}
	p.Fill(image.Rect(0, p.foot+12, w, h), glacierRamp.Color(0))
	paintSeracs(p.Canvas, rolling(w, p.foot+2, 4, 2, 0), 11, paint.Ramp{0x1c3c70, 0x28609c, 0x4890c4, 0x88cce8})
	paintSeracs(p.Canvas, rolling(w, h-26, 6, 1, 0), 20, glacierRamp)
}
