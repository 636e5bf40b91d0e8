"""Buildings, building sites and lairs, with their bars and warnings."""

import math
from dataclasses import dataclass

import numpy as np

from game.content.geometry import Point, Rect, Tile
from game.render.gl import strokes
from game.render.gl.shaders import Box, Records
from game.render.gl.sketch import Sketch
from game.render.kingdom import rooftops
from game.render.kingdom.figures import hit_flash
from game.render.kingdom.stage import Stage
from game.render.kingdom.walls import wall_clip
from game.render.layers.patterns import Pattern
from game.render.palette import CREAM, GOLD, INK, RED, WHITE, crown_colour, faded, health_colour
from game.render.sprites.atlas import Atlas
from game.render.sprites.rows import new_sprites
from game.rules.kingdom.entities import MONSTERS, NEUTRAL, Owner
from game.rules.kingdom.queries.survey import SeenBuilding, Survey

_DAMAGED_BELOW = 0.8, 0.4  # The share of its health at which each stage of damage shows.
_ALARM = 170, 28, 36
_DRAB = 214, 196, 160, 255  # The tint of a neutral building. It dulls the first crown's blue.
_MARGIN = 8.0  # Tiles from its centre that a building, its smoke or its warning may reach.


@dataclass(frozen=True)
class _Standing:
    building: SeenBuilding
    frame: int
    scale: float

    @property
    def centre(self) -> Point:
        return self.building.footprint.centre


def level_clip(atlas: Atlas, art: str, level: int) -> str:
    """The clip for a level, or for the nearest below it that has one."""
    names = (f"level_{each}" for each in range(level, 1, -1))
    return next((name for name in names if atlas.has(art, name)), "level_1")


def sized_clip(atlas: Atlas, subject: str, footprint: Rect) -> tuple[range, float]:
    """Of clips named like `4x3`, the one nearest to a footprint, and the scale that fits it."""
    sizes = {name: [int(side) for side in name.split("x")] for name in atlas.clip_names(subject)}
    if not sizes:
        return atlas.clip(subject, f"{footprint.width}x{footprint.height}"), 1.0
    name = min(sizes, key=lambda name: math.dist(sizes[name], footprint[2:]))
    return atlas.clip(subject, name), footprint.width / sizes[name][0]


def box_of(footprint: Rect, margin: float = 0.0) -> Box:
    x, y, width, height = footprint
    return x - margin, y - margin, x + width + margin, y + height + margin


def show_reach(sketch: Sketch, footprint: Rect, reach: float) -> None:
    centre, radius = footprint.centre, reach + footprint.width / 2
    sketch.washes.append(strokes.wash(centre, radius, 1.5, faded(CREAM, 0.25)))
    pen = strokes.Pen(faded(CREAM, 0.9), Pattern.SOLID, weight=0.7)
    sketch.strokes.append(strokes.ring(centre, radius, pen))
    for east, south in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        x, y = centre[0] + east * radius, centre[1] + south * radius
        half = 13 * sketch.point
        box = x - half, y - half, x + half, y + half
        sketch.plate(box, faded(INK, 0.85), faded(CREAM), rim_width=1.4, radius=13)
        sketch.icon("icons/weapon", (x, y), 19)


def _damage(building: SeenBuilding) -> int:
    return sum(building.hp < share * building.max_hp for share in _DAMAGED_BELOW)


