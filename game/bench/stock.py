"""The baseline for a frame: the same things, drawn as arcade's own examples would draw them."""

from functools import cache

import arcade
import numpy as np
from PIL import Image

from game.content.scenery import GROUND_KINDS
from game.generate.plot import TILESETS
from game.render.camera import Camera
from game.render.wardrobe import frame_image
from game.rules.kingdom.queries.layers import Layer, Path, Ring, Tag, marks
from game.ui.desk import Desk
from game.ui.kit.canvas import Canvas, Words

_TILE = 32
_SHEET_COLUMNS = 64


@cache
def _texture(subject: str, clip: str, frame: int = 0) -> arcade.Texture:
    image = frame_image(subject, clip, frame)
    return arcade.Texture(image, hit_box_algorithm=arcade.hitbox.algo_bounding_box)


class StockScene:
    """It holds only the land in view, and has no shadows, weather or effects."""

    def __init__(self, desk: Desk, camera: Camera) -> None:
        self._desk, scenery = desk, desk.game.extras.scenery
        middle = camera.to_world(*(side / 2 for side in arcade.get_window().size))
        self._camera = arcade.Camera2D(position=_pixels(*middle), zoom=camera.scale / _TILE)
        _, _, width, height = desk.kingdom.level.bounds
        (west, south), (east, north) = (
            camera.to_world(0, 0),
            camera.to_world(*arcade.get_window().size),
        )
        self._tiles = [
            (x, y)
            for y in range(max(int(north), 0), min(int(south) + 1, height))
            for x in range(max(int(west), 0), min(int(east) + 1, width))
        ]
        self._ground, self._things, self._fog = (
            arcade.SpriteList[arcade.Sprite]() for _ in range(3)
        )
        self._lay_ground(scenery.corner_grid(width, height).astype(int))
        for group in scenery.props:
            subject, _, clip = group.prop.art.partition("/")
            for x, y in {*self._tiles} & {
                *zip(*(it.tolist() for it in scenery.places(group)), strict=True)
            }:
                self._things.append(
                    arcade.Sprite(_texture(subject, clip), 0.5, *_pixels(x + 0.5, y))
                )
        self._sprites: dict[int, arcade.Sprite] = {}
        self._texts: dict[object, arcade.Text] = {}

    def _lay_ground(self, corners: np.ndarray) -> None:
        with Image.open(TILESETS / "ground.png") as file:
            sheet = file.convert("RGBA")

        @cache
        def tile(number: int) -> arcade.Texture:
            top, left = (it * _TILE for it in divmod(number, _SHEET_COLUMNS))
            return arcade.Texture(sheet.crop((left, top, left + _TILE, top + _TILE)))

        weights = len(GROUND_KINDS) ** np.arange(4)
        for x, y in self._tiles:
            number, at = (
                int(corners[y : y + 2, x : x + 2].ravel() @ weights),
                _pixels(x + 0.5, y + 0.5),
            )
            self._ground.append(arcade.Sprite(tile(number), 1, *at))
            self._fog.append(arcade.SpriteSolidColor(_TILE, _TILE, *at, color=(0, 0, 0, 110)))

    def update(self) -> None:
        """After a tick."""
        survey = self._desk.survey
        for gone in self._sprites.keys() - survey.units.keys() - survey.buildings.keys():
            self._things.remove(self._sprites.pop(gone))
        pictures = [(it.id, it.type.art, "idle_south", it.at) for it in survey.units.values()]
        pictures += [
            (it.id, it.type.art, "level_1", it.footprint.centre) for it in survey.buildings.values()
        ]
        for key, art, clip, at in pictures:
            if key not in self._sprites:
                self._sprites[key] = arcade.Sprite(_texture(art, clip), 0.5, *_pixels(*at))
                self._things.append(self._sprites[key])
        for veil, (x, y) in zip(self._fog, self._tiles, strict=True):
            veil.visible = not self._desk.kingdom.in_sight((x, y))

    def draw(self, fraction: float, hud: Canvas) -> None:
        desk = self._desk
        arcade.get_window().ctx.active_framebuffer.clear()
        for unit in desk.survey.units.values():
            x, y = (
                at - step * (1 - fraction) for at, step in zip(unit.at, unit.stride, strict=True)
            )
            sprite, frame = self._sprites[unit.id], int(fraction * 4 + unit.id) % 4
            sprite.position, sprite.texture = (
                _pixels(x, y),
                _texture(unit.type.art, "walk_south", frame),
            )
        self._things.sort(key=lambda sprite: -sprite.center_y)
        with self._camera.activate():
            for sprites in (self._ground, self._things, self._fog):
                sprites.draw()
            for unit in (it for it in desk.survey.units.values() if it.hp < it.max_hp):
                x, y = self._sprites[unit.id].position
                arcade.draw_lbwh_rectangle_filled(x - 24, y - 24, 48, 8, arcade.color.BLACK)
                arcade.draw_lbwh_rectangle_filled(
                    x - 24, y - 24, 48 * unit.hp / unit.max_hp, 8, arcade.color.RED
                )
            for layer in Layer:
                for mark in desk.recall(marks, desk.kingdom, layer):
                    self._draw_mark(layer, mark)
        for index, stroke in enumerate(hud.strokes):
            x, y, width, height = stroke.area
            bottom = hud.area.height - y - height
            if isinstance(stroke.ink, Words):
                self._write(index, stroke.ink.text, x, bottom)
            else:
                arcade.draw_lbwh_rectangle_filled(x, bottom, width, height, (40, 42, 60, 200))

    def _draw_mark(self, layer: Layer, mark: Ring | Path | Tag) -> None:
        if isinstance(mark, Ring):
            arcade.draw_circle_outline(
                *_pixels(*mark.centre), mark.radius * _TILE, arcade.color.GREEN, 6
            )
        elif isinstance(mark, Path):
            arcade.draw_line_strip([_pixels(*at) for at in mark.points], arcade.color.GOLD, 6)
        else:
            arcade.draw_lbwh_rectangle_filled(*_pixels(*mark.at), 110, 40, arcade.color.BLACK)
            self._write((layer, mark.owner), str(mark.number), *_pixels(*mark.at))

    def _write(self, key: object, words: str, x: float, y: float) -> None:
        """Each label is kept, and changed only when it must be."""
        if key not in self._texts:
            self._texts[key] = arcade.Text(words, x, y)
        text = self._texts[key]
        if (text.text, text.x, text.y) != (words, x, y):
            text.text, text.position = words, (x, y)
        text.draw()


def _pixels(x: float, y: float) -> tuple[float, float]:
    return x * _TILE, -y * _TILE
