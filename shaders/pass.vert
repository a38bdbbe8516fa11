// For the passes that draw to a texture.

attribute vec2 position;
attribute vec2 uv;

varying vec2 at;

void main() {
    at = uv;
    gl_Position = vec4(position, 0.0, 1.0);
}
