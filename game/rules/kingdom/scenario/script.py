"""The events that a level scripts."""

import math
from collections.abc import Iterator
from dataclasses import replace

from game.content.fields import TICKS_PER_SECOND
from game.content.geometry import Rect
from game.content.levels.mission import Band, Condition, Deeds
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.gold import receive
from game.rules.kingdom.emit import emit
from game.rules.kingdom.entities import Fog, Owner, ThreatKind, Unit, Vision
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.movement.memory import known_building
from game.rules.kingdom.scenario.goal_targets import named
from game.rules.kingdom.scenario.waves import send_band
from game.rules.kingdom.world import World


def follow_script(world: World, crown: Crown) -> None:
    """Run the scripted events.

    Each crown triggers one separately, but only the first brings a wave.
    """
    for index, event in enumerate(world.level.mission.events):
        if index not in crown.triggered_at:
            if not _has_come(world, crown, event.when):
                continue
            crown.triggered_at[index] = world.tick
        since = world.tick - crown.triggered_at[index] - event.delay_seconds * TICKS_PER_SECOND
        wave = event.then.wave if _first_to_trigger(world, index) == crown.id else None
        if since == 0:
            _do(world, crown, index, replace(event.then, wave=wave))
        if wave and since == world.rules.combat.muster_ticks:
            send_band(world, wave.units, wave.place, ThreatKind.SCRIPTED.band(index))


def scripted_waves(world: World) -> Iterator[tuple[int, Band, int]]:
    """The wave of each event that has been set off, with the event's index and the wave's tick."""
    crowns = world.crowns_in_play()
    for index, event in enumerate(world.level.mission.events):
        if event.then.wave and any(index in it.triggered_at for it in crowns):
            begun = world.crowns[_first_to_trigger(world, index)].triggered_at[index]
            wait = event.delay_seconds * TICKS_PER_SECOND + world.rules.combat.muster_ticks
            yield index, event.then.wave, begun + wait


def _first_to_trigger(world: World, index: int) -> Owner:
    crowns = (it for it in world.crowns_in_play() if index in it.triggered_at)
    return min(crowns, key=lambda it: it.triggered_at[index]).id


def _has_come(world: World, crown: Crown, when: Condition) -> bool:
    if when.seen:
        return _is_seen(world, crown, when.seen)
    if when.entered:
        region = world.level.regions[when.entered]
        near = world.bodies.near(region.centre, _radius(region), (crown.id,))
        people = map(world.units.__getitem__, near)
        return any(it.hero and region.holds(world.position(it)) for it in people)
    if when.fallen:
        return when.fallen in world.fell_at
    return world.tick >= (when.seconds or 0) * TICKS_PER_SECOND


def _is_seen(world: World, crown: Crown, name: str) -> bool:
    if name in world.level.places or name in world.level.regions:
        return bool((crown.fog[world.level.area_of(name).cells] == Fog.IN_SIGHT).any())
    return any(
        world.is_seen(crown, it) if isinstance(it, Unit) else known_building(world, crown, it.id)
        for it in named(world, name)
    )


def _do(world: World, crown: Crown, index: int, deeds: Deeds) -> None:
    level, rules, at = world.level, world.rules.script, None
    receive(world, crown, deeds.gold, Flow.LUCK)
    if deeds.reveal:
        area = level.area_of(deeds.reveal)
        walkers = (it for it in world.index.named() if isinstance(it, Unit))
        moved = (world.position(it) for it in walkers if it.name == deeds.reveal)
        at, radius = next(moved, area.centre), _radius(area) + rules.reveal_margin
        crown.visions.append(Vision(at, radius, world.tick + rules.reveal_ticks))
    if deeds.wave:
        place, number = level.places[deeds.wave.place], len(level.mission.waves) + index
        emit(world, Event(EventKind.WAVE_COMING, place, amount=number))
    if deeds.gold or deeds.reveal or not deeds.wave:
        emit(world, Event(EventKind.SCRIPTED, at, amount=index), crown.id)


def _radius(area: Rect) -> float:
    return math.hypot(area.width, area.height) / 2
