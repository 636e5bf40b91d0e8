// Paints the ground into the backdrop. Light picks a place on a ramp and never multiplies.
// TURF_ONLY leaves out swamp, roads and water.

#include "view.glsl"
#include "patch.glsl"

#ifdef FRAGMENT
#include "land.glsl"

uniform sampler2D ways;   // Road, paving, water, depth: see game/render/land/fields.py.
uniform sampler2D soils;  // Meadow, moss, blight, swamp.
uniform sampler2D marks;  // Tufts, pebbles, distance to a cobble's edge, that cobble's tone.
uniform sampler2D dots;   // Blossoms, lily pads.
uniform vec2 map_size;
uniform vec3 ramps[35];
uniform vec3 petals[2];
uniform float litter;  // 1 where the petals are fallen leaves, which lie thickest under trees.

layout(location = 0) out vec4 colour;  // For its alpha, see water.glsl.
layout(location = 1) out vec4 cover;

const int GRASS = 0, BLIGHT = 1, SWAMP = 2, DIRT = 3, STONE = 4, WATER = 5, POOL = 6;
const float SHORE = 0.4;
const vec2 DROP = vec2(0.04, 0.25);  // How far down the screen the water lies below its bank.
const vec3 SUNLIGHT = vec3(1.0, 0.89, 0.63);

float wobble, fringe, mottle, wave, blotch, tufts, pebbles, joint, cobble;

vec3 paint(int ramp, float light) {
    vec4 share = clamp(light * 4.0 - vec4(0.0, 1.0, 2.0, 3.0), 0.0, 1.0);
    vec3 shade = mix(mix(ramps[ramp * 5], ramps[ramp * 5 + 1], share.x), ramps[ramp * 5 + 2], share.y);
    return mix(mix(shade, ramps[ramp * 5 + 3], share.z), ramps[ramp * 5 + 4], share.w);
}

// A crisp edge of a field, kept a pixel soft at any zoom.
float edge(float x) {
    return over(x, max(0.012, pixel * 0.7));
}

vec3 turf(vec4 soil, float blossom) {
    float rag = fringe * 0.03 + mottle * 0.025 + wobble * 0.03;
    float meadow = over(soil.r - 0.45 + rag * 0.6, 0.35);
    float moss = over(soil.g - 0.5 + rag * 2.0, 0.6);
    float light = mix(0.46 + soil.r * 0.18 + meadow * 0.13, 0.34, moss);
    vec3 ground = paint(GRASS, light + blotch * 0.05 + tufts * 0.17 + fringe * 0.006);

    float drift = over(soil.r + mottle * 0.06 - 0.86, 0.12) * (1.0 - moss);
    drift = max(drift, litter * over(soil.g + mottle * 0.16 - 0.2, 0.2));
    vec3 petal = wobble > 0.4 ? petals[0] : petals[1];
    ground = mix(ground, petal, over(blossom - 0.5 + litter * 0.25, 0.25) * drift * 0.9);

    float cracks = (1.0 - over(joint - 0.08, 0.12)) * over(wobble - 0.3, 0.8);
    vec3 blight = paint(BLIGHT, 0.55 + blotch * 0.05 + tufts * 0.1 + pebbles * 0.1 - cracks * 0.16);
    return mix(ground, blight, over(soil.b - 0.45 + rag * 2.0, 0.5));
}

vec3 mire(vec3 ground, float swamp, float lily, float broad) {
    float mud = over(swamp - 0.4 + fringe * 0.04 + mottle * 0.04, 0.3);
    ground = mix(ground, paint(SWAMP, 0.6 + blotch * 0.06 + tufts * 0.2 + wobble * 0.025), mud);
    float pool = (broad * 0.7 + wobble * 0.45 + mottle * 0.22) * 0.1 + min(swamp, 0.85) - 0.87;
    ground = mix(ground, paint(SWAMP, 0.25), over(pool + 0.025 + fringe * 0.006, 0.03));
    vec3 water = paint(POOL, 0.47 + over(pool - 0.04, 0.1) * 0.14 + over(wave - 1.7, 0.5) * 0.16);
    water = mix(water, paint(GRASS, 0.42 + lily * 0.35), over(lily - 0.5, 0.12) * over(pool - 0.04, 0.02));
    return mix(ground, water, over(pool, max(0.012, pixel * 0.4)));
}

