// Sharp pixels and nothing else.

varying vec2 at;
varying vec2 place;

void main() {
#ifdef WHOLE_SCALE
    gl_FragColor = texture2D(canvas, at);
#else
    vec2 border = floor(place + 0.5);
    gl_FragColor = texture2D(canvas, sharpen(border, place - border, scale));
#endif
}
