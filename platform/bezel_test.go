package platform

import (
	"image"
	"slices"
	"testing"

	"upright/internal/host"
	"upright/render"
)

func framed(window host.Window, color render.Color, tier render.Tier, mount render.Mount) render.Picture {
	p := field(window, sideways, color, tier)
	p.Look.Flat = false
	p.Viewport = render.Fit(sideways, window.Size(), mount)
	p.Viewport.Bend = p.Look.Bend()
	p.Bezel = render.Bezel{Width: 20, Paint: render.RGB(0x303030), Trim: render.White}
	return p
}

// beside returns the pixel that is so many of the screen's to the right of the tube's edge.
func beside(screen *render.Canvas, v render.Viewport, pixels, down float64) render.Color {
	x, y := v.ToScreen(1+pixels/float64(v.Size().X), down)
	return screen.At(int(x), int(y))
}

func TestTheBezelIsFaintlyLitByWhatIsNearIt(t *testing.T) {
	window := openGL(t, image.Pt(720, 720))
	for _, tier := range render.Tiers {
		for _, rotation := range []int{0, 90} {
			p := framed(window, render.Black, tier, render.Mount{Rotation: rotation})
			dark := window.Capture(p)
			p.Canvas.Fill(render.Rect(180, 20, 44, 60), render.RGB(0x00ff00))
			lit := window.Capture(p)
			gain := func(down float64) float64 {
				return light(beside(lit, p.Viewport, 7, down)) - light(beside(dark, p.Viewport, 7, down))
			}
			if (gain(0.2) > 0.05) != p.Look.Glass() || gain(0.2) > 0.35 || gain(0.8) != 0 || beside(dark, p.Viewport, 7, 0.8) == render.Black {
				t.Errorf("in %s at %d degrees it gains %.3f near the light and %.3f far from it", tier, rotation, gain(0.2), gain(0.8))
			}
		}
	}
}

func TestTheBezelFillsWhatTheCurveLeavesAndChangesNothingOfThePicture(t *testing.T) {
	window := openGL(t, image.Pt(720, 720))
	for _, tier := range render.Tiers {
		p := framed(window, grey, tier, render.Mount{})
		with := window.Capture(p)
		p.Bezel = render.Bezel{}
		without := window.Capture(p)
		for i, pixel := range without.Pix {
			if pixel != render.Black && with.Pix[i] != pixel {
				t.Fatalf("in %s, pixel %d of the picture has changed", tier, i)
			}
		}
		corner := p.Viewport.Rect.Min
		if with.At(corner.X+1, corner.Y+1) == render.Black {
			t.Errorf("in %s the corner is bare", tier)
		}
	}
}

func TestTheBackdropCanBeWithheld(t *testing.T) {
	window := openGL(t, image.Pt(720, 720))
	p := framed(window, render.Black, render.TierFull, render.Mount{})
	p.Bezel = render.Bezel{}
	p.Backdrop = render.NewCanvas(4, 4)
	p.Backdrop.Clear(grey)
	p.Look.Withheld = 1
	if slices.Max(window.Capture(p).Pix) != render.Black {
		t.Error("the backdrop shows")
	}
}
