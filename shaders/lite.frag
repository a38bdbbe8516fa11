// Scanlines, for one fetch.

uniform float ripple; // the height of the wave, as a level

varying vec2 place;

void main() {
    vec2 border = floor(place + 0.5);
    vec2 offset = place - border;
    float level = 1.0 - ripple * (1.0 - wave(dot(offset, AXIS)));
    gl_FragColor = vec4(texture2D(canvas, sharpen(border, offset, scale)).rgb * level, 1.0);
}
