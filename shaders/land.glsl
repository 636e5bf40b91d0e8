// Included: what the ground and its water share.

uniform sampler2D noise;  // Wobble, fringe, mottle, wave: see tools/artgen/land/grain.py.
uniform float pixel;      // In tiles.

// A pattern has 64 texels to a tile and repeats every 8. One mipmap for the whole pass is much
// quicker on a software renderer than one worked out for each pixel.
vec4 pattern_at(sampler2D pattern, vec2 place) {
    return textureLod(pattern, place / 8.0, log2(pixel * 64.0) - 0.5);
}

// Four kinds of noise, each with a standard deviation of 1.
vec4 noise_at(vec2 place) {
    return (pattern_at(noise, place) - 0.5) * 7.0;
}

// Rises from 0 to 1 as x passes 0, over a width of `soft`.
float over(float x, float soft) {
    return clamp(x / soft + 0.5, 0.0, 1.0);
}
