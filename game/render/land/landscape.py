"""The world as the player sees it: ground, props, sprites and fog. It knows no rules."""

from collections.abc import Sequence
from functools import reduce
from typing import Any, NamedTuple

import numpy as np
from arcade import ArcadeContext
from numpy.typing import NDArray

from game.content.geometry import Rect
from game.content.levels.overlays import States
from game.content.levels.scenery import Scenery
from game.render.camera import Camera
from game.render.gl.shaders import (
    Box,
    QuadPass,
    Records,
    blending,
    looking_through,
    pixel_viewport,
    pixels_per_tile,
    rectangles,
    snapped_view,
)
from game.render.gl.sketch import PLATE
from game.render.kingdom.actors import ActorPainter
from game.render.land import fog
from game.render.land.backdrop import Backdrop
from game.render.land.climates import CLIMATES
from game.render.land.collage import CollagePainter
from game.render.land.props import Props
from game.render.land.sky import Daylight, Sky
from game.render.land.terrain import GROUND_REACH, Terrain
from game.render.land.yards import worn_tiles
from game.render.sprites.overlays import overlaid
from game.render.sprites.painter import SpritePainter
from game.render.sprites.rows import StillSprites, arrange, join, new_sprites

MINIMAP_PIXELS_PER_TILE = 2
_CHART_REMEMBERED = 0.14
_REACH = 3  # Tiles round a changed one that its road, its tree or that tree's shadow may cover.
_BLOCK = 8  # Land that changes is painted again in squares of so many tiles.
_LONGEST_FRAME = 0.25  # Seconds. After a longer gap a frame is a still, and is drawn sharp.


class Footprints(NamedTuple):
    town: list[Rect]
    lairs: list[Rect]
    walls: list[Rect]


