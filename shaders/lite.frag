// Scanlines, for one fetch.

uniform float ripple; // the height of the wave, as a level

varying vec2 at;
varying vec2 place;

void main() {
    vec2 border = floor(place + 0.5);
    vec2 offset = place - border;
#ifdef WHOLE_SCALE
    vec3 color = texture2D(canvas, at).rgb;
#else
    vec3 color = texture2D(canvas, sharpen(border, offset, scale)).rgb;
#endif
    float level = 1.0 - ripple * (1.0 - wave(dot(offset, AXIS)));
    gl_FragColor = vec4(color * level, 1.0);
}
