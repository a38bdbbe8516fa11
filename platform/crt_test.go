package platform

import (
	"fmt"
	"image"
	"math"
	"math/cmplx"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"upright/internal/host"
	"upright/render"
)

var (
	landscape = render.Tube{W: 320, H: 240}
	sideways  = render.Tube{W: 224, H: 256, Sideways: true, Mono: true}
	grey      = render.RGB(0x808080)
)

// openGL gives real GL output with no display. A shader that fails to compile fails the test.
func openGL(t *testing.T, size image.Point) host.Window {
	runtime.LockOSThread()
	t.Setenv("SDL_VIDEODRIVER", "offscreen")
	window, err := SDL{}.OpenWindow(host.WindowOptions{Size: size, Offscreen: true, Warn: func(m string) { t.Error(m) }})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		window.Close()
		runtime.UnlockOSThread()
	})
	return window
}

func field(window host.Window, tube render.Tube, color render.Color, tier render.Tier) render.Picture {
	p := render.Picture{
		Canvas: render.NewCanvas(tube.W, tube.H), Viewport: render.Fit(tube, window.Size(), render.Mount{}),
		Look: render.UsualLook(tier), Elapsed: time.Second,
	}
	p.Look.Flat = true
	p.Canvas.Clear(color)
	return p
}

// light decodes the green of a pixel from sRGB.
func light(c render.Color) float64 {
	_, green, _, _ := c.Channels()
	if level := float64(green) / 255; level > 0.04045 {
		return math.Pow((level+0.055)/1.055, 2.4)
	}
	return float64(green) / 255 / 12.92
}

// crossing returns the light along the middle half of a line through the picture.
func crossing(screen *render.Canvas, r image.Rectangle, across bool) (line []float64) {
	middle := r.Min.Add(r.Max).Div(2)
	if across {
		for x := range r.Dx() / 2 {
			line = append(line, light(screen.At(r.Min.X+r.Dx()/4+x, middle.Y)))
		}
		return line
	}
	for y := range r.Dy() / 2 {
		line = append(line, light(screen.At(middle.X, r.Min.Y+r.Dy()/4+y)))
	}
	return line
}

// evenness slides a Hann window three scanlines wide along a line. That cancels
// the scanlines and leaves the slower beats. Banding is the spread of its
// averages, and depth the median height of the scanlines' wave, over the average.
func evenness(line []float64, pitch float64) (banding, mean, depth float64) {
	reach := int(1.5 * pitch)
	weight := func(i int) float64 { return (1 + math.Cos(2*math.Pi*float64(i)/(3*pitch))) / 2 }
	var averages, depths []float64
	for centre := reach; centre+reach < len(line); centre++ {
		var total, sum float64
		for i := -reach; i <= reach; i++ {
			total, sum = total+weight(i), sum+weight(i)*line[centre+i]
		}
		var wave complex128
		for i := -reach; i <= reach; i++ {
			wave += cmplx.Rect(weight(i)*(line[centre+i]-sum/total), 2*math.Pi*float64(i)/pitch)
		}
		averages, depths, mean = append(averages, sum/total), append(depths, 2*cmplx.Abs(wave)/sum), mean+sum/total
	}
	mean /= float64(len(averages))
	slices.Sort(depths)
	return (slices.Max(averages) - slices.Min(averages)) / mean, mean, depths[len(depths)/2]
}

func TestEvennessMeasureSeesBands(t *testing.T) {
	var darkRows []float64
	for y := range 300 {
		darkRows = append(darkRows, 1-0.5*float64(int(float64(y)/3.2*2)%2))
	}
	if banding, _, depth := evenness(darkRows, 3.2); banding < 0.05 || depth < 0.3 {
		t.Errorf("banding %.3f, depth %.3f", banding, depth)
	}
}

func TestScanlinesAreEvenBrightAndDeep(t *testing.T) {
	type figures struct{ banding, kept, depth, greyDepth float64 }
	worst := map[render.Tier]figures{}
	tall := render.Tube{W: 224, H: 288, Sideways: true}
	for _, height := range []int{480, 720, 768, 1080, 1440, 2160} {
		t.Run(fmt.Sprint(height), func(t *testing.T) {
			window := openGL(t, image.Pt(height*4/3, height))
			for _, c := range []struct {
				tube       render.Tube
				horizontal bool
			}{{landscape, false}, {sideways, false}, {sideways, true}, {tall, true}, {render.Tube{W: 480, H: 360}, false}} {
				for _, color := range []render.Color{render.White, grey} {
					for _, tier := range render.Tiers[1:] {
						p := field(window, c.tube, color, tier)
						p.Look.Horizontal = c.horizontal
						lines := p.Scanlines()
						line := crossing(window.Capture(p), p.Viewport.Rect, c.tube.Sideways && !c.horizontal)
						banding, mean, depth := evenness(line, lines.Pitch)
						kept := mean / light(color)
						shallow := depth < 0.18 || color == grey && tier != render.TierLite && depth < 0.4
						if banding > 0.02 || kept < 0.8 || lines.Pitch >= 3 && shallow || lines.Pitch < 2 && slices.Max(line) != slices.Min(line) {
							t.Errorf("%s, %+v, %x: banding %.3f, light %.3f, depth %.3f", tier, c, color, banding, kept, depth)
						}

						w, seen := worst[tier]
						if !seen {
							w = figures{0, 1, 1, 1}
						}
						w.banding = max(w.banding, banding)
						w.kept = min(w.kept, kept)
						if lines.Pitch >= 3 {
							w.depth = min(w.depth, depth)
							if color == grey {
								w.greyDepth = min(w.greyDepth, depth)
							}
						}
						worst[tier] = w
					}
				}
			}
		})
	}
	for tier, w := range worst {
		t.Logf("%s at its worst: banding %.3f, light kept %.3f, depth %.3f, on grey %.3f", tier, w.banding, w.kept, w.depth, w.greyDepth)
	}
}

