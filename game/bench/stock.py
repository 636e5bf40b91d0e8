"""The baseline for a frame: the same things, drawn as arcade's own examples would draw them."""

from functools import cache

import arcade
import numpy as np
from arcade.types import RGBA255
from PIL import Image

from game.bench.troupe import TILE, Troupe
from game.content.levels.scenery import GROUND_KINDS, Scenery
from game.generate.plot import TILESETS
from game.render.camera import Camera
from game.render.gl.shaders import Box
from game.render.kingdom.stage import Stage
from game.render.land.props import Props
from game.render.layers import LOOKS
from game.render.sprites.atlas import Atlas
from game.render.sprites.rows import join
from game.render.sprites.sheet_registry import frame_image
from game.rules.kingdom.entities import Fog
from game.rules.kingdom.queries.layers import Layer, Mark, Path, Ring
from game.ui.kingdom.state import UiState
from game.ui.kit.canvas import Canvas, Print, Words

_SHEET_COLUMNS = 64
_BAND_TILES = 1.2  # as much of a ring as the game fills


@cache
def _texture(subject: str, clip: str) -> arcade.Texture:
    return _plain_texture(frame_image(subject, clip))


def _plain_texture(image: Image.Image) -> arcade.Texture:
    return arcade.Texture(image, hit_box_algorithm=arcade.hitbox.algo_bounding_box)


