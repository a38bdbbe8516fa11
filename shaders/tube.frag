// The beam. Glow and fade are in the texture already, and the curve is in the mesh.

varying vec2 place;
varying float shade;

void main() {
    vec2 border = floor(place + 0.5);
    vec2 offset = place - border;
    vec4 spot = texture2D(canvas, sharpen(border, offset, vec2(SHARPNESS)));
    float light = 1.0 + spot.a * wave(dot(offset, AXIS));
    gl_FragColor = vec4(spot.rgb * (sqrt(light) * shade), 1.0);
}
