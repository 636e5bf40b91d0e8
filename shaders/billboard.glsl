// Pictures that stand on the land and face the viewer, hazed by their distance.

#include "eye.glsl"

uniform sampler2D atlas;  // Premultiplied.

#ifdef VERTEX
uniform float height;  // Of the viewport, in pixels.

in vec2 in_corner;
in vec2 in_position;
in vec4 in_extent;
in vec4 in_texels;
in vec4 in_tint;

out vec2 uv;
out float veil;
flat out vec4 tint;
flat out float mipmap;

void main() {
    vec2 away = in_position - eye.xy;
    float depth = dot(away, forward);
    vec2 corner = mix(in_extent.xy, in_extent.zw, in_corner);
    vec2 point = vec2(dot(away, rightward()) + corner.x, -corner.y - eye.z) / depth / lens.xy;
    uv = mix(in_texels.xy, in_texels.zw, in_corner) / vec2(textureSize(atlas, 0));
    float pixels = (in_extent.w - in_extent.y) / depth / lens.y * height / 2.0;
    mipmap = log2((in_texels.w - in_texels.y) / pixels) - 0.3;
    // The haze lies low, so that far peaks stand out of it.
    veil = haze_at(length(away)) * (1.0 + 0.3 * max(corner.y, -1.0));
    tint = vec4(in_tint.rgb * light, 1.0) * in_tint.a;
    gl_Position = on_the_picture(vec2(point.x, point.y + lens.z));
}
#else
in vec2 uv;
in float veil;
flat in vec4 tint;
flat in float mipmap;
out vec4 colour;

void main() {
    colour = textureLod(atlas, uv, mipmap) * tint;
    colour.rgb = mix(colour.rgb, haze * colour.a, min(veil, 1.0));
}
#endif
