// Patterned lines, one thin quad a segment: the rings and paths of the map layers.

#include "view.glsl"

#ifdef VERTEX
uniform vec2 cell;  // The length and width of one repeat of a pattern, in tiles.
uniform float rows;  // Of `patterns`.
uniform float seconds;

in vec2 in_corner;
in vec4 in_ends;
in vec4 in_normals;  // At each end, shared with the next segment so that bends have no gap.
in vec2 in_along;  // Tiles along the line at each end.
in float in_loop;  // The length of a closed line, or 0.
in float in_pattern;
in float in_flow;  // Repeats a second.
in float in_weight;
in vec4 in_colour;

noperspective out vec2 uv;
flat out vec4 tint;

void main() {
    // A ring holds a whole number of repeats, so it has no seam.
    float period = in_loop > 0.0 ? in_loop / max(round(in_loop / cell.x), 1.0) : cell.x;
    uv.x = mix(in_along.x, in_along.y, in_corner.x) / period - fract(seconds * in_flow);
    uv.y = (in_pattern + in_corner.y) / rows;
    tint = vec4(in_colour.rgb, 1.0) * in_colour.a;
    vec2 across = mix(in_normals.xy, in_normals.zw, in_corner.x) * (in_corner.y - 0.5);
    gl_Position = project(mix(in_ends.xy, in_ends.zw, in_corner.x) + across * cell.y * in_weight);
}
#else
uniform sampler2D patterns;  // Premultiplied: white, with a dark outline.
uniform float mipmap;  // One for the whole pass is quicker than one worked out for each pixel.

noperspective in vec2 uv;
flat in vec4 tint;
out vec4 colour;

void main() {
    colour = textureLod(patterns, uv, mipmap) * tint;
}
#endif
