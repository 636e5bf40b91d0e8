// Included: a lord's view of the land. Lengths are squares, with y south.

uniform vec3 eye;      // x, y and height.
uniform vec2 forward;
uniform vec3 lens;     // How far the viewport reaches to the side and up, at a depth of 1, and the horizon.
uniform vec3 haze;
uniform vec3 light;
uniform float clarity; // How far one sees.

vec2 rightward() {
    return vec2(-forward.y, forward.x);
}

// For a point of the viewport, from -1 to 1. Its depth is 1.
vec3 ray_through(vec2 point) {
    return vec3(forward + rightward() * point.x * lens.x, (point.y - lens.z) * lens.y);
}

// The picture's rows run down, so that it can be blitted.
vec4 on_the_picture(vec2 point) {
    return vec4(point.x, -point.y, 0.0, 1.0);
}

float haze_at(float distance) {
    float far = distance / clarity;
    return 1.0 - exp(-far * (0.35 + far));
}
