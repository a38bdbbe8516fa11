// The beam through a shadow mask, light scattered in the glass, and a lit backdrop.

uniform sampler2D glass;
uniform float mask;  // how much the dots show
uniform vec2 triads; // dots to a screen pixel, along the scanlines

varying vec2 at;
varying vec2 place;
varying float shade;

// Red, green and blue dots take turns along a row, and every other row of dots
// is shifted by half a triad. Each colour's mean is 1, so none is lost.
vec3 dots() {
    float row = floor(dot(gl_FragCoord.xy, triads.yx) * 0.5);
    float red = floor(dot(gl_FragCoord.xy, triads)) * (1.0 / 3.0) + 0.5 * row;
    vec3 phase = fract(red + vec3(0.0, 2.0, 1.0) / 3.0);
    return (1.0 - mask) + (4.0 * mask) * abs(phase - 0.5);
}

// Neighbouring lines are fetched apart, so that they overlap as light does.
vec3 lines() {
    vec2 border = floor(place + 0.5);
    vec2 offset = place - border;
    float fromGap = dot(offset, AXIS);
    vec2 gap = sharpen(border, offset, SHARPNESS * AXIS.yx);
    vec2 toLine = 0.5 * AXIS * texel;
    vec4 before = texture2D(canvas, gap - toLine);
    vec4 after = texture2D(canvas, gap + toLine);
    float ripple = wave(fromGap);
    float share = clamp(0.5 + SHARPNESS * fromGap, 0.0, 1.0);
    return before.rgb * before.rgb * ((1.0 - share) * (1.0 + before.a * ripple)) +
           after.rgb * after.rgb * (share * (1.0 + after.a * ripple));
}

void main() {
    vec3 haze = texture2D(glass, at).rgb;
    vec3 light = lines() * dots() + haze * haze;
    gl_FragColor = vec4(sqrt(light) * shade, 1.0);
}
