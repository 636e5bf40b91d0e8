// The soft fill of a ring: a band that fades inwards, one quad a sector.
// It leaves the middle alone, which saves most of the pixels and keeps overlaps clean.

#include "view.glsl"

const float UNSEEN = 0.25;  // So much of the band's inner side is too faint to be worth filling.

#ifdef VERTEX
in vec2 in_corner;
in vec2 in_centre;
in vec2 in_radii;  // Inner and outer.
in vec2 in_angles;
in vec4 in_colour;

noperspective out float strength;
flat out vec4 tint;

void main() {
    strength = mix(UNSEEN, 1.0, in_corner.y);
    float angle = mix(in_angles.x, in_angles.y, in_corner.x);
    float radius = mix(in_radii.x, in_radii.y, strength);
    tint = vec4(in_colour.rgb, 1.0) * in_colour.a;
    gl_Position = project(in_centre + vec2(cos(angle), sin(angle)) * radius);
}
#else
noperspective in float strength;
flat in vec4 tint;
out vec4 colour;

void main() {
    colour = tint * (strength * strength - UNSEEN * UNSEEN);
}
#endif
