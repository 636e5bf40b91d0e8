// Sprites. WRITES_COVER draws props and buildings into the backdrop, READS_COVER draws among them, and
// neither draws on top of everything.

#include "view.glsl"
#include "cover.glsl"

#ifdef VERTEX
uniform float scale;  // Pixels to a tile.

in vec2 in_corner;
in vec4 in_extent;
in vec4 in_texels;
in vec2 in_anchor;
in float in_rotation;
in float in_feet;
in float in_flash;
in float in_roof;
in vec4 in_tint;
in vec4 in_silhouette;

out vec2 uv;
out vec2 world;
flat out vec4 traits;
flat out vec4 tint;
flat out vec4 silhouette;

void main() {
    float sine = sin(in_rotation), cosine = cos(in_rotation);
    world = in_anchor + mat2(cosine, sine, -sine, cosine) * mix(in_extent.xy, in_extent.zw, in_corner);
    uv = mix(in_texels.xy, in_texels.zw, in_corner) / vec2(textureSize(atlas, 0));
    float texels = in_texels.z - in_texels.x;
    float mipmap = log2(texels / ((in_extent.z - in_extent.x) * scale)) + SHARPEN;
    traits = vec4(in_feet, in_flash, in_roof, mipmap);
    tint = vec4(in_tint.rgb, 1.0) * in_tint.a;
    silhouette = in_silhouette;
    gl_Position = project(world);
}
#else
in vec2 uv;
in vec2 world;
flat in vec4 traits;
flat in vec4 tint;
flat in vec4 silhouette;

layout(location = 0) out vec4 colour;
#if defined(WRITES_COVER)
layout(location = 1) out vec4 cover;
#elif defined(READS_COVER)
uniform sampler2D cover;
uniform vec2 span;
#endif

void main() {
    float feet = pack_feet(traits.x - world.y), flash = traits.y, roof = traits.z;
    colour = textureLod(atlas, uv, traits.w) * tint;
    // A faint flash only brightens, which keeps the colours; a strong one whitens.
    colour.rgb = min(colour.rgb * (1.0 + 1.6 * flash) + flash * flash * colour.a, colour.a);
#if defined(WRITES_COVER)
    cover = vec4(clamp(feet, roof / 255.0, 1.0), roof, 0.0, 1.0) * step(0.5, colour.a);
    if (roof < 0.0) {  // With no alpha it is added to what is there.
        cover = vec4(0.0, 0.0, colour.a, 0.0);
        colour = vec4(0.0);
    }
#elif defined(READS_COVER)
    vec2 prop = texture(cover, world / span).rg;
    // The least red hides only what lies on the ground: it is a wall south of its own anchor.
    float least = feet < -10.0 ? 0.0 : 1.5 / 255.0;
    if (prop.r > max(feet, least)) colour = silhouette_of(colour, silhouette) * prop.g;
#endif
}
#endif
