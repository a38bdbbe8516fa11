package props

import (
	"fmt"
	"image"
	"slices"
	"sync"
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// painter paints one thing. n stands for whatever varies: the tick, and from that the heading.
type painter func(c *render.Canvas, x, y, n int)

// thing is a prop in one state. A radius of 0 means that nothing collides with its outline.
type thing struct {
	name   string
	radius int
	hurts  bool
	paint  painter
}

func headingAt(n int) game.Angle { return game.Angle(n) * 1024 }

func things() []thing {
	all := []thing{
		{"current east", 0, false, func(c *render.Canvas, x, y, n int) { Current(c, render.Rect(x-160, y-32, 320, 64), 1, 0, n) }},
		{"current north", 0, false, func(c *render.Canvas, x, y, n int) { Current(c, render.Rect(x-32, y-120, 64, 240), 0, -1, n) }},
		{"crate", 6, false, func(c *render.Canvas, x, y, n int) { Crate(c, x, y, headingAt(n)) }},
		{"anchor", 7, false, func(c *render.Canvas, x, y, n int) { Anchor(c, x, y, headingAt(n)) }},
		{"lamp", 5, false, Lamp},
		{"stem", 0, false, func(c *render.Canvas, x, y, _ int) { CreeperStem(c, x, y, x+9, y-9) }},
	}
	add := func(name string, state any, radius int, hurts bool, p painter) {
		all = append(all, thing{fmt.Sprint(name, " ", state), radius, hurts, p})
	}
	for _, on := range []bool{false, true} {
		spin := 1 - 2*paint.Bit(on)
		add("eddy", spin, 0, false, func(c *render.Canvas, x, y, n int) { Eddy(c, x, y, 70, spin, n) })
		add("buoy", on, 7, false, func(c *render.Canvas, x, y, n int) { Buoy(c, x, y, on, n%64, n) })
		add("bellows", on, 9, false, func(c *render.Canvas, x, y, n int) { Bellows(c, x, y, 70, 2*n, on, n) })
		// The arrows of a calling dock stand outside it.
		add("dock", on, 17*paint.Bit(!on), false, func(c *render.Canvas, x, y, n int) { Dock(c, x, y, on, n) })
		add("socket", on, 12, false, func(c *render.Canvas, x, y, n int) { Socket(c, x, y, on, !on, n) })
		add("small gear", spin, 16, true, func(c *render.Canvas, x, y, n int) { Gear(c, x, y, 16, spin, n) })
		add("large gear", spin, 22, true, func(c *render.Canvas, x, y, n int) { Gear(c, x, y, 22, spin, n) })
		for _, jaws := range []int{0, 33, 66, 100} {
			state := fmt.Sprint(on, jaws)
			add("dredger", state, 20, true, func(c *render.Canvas, x, y, n int) { Dredger(c, x, y, headingAt(n), jaws, on, 0, n) })
			add("head", state, 10, true, func(c *render.Canvas, x, y, n int) { CreeperHead(c, x, y, headingAt(n), jaws, on, 0) })
		}
	}
	for i := range 3 {
		add("floe", i, 16+6*i, false, func(c *render.Canvas, x, y, _ int) { Floe(c, x, y, 16+6*i) })
		add("boat", i, 8, false, func(c *render.Canvas, x, y, n int) { Boat(c, x, y, headingAt(n), i, n) })
	}
	for i := range 4 {
		add("magnet", i, 10, false, func(c *render.Canvas, x, y, n int) { Magnet(c, x, y, 80, Power(i), n) })
		add("ice", i, 13, false, func(c *render.Canvas, x, y, _ int) { IceBlock(c, x, y, i) })
		add("armour", i, 0, i > 0, func(c *render.Canvas, x, y, _ int) { MagpieArmour(c, x, y, i) })
	}
	for percent := 0; percent <= 100; percent += 25 {
		add("bud", percent, 7, true, func(c *render.Canvas, x, y, n int) { CreeperBud(c, x, y, headingAt(n), percent, 0) })
	}
	for shell := 0; shell <= 100; shell += 10 {
		add("rime", shell, 13+shell/10, true, func(c *render.Canvas, x, y, n int) { Rime(c, x, y, shell, headingAt(n), 0, n) })
	}
	for radius := 4; radius <= 36; radius++ {
		add("thicket", radius, radius, false, func(c *render.Canvas, x, y, n int) { Thicket(c, x, y, radius, n) })
	}
	return all
}

func named(t *testing.T, name string) painter {
	t.Helper()
	all := things()
	i := slices.IndexFunc(all, func(th thing) bool { return th.name == name })
	if i < 0 {
		t.Fatalf("there is no %q", name)
	}
	return all[i].paint
}

// middle is the middle of a picture, each way.
const middle = 40

func picture(p painter, n int, backdrop render.Color) *render.Canvas {
	c := render.NewCanvas(2*middle+1, 2*middle+1)
	c.Clear(backdrop)
	p(c, middle, middle, n)
	return c
}

// body returns the pixels that mostly hide the backdrop and are not a dark outline.
func body(p painter, n int) paint.Shape {
	onBlack, onWhite := picture(p, n, render.Black), picture(p, n, render.White)
	return paint.Where(onBlack.Bounds(), func(x, y int) bool {
		return brightness(onWhite.At(x, y))-brightness(onBlack.At(x, y)) < 100 && brightness(onBlack.At(x, y)) > 32
	})
}

func brightness(color render.Color) int {
	r, g, b, _ := color.Channels()
	return (int(r) + int(g) + int(b)) / 3
}

// attached returns the part of a shape that is joined to what lies within a radius, which
// leaves out sparks and beckoning rings.
func attached(s paint.Shape, radius int) paint.Shape {
	part := s.Within(ball(paint.Pen{X: middle, Y: middle}, radius))
	for range 6 {
		part = part.Grown(1).Within(s)
	}
	return part
}

// outline returns how far a shape reaches at the most, and on average over twelve directions,
// in tenths of a pixel.
func outline(s paint.Shape) (furthest, usual int) {
	var reaches [12]int
	for x, y := range s.Pixels() {
		// A drawing's origin is at a corner of the middle pixel, and a sprite's is in its middle.
		offset := game.At(10*(x-middle)+2, 10*(y-middle)+2)
		sector := offset.Angle().Sector(len(reaches))
		reaches[sector] = max(reaches[sector], offset.Length().Int())
	}
	for _, reach := range reaches {
		usual += reach
	}
	return slices.Max(reaches[:]), usual / len(reaches)
}

func TestSilhouettesMatchTheirRadii(t *testing.T) {
	for _, th := range things() {
		for n := 0; n < 64 && th.radius > 0; n += 7 {
			furthest, usual := outline(attached(body(th.paint, n), th.radius))
			// Sparks, whiskers and towing eyes may stand out further than the body.
			if game.Abs(usual-10*th.radius) > 20 || furthest > 10*th.radius+40 {
				t.Errorf("%s at %d reaches %d tenths, and %d at most, for a radius of %d", th.name, n, usual, furthest, th.radius)
				break
			}
		}
	}
}

func isCoral(color render.Color) bool {
	r, g, b, _ := color.Channels()
	return r > 170 && g < 100 && b < 120 && b > 48
}

func TestOnlyWhatHurtsIsCoral(t *testing.T) {
	for _, th := range things() {
		if has := slices.ContainsFunc(picture(th.paint, 5, render.Black).Pix, isCoral); has != th.hurts {
			t.Errorf("%s: has coral is %v", th.name, has)
		}
	}
}

func TestTowingEyesPointAlongTheHeading(t *testing.T) {
	for _, name := range []string{"crate", "anchor", "boat 0", "boat 2"} {
		p := named(t, name)
		for n := range 64 {
			c := picture(p, n, render.Black)
			x, y := toward(middle, middle, headingAt(n), 7)
			found := 0
			for eyeX, eyeY := range ball(paint.Pen{X: x, Y: y}, 3).Pixels() {
				found += paint.Bit(c.At(eyeX, eyeY) == amber)
			}
			if found < 2 {
				t.Errorf("%s has no eye at heading %d", name, n)
			}
		}
	}
}

// Edges are where the brightness jumps. A change of colour alone would leave them where they are.
func edges(c *render.Canvas) paint.Shape {
	return paint.Where(c.Bounds().Inset(1), func(x, y int) bool {
		here := brightness(c.At(x, y))
		return game.Abs(here-brightness(c.At(x+1, y)))+game.Abs(here-brightness(c.At(x, y+1))) > 50
	})
}

func TestStatesDifferInShape(t *testing.T) {
	for _, pair := range [][2]string{
		{"buoy false", "buoy true"}, {"bellows false", "bellows true"}, {"dock false", "dock true"},
		{"socket false", "socket true"}, {"eddy 1", "eddy -1"}, {"small gear 1", "small gear -1"},
		{"magnet 0", "magnet 2"}, {"magnet 1", "magnet 2"}, {"magnet 0", "magnet 3"},
		{"boat 0", "boat 1"}, {"boat 1", "boat 2"}, {"ice 0", "ice 1"}, {"ice 1", "ice 2"}, {"ice 2", "ice 3"},
		{"dredger false 0", "dredger false 100"}, {"dredger false 0", "dredger true 0"},
		{"rime 0", "rime 10"}, {"rime 50", "rime 100"}, {"bud 0", "bud 100"},
		{"head false 0", "head false 100"}, {"head false 0", "head true 0"},
		{"armour 0", "armour 1"}, {"armour 1", "armour 2"}, {"armour 2", "armour 3"},
	} {
		a, b := edges(picture(named(t, pair[0]), 40, render.Black)), edges(picture(named(t, pair[1]), 40, render.Black))
		changed := 0
		for range a.Minus(b).Plus(b.Minus(a)).Pixels() {
			changed++
		}
		if changed < 12 {
			t.Errorf("%s and %s differ by only %d edge pixels", pair[0], pair[1], changed)
		}
	}
}

func TestThicketGrowsWithoutJumping(t *testing.T) {
	for radius := 4; radius < 36; radius++ {
		before, after := body(named(t, fmt.Sprint("thicket ", radius)), 0), body(named(t, fmt.Sprint("thicket ", radius+1)), 0)
		for x, y := range before.Minus(after).Pixels() {
			t.Fatalf("growing from %d loses the pixel at %d, %d", radius, x, y)
		}
	}
}

func TestCurrentStaysInItsBandAndFlowsOnPastTheEdge(t *testing.T) {
	for _, flow := range []image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
		band := render.Rect(0, 90, 320, 56)
		if flow.X == 0 {
			band = render.Rect(90, 0, 56, 240)
		}
		field := image.Rect(0, 0, 320, 240)
		for tick := range 100 {
			c := render.NewCanvas(320, 240)
			Current(c, band, flow.X, flow.Y, tick)
			if !paint.Visible(c).In(band) {
				t.Fatalf("flow %v leaves its band at tick %d", flow, tick)
			}
			// The last chevron of the first row, which goes over the edge on the way.
			point := band.Min.Add(image.Pt(14*game.Abs(flow.Y), 14*game.Abs(flow.X)))
			point = point.Add(flow.Mul(tick - chevronGap + paint.Bit(flow.X+flow.Y < 0))).Mod(field)
			if brightness(c.At(point.X, point.Y)) < 90 {
				t.Fatalf("flow %v has no chevron at %v at tick %d", flow, point, tick)
			}
		}
	}
}