func TestBlackStaysBlackEvenAfterWhite(t *testing.T) {
	window := openGL(t, image.Pt(960, 720))
	for _, tier := range render.Tiers {
		p := field(window, landscape, render.White, tier)
		p.Look.Flat, p.Look.Fade, p.Elapsed = false, 1, time.Second/240
		window.Render(p)
		p.Canvas.Clear(render.Black)
		for range 60 {
			window.Render(p)
		}
		if slices.Max(window.Capture(p).Pix) != render.Black {
			t.Errorf("%s is not black", tier)
		}
	}
}

func TestFadeGoesByTimeAndNotByFrames(t *testing.T) {
	window := openGL(t, image.Pt(320, 240))
	after := func(frames int, fade float64) float64 {
		p := field(window, landscape, render.White, render.TierTube)
		p.Look.Fade = fade
		window.Render(p)
		p.Canvas.Clear(render.Black)
		p.Elapsed = 20 * time.Millisecond / time.Duration(frames)
		for range frames - 1 {
			window.Render(p)
		}
		return light(window.Capture(p).At(160, 120))
	}
	if once, often := after(1, 1), after(4, 1); once < 0.15 || once > 0.3 || math.Abs(once-often) > 0.01 || after(1, 0) != 0 {
		t.Errorf("one frame leaves %.3f, and four short ones %.3f", once, often)
	}
}

func TestScanlinesTurnWithThePicture(t *testing.T) {
	window := openGL(t, image.Pt(960, 960))
	for _, rotation := range []int{0, 90, 180, 270} {
		p := field(window, landscape, grey, render.TierTube)
		p.Canvas.Fill(render.Rect(0, 0, 40, 40), render.White)
		p.Viewport = render.Fit(landscape, window.Size(), render.Mount{Rotation: rotation})
		screen, turned := window.Capture(p), rotation%180 != 0
		along := crossing(screen, p.Viewport.Rect, !turned)
		_, _, depth := evenness(crossing(screen, p.Viewport.Rect, turned), 3)
		x, y := p.Viewport.ToScreen(0.05, 0.05)
		if depth < 0.4 || slices.Max(along)-slices.Min(along) > 0.01 || light(screen.At(int(x), int(y))) < 0.5 {
			t.Errorf("at %d degrees the depth is %.2f", rotation, depth)
		}
	}
}

func TestSharpPixelsKeepTheirLightAtAFractionalScale(t *testing.T) {
	window := openGL(t, image.Pt(1100, 825))
	p := field(window, landscape, render.Black, render.TierOff)
	var widths []float64
	for x := 100; x < 116; x++ {
		p.Canvas.Clear(render.Black)
		p.Canvas.Fill(render.Rect(x, 0, 1, 240), render.White)
		width, lit := 0.0, 0
		for _, pixel := range window.Capture(p).Row(400) {
			width += float64(pixel&0xff) / 255
			if pixel != render.Black {
				lit++
			}
		}
		widths = append(widths, width)
		if lit > 5 {
			t.Errorf("a pixel 3.4 wide is smeared over %d", lit)
		}
	}
	if slices.Max(widths)-slices.Min(widths) > 0.05 {
		t.Errorf("as a line moves, its width is %.2f", widths)
	}
}

