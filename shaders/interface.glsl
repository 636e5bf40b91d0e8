// The interface: rounded boxes, and words and pictures copied from a cache. All lengths are pixels.

#include "view.glsl"

#ifdef VERTEX
in vec2 in_corner;
in vec4 in_box, in_clip, in_top, in_bottom, in_rim;
in vec2 in_source;
in vec3 in_shape;
out vec2 inside;
out vec4 fill;
flat out vec2 size, source;
flat out vec3 shape;
flat out vec4 rim;

vec4 premultiplied(vec4 bytes) {
    return vec4(bytes.rgb * bytes.a, bytes.a);
}

void main() {
    vec2 pixel = clamp(mix(in_box.xy, in_box.zw, in_corner), in_clip.xy, in_clip.zw);
    inside = pixel - in_box.xy;
    size = in_box.zw - in_box.xy;
    fill = premultiplied(mix(in_top, in_bottom, inside.y / max(size.y, 1.0)));
    rim = premultiplied(in_rim);
    source = in_source;
    shape = in_shape;
    gl_Position = project(pixel);
}
#endif

#ifdef FRAGMENT
uniform sampler2D cache;
in vec2 inside;
in vec4 fill;
flat in vec2 size, source;
flat in vec3 shape;  // The corners' radius, the rim's width, and the edge's blur.
flat in vec4 rim;
out vec4 colour;

void main() {
#ifdef PLAIN
    colour = fill;
#else
    if (source.x >= 0.0) {
        colour = texelFetch(cache, ivec2(source + inside), 0) * fill;
        return;
    }
    vec2 beyond = abs(inside - size / 2.0) - size / 2.0 + shape.x;
    float depth = shape.x - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
    float on_rim = shape.y > 0.0 ? clamp(shape.y + 0.5 - depth, 0.0, 1.0) : 0.0;
    colour = mix(fill, rim, on_rim) * clamp((depth + 0.5) / (1.0 + shape.z), 0.0, 1.0);
#endif
}
#endif
