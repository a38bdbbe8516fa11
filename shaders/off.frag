// Sharp pixels and nothing else.

uniform sampler2D canvas;
uniform vec2 texel; // 1 / the canvas's size
uniform vec2 scale; // screen pixels to a canvas pixel

varying vec2 place;

void main() {
    gl_FragColor = texture2D(canvas, sharpen(place, scale) * texel);
}
