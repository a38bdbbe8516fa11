// Scanlines, for one fetch.

uniform sampler2D canvas;
uniform vec2 texel; // 1 / the canvas's size
uniform vec2 scale; // screen pixels to a canvas pixel
uniform float depth;

varying vec2 place;
varying float line;

void main() {
    // A pure wave in linear light has no overtones to beat against the screen's
    // pixels, so it looks even at any scale. The root takes it to gamma.
    float beam = sqrt(1.0 - depth - depth * cos(TAU * line));
    gl_FragColor = vec4(texture2D(canvas, sharpen(place, scale) * texel).rgb * beam, 1.0);
}
