// Four filtered fetches, which take in sixteen pixels.

varying vec2 at;

vec3 lightAt(vec2 offset) {
    vec3 color = texture2D(canvas, at + offset).rgb;
    return color * color;
}

void main() {
    vec2 other = vec2(texel.x, -texel.y);
    gl_FragColor = vec4(sqrt(0.25 * (lightAt(texel) + lightAt(-texel) + lightAt(other) + lightAt(-other))), 1.0);
}
