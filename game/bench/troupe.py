"""Draws our sprite records with a pool of arcade's own sprites."""

from typing import Any

import arcade
import numpy as np

from game.render.gl.shaders import Records
from game.render.sprites.atlas import GUTTER, Atlas, pieces_of

TILE = 32  # pixels of the baseline's world


class Troupe:
    def __init__(
        self,
        atlas: Atlas,
        among: arcade.SpriteList[arcade.Sprite] | None = None,
        *,
        shadows: bool = False,
    ) -> None:
        self.sprites = arcade.SpriteList[arcade.Sprite]() if among is None else among
        self._atlas, self._shadows = atlas, shadows
        self._textures: dict[int, arcade.Texture] = {}
        self._pool: list[arcade.Sprite] = []
        self._parts: list[tuple[Any, ...]] = []

    def cast(self, records: Records) -> None:
        """Prepare the textures, pooled sprites and positions, so that only drawing is timed."""
        extents = (self._atlas.shadows if self._shadows else self._atlas.bodies)[records["frame"]]
        shown = extents.any(axis=1) & ~(records["shadowless"] & self._shadows)
        records, boxes = records[shown], (extents * records["scale"][:, None] * TILE)[shown]
        centres = records["position"] * TILE + (boxes[:, :2] + boxes[:, 2:]) / 2
        centres[:, 1] -= records["lift"] * TILE * (not self._shadows)
        self._parts = [
            *zip(
                map(self._texture, records["frame"].tolist()),
                map(tuple, (centres * (1, -1)).tolist()),
                map(tuple, (boxes[:, 2:] - boxes[:, :2]).tolist()),
                np.degrees(records["rotation"]).tolist(),
                map(tuple, records["tint"].tolist()),
                ((records["position"][:, 1] + records["sort_bias"]) * TILE).tolist(),
                strict=True,
            )
        ]
        while len(self._pool) < len(records):
            self._pool.append(arcade.Sprite())
            self.sprites.append(self._pool[-1])
        while len(self._pool) > len(records):
            self.sprites.remove(self._pool.pop())

    def take_places(self) -> None:
        for sprite, part in zip(self._pool, self._parts, strict=True):
            sprite.texture, sprite.position, sprite.size, sprite.angle, sprite.color, feet = part
            sprite.properties["feet"] = feet

    def _texture(self, frame: int) -> arcade.Texture:
        if frame not in self._textures:
            cell, (width, height) = self._atlas.cell(pieces_of(frame, shadows=self._shadows))
            image = cell.convert("RGBA").crop((GUTTER, GUTTER, GUTTER + width, GUTTER + height))
            texture = arcade.Texture(image, hit_box_algorithm=arcade.hitbox.algo_bounding_box)
            arcade.get_window().ctx.default_atlas.add(texture)
            self._textures[frame] = texture
        return self._textures[frame]
