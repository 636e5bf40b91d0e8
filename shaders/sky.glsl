// Multiplies the land by the light of the hour and of its lamps or, with CLOUDS, by their shadows.
// EVEN is for boxes that no lamp reaches, or that lie in the heart of a cloud.

#include "view.glsl"
#include "patch.glsl"

#ifdef FRAGMENT
out vec4 colour;

#ifdef CLOUDS
uniform sampler2D clouds;
uniform vec2 drift;
uniform float period;
uniform float depth;

const vec4 SHADE = vec4(0.19, 0.16, 0.08, 0.0);

void main() {
#ifdef EVEN
    colour = 1.0 - SHADE * depth;
#else
    colour = 1.0 - SHADE * depth * texture(clouds, (world - drift) / period).r;
#endif
}
#elif defined(EVEN)
// Halved here, it would come out striped from the path that Mesa 22 takes for such simple shaders.
uniform vec4 half_daylight;

void main() {
    colour = half_daylight;
}
#else
uniform sampler2D cover;  // See cover.glsl.
uniform vec2 span;
uniform vec3 daylight;
uniform float lamps;

const vec3 LAMPLIGHT = vec3(1.5, 1.28, 0.84);

void main() {
    float glow = texture(cover, world / span).b * lamps;
    colour = vec4(mix(daylight, LAMPLIGHT, glow), 1.0) * 0.5;  // The blend doubles it.
}
#endif
#endif
