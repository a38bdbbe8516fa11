attribute vec2 position; // in clip space
attribute vec2 uv;       // 0 to 1 across the canvas

uniform vec2 canvasSize;
uniform vec2 scanAxis; // scanlines per unit of uv

varying vec2 place; // in canvas pixels
varying float line; // in scanlines; a beam's centre is at a half

void main() {
    place = uv * canvasSize;
    line = dot(uv, scanAxis);
    gl_Position = vec4(position, 0.0, 1.0);
}
