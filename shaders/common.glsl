// A 16-bit mediump coordinate cannot tell one scanline from the next on a large
// screen, so ask for highp wherever there is any.
#ifdef GL_ES
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif
#endif

// Throughout, the square of a colour stands for its light. That is near enough
// to sRGB, and far cheaper.

// AXIS, the direction that crosses the scanlines, is defined ahead of this file. So is
// WHOLE_SCALE, if each canvas pixel covers a whole number of the screen's.

const float SHARPNESS = 2.2; // of a tube's spot

uniform sampler2D canvas;
uniform vec2 texel;  // 1 / the canvas's size
uniform vec2 scale;  // screen pixels to a canvas pixel

// Takes the nearest border between canvas pixels and the way from it, and returns
// where to fetch so that filtering blends only within 1/sharpness of the border.
// The pixels stay sharp, yet all look the same size at a fractional scale.
vec2 sharpen(vec2 border, vec2 offset, vec2 sharpness) {
    return (border + clamp(offset * sharpness, -0.5, 0.5)) * texel;
}

// Is -1 in the gap between two scanlines, and 1 half a line from it. It is a
// cosine to within 0.004: a pure wave has no overtones to beat against the
// screen's pixels, so it looks even at any scale.
float wave(float fromGap) {
    float s = fromGap * fromGap;
    return s * (19.626 + s * (s * 61.785 - 61.891)) - 1.0;
}