class Landscape:
    """Draws the land. Grids are indexed [y, x], and setting an unchanged one is nearly free."""

    def __init__(
        self, ctx: ArcadeContext, sprites: SpritePainter, scenery: Scenery, width: int, height: int
    ) -> None:
        self._ctx, self._scenery, self._bounds = ctx, scenery, Rect(0, 0, width, height)
        self._states = np.zeros((height, width), np.uint32)
        self._corners = scenery.corner_grid(width, height)
        self._props = Props(scenery, sprites.atlas, width, height)
        self._terrain = Terrain(ctx, self._corners, self._props.woods, scenery.theme)
        self._climate = CLIMATES[scenery.theme]
        self._sprites, self._actors = sprites, ActorPainter(ctx, sprites)
        self._collage = scenery.collage and CollagePainter(ctx, scenery.collage, "WRITES_COVER")
        self._tile_pixels = scenery.collage.tile_size[0] if scenery.collage else 1
        sprites.atlas.missing.update(self._collage.faults if self._collage else ())
        self._backdrop = Backdrop(ctx, self._paint_backdrop)
        self._plates = QuadPass(ctx, "plate", PLATE, "READS_COVER")
        self._bare_buildings = new_sprites(0)
        self._buildings = self._overlaid(self._bare_buildings)
        self._fog = fog.Fog(ctx, width, height)
        self._sky = Sky(ctx, self._fog)
        self._roads, self._worn, self._cleared = np.zeros((3, height, width), bool)
        self._plan: object = None
        self._charts = np.zeros((3, *_enlarged(self._roads).shape, 3), np.uint8)
        """The minimap as it looks under each state of the fog."""
        self._uncharted = [Rect(0, 0, width, height)]
        self._seconds = 0.0
        if self._collage:
            self._collage.switch(self._states)
        everywhere = 0, 0, width, height
        props = self._light_props()
        # Preload all props, so that the first look at another part of the map does not stall a
        # frame.
        sprites.card.preload(arrange(sprites.atlas, props, self._props.flat(everywhere))["piece"])

    def set_layers(self, states: States) -> None:
        """Show at each tile the layers that are on there. `states` must never be altered."""
        if states is self._states:
            return
        changed, self._states = states != self._states, states
        woods, (_, _, width, height) = self._props.woods, self._bounds
        if self._props.switch(states):
            self._light_props()
        if self._collage and len(boxes := self._collage.switch(states)):
            self._backdrop.forget((*boxes[:, :2].min(axis=0), *boxes[:, 2:].max(axis=0)))
        corners = self._scenery.corner_grid(width, height, states)
        has_new_ground = (corners != self._corners).any() or (woods != self._props.woods).any()
        self._corners, self._plan = corners, None
        for area in _areas_round(changed, self._bounds):
            if has_new_ground:
                self._terrain.set_ground(corners, self._props.woods, area)
                self._terrain.set_roads(self._roads, self._worn, area)
            self._backdrop.forget((area.x, area.y, area.x + area.width, area.y + area.height))
            self._uncharted.append(area)

    def set_town(self, laid: NDArray[np.bool_], standing: Footprints, vacated: Footprints) -> None:
        """Lay the roads that were not painted on the map, wear yards, and clear props for both.

        Ground stays cleared after its building is gone, so that no field grows over the ruin.
        """
        plan = laid.tobytes(), standing, vacated
        if plan == self._plan:
            return
        self._plan = plan
        terrain, props = self._terrain, self._props
        built, cleared = np.zeros_like(laid), laid.copy()
        for town, lairs, walls in (standing, vacated):
            for area in town:
                built[area.cells] = True
            for area in (*town, *lairs):
                cleared[area.cells] = cleared[Rect(*area.door_tile, 1, 1).cells] = True
            for area in walls:
                cleared[area.cells] = True
        roads, blocked = laid | terrain.road_tiles, props.tall | terrain.water_tiles
        worn = worn_tiles(standing.town, roads, blocked)
        if areas := self._forget(self._roads, laid) + self._forget(self._worn, worn):
            terrain.set_roads(laid, worn, reduce(Rect.joined, areas))
        trodden = worn | worn_tiles(vacated.town, roads, blocked)
        self._forget(self._cleared, cleared | props.in_the_way(built, trodden))

    def set_buildings(self, sprites: Records) -> None:
        """Set the buildings' sprites.

        They are large and seldom change, so they go in the backdrop.
        """
        before = self._bare_buildings
        if sprites.tobytes() == before.tobytes():
            return
        changed = {row.tobytes() for row in sprites} ^ {row.tobytes() for row in before}
        rows = np.frombuffer(b"".join(changed), sprites.dtype)
        for west, north, east, south in self._overlaid(rows).bounds.tolist():
            self._backdrop.forget((west, north, east, south))
        self._bare_buildings, self._buildings = sprites, self._overlaid(sprites)
        self._sky.set_lamps(np.vstack([self._prop_lamps, _lamps(self._buildings)]))

    def set_fog(self, grid: NDArray[np.uint8]) -> None:
        """Set the fog: 0 is unseen, 1 remembered and 2 in sight. Until then, all is in sight."""
        self._fog.set(grid)

    def draw_land(
        self, camera: Camera, seconds: float, light: Daylight | None, hidden: Sequence[Box] = ()
    ) -> None:
        """Fill the camera's viewport. Water and fog move by `seconds`, which should never pause.

        Without a `light` it is drawn the plain way: at noon, with still water and still fog.
        """
        ctx, backdrop = self._ctx, self._backdrop
        elapsed, self._seconds = max(seconds - self._seconds, 0), seconds
        scale = pixels_per_tile(ctx, camera)
        self._fog.advance(elapsed, snapped_view(ctx, camera))
        backdrop.prepare(snapped_view(ctx, camera), scale, may_lag=0 < elapsed < _LONGEST_FRAME)
        if self._collage and not backdrop.is_stretched:
            backdrop.repaint(self._collage.animate(seconds), snapped_view(ctx, camera))
        with looking_through(ctx, camera) as view:
            backdrop.draw(view, pixel_viewport(ctx, camera))
            if light:
                self._terrain.draw_ripples(view, scale, seconds, backdrop)
                self._sky.draw(view, hidden, light, seconds, backdrop)

    def draw_life(
        self,
        camera: Camera,
        sprites: Records,
        plates: Records,
        light: Daylight | None,
        hidden: Sequence[Box] = (),
    ) -> None:
        """Draw between land and fog: `plates` lie flat, `sprites` stand among the props."""
        backdrop, scale = self._backdrop, pixels_per_tile(self._ctx, camera)
        if light:
            light.fall_on(sprites)
        if len(plates):
            with looking_through(self._ctx, camera) as view:
                cover = {"cover": backdrop.cover}
                self._plates.draw(plates, cover, view=view, scale=scale, span=backdrop.span)
        self._actors.draw(sprites, camera, backdrop, hidden)
        with looking_through(self._ctx, camera) as view:
            night = light.lamps if light else 0
            self._fog.draw(view, hidden, scale, self._seconds, plain=not light, night=night)

    def minimap(self) -> NDArray[np.uint8]:
        """The fogged minimap as RGB at [y, x], north first, at MINIMAP_PIXELS_PER_TILE."""
        while self._uncharted:
            self._chart(self._uncharted.pop())
        picture, grid = self._charts[fog.UNSEEN].copy(), _enlarged(self._fog.grid)[..., None]
        for state in (fog.REMEMBERED, fog.IN_SIGHT):
            np.copyto(picture, self._charts[state], where=grid == state)
        return np.asarray(picture)

    def _chart(self, area: Rect) -> None:
        ground = self._terrain.chart(MINIMAP_PIXELS_PER_TILE, area)
        props = _enlarged(self._props.chart[area.cells] * ~self._cleared[area.cells][..., None])
        chart = ground + (props[..., :3] - ground) * props[..., 3:]
        chart = np.minimum(chart * self._climate.chart_light, 255)
        pixels = area.scaled(MINIMAP_PIXELS_PER_TILE).cells
        for shaded, veil in zip(self._charts, (1, _CHART_REMEMBERED, 0), strict=True):
            shaded[pixels] = chart * (1 - veil) + np.multiply(fog.COLOUR, veil)

    def _forget(self, kept: NDArray[np.bool_], grid: NDArray[np.bool_]) -> list[Rect]:
        """Copy `grid` into `kept`, and return the areas that must be repainted as a result."""
        changes = rectangles(kept != grid).tolist()
        kept[:] = grid
        areas = [Rect(x, y, east - x, south - y).grown(_REACH) for x, y, east, south in changes]
        for x, y, width, height in areas:
            self._backdrop.outdate((x, y, x + width, y + height))
        self._uncharted += [reduce(Rect.joined, areas)] if areas else []
        return areas

    def _light_props(self) -> Records:
        """Take the lamps from the props that stand, and return all of those."""
        props = self._props.standing(self._bounds, np.zeros_like(self._cleared))
        self._prop_lamps = _lamps(StillSprites(self._sprites.atlas, props.compress(props["glows"])))
        self._sky.set_lamps(np.vstack([self._prop_lamps, _lamps(self._buildings)]))
        return props

    def _overlaid(self, sprites: Records) -> StillSprites:
        atlas = self._sprites.atlas
        return StillSprites(atlas, overlaid(atlas, sprites, snowy=self._climate.snowy))

    def _paint_backdrop(self, view: Box, scale: float) -> None:
        ctx = self._ctx
        west, south, east, north = view
        box = west, north, east, south
        with ctx.enabled_only():
            self._terrain.draw_ground(box, view, scale)
        if self._collage:
            self._collage.draw(view, box, max(scale / self._tile_pixels, 1), bare=self._roads)
        standing = join(self._props.standing(box, self._cleared), self._buildings.touching(box))
        quads = arrange(self._sprites.atlas, standing, self._props.flat(box))
        with blending(ctx):
            self._sprites.draw_scenery(quads, view, scale)


def _areas_round(changed: NDArray[np.bool_], bounds: Rect) -> list[Rect]:
    """A few areas that hold all that changes in look with these tiles."""
    y, x = np.nonzero(changed)
    blocks = np.zeros([side // _BLOCK + 1 for side in changed.shape], bool)
    blocks[y // _BLOCK, x // _BLOCK] = True
    boxes = rectangles(blocks).tolist()
    areas = (Rect(x, y, east - x, south - y).scaled(_BLOCK) for x, y, east, south in boxes)
    return [it.grown(GROUND_REACH).within(bounds) for it in areas]


def _lamps(still: StillSprites) -> NDArray[np.float32]:
    return np.asarray(still.bounds[still.sprites["glows"]])


def _enlarged(grid: NDArray[Any]) -> NDArray[Any]:
    return grid.repeat(MINIMAP_PIXELS_PER_TILE, axis=0).repeat(MINIMAP_PIXELS_PER_TILE, axis=1)
