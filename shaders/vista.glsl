// The sky and the snow of the landscape view.

#include "eye.glsl"
#include "rays.glsl"

#ifdef FRAGMENT
uniform sampler2D noise;
in vec3 ray;
out vec4 colour;

uniform vec3 sun;
uniform vec3 glow;

#ifdef SKY
uniform vec3 zenith;
uniform float night;
uniform float seconds;

vec3 stars_and_aurora(vec3 way) {
    vec2 dome = way.xy / (1.0 + way.z);
    vec2 cell = floor(dome * 170.0);
    float luck = fract(sin(dot(cell, vec2(12.9898, 78.233))) * 43758.5453);
    float star = step(0.975, luck) * (1.0 - smoothstep(0.0, 0.3, length(fract(dome * 170.0) - 0.5)));
    vec2 around = normalize(way.xy);
    float fold = textureLod(noise, around * 0.11 + seconds * 0.002, 0.0).r;
    float rays = textureLod(noise, around * 0.55 - seconds * 0.003, 0.0).g;
    float up = way.z - 0.06 - fold * 0.3;
    float curtain = smoothstep(0.0, 0.025, up) * exp(-up * (13.0 - 11.0 * rays)) * (0.62 - 0.38 * around.y);
    return vec3(star * 0.9) + mix(vec3(0.1, 0.85, 0.5), vec3(0.55, 0.25, 0.8), min(abs(up) * 5.0, 1.0)) * curtain;
}

void main() {
    vec3 way = normalize(ray);
    float near_sun = max(dot(way, sun), 0.0);
    vec3 sky = mix(haze, zenith, 1.0 - exp(-max(way.z, 0.0) * 3.6));
    sky += glow * (pow(near_sun, 7.0) * 0.22 + pow(near_sun, 120.0) * 0.4) * smoothstep(0.0, 0.06, way.z);
    sky = mix(sky, vec3(1.0, 0.98, 0.9), smoothstep(0.99945, 0.99965, near_sun));
    if (night > 0.0) sky += stars_and_aurora(way) * night * smoothstep(0.0, 0.12, way.z);

    vec2 overhead = way.xy / (way.z + 0.13) * 0.085 + eye.xy * 0.004 + seconds * vec2(0.0012, 0.0004);
    float bulk = textureLod(noise, overhead, 0.0).r;
    float cloud = bulk * 0.78 + textureLod(noise, overhead * 3.1, 0.0).g * 0.22;
    float lit = clamp(0.55 + (bulk - textureLod(noise, overhead + sun.xy * 0.012, 0.0).r) * 7.0, 0.0, 1.0);
    vec3 body = mix(mix(zenith, haze, 0.6), light * 0.85 + glow * 0.25, lit);
    float cover = smoothstep(0.52, 0.66, cloud) * smoothstep(0.01, 0.14, way.z) * (0.88 - 0.6 * night);
    colour = vec4(mix(sky, body, cover), 1.0);
}
#else
uniform sampler2D land;  // Each square's colour.

const vec3 SHADE = vec3(0.66, 0.71, 0.93);

void main() {
    vec2 away = ray.xy * eye.z / max(-ray.z, 0.001);
    vec2 place = eye.xy + away;
    float distance = length(away);
    vec4 broad = texture(noise, place * vec2(0.16, 0.23));
    float lee = broad.r - texture(noise, place * vec2(0.16, 0.23) + vec2(0.007, 0.009)).r;
    vec4 fine = texture(noise, place * vec2(0.9, 1.5) + broad.rg * 0.25);
    float lit = smoothstep(-0.075, 0.04, lee + (fine.g - 0.5) * 0.075);
    vec3 ground = texture(land, (place + (broad.gb - 0.5) * 0.6) / vec2(textureSize(land, 0))).rgb;
    ground *= mix(SHADE, vec3(1.0), lit) * light;
    ground += smoothstep(0.8, 0.9, fine.a) * lit * 0.12;
    ground += glow * pow(max(dot(normalize(ray.xy), normalize(sun.xy)), 0.0), 14.0) * lit * 0.13;
    colour = vec4(mix(ground, haze, haze_at(distance)), 1.0);
}
#endif
#endif
