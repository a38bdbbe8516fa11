package crt

import (
	"fmt"
	"io/fs"
	"strings"

	"upright/render"
)

// variant names a program, with what is compiled into it.
type variant struct {
	tier render.Tier
	// vertical is the scanlines' direction. As a uniform it would add a sixth to the cost of lite.
	vertical bool
	// wholeScale is set when no screen pixel straddles two of the canvas's. The fetch then
	// needs no filter, nor a place that is worked out for each pixel.
	wholeScale bool
}

func variantFor(p render.Picture) variant {
	which := variant{tier: p.Look.Tier}
	if p.Look.Tier != render.TierOff {
		which.vertical = p.Scanlines().Vertical
	}
	if p.Look.Tier == render.TierOff || p.Look.Tier == render.TierLite {
		which.wholeScale = isWholeScale(p.Canvas, p.Viewport)
	}
	return which
}

func isWholeScale(c *render.Canvas, v render.Viewport) bool {
	return v.Bend == 0 && v.Size().X%c.W == 0 && v.Size().Y%c.H == 0
}

// defines returns the macros that common.glsl expects.
func (v variant) defines() string {
	text := "#define AXIS vec2(0.0, 1.0)\n"
	if v.vertical {
		text = "#define AXIS vec2(1.0, 0.0)\n"
	}
	if v.wholeScale {
		text += "#define WHOLE_SCALE\n"
	}
	return text
}

func (c Config) compile(vertex, fragment string, which variant) (*program, error) {
	version := "#version 100\n"
	if c.Desktop {
		version = "#version 120\n"
	}
	var sources [3]string
	for i, name := range [...]string{vertex, "common.glsl", fragment} {
		text, err := fs.ReadFile(c.Shaders, name)
		if err != nil {
			return nil, err
		}
		sources[i] = string(text)
	}
	compiled, err := newProgram(version+sources[0], version+which.defines()+sources[1]+sources[2])
	if err != nil {
		return nil, fmt.Errorf("shader %s does not compile: %s", fragment, strings.TrimSpace(err.Error()))
	}
	return compiled, nil
}
