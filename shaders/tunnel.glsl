// The inside of a tunnel, by torchlight. Rays march through a map of how far each place is from a
// passage's middle.

#include "eye.glsl"
#include "rays.glsl"

#ifdef FRAGMENT
uniform sampler2D noise;
uniform sampler2D passages;
uniform vec2 map_size;
uniform vec2 way_out;  // The nearest, down which daylight falls.
uniform float seconds;
in vec3 ray;
out vec4 colour;

const int STEPS = 26;
const float RADIUS = 0.46, MIDDLE = 0.2;

vec4 rock_at(vec3 at, float scale) {
    return textureLod(noise, (at.xy + at.z * vec2(1.3, -0.9)) * scale, 0.0);
}

float room_at(vec3 at) {
    float aside = textureLod(passages, at.xy / map_size, 0.0).r;
    float wall = RADIUS - length(vec2(aside, at.z - MIDDLE)) + (rock_at(at, 0.3).r - 0.5) * 0.2;
    return min(wall, at.z);
}

void main() {
    vec3 way = normalize(ray);
    float far = 0.12;
    for (int step = 0; step < STEPS; step++) {
        float room = room_at(eye + way * far);
        far += room * 0.95;
        if (room < 0.003 || far > 5.0) break;
    }
    vec3 at = eye + way * far;
    vec2 nudge = vec2(0.035, 0.0);
    vec3 slope = vec3(room_at(at + nudge.xyy), room_at(at + nudge.yxy), room_at(at + nudge.yyx));
    vec4 grain = rock_at(at, 0.8);
    vec3 normal = normalize(normalize(slope - room_at(at) + 1e-5) + (grain.rgb - 0.5) * 1.1);
    float on_floor = 1.0 - smoothstep(0.0, 0.03, at.z);
    float strata = textureLod(noise, vec2(at.z * 1.4 + grain.r * 0.08, (at.x + at.y) * 0.03), 0.0).g;
    vec3 stone = mix(vec3(0.33, 0.29, 0.38), vec3(0.66, 0.56, 0.48), smoothstep(0.3, 0.7, strata));
    stone = mix(stone, vec3(0.5, 0.44, 0.42) * (0.7 + 0.6 * grain.b), on_floor);

    vec3 to_torch = eye + vec3(forward * 0.3 + rightward() * 0.1, 0.02) - at;
    float flicker = 1.0 + 0.05 * sin(seconds * 9.0) * sin(seconds * 5.3);
    float torch = (0.25 + 0.75 * max(dot(normal, normalize(to_torch)), 0.0)) * flicker;
    vec3 lit = vec3(1.7, 1.25, 0.85) * torch / (1.0 + 1.1 * dot(to_torch, to_torch));
    vec2 from_shaft = at.xy - way_out;
    lit += vec3(0.75, 0.95, 1.3) * exp(-dot(from_shaft, from_shaft) * 7.0) * (0.5 + on_floor);
    lit += vec3(0.12, 0.17, 0.36) * (0.6 + 0.4 * normal.z);
    float ice = smoothstep(0.7, 0.76, rock_at(at, 0.21).b) * smoothstep(0.45, 0.7, grain.g) * (1.0 - on_floor);
    vec3 seen = stone * lit + vec3(0.06, 0.3, 0.42) * ice;
    colour = vec4(mix(seen, haze, haze_at(far)), 1.0);
}
#endif
