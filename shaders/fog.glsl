// Fog of war. EVEN is for boxes that are equally dark throughout; PLAIN leaves out the billows.

#include "view.glsl"
#include "patch.glsl"

#ifdef FRAGMENT
uniform vec3 colour;
out vec4 veil;

// The thinner the fog, the bluer, so that shade is never grey.
vec4 veil_of(float darkness) {
    return vec4(mix(vec3(0.1, 0.16, 0.36), colour, darkness), 1.0) * darkness;
}

#ifdef EVEN
uniform float darkness;

void main() {
    veil = veil_of(darkness);
}
#else
uniform sampler2D fog;  // How far from unseen land, and how much in sight.
uniform sampler2D clouds;
uniform vec2 map_size;
uniform float remembered;  // The darkness of land that was seen once.
uniform float seconds;

void main() {
    vec2 known = texture(fog, world / map_size).rg;
#ifdef PLAIN
    float clear = smoothstep(0.2, 0.75, known.r);
    veil = veil_of(1.0 - clear * (1.0 - remembered * (1.0 - known.g)));
#else
    float cloud = texture(clouds, (world + vec2(0.11, 0.04) * seconds) / 15.0).b * 2.0 - 1.0;
    // Clouds stir only the half-lit band: they never part over unseen land, nor gather on clear.
    vec2 stirred = known + cloud * vec2(2.0, 1.5) * known * (1.0 - known);
    float clear = smoothstep(0.14, 0.98, stirred.r);
    vec2 inland = min(world, map_size - world);
    clear *= smoothstep(0.0, 0.9, inland.x) * smoothstep(0.0, 0.9, inland.y);
    float darkness = 1.0 - clear * (1.0 - remembered * (1.0 - smoothstep(0.05, 0.8, stirred.g)));
    veil = veil_of(darkness);
    // Billows catch a little light where the dark begins.
    veil.rgb += vec3(0.1, 0.11, 0.16) * smoothstep(-0.2, 0.5, cloud) * known.r * (1.0 - clear);
#endif
}
#endif
#endif
