// Included: what the ground and its water share.

uniform sampler2D ways;   // Road, paving, water, depth: see game/render/fields.py.
uniform sampler2D noise;  // Wobble, fringe, mottle, wave: see tools/artgen/land/grain.py.
uniform vec2 map_size;

const float SHORE = 0.4;
const float PERIOD = 8.0;             // Tiles after which a pattern repeats.
const vec2 DROP = vec2(0.04, 0.24);   // How far the water lies below its bank, on screen.

// Four kinds of noise, each with a standard deviation of 1.
vec4 noise_at(vec2 place) {
    return (texture(noise, place / PERIOD, -0.5) - 0.5) * 7.0;
}

// Rises from 0 to 1 as x passes 0, over a width of `soft`.
float over(float x, float soft) {
    return clamp(x / soft + 0.5, 0.0, 1.0);
}
