"""The land as a lord sees it. A slow renderer caches a still view, and draws motion coarsely."""

import math
from time import perf_counter
from typing import Any

import numpy as np
from arcade import ArcadeContext
from arcade.gl import Framebuffer

from game.content.geometry import tile_of
from game.content.realm.level import Square
from game.render.camera import Camera
from game.render.gl.blits import blit, can_blit, texture_like_a_window
from game.render.gl.shaders import (
    PATCH,
    QuadPass,
    blending,
    looking_through,
    patches,
    pixel_viewport,
)
from game.render.realm import passages, textures
from game.render.realm.billboards import Billboards
from game.render.realm.hours import light_at
from game.render.realm.looks import ground_colours
from game.render.realm.pose import EYE_HEIGHT, HORIZON, Pose, lens
from game.render.sprites.atlas import Atlas, pieces_of
from game.render.sprites.painter import sprite_painter
from game.render.sprites.rows import new_sprites
from game.rules.realm.queries.chart import Chart
from game.rules.realm.state import Realm

_QUAD = np.dtype(
    [
        ("position", "f4", 2),
        ("extent", "f4", 4),
        ("piece", "i4"),
        ("texels", "f4", 4),
        ("tint", "u1", 4),
    ]
)
_QUICK_SECONDS = 0.012
_COARSE, _COARSE_IN_TUNNELS = 2, 4
_CLARITY, _CLARITY_IN_MIST, _CLARITY_IN_TUNNELS = 12.0, 3.6, 3.2
_DARKNESS, _TORCHLIGHT = (0.02, 0.025, 0.06), (1.0, 0.84, 0.68)
_FLAKES, _FLAKE_SECONDS = 70, 9
_FARTHEST_CLICK = 10


