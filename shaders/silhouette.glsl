// Shows a unit on the roof that hides it, where the two sprites overlap.

#include "view.glsl"

#ifdef VERTEX
in vec2 in_corner;
in vec4 in_box;
in vec4 in_uv;
in vec4 in_roof_uv;
in vec4 in_silhouette;

out vec2 uv;
out vec2 roof_uv;
flat out vec4 silhouette;

void main() {
    uv = mix(in_uv.xy, in_uv.zw, in_corner);
    roof_uv = mix(in_roof_uv.xy, in_roof_uv.zw, in_corner);
    silhouette = in_silhouette;
    gl_Position = project(mix(in_box.xy, in_box.zw, in_corner));
}
#else
#include "cover.glsl"

in vec2 uv;
in vec2 roof_uv;
flat in vec4 silhouette;
out vec4 colour;

void main() {
    float hidden = texture(atlas, roof_uv, SHARPEN).a;
    colour = silhouette_of(texture(atlas, uv, SHARPEN), silhouette) * hidden;
}
#endif
