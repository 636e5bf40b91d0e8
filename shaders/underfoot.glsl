// What lies under each figure: its shadow or, with DISC, its team's disc. In a crowd these are half
// of all the pixels, so they are spared most of what sprite.glsl does.

#include "view.glsl"
#include "cover.glsl"

#ifdef VERTEX
in vec2 in_corner;
in vec4 in_box;
in vec4 in_texels;
in vec4 in_tint;

out vec2 uv;
out vec2 world;
flat out vec4 tint;

void main() {
    world = mix(in_box.xy, in_box.zw, in_corner);
#ifdef DISC
    uv = in_corner * 2.0 - 1.0;
#else
    uv = mix(in_texels.xy, in_texels.zw, in_corner) / vec2(textureSize(atlas, 0));
#endif
    tint = vec4(in_tint.rgb, 1.0) * in_tint.a;
    gl_Position = project(world);
}
#else
uniform sampler2D cover;
uniform vec2 span;

in vec2 uv;
in vec2 world;
flat in vec4 tint;
out vec4 colour;

void main() {
#ifdef DISC
    float radius = length(uv), sharpness = min(1.0 / abs(dFdy(uv.y)), 20.0);
    float rim = clamp((radius - 0.76) * sharpness + 0.5, 0.22, 1.0);
    colour = tint * rim * clamp((0.96 - radius) * sharpness + 0.5, 0.0, 1.0);
#else
    colour = texture(atlas, uv) * tint.a;
#endif
    colour *= step(texture(cover, world / span).r, 0.0);
}
#endif
