// Included: how sprites are read from the atlas, hidden and silhouetted.
//
// The backdrop's `cover` texture says, at each pixel, which prop stands there: red is how far
// south of the pixel its feet are (0 for no prop), and green whether it is tall. Blue is how
// much the pixel glows at night.

uniform sampler2D atlas;  // Premultiplied.

// Sprites read one mipmap, on the sharp side, which costs half as much as blending two.
const float SHARPEN = -0.6;

float pack_feet(float tiles_south) {
    return (tiles_south + 1.0) / 5.0;
}

// Some of the sprite's own colours stay in a silhouette, so that one can tell who it is.
const float INKED = 0.52, SHOWS_THROUGH = 0.84;
