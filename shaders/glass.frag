// The light that does not come straight from the beam: what scatters in the
// glass, and the backdrop. In the 1978 upright the tube was seen in a
// half-silvered mirror with a painting behind it, so their light adds.

uniform sampler2D backdrop;
uniform float halation;
uniform float lamp; // how brightly the backdrop is lit

varying vec2 at;

void main() {
    vec3 scattered = texture2D(canvas, at).rgb;
    vec3 behind = lamp * texture2D(backdrop, at).rgb;
    gl_FragColor = vec4(sqrt(halation * scattered * scattered + behind * behind), 1.0);
}
