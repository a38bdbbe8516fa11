// Four filtered fetches, which take in sixteen pixels.

varying vec2 topLeft;
varying vec2 topRight;
varying vec2 bottomLeft;
varying vec2 bottomRight;

vec3 lightOf(vec4 color) {
    return color.rgb * color.rgb;
}

void main() {
    vec3 light = lightOf(texture2D(canvas, topLeft)) + lightOf(texture2D(canvas, topRight)) +
                 lightOf(texture2D(canvas, bottomLeft)) + lightOf(texture2D(canvas, bottomRight));
    gl_FragColor = vec4(sqrt(0.25 * light), 1.0);
}
