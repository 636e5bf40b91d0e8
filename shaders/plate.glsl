// Rounded boxes with a rim: bars, the plates of tags, footprints and planned tiles.
// READS_COVER lays them on the ground, behind the trees and buildings of the backdrop.

#include "view.glsl"

#ifdef VERTEX
uniform float scale;  // Pixels to a tile.

in vec2 in_corner;
in vec4 in_box;
in vec2 in_edge;  // The radius of a corner and the width of the rim, in tiles.
in vec4 in_fill;
in vec4 in_rim;

noperspective out vec2 offset;  // Pixels from the centre.
noperspective out vec2 world;
noperspective out vec4 shape;
noperspective out vec4 fill;
noperspective out vec4 rim;

void main() {
    vec2 half_size = (in_box.zw - in_box.xy) * 0.5 * scale;
    offset = (half_size + 1.0) * (in_corner * 2.0 - 1.0);
    float radius = min(in_edge.x * scale, min(half_size.x, half_size.y));
    shape = vec4(half_size - radius, radius, in_edge.y * scale);
    fill = vec4(in_fill.rgb, 1.0) * in_fill.a;
    rim = vec4(in_rim.rgb, 1.0) * in_rim.a;
    world = (in_box.xy + in_box.zw) * 0.5 + offset / scale;
    gl_Position = project(world);
}
#else
noperspective in vec2 offset;
noperspective in vec2 world;
noperspective in vec4 shape;
noperspective in vec4 fill;
noperspective in vec4 rim;
out vec4 colour;

#ifdef READS_COVER
uniform sampler2D cover;
uniform vec2 span;
#endif

void main() {
    vec2 beyond = abs(offset) - shape.xy;
    float depth = shape.z - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
    colour = mix(rim, fill, clamp(depth - shape.w + 0.5, 0.0, 1.0)) * clamp(depth + 0.5, 0.0, 1.0);
#ifdef READS_COVER
    colour *= 1.0 - texture(cover, world / span).g;
#endif
}
#endif
