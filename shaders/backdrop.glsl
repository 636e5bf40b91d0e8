// Copies the kept picture of the ground and its props to the screen.

#include "view.glsl"
#include "patch.glsl"

#ifdef FRAGMENT
uniform sampler2D backdrop;
uniform vec2 span;  // Tiles after which it wraps round.
out vec4 colour;

void main() {
    colour = vec4(texture(backdrop, world / span).rgb, 1.0);
}
#endif
