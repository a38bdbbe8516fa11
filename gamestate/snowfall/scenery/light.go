package scenery

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// light is a time of day.
type light struct {
	sky  [5]render.Color // from the zenith to the sun itself
	tint render.Color    // multiplies the land's colours
	haze render.Color    // what the land fades to with distance
	glow render.Color    // the aurora's
}

// hours gives each mountain's light on its first stage and on its last: five colours of sky, the tint,
// the haze and the glow.
var hours = [mountains][2][8]uint32{
	Hearth: {
		{0x4c509c, 0x8c70b4, 0xd890b0, 0xf4b4a4, 0xffe4c8, 0xf8d4e4, 0xb888b8},
		{0x3468bc, 0x5890d4, 0x88b4e0, 0xbcd0e4, 0xfff4dc, 0xe8f4ff, 0x80a4d8},
	},
	Mill: {
		{0x3468b0, 0x6c98c0, 0xc4b8a0, 0xecc480, 0xfff0c4, 0xfff0dc, 0xb0a4a8},
		{0x4c5c98, 0x9880a4, 0xdc9c78, 0xf0b870, 0xffe4a8, 0xffdcb4, 0xbc9488},
	},
	Crag: {
		{0x583c8c, 0xa8508c, 0xe4746c, 0xf8a060, 0xffdca0, 0xffece0, 0xc86c80},
		{0x181848, 0x382c70, 0x70408c, 0xb85880, 0xf09070, 0xa094d4, 0x583c84},
	},
	Tooth: {
		{0x0c1038, 0x1c2058, 0x303478, 0x505094, 0xc8d0ec, 0xf0e4ff, 0x303474, 0x40c0b8},
		{0x04081c, 0x081838, 0x103458, 0x246078, 0xc8e4ec, 0xc8f0f8, 0x143858, 0x58e8a0},
	},
}

func (m Mountain) light(stage int) light {
	var colors [8]render.Color
	hour := &hours[m.known()]
	for i := range colors {
		colors[i] = render.RGB(hour[0][i]).Mix(render.RGB(hour[1][i]), uint8(255*stage/(stages-1)))
	}
	return light{sky: [5]render.Color(colors[:5]), tint: colors[5], haze: colors[6], glow: colors[7]}
}

// lamplight is the one colour that neither the hour nor distance dims.
var lamplight = render.RGB(0xf8b868)

// on is a colour of the land as it is seen in this light, through so much haze.
func (l *light) on(color render.Color, haze uint8) render.Color {
	if color == lamplight {
		return color
	}
	r, g, b, _ := color.Channels()
	r2, g2, b2, _ := l.tint.Channels()
	times := func(a, b uint8) uint8 { return uint8(int(a) * int(b) >> 8) }
	return render.RGBA(times(r, r2), times(g, g2), times(b, b2), 255).Mix(l.haze, haze)
}

// A sky is painted in codes, which a light turns into colours. Red is how near the sun's own colour
// a pixel is, green is the aurora's strength there, and blue is the family of rays that it belongs to.
const (
	skyStep     = 10 // between one code of red and the next
	skyBright   = 180
	sunCode     = 240
	starCode    = 250
	rayFamilies = 3
)

// inSky decodes a pixel of sky. The families of rays swell in turn, which makes the aurora ripple.
func (l *light) inSky(code render.Color, tick int) render.Color {
	level, strength, family, _ := code.Channels()
	if level == starCode {
		return l.sky[1].Mix(l.sky[4], uint8(130+paint.Swing(tick+5*int(family), 240, 60)))
	}
	const apart = sunCode / 4
	key := min(int(level)/apart, 3)
	color := l.sky[key].Mix(l.sky[key+1], uint8((int(level)-key*apart)*255/apart))
	if strength == 0 {
		return color
	}
	swell := 170 + paint.Swing(tick+10*int(family), 300, 30)
	ray := render.RGB(0x7850d8).Mix(l.glow, uint8(game.Clamp(2*int(strength)-30, 0, 255)))
	return color.Mix(ray, uint8(int(strength)*swell>>8))
}
