// Included after eye.glsl: the vertex stage of a pass that casts a ray through each pixel.

#ifdef VERTEX
in vec2 in_corner;
in vec4 in_box;
out vec3 ray;

void main() {
    vec2 point = mix(in_box.xy, in_box.zw, in_corner);
    ray = ray_through(point);
    gl_Position = on_the_picture(point);
}
#endif
