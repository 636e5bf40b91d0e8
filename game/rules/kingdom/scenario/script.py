"""The events that a level scripts."""

import math

from game.content.fields import TICKS_PER_SECOND
from game.content.geometry import Rect
from game.content.levels.mission import Deeds, Trigger
from game.rules.kingdom.economy.gold import receive
from game.rules.kingdom.entities import Unit, Vision
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.scenario.lairs import send_band
from game.rules.kingdom.world import Fog, World


def follow_script(world: World) -> None:
    for index, event in enumerate(world.level.mission.events):
        if index not in world.triggered_at:
            if not _has_come(world, event.when):
                continue
            world.triggered_at[index] = world.tick
        since = world.tick - world.triggered_at[index] - event.delay_seconds * TICKS_PER_SECOND
        if since == 0:
            _do(world, index, event.then)
        if event.then.wave and since == world.rules.combat.muster_ticks:
            send_band(world, event.then.wave.units, event.then.wave.place)


def _has_come(world: World, when: Trigger) -> bool:
    if when.seen:
        return _is_seen(world, when.seen)
    if when.entered:
        region = world.level.regions[when.entered]
        near = world.bodies.near(region.centre, _radius(region), hostile=False)
        people = map(world.units.__getitem__, near)
        return any(it.hero and region.holds(world.position(it)) for it in people)
    if when.fallen:
        return when.fallen in world.fell_at
    return world.tick >= (when.seconds or 0) * TICKS_PER_SECOND


def _is_seen(world: World, name: str) -> bool:
    if name in world.level.places or name in world.level.regions:
        return bool((world.fog[world.level.area_of(name).cells] == Fog.IN_SIGHT).any())
    things = (thing for thing in world.named.values() if thing.name == name)
    return any(world.is_seen(it) if isinstance(it, Unit) else it.known for it in things)


def _do(world: World, index: int, deeds: Deeds) -> None:
    level, rules, at = world.level, world.rules.script, None
    receive(world, deeds.gold, Flow.LUCK)
    if deeds.reveal:
        area = level.area_of(deeds.reveal)
        walkers = (it for it in world.named.values() if isinstance(it, Unit))
        moved = (world.position(it) for it in walkers if it.name == deeds.reveal)
        at, radius = next(moved, area.centre), _radius(area) + rules.reveal_margin
        world.visions.append(Vision(at, radius, world.tick + rules.reveal_ticks))
    if deeds.wave:
        place, number = level.places[deeds.wave.place], len(level.mission.waves) + index
        world.events.append(Event(EventKind.WAVE_COMING, place, amount=number))
    if deeds.gold or deeds.reveal or not deeds.wave:
        world.events.append(Event(EventKind.SCRIPTED, at, amount=index))


def _radius(area: Rect) -> float:
    return math.hypot(area.width, area.height) / 2