class Buildings:
    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas
        self._standing: dict[int, _Standing] = {}
        self._hurt_at = np.zeros(0)
        self._is_contested = False
        self._enemies: tuple[Owner, ...] = ()

    def update(self, survey: Survey) -> None:
        walls = {each.footprint[:2] for each in survey.buildings.values() if each.type.wall}
        self._standing = {key: self._stand(each, walls) for key, each in survey.buildings.items()}
        self._enemies = survey.enemies
        owners = {each.owner for each in survey.buildings.values()}
        self._is_contested = not owners <= {survey.viewer, NEUTRAL, MONSTERS}
        self._hurt_at = np.array([each.hurt_at for each in survey.buildings.values()], float)

    def sprites(self) -> Records:
        sprites = new_sprites(len(self._standing))
        standing = self._standing.values()
        sprites["position"] = np.reshape([each.centre for each in standing], (-1, 2))
        sprites["frame"] = [each.frame for each in standing]
        sprites["scale"] = [each.scale for each in standing]
        sprites["roof"] = True
        sprites["tint"][[each.building.owner == NEUTRAL for each in standing]] = _DRAB
        sprites["damage"] = [_damage(each.building) for each in standing]
        return sprites

    def position(self, building: int) -> Point | None:
        return self._standing[building].centre if building in self._standing else None

    def top(self, building: int) -> Point | None:
        """A place on its roof. Spires rise higher, but a label up there would seem to float."""
        if not (standing := self._standing.get(building)):
            return None
        x, y = standing.centre
        return x, y + self._atlas.extent(standing.frame)[1] * standing.scale * 0.62

    def pick(self, at: Point) -> int:
        """The nearest building whose picture covers a place, or else whose footprint does."""
        covering = [
            (each.centre[1], key)
            for key, each in self._standing.items()
            if self._atlas.covers(
                each.frame, *((a - b) / each.scale for a, b in zip(at, each.centre, strict=True))
            )
        ]
        under = (key for key, each in self._standing.items() if each.building.footprint.holds(at))
        return max(covering)[1] if covering else next(under, 0)

    def show(self, stage: Stage) -> None:
        flashes = (hit_flash(stage.now, self._hurt_at)).tolist()
        for standing, flash in zip(self._standing.values(), flashes, strict=True):
            building, centre = standing.building, standing.centre
            if stage.focus.lights(building.id):
                self._outline(stage, building)
            if not stage.shows(centre, _MARGIN):
                continue
            if building.owner == NEUTRAL or (self._is_contested and not building.type.lair):
                self._show_owner(stage, building)
            if glow := max(flash, stage.glow(building.id) * 2):
                # A thin, bright copy over the one in the backdrop.
                stage.world.add(
                    standing.frame,
                    centre,
                    scale=standing.scale,
                    tint=faded(WHITE, glow),
                    flash=0.45,
                    sort_bias=rooftops.IN_FRONT,
                    shadowless=True,
                )
            rooftops.show_rooftop(stage, building, standing.frame)
            self._show_bars(stage, building)
            if building.mustering:
                self._show_muster(stage, building)

    def _stand(self, building: SeenBuilding, walls: set[Tile]) -> _Standing:
        atlas, art = self._atlas, building.type.art
        if not building.level:
            stages, scale = sized_clip(atlas, "scaffold", building.footprint)
            stage = min(int((building.progress or 0) * len(stages)), len(stages) - 1)
            return _Standing(building, stages[stage], scale)
        clip = level_clip(atlas, art, building.level)
        if building.type.wall:
            clip = wall_clip(atlas, art, building.footprint[:2], walls)
        variants = atlas.clip(art, clip)
        frame = variants[building.id % len(variants)]
        return _Standing(building, frame, 1.0)

    def _show_bars(self, stage: Stage, building: SeenBuilding) -> None:
        signs, area = stage.signs, building.footprint
        x, y = area.centre[0], area.y + area.height + 4 * signs.point
        width = min(area.width * 0.7 / signs.point, 84)
        if building.progress is not None:
            signs.bar((x, y), width, building.progress, GOLD)
            signs.icon("icons/hammer", (x - (width / 2 + 7) * signs.point, y), 18)
            y += 8 * signs.point
        if building.claim_price:
            signs.icon("icons/pledge", (area.x + area.width, y - 22 * signs.point), 38)
        hurt = building.hp < building.max_hp and (building.level or building.hurt_at > 0)
        if hurt or building.id == stage.focus.selected:
            share = building.hp / building.max_hp
            signs.bar(
                (x, y), width, share, health_colour(share, hostile=building.owner in self._enemies)
            )

    def _show_owner(self, stage: Stage, building: SeenBuilding) -> None:
        """Neutral buildings stand on grey, and each crown's on its colour once a rival is known."""
        colour = crown_colour(building.owner)
        box = box_of(building.footprint, 0.15 if building.type.wall else 0.4)
        rim = RED if building.owner in self._enemies else colour
        fill = faded(colour, 0.6 if building.owner == NEUTRAL else 0.3)  # grey is faint on grass
        stage.ground.plate(box, fill, faded(rim, 0.9), rim_width=2.5, radius=10)

    @staticmethod
    def _outline(stage: Stage, building: SeenBuilding) -> None:
        selected = building.id == stage.focus.selected
        colour = GOLD if selected else WHITE
        box, rim = box_of(building.footprint, 0.2), faded(colour, 1 if selected else 0.7)
        stage.ground.plate(box, faded(colour, 0.14), rim, rim_width=2.5, radius=12)
        if selected and building.type.weapon:
            show_reach(stage.signs, building.footprint, building.type.weapon.reach)

    def _show_muster(self, stage: Stage, building: SeenBuilding) -> None:
        area, signs = building.footprint, stage.signs
        # In whole steps, so that the few meshes are made once.
        wave = round(stage.seconds * 0.8 % 1 * 40) / 40
        radius, strength = area.width / 2 + 0.5 + 1.8 * wave, min(2.2 * (1 - wave), 1)
        signs.washes.append(strokes.wash(area.centre, radius, 1.4, faded(RED, 0.5 * strength)))
        pen = strokes.Pen(faded(RED, strength), weight=1.2)
        signs.strokes.append(strokes.ring(area.centre, radius, pen))
        # On the west, since a bounty's flag stands on the east.
        x, y = area.x + 0.7 - 10 * signs.point, area.y - 10 * signs.point
        size = 21 + 3 * stage.pulse(1.6)
        reach = size * signs.point
        box = x - reach, y - reach, x + reach, y + reach
        signs.plate(box, faded(_ALARM), faded(CREAM), rim_width=2, radius=size)
        signs.icon("icons/horn", (x, y), size * 1.6)
