// The canvas with its glow, over what is left of the frames before. Alpha is
// the height of the beam's wave there, as a share of its mean.

uniform sampler2D blurred;
uniform sampler2D past;
uniform float kept;  // of the light, after the gaps
uniform float depth; // of a dim colour's wave
uniform float glow;
uniform float remains; // of the last frame

varying vec2 at;

void main() {
    vec3 color = texture2D(canvas, at).rgb;
    vec3 around = texture2D(blurred, at).rgb;
    // Light only spills into what is darker, so a flat field keeps its level.
    vec3 light = color * color;
    light += glow * max(around * around - light, 0.0);
    // Without the half step, rounding would hold a faint afterimage for ever.
    vec3 afterimage = texture2D(past, at).rgb * remains - 0.5 / 255.0;
    color = max(sqrt(light), afterimage);

    // A dim beam is a tall, thin wave. A bright one has no room to grow taller,
    // so it spreads into the gaps instead.
    float brightest = max(max(color.r, color.g), max(color.b, 0.01));
    gl_FragColor = vec4(color, min(depth, 1.0 / (kept * brightest * brightest) - 1.0));
}
