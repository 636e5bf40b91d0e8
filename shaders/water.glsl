// Lays drifting glints and lapping foam over the backdrop's open water.

#include "view.glsl"
#include "patch.glsl"

#ifdef FRAGMENT
#include "land.glsl"

uniform sampler2D backdrop;
uniform vec2 span;
uniform float seconds;
out vec4 colour;

void main() {
    float open = texture(backdrop, world / span).a;
    float level = texture(ways, (world - DROP) / map_size).b - SHORE;
    vec4 drift = noise_at(world - vec2(0.05, 0.14) * seconds);

    float twinkle = sin(seconds * 1.1 + drift.r * 3.0 + world.x * 0.7);
    float glint = over(drift.a + twinkle * 0.45 - 2.05, 0.45) * 0.34;
    // A line of foam runs in to the shore, and fades as the next one forms.
    float tide = fract(seconds * 0.22 + drift.r * 0.1);
    float line = over(0.016 - abs(level - mix(0.26, 0.04, tide)), 0.024);
    float foam = line * tide * (1.0 - tide) * 1.9 * over(drift.b + 0.5, 1.2);
    colour = vec4(0.78, 0.97, 0.94, 1.0) * max(glint, foam) * open;
}
#endif
