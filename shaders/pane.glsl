// Lays the kept picture of the interface over the frame, pixel for pixel.
#include "view.glsl"
#include "patch.glsl"

#ifdef FRAGMENT
uniform sampler2D pane;  // Premultiplied.
out vec4 colour;

void main() {
    colour = texelFetch(pane, ivec2(world), 0);
}
#endif
