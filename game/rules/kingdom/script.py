"""The events that a level scripts."""

import math

from game.content.fields import TICKS_PER_SECOND
from game.content.geometry import Rect
from game.content.mission import Deeds, Trigger
from game.rules.kingdom.accounts import Flow
from game.rules.kingdom.entities import Unit, Vision
from game.rules.kingdom.events import Event, Happening
from game.rules.kingdom.gold import receive
from game.rules.kingdom.lairs import send_band
from game.rules.kingdom.state import Fog, Kingdom


def follow_script(kingdom: Kingdom) -> None:
    for index, event in enumerate(kingdom.level.mission.events):
        if index not in kingdom.triggered_at:
            if not _has_come(kingdom, event.when):
                continue
            kingdom.triggered_at[index] = kingdom.tick
        since = kingdom.tick - kingdom.triggered_at[index] - event.delay_seconds * TICKS_PER_SECOND
        if since == 0:
            _do(kingdom, index, event.then)
        if event.then.wave and since == kingdom.rules.combat.muster_ticks:
            send_band(kingdom, event.then.wave.units, event.then.wave.place)


def _has_come(kingdom: Kingdom, when: Trigger) -> bool:
    if when.seen:
        return _is_seen(kingdom, when.seen)
    if when.entered:
        region = kingdom.level.regions[when.entered]
        near = kingdom.bodies.near(region.centre, _radius(region), hostile=False)
        people = map(kingdom.units.__getitem__, near)
        return any(it.hero and region.holds(kingdom.position(it)) for it in people)
    if when.fallen:
        return when.fallen in kingdom.fell_at
    return kingdom.tick >= (when.seconds or 0) * TICKS_PER_SECOND


def _is_seen(kingdom: Kingdom, name: str) -> bool:
    if name in kingdom.level.places or name in kingdom.level.regions:
        return bool((kingdom.fog[kingdom.level.area_of(name).cells] == Fog.IN_SIGHT).any())
    things = (thing for thing in kingdom.named.values() if thing.name == name)
    return any(kingdom.is_seen(it) if isinstance(it, Unit) else it.known for it in things)


def _do(kingdom: Kingdom, index: int, deeds: Deeds) -> None:
    level, rules, at = kingdom.level, kingdom.rules.script, None
    receive(kingdom, deeds.gold, Flow.LUCK)
    if deeds.reveal:
        area = level.area_of(deeds.reveal)
        walkers = (it for it in kingdom.named.values() if isinstance(it, Unit))
        moved = (kingdom.position(it) for it in walkers if it.name == deeds.reveal)
        at, radius = next(moved, area.centre), _radius(area) + rules.reveal_margin
        kingdom.visions.append(Vision(at, radius, kingdom.tick + rules.reveal_ticks))
    if deeds.wave:
        place, number = level.places[deeds.wave.place], len(level.mission.waves) + index
        kingdom.events.append(Event(Happening.WAVE_COMING, place, amount=number))
    if deeds.gold or deeds.reveal or not deeds.wave:
        kingdom.events.append(Event(Happening.SCRIPTED, at, amount=index))


def _radius(area: Rect) -> float:
    return math.hypot(area.width, area.height) / 2
