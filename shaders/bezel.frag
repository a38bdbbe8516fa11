// The bezel's paint, and the tube's light on it. The canvas here is much blurred.

uniform sampler2D section; // alpha is how much light it gives back
uniform float spill;

varying vec2 mirrored;
varying vec2 at;

void main() {
    vec4 paint = texture2D(section, at);
    vec3 glow = texture2D(canvas, mirrored).rgb;
    // Dim light counts for more than its share, so that a few sprites on black still show.
    vec3 light = glow * glow / (0.35 + glow);
    gl_FragColor = vec4(sqrt(paint.rgb * paint.rgb + (spill * paint.a) * light), 1.0);
}
