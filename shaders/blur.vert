// A GPU can start a fetch early if its place comes straight from here.

attribute vec2 position;
attribute vec2 uv;

uniform vec2 reach; // one pixel of the source

varying vec2 topLeft;
varying vec2 topRight;
varying vec2 bottomLeft;
varying vec2 bottomRight;

void main() {
    topLeft = uv - reach;
    topRight = uv + vec2(reach.x, -reach.y);
    bottomLeft = uv + vec2(-reach.x, reach.y);
    bottomRight = uv + reach;
    gl_Position = vec4(position, 0.0, 1.0);
}
