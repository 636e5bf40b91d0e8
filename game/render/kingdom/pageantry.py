"""Tourneys, fairs, rites, the banners of trained guilds, and the lights of enchanted heroes."""

import math
from collections.abc import Callable

from game.content.geometry import Point, Rect
from game.render.kingdom import rooftops
from game.render.kingdom.stage import Stage
from game.render.palette import GOLD, INK, WHITE, faded, from_hex
from game.rules.kingdom.queries.pageantry import SeenFair, SeenTourney
from game.rules.kingdom.queries.survey import Survey

_MARGIN = 6.0
_OVERHEAD = 2.0  # tiles north of a plot, clear of its picture
_BANNER_POINTS = 24
_CHARGE, _FALL = 0.25, 0.88  # the shares of a bout at which the two meet, and at which they part
_STRANGERS = 9
_STRANGER_ART = "villager", "traveller", "villager", "worker"
_CONFETTI = tuple(map(from_hex, ("#ff5444", "#ffd84e", "#54a4ff", "#96ff8c", "#ff96d2")))
_RITE = from_hex("#c896ff")


def show_pageantry(stage: Stage, survey: Survey, position: Callable[[int], Point | None]) -> None:
    seen = survey.pageantry

    def area_of(building: int) -> Rect | None:
        known = survey.buildings.get(building)
        return known.footprint if known and stage.shows(known.footprint.centre, _MARGIN) else None

    if seen.tourney and (area := area_of(seen.tourney.ground)):
        _show_tourney(stage, seen.tourney, area)
    if seen.fair and (area := area_of(seen.fair.ground)):
        _show_fair(stage, seen.fair, area)
    if stage.far:
        return
    for area in filter(None, map(area_of, seen.rites)):
        _show_rite(stage, area)
    for guild, icons in seen.banners.items():
        if area := area_of(guild):
            _show_banners(stage, area, icons)
    for hero, colours in seen.lights.items():
        if (feet := position(hero)) and stage.shows(feet, 2):
            _show_lights(stage, feet, colours, hero)


def _show_tourney(stage: Stage, tourney: SeenTourney, area: Rect) -> None:
    x, lane = area.centre[0], area.y + area.height * 0.8
    waiting = tourney.figures
    if tourney.bout and len(waiting) >= 2:
        began, ends = tourney.bout
        age = min(max((stage.now - began) / (ends - began), 0), 1)
        apart = 0.5 + (area.width / 2 - 1.1) * max(1 - age / _CHARGE, 0)
        for side, art in zip((-1, 1), waiting, strict=False):
            deed = "walk" if age < _CHARGE else "attack" if age < _FALL else "idle"
            clip, beat = f"{deed}_{'east' if side < 0 else 'west'}", stage.now / 5 + side / 4
            _figure(stage, art, clip, beat, (x + side * apart, lane), area)
        if _CHARGE < age < _FALL:
            _spark(stage, (x, lane), area, 0.8, 1.6 * (1 - stage.now / 2.5 % 1), GOLD)
        waiting = waiting[2:]
    for place, art in enumerate(waiting):
        along = x + (place - (len(waiting) - 1) / 2) * min(0.8, area.width / len(waiting))
        _figure(stage, art, "idle_north", 0, (along, area.y + area.height + 1.1), area)
    stage.signs.sum("icons/tourney", f"{tourney.purse:,}", (x, area.y - _OVERHEAD), 22, faded(GOLD))


def _show_fair(stage: Stage, fair: SeenFair, area: Rect) -> None:
    (x, y), signs = area.centre, stage.signs
    signs.icon("icons/fair", (x - 42 * signs.point, area.y - _OVERHEAD), 26)
    signs.bar((x + 8 * signs.point, area.y - _OVERHEAD), 64, fair.left, GOLD)
    if fair.is_scattered or stage.far:
        return
    for index in range(_STRANGERS):
        turn = stage.now / (34 + 5 * (index % 4)) + index * 2.4
        across, down = math.sin(turn) * area.width * 0.55, 0.2 + 0.17 * index
        facing = "east" if math.cos(turn) > 0 else "west"
        art = _STRANGER_ART[index % len(_STRANGER_ART)]
        at = x + across, area.y + area.height - 0.9 + down
        _figure(stage, art, f"walk_{facing}", stage.now / 6 + index / 3, at, area)
    for index in range(0 if stage.plain else 15):
        age = (stage.now / 14 + index * 0.618) % 1
        at = x + math.sin(index * 2.4) * area.width * 0.5 + 0.2 * math.sin(age * 9), y
        _spark(stage, at, area, 3.2 * (1 - age), 0.7, _CONFETTI[index % len(_CONFETTI)])


def _show_rite(stage: Stage, area: Rect) -> None:
    x, y = area.centre
    for index in range(14):
        age = (stage.seconds * 0.45 + index / 14) % 1
        turn, reach = age * 3 * math.tau + index, area.width * 0.6 * (1 - age)
        at = x + math.cos(turn) * reach, y + math.sin(turn) * reach * 0.4
        _spark(stage, at, area, 4.2 * age, 1.5 - 0.6 * age, WHITE if index % 3 == 0 else _RITE)


def _show_banners(stage: Stage, area: Rect, icons: tuple[str, ...]) -> None:
    signs = stage.signs
    half = _BANNER_POINTS * signs.point / 2
    for place, art in enumerate(icons):
        x, y = area.x + half * (2.2 * place + 0.6), area.y + area.height - half
        box = x - half, y - half, x + half, y + half
        signs.plate(box, faded(INK, 0.8), faded(GOLD), rim_width=1.5, radius=5)
        signs.icon(f"icons/{art}", (x, y), _BANNER_POINTS - 6)


def _show_lights(stage: Stage, feet: Point, colours: tuple[str, ...], hero: int) -> None:
    spark = stage.atlas.clip("props", "spark").start
    for place, colour in enumerate(colours):
        for behind in range(3):
            turn = (stage.seconds * 0.6 + place / len(colours)) * math.tau + hero - behind * 0.35
            at = feet[0] + 0.5 * math.cos(turn), feet[1] + 0.22 * math.sin(turn)
            tint = faded(from_hex(colour), 1 - 0.3 * behind)
            stage.world.add(
                spark,
                at,
                scale=1.1 - 0.25 * behind,
                lift=0.7,
                tint=tint,
                glows=True,
                shadowless=True,
            )


def _figure(stage: Stage, art: str, clip: str, beat: float, at: Point, area: Rect) -> None:
    if stage.atlas.has(art, clip):
        frames = stage.atlas.clip(art, clip)
        frame = frames[int(beat % 1 * len(frames))]
        stage.world.add(frame, at, scale=stage.stature, sort_bias=_before(area, at))


def _spark(
    stage: Stage, at: Point, area: Rect, lift: float, scale: float, colour: tuple[int, int, int]
) -> None:
    frame, bias = stage.atlas.clip("props", "spark").start, _before(area, at) + 0.1
    stage.world.add(
        frame, at, scale=scale, lift=lift, tint=faded(colour), sort_bias=bias, shadowless=True
    )


def _before(area: Rect, at: Point) -> float:
    """The bias that sorts something on a building's plot in front of its picture."""
    return max(area.centre[1] - at[1], 0) + 2 * rooftops.IN_FRONT
