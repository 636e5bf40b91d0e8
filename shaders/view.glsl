// Included: places points of the world, in tiles with y south, on the viewport.
// Nothing has depth, so passes mark what they interpolate `noperspective`, which saves a division a pixel.

uniform vec4 view;  // The world's x and y at the viewport's top-left, then at its bottom-right.

vec4 project(vec2 world) {
    vec2 share = (world - view.xy) / (view.zw - view.xy);
    return vec4(share.x * 2.0 - 1.0, 1.0 - share.y * 2.0, 0.0, 1.0);
}