func TestTintCoversTheBossAndNothingElse(t *testing.T) {
	for name, boss := range map[string]func(c *render.Canvas, tint render.Color){
		"dredger": func(c *render.Canvas, tint render.Color) { Dredger(c, middle, middle, 0, 0, false, tint, 0) },
		"rime":    func(c *render.Canvas, tint render.Color) { Rime(c, middle, middle, 100, 0, tint, 0) },
		"head":    func(c *render.Canvas, tint render.Color) { CreeperHead(c, middle, middle, 0, 0, false, tint) },
		"bud":     func(c *render.Canvas, tint render.Color) { CreeperBud(c, middle, middle, 0, 0, tint) },
	} {
		plain, struck := render.NewCanvas(2*middle, 2*middle), render.NewCanvas(2*middle, 2*middle)
		boss(plain, 0)
		boss(struck, render.White)
		if brightness(struck.At(middle, middle)) < 250 || paint.Visible(plain) != paint.Visible(struck) {
			t.Errorf("%s is not whitened within its own outline", name)
		}
	}
}

func TestEdgesOfTheCanvasOnlyClip(t *testing.T) {
	for _, th := range things() {
		for _, n := range []int{3, 1_000_000} {
			whole := picture(th.paint, n, render.Black)
			for _, corner := range []image.Point{{0, 0}, {middle, middle}, {middle + 5, 0}, {2, middle - 3}} {
				part, want := render.NewCanvas(middle-4, middle-4), render.NewCanvas(middle-4, middle-4)
				part.Clear(render.Black)
				th.paint(part, middle-corner.X, middle-corner.Y, n)
				want.Blit(whole, -corner.X, -corner.Y)
				if !slices.Equal(part.Pix, want.Pix) {
					t.Errorf("%s changes when it is cut at %v", th.name, corner)
				}
			}
		}
		c := render.NewCanvas(20, 20)
		for _, far := range []image.Point{{-400, 10}, {400, 10}, {10, -400}, {10, 400}} {
			th.paint(c, far.X, far.Y, 3)
		}
		if !paint.Visible(c).Empty() {
			t.Errorf("%s shows from far away", th.name)
		}
	}
}