class Vista:
    def __init__(self, ctx: ArcadeContext, atlas: Atlas) -> None:
        self._ctx, self._atlas, self._sprites = ctx, atlas, sprite_painter(ctx, atlas)
        self._sky, self._snow = QuadPass(ctx, "vista", PATCH, "SKY"), QuadPass(ctx, "vista", PATCH)
        self._tunnel, self._boards = (
            QuadPass(ctx, "tunnel", PATCH),
            QuadPass(ctx, "billboard", _QUAD),
        )
        self._copy = QuadPass(ctx, "backdrop", PATCH)
        self._pictures: dict[tuple[int, int], Framebuffer] = {}
        self._painted: object = None
        self._tunnels_known = b""
        self._is_quick, self._seconds, self._wind = False, 0.0, 0.0

    def show(self, realm: Realm, chart: Chart, here: Square, billboards: Billboards) -> None:
        self._billboards = billboards
        self._land = textures.clamped(self._ctx, ground_colours(realm.content, realm.level, chart))
        self._painted = None
        if here.below:
            known = np.argwhere(chart.places[1] >= 0).tolist()
            exits = [Square(x, y) for y, x in known if chart.places[0, y, x] >= 0]
            exits = [at for at in exits if realm.place_at(at).mouth]
            self._way_out = min(exits, key=here.steps_to).centre if exits else (-9, -9)
            if (tunnels := chart.places[1].tobytes()) != self._tunnels_known:
                self._tunnels_known = tunnels
                self._passages = textures.clamped(self._ctx, passages.distance_field(chart))

    def draw(self, camera: Camera, pose: Pose, seconds: float, *, still: bool, plain: bool) -> None:
        """Fill the camera's viewport. Nothing else of the camera matters."""
        ctx, (left, bottom, width, height) = self._ctx, pixel_viewport(self._ctx, camera)
        coarse = 1 if still or self._is_quick else _COARSE_IN_TUNNELS if pose.below else _COARSE
        picture = self._picture((width, height), coarse)
        elapsed, self._seconds = seconds - self._seconds, seconds
        if self._painted != (pose, picture, plain) or (self._is_quick and not plain):
            self._painted, start = (pose, picture, plain), perf_counter()
            self._wind += elapsed  # Clouds stop while the view is cached, so they never jump.
            with picture.activate():
                self._paint(pose, picture.size, 0 if plain else self._wind)
            if coarse == 1:
                ctx.finish()
                self._is_quick = perf_counter() - start < _QUICK_SECONDS
        with looking_through(ctx, camera):
            if coarse == 1 and can_blit():
                blit(ctx, picture, (0, 0, width, height), (left, bottom + height))
            else:
                kept, whole = {"backdrop": picture.color_attachments[0]}, (0, 0, 1, 1)
                self._copy.draw(patches([whole]), kept, view=whole, span=(1, 1))
            if not (plain or pose.below):
                self._let_it_snow(pose, seconds, width / height, height)

    def pick(self, camera: Camera, pose: Pose, sx: float, sy: float) -> Square | None:
        """The square of whatever stands at a point of the window, or else of the ground there."""
        left, bottom, width, height = camera.viewport
        across, up = lens(width, height)
        side, rise = (
            ((sx - left) / width * 2 - 1) * across,
            ((sy - bottom) / height * 2 - 1 - HORIZON) * up,
        )
        forward, eye = complex(*pose.forward), complex(*pose.eye)
        boards, places = self._billboards.seen_from(pose, across, 0)
        for board, place in zip(boards[::-1], places[::-1], strict=True):
            away = (complex(*place) - eye) / forward
            east, south = (
                side * away.real - away.imag,
                board["lift"] - EYE_HEIGHT - rise * away.real,
            )
            spot = east / board["scale"], south / board["scale"]
            if board["tint"][3] > 240 and self._atlas.covers(int(board["frame"]), *spot):
                return Square(*board["square"].tolist())._replace(below=int(pose.below))
        if rise > -EYE_HEIGHT / _FARTHEST_CLICK:
            return None
        ground = eye + forward * complex(1, side) * EYE_HEIGHT / -rise
        return Square(*tile_of((ground.real, ground.imag)), int(pose.below))

    def _picture(self, size: tuple[int, int], coarse: int) -> Framebuffer:
        if size not in self._pictures:
            self._pictures = {}
        for each in {size, wanted := (max(size[0] // coarse, 1), max(size[1] // coarse, 1))}:
            if each not in self._pictures:
                texture = texture_like_a_window(self._ctx, each)
                texture.wrap_x = texture.wrap_y = self._ctx.CLAMP_TO_EDGE
                self._pictures[each] = self._ctx.framebuffer(color_attachments=[texture])
        return self._pictures[wanted]

    def _paint(self, pose: Pose, size: tuple[int, int], seconds: float) -> None:
        ctx, hour, (across, up) = self._ctx, light_at(pose.hour, pose.mist), lens(*size)
        clarity = _CLARITY + (_CLARITY_IN_MIST - _CLARITY) * pose.mist
        eye: dict[str, Any] = {
            "eye": (*pose.eye, EYE_HEIGHT),
            "forward": pose.forward,
            "lens": (across, up, HORIZON),
            "haze": _DARKNESS if pose.below else hour.haze,
            "light": _TORCHLIGHT if pose.below else hour.light,
            "clarity": _CLARITY_IN_TUNNELS if pose.below else clarity,
        }
        maps = {"noise": textures.noise(ctx), "land": self._land}
        with ctx.enabled_only():
            if pose.below:
                maps["passages"] = self._passages
                tunnel = {"map_size": self._land.size, "way_out": self._way_out, "seconds": seconds}
                self._tunnel.draw(patches([(-1, -1, 1, 1)]), maps, **eye, **tunnel)
            else:
                eye_and_sun = eye | {"sun": hour.sun, "glow": hour.glow}
                sky = {"zenith": hour.zenith, "night": hour.night, "seconds": seconds}
                self._sky.draw(patches([(-1, HORIZON, 1, 1)]), maps, **eye_and_sun, **sky)
                self._snow.draw(patches([(-1, -1, 1, HORIZON)]), maps, **eye_and_sun)
        boards, places = self._billboards.seen_from(pose, across, seconds)
        quads = np.empty(len(boards), _QUAD)
        quads["position"], quads["tint"] = places, boards["tint"]
        quads["extent"] = self._atlas.bodies[boards["frame"]] * boards["scale"][:, None]
        quads["extent"][:, 1::2] -= boards["lift"][:, None]
        quads["piece"] = pieces_of(boards["frame"])
        with blending(ctx):
            self._sprites.draw(self._boards, quads, {}, height=size[1], **eye)

    def _let_it_snow(self, pose: Pose, seconds: float, aspect: float, pixels: int) -> None:
        luck = np.sin(np.arange(_FLAKES) * 12.9898) * 43758.5453 % 1
        fall = (seconds / _FLAKE_SECONDS * (0.6 + luck) + luck * 31) % 1
        drift = luck * 97 + fall * 0.12 + np.sin(fall * 9 + luck * 40) * 0.006
        flakes = new_sprites(_FLAKES)
        flakes["position"] = np.column_stack(
            [(drift - pose.bearing / math.tau * 5) % 1 * aspect, fall]
        )
        flakes["frame"] = frame = self._atlas.clip("props", "flake").start
        flakes["scale"] = (0.004 + luck**3 * 0.008) / self._atlas.size(frame)[0]
        flakes["tint"][:, 3] = 200
        self._sprites.draw_overlay(flakes, (0, 0, aspect, 1), pixels)
