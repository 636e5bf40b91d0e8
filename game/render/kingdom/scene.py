"""The living kingdom on screen, drawn from surveys and events alone."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from arcade import ArcadeContext
from numpy.typing import NDArray

from game.content.catalogue import Content
from game.content.definitions.buildings import BuildingType
from game.content.fields import TICKS_PER_SECOND
from game.content.geometry import Point, Rect
from game.content.levels.scenery import Scenery
from game.render.camera import Camera
from game.render.gl.shaders import Box
from game.render.gl.sketch_painter import SketchPainter
from game.render.kingdom.balance import Balances
from game.render.kingdom.blows import Blows
from game.render.kingdom.buildings import Buildings
from game.render.kingdom.danger_signs import show_danger_signs
from game.render.kingdom.duels import show_duels
from game.render.kingdom.effects import Effects
from game.render.kingdom.enchanted_ground import show_enchanted_ground
from game.render.kingdom.figures import Figures
from game.render.kingdom.floaters import Floaters
from game.render.kingdom.focus import Focus, Ghost
from game.render.kingdom.journeys import show_journeys
from game.render.kingdom.minimap import mark_minimap
from game.render.kingdom.missiles import Missiles
from game.render.kingdom.pageantry import show_pageantry
from game.render.kingdom.plans import show_plans
from game.render.kingdom.relics import RelicSigns
from game.render.kingdom.rewards import Rewards
from game.render.kingdom.stage import Stage
from game.render.land.climates import CLIMATES
from game.render.land.landscape import Footprints, Landscape
from game.render.land.sky import daylight
from game.render.land.weather import show_weather
from game.render.layers.painter import LayerPainter
from game.render.sprites.atlas import Atlas
from game.render.sprites.painter import sprite_painter
from game.rules.kingdom.events import Event
from game.rules.kingdom.queries.clashes import Clash
from game.rules.kingdom.queries.layers import Layer, Mark
from game.rules.kingdom.queries.survey import Survey

__all__ = ["Focus", "Ghost", "Scene"]


class Scene:
    def __init__(
        self,
        ctx: ArcadeContext,
        atlas: Atlas,
        scenery: Scenery,
        width: int,
        height: int,
        *,
        content: Content,
    ) -> None:
        self._atlas, self._climate = atlas, CLIMATES[scenery.theme]
        self._content, self._types = content, content.buildings
        sprites = sprite_painter(ctx, atlas)
        self._landscape = Landscape(ctx, sprites, scenery, width, height)
        self._painter = SketchPainter(ctx, sprites)
        self._figures = Figures(atlas)
        self._buildings = Buildings(atlas)
        self._rewards = Rewards(self._figures, self._buildings)
        self._effects = Effects(content, self._figures)
        self._blows = Blows(self._figures)
        self._missiles = Missiles(atlas)
        self._balances = Balances()
        self._floaters = Floaters(content, self._top)
        self._relics = RelicSigns(content, self._top)
        self._layers = LayerPainter(atlas, self._figures, self._top)
        self._survey: Survey | None = None
        self.stage: Stage | None = None
        """What the last frame held."""

    def update(self, survey: Survey, events: Sequence[Event]) -> None:
        """Take the kingdom as it is now, and what has happened since the last update."""
        self._survey = survey
        standing = _sorted((each.type, each.footprint) for each in survey.buildings.values())
        vacated = _sorted((self._types[each.kind], each.footprint) for each in survey.vacated)
        if survey.layers is not None:
            self._landscape.set_layers(survey.layers)
        self._landscape.set_town(survey.roads, standing, vacated)
        self._landscape.set_fog(survey.fog)
        self._effects.update(survey, events)
        self._blows.update(survey, events)
        self._missiles.update(survey)
        self._figures.update(survey)
        self._buildings.update(survey)
        self._landscape.set_buildings(self._buildings.sprites())
        clearings = self._figures.clearings(survey.tick)
        self._rewards.update(survey, clearings)
        self._relics.update(survey)
        self._floaters.update(survey, events, clearings)

    def show_clashes(self, clashes: Sequence[Clash]) -> None:
        """Draw a bar over each of these that is large, until the next call."""
        self._balances.set(clashes)
        self._figures.counted = self._balances.counted

    def show_layers(self, marks: Mapping[Layer, Sequence[Mark]], *, colour_blind: bool) -> None:
        """Draw these marks, and no others, until the next call."""
        self._layers.set(marks, colour_blind=colour_blind)

    def draw(
        self,
        camera: Camera,
        fraction: float,
        seconds: float,
        focus: Focus,
        *,
        plain: bool = False,
        damage_numbers: bool = False,
        hidden: Sequence[Box] = (),
        panels: Sequence[Box] = (),
    ) -> None:
        """Fill the camera's viewport of the active framebuffer.

        `fraction` runs from 0, the tick before the survey's, to 1. `seconds` never pauses.
        The `hidden` boxes of the world will be painted over, so what is there may be left out.
        The bar over a fight keeps out from under the `panels`.
        """
        survey = self._survey
        tick = survey.tick if survey else 0
        self.stage = stage = Stage(
            self._atlas,
            camera,
            tick,
            fraction,
            seconds,
            focus,
            plain=plain,
            damage_numbers=damage_numbers,
            hidden=hidden,
            panels=panels,
        )
        light = None if plain else daylight(stage.now / TICKS_PER_SECOND)
        self._landscape.draw_land(camera, seconds, light, hidden)
        self._figures.show(stage)
        self._buildings.show(stage)
        self._effects.show(stage)
        self._missiles.show(stage)
        self._blows.show(stage)
        self._rewards.show(stage)
        self._relics.show(stage)
        if survey:
            show_enchanted_ground(stage, self._content, survey)
            show_plans(stage, survey, self._figures.position(focus.selected))
            show_journeys(stage, survey, self._figures.position)
            show_pageantry(stage, survey, self._figures.position)
            show_duels(stage, survey, self.position_of)
            show_danger_signs(stage, survey, self.position_of)
        show_weather(stage, self._climate)
        self._landscape.draw_life(
            camera, stage.world.records(), stage.ground.plates(), light, hidden
        )
        self._layers.show(stage)
        self._balances.show(stage)
        self._floaters.show(stage)
        for sketch in (stage.lines, stage.signs, stage.tags, stage.news, stage.balances):
            self._painter.draw(camera, sketch, seconds)

    def pick(self, camera: Camera, sx: float, sy: float) -> int:
        """The id of what is drawn at a screen point, or of the owner of a mark there, or 0."""
        at = camera.to_world(sx, sy)
        return (
            self._rewards.pick_flag(camera, at)
            or self._figures.pick(camera, at, generous=False)
            or self._layers.pick_tag(camera, at)
            or self._rewards.pick_chest(camera, at)
            or self._figures.pick(camera, at, generous=True)
            or self._buildings.pick(at)
            or self._layers.pick_line(camera, at)
        )

    def position_of(self, entity: int, fraction: float | None = None) -> Point | None:
        """Where it was last drawn. With the next draw's `fraction`, where it will be drawn."""
        return (
            self._figures.position(entity, fraction)
            or self._buildings.position(entity)
            or self._rewards.position(entity, fraction)
        )

    def minimap(self, *, blink: bool = True) -> NDArray[np.uint8]:
        """RGB at [y, x], north first, `landscape.MINIMAP_PIXELS_PER_TILE` to a tile.

        A mustering lair is framed only with `blink`.
        """
        picture = self._landscape.minimap()
        if self._survey:
            mark_minimap(picture, self._survey, blink=blink)
        return picture

    def _top(self, entity: int) -> Point | None:
        return self._figures.top(entity) or self._buildings.top(entity)


def _sorted(buildings: Iterable[tuple[BuildingType, Rect]]) -> Footprints:
    town, lairs, walls = groups = Footprints([], [], [])
    for kind, footprint in buildings:
        (lairs if kind.lair else walls if kind.wall else town).append(footprint)
    return groups
