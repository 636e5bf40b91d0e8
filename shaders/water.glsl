// Lays drifting glints and lapping foam over the backdrop's open water, as a screen blend.
//
// The backdrop's alpha is 1 on land and 0 at the waterline, and rises again away from the shore.
// Whatever covers the water raises it too, which keeps the foam off bridges and out of shadows.

#include "view.glsl"
#include "patch.glsl"

#ifdef FRAGMENT
#include "land.glsl"

uniform sampler2D backdrop;
uniform vec2 span;
uniform float seconds;
out vec4 colour;

void main() {
    float level = texture(backdrop, world / span).a;
    float open = min((1.0 - level) / 0.65, 1.0);
    vec4 drift = noise_at(world - vec2(0.05, 0.14) * seconds);

    float twinkle = sin(seconds * 1.1 + drift.r * 3.0 + world.x * 0.7);
    float glint = over(drift.a + twinkle * 0.45 - 2.05, 0.45) * 0.3;
    // A line of foam runs in to the shore, and fades as the next one forms.
    float tide = fract(seconds * 0.22 + drift.r * 0.1);
    float line = over(0.016 - abs(level - mix(0.26, 0.04, tide)), 0.024);
    float foam = line * tide * (1.0 - tide) * 1.9 * over(drift.b + 0.5, 1.2);
    colour = vec4(vec3(0.75, 0.95, 0.85) * max(glint, foam) * open, 1.0);
}
#endif
