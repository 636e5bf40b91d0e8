"""The overhead map of what a house has seen."""

from collections.abc import Iterable

import numpy as np
from arcade import ArcadeContext

from game.content.realm.catalogue import PlaceKind
from game.content.realm.level import Square
from game.render.camera import Camera
from game.render.gl.shaders import (
    PATCH,
    Box,
    QuadPass,
    Records,
    blending,
    looking_through,
    patches,
    pixel_viewport,
    pixels_per_tile,
    snapped_view,
)
from game.render.gl.sketch import Sketch
from game.render.gl.sketch_painter import SketchPainter
from game.render.land.backdrop import Backdrop
from game.render.realm import textures
from game.render.realm.looks import ground_colours, place_art
from game.render.sprites.atlas import Atlas
from game.render.sprites.painter import sprite_painter
from game.render.sprites.rows import StillSprites, arrange, join, new_sprites
from game.rules.realm.queries.chart import Chart
from game.rules.realm.state import Realm

_SITE_SCALE, _CREATURE_SCALE = 1.15, 0.62
_LAND_OPACITY = 175  # so that sites and lords stand out from it


class Overhead:
    def __init__(self, ctx: ArcadeContext, atlas: Atlas) -> None:
        self._ctx, self._atlas, self._sprites = ctx, atlas, sprite_painter(ctx, atlas)
        self._ground, self._backdrop = QuadPass(ctx, "chart", PATCH), Backdrop(ctx, self._paint)
        self._painter = SketchPainter(ctx, self._sprites)

    def show(self, realm: Realm, chart: Chart) -> None:
        self._land = textures.clamped(self._ctx, ground_colours(realm.content, realm.level, chart))
        standing = [new_sprites(0)]
        for number, name in enumerate(realm.level.legend):
            kind, squares = realm.content.places[name].kind, chart.places[0] == number
            if kind is PlaceKind.SITE:
                standing.append(sites := self._on(squares, place_art(realm.content, name)))
                sites["scale"], sites["sort_bias"] = _SITE_SCALE, 0.45
            elif number:
                standing.append(_scattered(self._on(squares, place_art(realm.content, name))))
        for number, met in enumerate(realm.content.encounters.values()):
            if met.art:
                standing.append(creatures := self._on(chart.encounters[0] == number, met.art))
                creatures["scale"], creatures["sort_bias"] = _CREATURE_SCALE, 0.6
        self._standing = StillSprites(self._atlas, join(*standing))
        width, height = realm.level.size
        self._backdrop.forget((-1, -1, width + 1, height + 1))

    def draw(
        self, camera: Camera, sketches: Iterable[Sketch], seconds: float, *, gliding: bool
    ) -> None:
        ctx, backdrop = self._ctx, self._backdrop
        backdrop.prepare(snapped_view(ctx, camera), pixels_per_tile(ctx, camera), may_lag=gliding)
        with looking_through(ctx, camera) as view:
            backdrop.draw(view, pixel_viewport(ctx, camera))
        for sketch in sketches:
            self._painter.draw(camera, sketch, seconds)

    def _on(self, squares: Records, art: str) -> Records:
        y, x = np.nonzero(squares)
        sprites = new_sprites(len(x))
        if len(x):
            frames = self._atlas.clip("realm_map", art)
            sprites["position"] = np.column_stack([x, y]) + Square(0, 0).centre
            sprites["frame"] = frames.start + (x * 7 + y * 13 + x * y) % len(frames)
        return sprites

    def _paint(self, view: Box, scale: float) -> None:
        west, south, east, north = view
        box, maps = (
            (west, north, east, south),
            {"land": self._land, "noise": textures.noise(self._ctx)},
        )
        with self._ctx.enabled_only():
            self._ground.draw(patches([box]), maps, view=view, pixel=1 / scale)
        quads = arrange(self._atlas, self._standing.touching(box))
        with blending(self._ctx):
            self._sprites.draw_scenery(quads, view, scale)


def _scattered(sprites: Records) -> Records:
    """Offsets and scales each sprite at random, so that forests show no grid."""
    x, y = sprites["position"].T
    luck = (
        np.sin(np.outer(x, (12.99, 39.35, 73.16)) + np.outer(y, (78.23, 11.14, 52.24))) * 437.5 % 1
    )
    sprites["position"] += (luck[:, :2] - 0.5) * 0.4
    sprites["scale"] = 1 + luck[:, 2] * 0.3
    sprites["tint"][:, 3] = _LAND_OPACITY
    return sprites
