// Included: the vertex stage of a pass that fills boxes of the world.

#ifdef VERTEX
in vec2 in_corner;
in vec4 in_box;
noperspective out vec2 world;

void main() {
    world = mix(in_box.xy, in_box.zw, in_corner);
    gl_Position = project(world);
}
#else
noperspective in vec2 world;
#endif
