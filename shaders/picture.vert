attribute vec2 position; // in clip space
attribute vec2 uv;       // 0 to 1 across the canvas
attribute float vignette;

uniform vec2 canvasSize;
uniform float brightness;

varying vec2 at;    // uv
varying vec2 place; // in canvas pixels
varying float shade;

void main() {
    at = uv;
    place = uv * canvasSize;
    shade = vignette * brightness;
    gl_Position = vec4(position, 0.0, 1.0);
}
