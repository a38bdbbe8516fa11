package platform

import (
	"image"
	"math"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"upright/render"
)

// plainScreen is the last resort: SDL's own renderer, which may be software,
// with the scanlines laid over the picture as a strip of shadow.
//
// A drawing call that fails costs one frame and has no remedy, so the errors of
// those calls are dropped.
type plainScreen struct {
	renderer                 *sdl.Renderer
	canvas, overlay, sideArt plainTexture
	bezel                    plainTexture
	bezelShown               render.Bezel
	sideArtShown             *render.Canvas
	turned                   render.Canvas
	overlayLines             render.Scanlines // what the overlay was made for
	overlayTurned            bool
	picture, outline         sdl.Rect // here so that passing them to C allocates nothing
	width, height            int32
}

func (w *window) openPlain(create func(flags uint32) error) (screen, error) {
	sdl.SetHint(sdl.HINT_RENDER_SCALE_QUALITY, "nearest")
	if err := create(0); err != nil {
		return nil, err
	}
	sdl.SetHint(sdl.HINT_RENDER_VSYNC, "1") // as a flag, it would rule out renderers that lack vsync
	renderer, err := sdl.CreateRenderer(w.handle, -1, 0)
	if renderer == nil {
		return nil, failure(err)
	}
	return &plainScreen{renderer: renderer}, nil
}

func (s *plainScreen) size() image.Point {
	s.width, s.height, _ = s.renderer.GetOutputSize()
	return image.Pt(max(int(s.width), 1), max(int(s.height), 1))
}

func (s *plainScreen) draw(p render.Picture) {
	_ = s.renderer.SetDrawColor(0, 0, 0, 255)
	_ = s.renderer.Clear()

	if p.SideArt != nil && p.Viewport.Mount.Rotation == 0 {
		s.drawSideArt(p)
	}
	if p.Bezel.Width > 0 && p.Viewport.Mount.Rotation == 0 {
		s.drawBezel(p)
	}

	s.picture = sdlRect(p.Viewport.Rect)
	s.canvas.upload(s.renderer, s.turn(p.Canvas, p.Viewport.Mount), sdl.BLENDMODE_NONE)
	_ = s.renderer.Copy(s.canvas.handle, nil, &s.picture)

	if p.Look.Tier == render.TierOff {
		return
	}
	lines := p.Scanlines()
	turned := p.Viewport.Mount.Turned()
	if lines != s.overlayLines || turned != s.overlayTurned {
		s.overlayLines, s.overlayTurned = lines, turned
		s.overlay.upload(s.renderer, scanlineStrip(lines, turned), sdl.BLENDMODE_BLEND)
	}
	_ = s.renderer.Copy(s.overlay.handle, nil, &s.picture)
}

// turn returns the canvas turned clockwise, while it is still small. SDL's software
// renderer would turn it at the size of the screen, in 12 MB of copies on each frame.
func (s *plainScreen) turn(c *render.Canvas, mount render.Mount) *render.Canvas {
	// Where the first pixel goes, and the steps for the next in its row and in its column.
	var first, across, down int
	switch mount.Rotation {
	case 90:
		first, across, down = c.H-1, c.H, -1
	case 180:
		first, across, down = c.W*c.H-1, -1, -c.W
	case 270:
		first, across, down = (c.W-1)*c.H, -c.H, 1
	default:
		return c
	}
	if mount.Turned() {
		s.turned.Resize(c.H, c.W)
	} else {
		s.turned.Resize(c.W, c.H)
	}
	for y := range c.H {
		for x, pixel := range c.Row(y) {
			s.turned.Pix[first+x*across+y*down] = pixel
		}
	}
	return &s.turned
}

func (s *plainScreen) drawSideArt(p render.Picture) {
	art, screen := p.SideArt, p.Viewport.Screen
	if art != s.sideArtShown {
		s.sideArtShown = art
		s.sideArt.upload(s.renderer, art, sdl.BLENDMODE_NONE)
	}
	artWidth := int(p.Viewport.SideBar() * float64(art.W))
	barWidth := p.Viewport.Rect.Min.X
	for side := range 2 {
		s.picture = sdlRect(render.Rect(side*(art.W-artWidth), 0, artWidth, art.H))
		s.outline = sdlRect(render.Rect(side*(screen.X-barWidth), 0, barWidth, screen.Y))
		_ = s.renderer.Copy(s.sideArt.handle, &s.picture, &s.outline)
	}
}

// drawBezel draws only its sides, unlit.
func (s *plainScreen) drawBezel(p render.Picture) {
	if p.Bezel != s.bezelShown {
		s.bezelShown = p.Bezel
		section := p.Bezel.Section()
		for i := range section.Pix {
			section.Pix[i] |= render.Black // its alpha is gloss, not opacity
		}
		s.bezel.upload(s.renderer, section, sdl.BLENDMODE_NONE)
	}
	r, width := p.Viewport.Rect, p.Bezel.Width
	s.outline = sdlRect(render.Rect(r.Min.X-width, 0, width, p.Viewport.Screen.Y))
	_ = s.renderer.CopyEx(s.bezel.handle, nil, &s.outline, 0, nil, sdl.FLIP_HORIZONTAL)
	s.outline.X = int32(r.Max.X)
	_ = s.renderer.Copy(s.bezel.handle, nil, &s.outline)
}

// scanlineStrip is one pixel thick, and has the wave of the lite shader in its alpha.
func scanlineStrip(lines render.Scanlines, turned bool) *render.Canvas {
	length := int(math.Round(lines.Pitch * float64(lines.Count)))
	strip := render.NewCanvas(1, length)
	if lines.Vertical != turned {
		strip.Resize(length, 1)
	}
	for i := range strip.Pix {
		light := 1 - lines.Loss()*(1+math.Cos(2*math.Pi*(float64(i)+0.5)/lines.Pitch))
		strip.Pix[i] = render.Black.WithAlpha(uint8(math.Round(255 * (1 - math.Sqrt(light)))))
	}
	return strip
}

func (s *plainScreen) read() *render.Canvas {
	size := s.size()
	c := render.NewCanvas(size.X, size.Y)
	_ = s.renderer.ReadPixels(nil, sdl.PIXELFORMAT_ABGR8888, unsafe.Pointer(&c.Pix[0]), 4*c.W)
	return c
}

func (s *plainScreen) swap() { s.renderer.Present() }

func (*plainScreen) finish() {}

func (s *plainScreen) describe() (string, bool) {
	info, _ := s.renderer.GetInfo() // on failure the name is empty
	return "SDL " + info.Name, false
}

func (s *plainScreen) close() { _ = s.renderer.Destroy() }

// plainTexture is a texture that takes the size of whatever is uploaded to it.
type plainTexture struct {
	handle *sdl.Texture
	w, h   int
}

func (t *plainTexture) upload(renderer *sdl.Renderer, c *render.Canvas, blend sdl.BlendMode) {
	if t.w != c.W || t.h != c.H {
		if t.handle != nil {
			_ = t.handle.Destroy()
		}
		t.handle, _ = renderer.CreateTexture(sdl.PIXELFORMAT_ABGR8888, sdl.TEXTUREACCESS_STREAMING, int32(c.W), int32(c.H))
		t.w, t.h = c.W, c.H
		_ = t.handle.SetBlendMode(blend)
	}
	_ = t.handle.Update(nil, unsafe.Pointer(&c.Pix[0]), 4*c.W)
}

func sdlRect(r image.Rectangle) sdl.Rect {
	return sdl.Rect{X: int32(r.Min.X), Y: int32(r.Min.Y), W: int32(r.Dx()), H: int32(r.Dy())}
}