func TestEachEffectShowsAndCanBeTurnedOff(t *testing.T) {
	window := openGL(t, image.Pt(1280, 960))
	art := render.NewCanvas(4, 4)
	art.Clear(grey)
	spot := func(p *render.Picture) {
		p.Canvas.Clear(render.Black)
		p.Canvas.Fill(render.Rect(140, 100, 20, 40), render.White)
	}
	lit := func(x, y int) func(*render.Canvas) bool {
		return func(screen *render.Canvas) bool { return light(screen.At(x, y)) > 0.001 }
	}
	for name, c := range map[string]struct {
		tier    render.Tier
		on, off func(*render.Picture)
		shows   func(*render.Canvas) bool
	}{
		"glow":     {render.TierTube, spot, func(p *render.Picture) { p.Look.Glow = 0 }, lit(644, 481)},
		"halation": {render.TierFull, spot, func(p *render.Picture) { p.Look.Tier = render.TierTube }, lit(660, 481)},
		"scanlines": {render.TierTube, func(*render.Picture) {}, func(p *render.Picture) { p.Look.Scanlines = 0 },
			func(s *render.Canvas) bool { return light(s.At(640, 481)) > 1.2*light(s.At(640, 480)) }},
		"curvature": {render.TierTube, func(*render.Picture) {}, func(p *render.Picture) { p.Look.Curvature = 0 },
			func(s *render.Canvas) bool { return !lit(4, 100)(s) && lit(4, 480)(s) }},
		"corners and vignette": {render.TierTube, func(p *render.Picture) { p.Look.Curvature = 0 }, func(p *render.Picture) { p.Look.Flat = true },
			func(s *render.Canvas) bool { return !lit(2, 2)(s) && light(s.At(40, 41)) < 0.85*light(s.At(640, 481)) }},
		"mask": {render.TierFull, func(*render.Picture) {}, func(p *render.Picture) { p.Viewport.Tube.Mono = true },
			func(s *render.Canvas) bool {
				r, g, b, _ := s.At(640, 481).Channels()
				return max(r, g, b)-min(r, g, b) > 10
			}},
		"backdrop": {render.TierFull, func(p *render.Picture) { spot(p); p.Backdrop = art }, func(p *render.Picture) { p.Look.Flat = true }, lit(200, 481)},
		"side art": {render.TierOff, func(p *render.Picture) { p.Viewport.Rect, p.SideArt = p.Viewport.Rect.Inset(100), art },
			func(p *render.Picture) { p.Look.Flat = true }, func(s *render.Canvas) bool { return lit(50, 480)(s) && lit(1230, 480)(s) }},
	} {
		p := field(window, landscape, grey, c.tier)
		p.Look.Flat = false
		for i, change := range []func(*render.Picture){c.on, c.off} {
			change(&p)
			p.Viewport.Bend = p.Look.Bend()
			if c.shows(window.Capture(p)) != (i == 0) {
				t.Errorf("%s shows: %v", name, i != 0)
			}
		}
	}
}

func TestPresentingAllocatesNothing(t *testing.T) {
	window := openGL(t, image.Pt(320, 240))
	for _, tier := range render.Tiers {
		p := field(window, landscape, grey, tier)
		p.Look.Flat, p.Bezel = false, render.Bezel{Width: 4}
		for range remeasureFrames {
			window.Poll(nil)
		}
		if allocs := testing.AllocsPerRun(20, func() { window.Poll(nil); window.Present(p) }); allocs > 0 {
			t.Errorf("%s allocates %v times a frame", tier, allocs)
		}
	}
}

// Mesa is asked to take NVIDIA's name, for which only what the meshes miss is cleared.
func TestNothingOfTheLastFrameIsLeftWhenLessIsCleared(t *testing.T) {
	t.Setenv("force_gl_renderer", "NVIDIA")
	art := render.NewCanvas(4, 4)
	for _, size := range []image.Point{{1001, 800}, {320, 240}, {150, 333}, {40, 21}} {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			window := openGL(t, size)
			if !strings.Contains(window.Display().Renderer, "NVIDIA") {
				t.Skip("this driver cannot be renamed")
			}
			white := field(window, landscape, render.White, render.TierOff)
			white.Viewport.Rect = image.Rectangle{Max: size}
			for _, mount := range []render.Mount{{}, {Rotation: 90}, {Rotation: 180, Margin: image.Pt(5, 3)}, {Rotation: 270, Margin: image.Pt(2, 9)}} {
				for _, tier := range render.Tiers {
					for _, sideArt := range []*render.Canvas{nil, art} {
						p := field(window, sideways, render.Black, tier)
						p.Look.Flat, p.Look.Curvature, p.SideArt = false, 1, sideArt
						p.Viewport = render.Fit(sideways, size, mount)
						if sideArt != nil && mount.Rotation >= 180 {
							p.Bezel.Width = 2
						}
						p.Viewport.Bend = p.Look.Bend()
						window.Render(white)
						if slices.Contains(window.Capture(p).Pix, render.White) {
							t.Errorf("white is left in %s, at %+v, with side art %v", tier, mount, sideArt != nil)
						}
					}
				}
			}
		})
	}
}

// A bend too slight to see keeps the renderer from its short cut for whole scales.
func TestAWholeScaleLooksAsItWouldWithoutItsShortCut(t *testing.T) {
	window := openGL(t, image.Pt(960, 960))
	for _, tier := range []render.Tier{render.TierOff, render.TierLite} {
		for _, rotation := range []int{0, 90, 180, 270} {
			p := field(window, landscape, grey, tier)
			for i := range p.Canvas.Pix {
				p.Canvas.Pix[i] = render.RGB(uint32(i) * 0x9e3779b1)
			}
			p.Viewport = render.Fit(landscape, window.Size(), render.Mount{Rotation: rotation})
			quick := window.Capture(p).Bytes()
			p.Viewport.Bend = 1e-9
			for i, level := range window.Capture(p).Bytes() {
				if max(level, quick[i])-min(level, quick[i]) > 1 {
					t.Fatalf("%s at %d degrees: byte %d is %d, want %d", tier, rotation, i, quick[i], level)
				}
			}
		}
	}
}
