attribute vec2 position;
attribute vec2 uv;        // the nearest place on the tube's edge
attribute float vignette; // here, 0 at the glass and 1 at the bezel's outer edge

varying vec2 mirrored; // in the picture
varying vec2 at;       // in the section

void main() {
    // The further out on the wall, the deeper into the picture it sees.
    mirrored = mix(uv, vec2(0.5), 0.03 + 0.2 * vignette);
    at = vec2(vignette, uv.y);
    gl_Position = vec4(position, 0.0, 1.0);
}