class StockScene:
    """It is handed the sprites and bars that our frame worked out, so it pays only for drawing.

    It holds only the land in view. Lines have no patterns, and there are no clouds, ripples or
    silhouettes.
    """

    def __init__(self, ui: UiState, scenery: Scenery, camera: Camera, atlas: Atlas) -> None:
        self._ui = ui
        self._camera = arcade.Camera2D(
            arcade.LBWH(*camera.viewport), _pixels(camera.x, camera.y), zoom=camera.scale / TILE
        )
        _, _, width, height = ui.view.level.bounds
        west, north, east, south = camera.visible()
        self._tiles = [
            (x, y)
            for y in range(max(int(north), 0), min(int(south) + 1, height))
            for x in range(max(int(west), 0), min(int(east) + 1, width))
        ]
        self._ground, self._things, self._fog = (
            arcade.SpriteList[arcade.Sprite]() for _ in range(3)
        )
        self._lay_ground(scenery.corner_grid(width, height).astype(int))
        uncleared = np.zeros((height, width), bool)
        props = Props(scenery, atlas, width, height).standing(camera.visible(), uncleared)
        props = props.compress(~props["glows"])
        x, y = props["position"].T
        in_view = props.compress((x > west) & (x < east) & (y > north) & (y < south))
        self._prop_shadows = Troupe(atlas, shadows=True)
        for troupe in (self._prop_shadows, Troupe(atlas, self._things)):
            troupe.cast(in_view)
            troupe.take_places()
        self._buildings: dict[int, arcade.Sprite] = {}
        self._shadows, self._actors = Troupe(atlas, shadows=True), Troupe(atlas, self._things)
        self._signs = Troupe(atlas)
        self._plates: list[tuple[Box, RGBA255]] = []
        self._pictures: dict[object, arcade.Texture] = {}
        self._texts: dict[object, arcade.Text] = {}

    def _lay_ground(self, corners: np.ndarray) -> None:
        with Image.open(TILESETS / "ground.png") as file:
            sheet = file.convert("RGBA")

        @cache
        def tile(number: int) -> arcade.Texture:
            top, left = (it * TILE for it in divmod(number, _SHEET_COLUMNS))
            return arcade.Texture(sheet.crop((left, top, left + TILE, top + TILE)))

        weights = len(GROUND_KINDS) ** np.arange(4)
        for x, y in self._tiles:
            number, at = (
                int(corners[y : y + 2, x : x + 2].ravel() @ weights),
                _pixels(x + 0.5, y + 0.5),
            )
            self._ground.append(arcade.Sprite(tile(number), 1, *at))
            self._fog.append(arcade.SpriteSolidColor(TILE, TILE, *at, color=(0, 0, 0, 110)))

    def update(self) -> None:
        """Update the scene after a tick."""
        survey = self._ui.survey
        for gone in self._buildings.keys() - survey.buildings.keys():
            self._things.remove(self._buildings.pop(gone))
        for new in survey.buildings.keys() - self._buildings.keys():
            art, at = survey.buildings[new].type.art, survey.buildings[new].footprint.centre
            self._buildings[new] = arcade.Sprite(_texture(art, "level_1"), 0.5, *_pixels(*at))
            self._things.append(self._buildings[new])
        for veil, (x, y) in zip(self._fog, self._tiles, strict=True):
            veil.visible = self._ui.survey.fog[int(y), int(x)] != Fog.IN_SIGHT

    def cast(self, stage: Stage) -> None:
        """Copy our frame's sprites into the scene. This is not timed."""
        sketches = stage.lines, stage.signs, stage.tags, stage.news
        self._shadows.cast(stage.world.records())
        self._actors.cast(stage.world.records())
        self._signs.cast(join(*(sketch.sprites.records() for sketch in sketches)))
        plates = join(*(sketch.plates() for sketch in sketches))
        self._plates = [*zip((plates["box"] * TILE).tolist(), plates["fill"].tolist(), strict=True)]

    def draw(self, hud: Canvas) -> None:
        ui = self._ui
        arcade.get_window().ctx.active_framebuffer.clear()
        for troupe in (self._shadows, self._actors, self._signs):
            troupe.take_places()
        self._things.sort(key=lambda it: it.properties.get("feet", -it.center_y))
        with self._camera.activate():
            shadows = self._prop_shadows.sprites, self._shadows.sprites
            for sprites in (self._ground, *shadows, self._things, self._fog):
                sprites.draw()
            for layer in Layer:
                for mark in ui.recall(ui.view.marks, layer):
                    _draw_mark(mark, LOOKS[layer].fill)
            for (west, north, east, south), fill in self._plates:
                arcade.draw_lrbt_rectangle_filled(west, east, -south, -north, fill)
            self._signs.sprites.draw()
        for index, stroke in enumerate(hud.strokes):
            x, y, width, height = stroke.area
            bottom = hud.area.height - y - height
            if isinstance(stroke.ink, Words):
                self._write(index, stroke.ink.text, x, bottom)
            elif isinstance(stroke.ink, Print):
                arcade.draw_texture_rect(
                    self._picture(stroke.ink), arcade.LBWH(x, bottom, width, height)
                )
            else:
                arcade.draw_lbwh_rectangle_filled(x, bottom, width, height, (40, 42, 60, 200))

    def _picture(self, picture: Print) -> arcade.Texture:
        """A picture's texture. The first for each key is kept, so the minimap never changes."""
        if picture.key not in self._pictures:
            self._pictures[picture.key] = _plain_texture(picture.image.convert("RGBA"))
        return self._pictures[picture.key]

    def _write(self, key: object, words: str, x: float, y: float) -> None:
        """Draw a label, which is cached and changed only when necessary."""
        if key not in self._texts:
            self._texts[key] = arcade.Text(words, x, y)
        text = self._texts[key]
        if (text.text, text.x, text.y) != (words, x, y):
            text.text, text.position = words, (x, y)
        text.draw()


def _draw_mark(mark: Mark, fill: float) -> None:
    if isinstance(mark, Ring):
        circle = *_pixels(*mark.centre), mark.radius * TILE
        arcade.draw_circle_outline(*circle, (0, 255, 0, round(255 * fill)), _BAND_TILES * TILE)
        arcade.draw_circle_outline(*circle, arcade.color.GREEN, 6)
    elif isinstance(mark, Path):
        arcade.draw_line_strip([_pixels(*at) for at in mark.points], arcade.color.GOLD, 6)


def _pixels(x: float, y: float) -> tuple[float, float]:
    return x * TILE, -y * TILE