func TestOddArgumentsAreSafe(t *testing.T) {
	c := render.NewCanvas(60, 60)
	for _, n := range []int{-1000, -1, 0, 1, 2, 5, 101, 1000} {
		Current(c, render.Rect(0, 0, 60, n), 1, 0, n)
		Current(c, render.Rect(0, 0, n, 60), 0, 0, n)
		Eddy(c, 30, 30, n, n, n)
		Buoy(c, 30, 30, true, n, n)
		Floe(c, 30, 30, n)
		Thicket(c, 30, 30, n, n)
		Bellows(c, 30, 30, n, n, n%2 == 0, n)
		Magnet(c, 30, 30, n, Power(n), n)
		Magnet(c, 30, 30, n, On, n)
		Boat(c, 30, 30, 0, n, n)
		IceBlock(c, 30, 30, n)
		Gear(c, 30, 30, n, n, n)
		Dredger(c, 30, 30, 0, n, false, 0, n)
		Rime(c, 30, 30, n, 0, 0, n)
		CreeperHead(c, 30, 30, 0, n, true, 0)
		CreeperBud(c, 30, 30, 0, n, 0)
		CreeperStem(c, 0, 0, n, n)
		MagpieArmour(c, 30, 30, n)
	}
}

func TestNothingIsAllocatedOnceWarm(t *testing.T) {
	c := render.NewCanvas(320, 240)
	for _, th := range things() {
		if allocations := testing.AllocsPerRun(3, func() { th.paint(c, 160, 120, 9) }); allocations > 0 {
			t.Errorf("%s allocates %v times", th.name, allocations)
		}
	}
}

func TestAFrameIsPaintedOnceHoweverManyWantIt(t *testing.T) {
	painted := 0
	frame := strip(2, func(int) *render.Canvas {
		painted++
		return render.NewCanvas(1, 1)
	})
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() { frame(1) })
	}
	group.Wait()
	if painted != 1 {
		t.Errorf("it was painted %d times", painted)
	}
}

func BenchmarkThings(b *testing.B) {
	c := render.NewCanvas(320, 240)
	for _, th := range things() {
		b.Run(th.name, func(b *testing.B) {
			for n := range 64 {
				th.paint(c, 160, 120, n)
			}
			for n := 0; b.Loop(); n++ {
				th.paint(c, 160, 120, n%64)
			}
		})
	}
}
