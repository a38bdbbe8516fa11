// The yardstick: the least that can put the canvas on the screen.

varying vec2 at;

void main() {
    gl_FragColor = texture2D(canvas, at);
}
