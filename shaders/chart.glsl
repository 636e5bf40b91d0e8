// The ground of a realm's overhead map. What has not been seen is dark.

#include "view.glsl"
#include "patch.glsl"

#ifdef FRAGMENT
uniform sampler2D land;  // Each square's colour, and whether it has been seen.
uniform sampler2D noise;
uniform float pixel;     // In squares.

layout(location = 0) out vec4 colour;
layout(location = 1) out vec4 cover;

void main() {
    vec2 size = vec2(textureSize(land, 0));
    vec4 grain = textureLod(noise, world * 0.09, 0.0);
    vec4 square = texture(land, (world + (grain.gb - 0.5) * 0.7) / size);
    vec3 snow = square.rgb * mix(vec3(0.82, 0.86, 0.97), vec3(0.98), smoothstep(0.3, 0.62, grain.r));
    vec2 to_line = abs(fract(world + 0.5) - 0.5);
    snow *= 1.0 - 0.09 * (1.0 - smoothstep(0.0, pixel * 1.1, min(to_line.x, to_line.y)));
    vec2 inland = min(world, size - world);
    float on_the_map = step(0.0, min(inland.x, inland.y));
    vec3 dark = mix(vec3(0.035, 0.04, 0.08), vec3(0.08, 0.095, 0.18) + grain.r * 0.035, on_the_map);
    colour = vec4(mix(dark, snow, smoothstep(0.2, 0.6, square.a) * on_the_map), 1.0);
    cover = vec4(0.0);
}
#endif
