// Sharp pixels and nothing else.

varying vec2 place;

void main() {
    vec2 border = floor(place + 0.5);
    gl_FragColor = texture2D(canvas, sharpen(border, place - border, scale));
}
