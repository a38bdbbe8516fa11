package scenery

import (
	"slices"
	"sync"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// plankRamps is each mountain's timber, and last the colour of its bindings.
var plankRamps = [mountains]paint.Ramp{
	Hearth: {0x683c28, 0x9c6438, 0xc89050, 0xe8c898},
	Mill:   {0x5c3420, 0x8c5428, 0xbc8040, 0x404458},
	Crag:   {0x1c5058, 0x2c8080, 0x50b0a0, 0xe8c898},
	Tooth:  {0x584860, 0x8c7480, 0xb8a098, 0x383458},
}

func paintLedges(m Mountain) (ledges [4][2]*render.Layer) {
	for ends := range ledges {
		for kind := range ledges[ends] {
			ledges[ends][kind] = render.NewLayer(paintLedge(m, ends, kind))
		}
	}
	return ledges
}

func paintLedge(m Mountain, ends, kind int) *render.Canvas {
	wood, snow := plankRamps[m], rocks[m].snow
	c := render.NewCanvas(tile, 7)
	for x := range tile {
		for y, step := range [...]int{2, 2, 2, 1, 1, 0} {
			c.Plot(x, y, wood.Color(step-paint.Bit(y > 2 && scatter((x+3*y)/4+9*kind, y)%4 == 0)))
		}
		c.Plot(x, 6, ink)
		c.Plot(x, 0, snow.Color(2))
		c.Plot(x, 1, snow.Color(paint.Bit(scatter(x/3, kind)%3 > 0)))
	}
	c.Fill(render.Rect(7*kind+4, 2, 1, 4), wood.Color(0).Mix(ink, 120))
	if m == Crag || m == Tooth {
		c.Fill(render.Rect(7*kind+3, 2, 2, 5), wood.Color(3))
	} else {
		c.Plot(7*kind+2, 3, wood.Color(3))
		c.Plot(7*kind+6, 3, wood.Color(3))
	}
	for side, x := range [...]int{0, tile - 1} {
		if ends>>side&1 != 0 {
			c.Fill(render.Rect(x, 1, 1, 5), ink)
			c.Fill(render.Rect(x+1-2*side, 2, 1, 4), wood.Color(3))
			c.Pix[x] = 0
			c.Pix[6*tile+x] = 0
		}
	}
	return c
}

// icicles is those that stand and those that hang, each for even and odd columns.
var icicles = sync.OnceValue(func() (layers [2][2]*render.Layer) {
	for kind, standing := range render.MustParseSheet(icicleSprites)["icicles"] {
		c := render.NewCanvas(tile, tile)
		c.Blit(standing, 0, tile-standing.H)
		layers[0][kind] = render.NewLayer(c)
		slices.Reverse(c.Pix)
		layers[1][kind] = render.NewLayer(c.Flipped())
	}
	return layers
})

const icicleSprites = `
color k 140c30
color c a0f8ff
color b 50b8f0
= icicles
........k.......  ..k.............
.......k#k......  .k#k.........k..
..k....k#k......  .k#k........k#k.
.k#k...k#k...k..  .k#k....k...k#k.
.k#k...k#k..k#k.  .k#k...k#k..k#k.
.k#k..k##ck.k#k.  k##ck..k#k..k#k.
.k#k..k##ck.k#k.  k##ck..k#k.k##ck
k##ck.k##ckk##ck  k##ck.k##ckk##ck
k##ck.k##ckk##ck  k##ck.k##ckk##ck
k##ckk###cbk##ck  ###cbkk##ckk##ck
##ccbk##ccbk#ccb  ##ccbk##ccbk#ccb
kkkkkkkkkkkkkkkk  kkkkkkkkkkkkkkkk
`

// trinkets returns the small things that lie on a mountain's snow. They are dim, so that none is
// taken for something to collect or to fear.
func trinkets(m Mountain) (sprites []*render.Canvas) {
	sheet := render.MustParseSheet(trinketSprites)
	names := [mountains][]string{
		Hearth: {"tuft", "stone", "fence", "stump", "bush", "tuft"},
		Mill:   {"tuft", "stone", "fence", "post", "tuft", "cairn"},
		Crag:   {"stone", "lantern", "cairn", "tuft", "post"},
		Tooth:  {"stone", "cairn", "pebbles", "pebbles", "post"},
	}
	l := m.light(stages / 2)
	for _, name := range names[m] {
		sprites = append(sprites, paint.Veil(sheet[name][0], l.haze, 40))
	}
	return sprites
}

const trinketSprites = `
color d 403858
color g 68648c
color s b8c0e0
color h 583c38
color w 886048
color t 787050
color v 486058
color o c87858
= tuft
.t..t.
t.tt.t
.ttht.
= stone
.sss..
sggsg.
gggddd
= pebbles
.sg....
gggd.gd
= cairn
..ss..
..gd..
.sggs.
.gddd.
ggggdd
= fence
.ss....ss.
.wh....wh.
wwwwwwwwwh
.wh....wh.
.whhhhhwh.
.wh....wh.
= post
ss.
wh.
whh
wh.
wh.
= stump
.ssss.
.wwhh.
.whwh.
wwwhhh
= bush
..sss..
.svvvs.
vvhvvdv
.vvvdd.
= lantern
.ss.
dddd
dood
dood
dddd
.hh.
.hh.
`

// tallestPine is in tiles.
const tallestPine = 5

func paintPines(m Mountain) (pines [tallestPine]*render.Canvas) {
	for i := range pines {
		pines[i] = paintPine((i+1)*tile, rocks[m].snow)
	}
	return pines
}

// paintPine paints a windbreak. It keeps its width nearly to the top, as its shelter does.
func paintPine(tall int, snow paint.Ramp) *render.Canvas {
	const wide, tier, trunk = 20, 7, 3
	needles := paint.Ramp{0x0c3830, 0x145840, 0x20784c, 0x40a060}
	c := render.NewCanvas(wide, tall-1)
	c.Fill(render.Rect(wide/2-2, c.H-trunk-2, 4, trunk+2), render.RGB(0x583020))
	c.Fill(render.Rect(wide/2-2, c.H-trunk+1, 2, trunk), render.RGB(0x8c5838))
	for foot := c.H - trunk; foot > 4; foot -= tier - 2*paint.Bit(tall == tile) {
		top := max(foot-tier-3, 0)
		if foot-tier <= 4 {
			top = 0
		}
		reach := min(4+foot/4, 7+3*foot/tall+paint.Bit(foot > 24), wide/2)
		for y := top; y < foot; y++ {
			half := 1 + (reach-1)*(y-top+3*paint.Bit(top > 0))/(foot-top-1+3*paint.Bit(top > 0))
			for dx := -half; dx < half; dx++ {
				x, hem := wide/2+dx, foot-1-y
				color := needles.Cel(190 - 9*dx - 90*paint.Bit(hem == 0) - 60*(scatter(x, y/2)&1))
				if hem >= 3+scatter(x/2, foot)%2+paint.Bit(dx > 1) && (game.Abs(2*dx+1) > 2*half-8 || top == 0) {
					color = snow.Color(paint.Bit(dx < 1))
				} else if hem > 4 {
					color = needles.Color(0)
				}
				if hem > 0 || (x+foot)%3 != 0 {
					c.Plot(x, y, color)
				}
			}
		}
	}
	outlined := c.Outlined(render.RGB(0x0c1c24))
	// The trunk stands on the ground with no line under it.
	return &render.Canvas{W: outlined.W, H: tall, Pix: outlined.Pix[:outlined.W*tall]}
}
