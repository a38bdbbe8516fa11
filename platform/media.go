package platform

import (
	"bytes"
	"fmt"

	"github.com/veandco/go-sdl2/img"
	"github.com/veandco/go-sdl2/sdl"
	"github.com/veandco/go-sdl2/ttf"

	"upright/render"
)

// LoadPicture implements host.Platform.
func (SDL) LoadPicture(data []byte) (*render.Canvas, error) {
	file, err := openMemory(data)
	if err != nil {
		return nil, err
	}
	defer file.release()
	surface, err := img.LoadRW(file.RWops, false)
	if surface == nil {
		return nil, failure(err)
	}
	return toCanvas(surface)
}

// toCanvas copies a surface and frees it.
func toCanvas(surface *sdl.Surface) (*render.Canvas, error) {
	defer surface.Free()
	rgba, err := surface.ConvertFormat(sdl.PIXELFORMAT_ABGR8888, 0)
	if rgba == nil {
		return nil, failure(err)
	}
	defer rgba.Free()
	c := render.NewCanvas(int(rgba.W), int(rgba.H))
	for y := range c.H {
		copy(c.Bytes()[4*c.W*y:4*c.W*(y+1)], rgba.Pixels()[int(rgba.Pitch)*y:])
	}
	return c, nil
}

// face implements render.Face. Each glyph is rendered once and kept.
type face struct {
	font   *ttf.Font
	height int
	glyphs map[rune]*render.Canvas
}

// fontFiles keeps the files of open fonts pinned. A face is never closed.
var fontFiles []*memoryFile

// LoadFace implements host.Platform.
func (SDL) LoadFace(data []byte, pixels int) (render.Face, error) {
	if err := ttf.Init(); err != nil {
		return nil, fmt.Errorf("cannot start SDL_ttf: %w", err)
	}
	file, err := openMemory(data)
	if err != nil {
		return nil, err
	}
	font, err := ttf.OpenFontRW(file.RWops, 0, pixels)
	if font == nil {
		file.release()
		return nil, failure(err)
	}
	fontFiles = append(fontFiles, file)
	height := font.Height()
	if bytes.HasPrefix(data, []byte("STARTFONT")) {
		height = min(height, pixels) // a bitmap font's other rows are for accents, which overhang the line
	}
	return &face{font: font, height: height, glyphs: map[rune]*render.Canvas{}}, nil
}

func (f *face) Height() int { return f.height }

func (f *face) Glyph(r rune) *render.Canvas {
	glyph, known := f.glyphs[r]
	if !known {
		// SDL_ttf refuses a character of no width, such as NUL.
		glyph = render.NewCanvas(0, f.Height())
		if surface, _ := f.font.RenderUTF8Blended(string(r), sdl.Color{R: 255, G: 255, B: 255, A: 255}); surface != nil {
			if rendered, err := toCanvas(surface); err == nil {
				glyph = render.TrimOverhang(rendered, f.height)
			}
		}
		f.glyphs[r] = glyph
	}
	return glyph
}
