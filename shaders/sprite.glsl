// Sprites. WRITES_COVER draws props and buildings into the backdrop, READS_COVER draws among them, and
// neither draws on top of everything. With STAMPED the atlas holds each at its size on screen.
//
// Crowds make this the dearest pass, so all that can be is worked out at the corners.

#include "view.glsl"
#include "cover.glsl"

#ifdef VERTEX
uniform float scale;  // Pixels to a tile.
uniform vec2 span;  // Tiles after which `cover` wraps round.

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

noperspective out vec4 uv;  // In the atlas, and in the cover.
noperspective out float feet;
noperspective out vec4 traits;
noperspective out vec4 tint;
noperspective out vec4 silhouette;

void main() {
    float sine = sin(in_rotation), cosine = cos(in_rotation);
    vec2 world = in_anchor + mat2(cosine, sine, -sine, cosine) * mix(in_extent.xy, in_extent.zw, in_corner);
    uv = vec4(mix(in_texels.xy, in_texels.zw, in_corner) / vec2(textureSize(atlas, 0)), 0.0, 0.0);
#ifdef READS_COVER
    uv.zw = world / span;
#endif
    feet = pack_feet(in_feet - world.y);
    float texels = in_texels.z - in_texels.x;
    float mipmap = log2(texels / ((in_extent.z - in_extent.x) * scale)) + SHARPEN;
    // The least red of the cover hides only what lies on the ground: it is a wall south of its own anchor.
    float least = pack_feet(in_feet - in_anchor.y) < -10.0 ? 0.0 : 1.5 / 255.0;
    // A faint flash only brightens, which keeps the colours; a strong one whitens.
    traits = vec4(least, in_flash * in_flash, in_roof, mipmap);
    tint = vec4(in_tint.rgb * (1.0 + 1.6 * in_flash), 1.0) * in_tint.a;
    silhouette = vec4(in_silhouette.rgb * INKED, in_silhouette.a * SHOWS_THROUGH);
    gl_Position = project(world);
}
#else
noperspective in vec4 uv;
noperspective in float feet;
noperspective in vec4 traits;
noperspective in vec4 tint;
noperspective in vec4 silhouette;

layout(location = 0) out vec4 colour;
#if defined(WRITES_COVER)
layout(location = 1) out vec4 cover;
#elif defined(READS_COVER)
uniform sampler2D cover;
#endif

void main() {
    float least = traits.x, whiteness = traits.y, roof = traits.z, mipmap = traits.w;
#ifdef STAMPED
    colour = texture(atlas, uv.xy) * tint;
#else
    colour = textureLod(atlas, uv.xy, mipmap) * tint;
#endif
    colour.rgb = min(colour.rgb + whiteness * colour.a, colour.a);
#if defined(WRITES_COVER)
    cover = vec4(clamp(feet, roof / 255.0, 1.0), roof, 0.0, 1.0) * step(0.5, colour.a);
    if (roof < 0.0) {  // With no alpha it is added to what is there.
        cover = vec4(0.0, 0.0, colour.a, 0.0);
        colour = vec4(0.0);
    }
#elif defined(READS_COVER)
    vec2 prop = texture(cover, uv.zw).rg;
    if (prop.r > max(feet, least)) {
        colour.rgb = colour.rgb * (1.0 - INKED) + silhouette.rgb * colour.a;
        colour *= silhouette.a * prop.g;
    }
#endif
}
#endif
