// A map's own tiles and images. WRITES_COVER draws them into the backdrop.

#include "view.glsl"
#include "cover.glsl"

#ifdef VERTEX
in vec2 in_corner;
in vec2 in_origin;
in vec4 in_sides;
in vec4 in_box;
in float in_feet;  // Far to the north for what lies flat.
in vec4 in_tint;

out vec2 texel;
out vec2 world;
flat out vec4 bounds;
flat out vec4 tint;
flat out float feet;

void main() {
    world = in_origin + in_sides.xy * in_corner.x + in_sides.zw * in_corner.y;
    texel = in_box.xy + in_box.zw * in_corner;
    bounds = vec4(in_box.xy + 0.5, in_box.xy + in_box.zw - 0.5);
    tint = vec4(in_tint.rgb, 1.0) * in_tint.a;
    feet = in_feet;
    gl_Position = project(world);
}
#else
uniform float crispness;  // 1 blends neighbouring pixels; more keeps pixel art sharp when enlarged.

in vec2 texel;
in vec2 world;
flat in vec4 bounds;
flat in vec4 tint;
flat in float feet;

layout(location = 0) out vec4 colour;
#ifdef WRITES_COVER
layout(location = 1) out vec4 cover;
#endif

void main() {
    vec2 seam = floor(texel + 0.5);
    vec2 at = seam + clamp((texel - seam) * crispness, -0.5, 0.5);
    // Kept within its own part of the image, so that no neighbouring tile bleeds in.
    colour = texture(atlas, clamp(at, bounds.xy, bounds.zw) / vec2(textureSize(atlas, 0))) * tint;
#ifdef WRITES_COVER
    float stands = step(-1000.0, feet);
    cover = vec4(clamp(pack_feet(feet - world.y), 0.0, 1.0), stands, 0.0, 1.0) * step(0.5, colour.a);
#endif
}
#endif
