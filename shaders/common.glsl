// A 16-bit mediump coordinate cannot tell one scanline from the next on a large
// screen, so ask for highp wherever there is any.
#ifdef GL_ES
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif
#endif

const float TAU = 6.2831853;

// Moves a place, in canvas pixels, so that bilinear filtering blends only
// within one screen pixel of each border between canvas pixels. The pixels stay
// sharp, yet all look the same size at a fractional scale.
vec2 sharpen(vec2 place, vec2 scale) {
    vec2 border = floor(place + 0.5);
    return border + clamp((place - border) * scale, -0.5, 0.5);
}