vec3 roads(vec3 ground, float road, float paving) {
    float inside = road - 0.33 + clamp(wobble, -2.0, 2.0) * 0.034;
    float ragged = inside + fringe * 0.024;
    ground = mix(ground, ground * vec3(0.62, 0.74, 0.86), over(ragged + 0.025, 0.06) * 0.8);
    float light = 0.5 + over(inside - 0.18, 0.36) * 0.17 + blotch * 0.035 + pebbles * 0.16;
    ground = mix(ground, paint(DIRT, light + wave * 0.01), edge(ragged));

    // Each cobble is laid or missing as a whole, so a square's edge is broken, not cut.
    float face = over(joint - 0.17, 0.2);
    float laid = edge(paving - 0.42 + (cobble - 0.5) * 0.34);
    vec3 stone = paint(STONE, 0.44 + face * 0.19 + (cobble - 0.5) * 0.15 + blotch * 0.02);
    // Whatever covers the turf creeps into the joints, here and there.
    stone = mix(stone, paint(GRASS, 0.42), (1.0 - face) * over(wobble - 0.5, 0.9));
    return mix(ground, stone, laid * (0.6 + face * 0.28));
}

vec4 waters(vec3 ground, float here, float depth, float above) {
    float bend = clamp(wobble, -1.8, 1.8) * 0.034;
    float hollow = here - SHORE + 0.075 + bend + fringe * 0.009 + (cobble - 0.5) * 0.014;
    ground = mix(ground, paint(GRASS, 0.76), over(hollow + 0.03, 0.04) * 0.6);
    float level = min(above - SHORE + bend + mottle * 0.005, hollow - 0.05);
    float earth = 0.12 + over(joint - 0.17, 0.25) * 0.1 + cobble * 0.1 - level * 0.9;
    ground = mix(ground, paint(DIRT, min(earth, 0.42) - (1.0 - over(hollow - 0.02, 0.03)) * 0.1), edge(hollow));

    float shallows = 1.0 - clamp(level / 0.5, 0.0, 1.0);
    float foam = 1.0 - over(level - 0.05 - mottle * 0.016, 0.025);
    float light = 0.56 + shallows * shallows * 0.22 - over(depth - 0.8, 0.5) * 0.2 + blotch * 0.03;
    float wet = edge(level);
    return vec4(mix(ground, paint(WATER, light + foam * 0.24), wet), mix(1.0, clamp(level, 0.0, 0.35), wet));
}

void main() {
    vec4 soil = texture(soils, world / map_size);
    vec4 fine = noise_at(world);
    // A second reading, turned and at another size, keeps the repeat from showing.
    vec4 broad = noise_at(mat2(0.59, 0.14, -0.14, 0.59) * world);
    vec4 mark = pattern_at(marks, world);
    vec2 spots = pattern_at(dots, world).rg;
    wobble = fine.r * 0.8 + broad.r * 0.6;
    fringe = fine.g;
    mottle = fine.b * 0.75 + broad.b * 0.66;
    wave = fine.a;
    blotch = over(mottle + fringe * 0.35 - 0.5, 0.3) - over(fringe * 0.35 - mottle - 0.7, 0.3);
    tufts = mark.r * 2.0 - 1.0;
    pebbles = mark.g * 2.0 - 1.0;
    joint = mark.b;
    cobble = mark.a;

    colour = vec4(turf(soil, spots.r), 1.0);
#ifndef TURF_ONLY
    vec4 way = texture(ways, world / map_size);
    float above = texture(ways, (world - DROP) / map_size).b;
    colour.rgb = roads(mire(colour.rgb, soil.a, spots.g, broad.r), way.r, way.g);
    colour = waters(colour.rgb, way.b, way.a, above);
#endif
    colour.rgb = mix(colour.rgb, SUNLIGHT, (0.01 + soil.r * 0.05) * colour.a * (1.0 - min(soil.g, 1.0)));
    cover = vec4(0.0);
}
#endif
