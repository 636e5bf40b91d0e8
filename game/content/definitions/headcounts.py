"""Limits on how many units content and levels may bring, once their numbers are multiplied out."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game import limits
from game.content.catalogue import Content
from game.content.definitions.ability_checks import effects_open_to
from game.content.definitions.buildings import Raids
from game.content.definitions.source import Source
from game.content.geometry import tile_of
from game.content.levels.level import Level
from game.content.levels.mission import Mission
from game.content.yaml_file import KeyPath, Problems

_USUAL_RADIUS = 0.5
_MINUTE = 60


def room_taken(radius: ArrayLike) -> NDArray[np.float64]:
    """How many units a body counts as against the cap. A broad one counts by its area."""
    return np.asarray((np.clip(radius, _USUAL_RADIUS, limits.UNIT_RADIUS) / _USUAL_RADIUS) ** 2)


def scaled(count: int, percent: int) -> int:
    """How many of one kind a wave has, at a difficulty's `wave_percent`."""
    return math.floor(count * percent / 100 + 0.5)


def headcount_problems(content: Content) -> Problems:
    yield from _offspring_problems(content)
    extra = max((it.extra_raiders for it in content.difficulties.values()), default=0)
    for name, building in content.buildings.items():
        if building.lair and building.lair.raids:
            yield from _raid_problems(name, building.lair.raids, extra)
    for name, fortune in content.fortunes.items():
        if sum(fortune.forces.values()) > limits.BAND:
            yield ("fortunes", name, "forces"), f"it may bring {limits.BAND:,} units; bring fewer"


def _raid_problems(lair: str, raids: Raids, extra: int) -> Problems:
    size = (raids.largest if raids.growth else min(raids.size, raids.largest)) + extra
    if raids.every_seconds < (least := math.ceil(size * _MINUTE / limits.RAIDERS_A_MINUTE)):
        cause = (
            f"a lair may send {limits.RAIDERS_A_MINUTE:,} raiders a minute, and with `largest` and"
            f" `extra_raiders` a raid has {size}; make `every_seconds` at least {least}"
        )
        yield ("buildings", lair, "lair", "raids", "every_seconds"), cause


def _offspring_problems(content: Content) -> Problems:
    """Report units that summon or split into too many others, over all generations."""
    children = {kind: _children(content, kind) for kind in content.units}
    try:
        youngest_first = list(TopologicalSorter(children).static_order())
    except CycleError as error:
        cause = (
            "it splits into or summons its own kind, which would never end; "
            "name a weaker kind that does not"
        )
        yield from ((("units", kind), cause) for kind in dict.fromkeys(error.args[1]))
        return
    offspring: dict[str, int] = {}
    for kind in youngest_first:
        offspring[kind] = sum(count * (1 + offspring[it]) for it, count in children[kind].items())
        if offspring[kind] > limits.OFFSPRING:
            cause = (
                f"one unit may bring {limits.OFFSPRING:,} more, and through `splits_into`,"
                f" `summons` and their `most` this brings {offspring[kind]:,}; bring fewer"
            )
            yield ("units", kind), cause
            return


def _children(content: Content, kind: str) -> Counter[str]:
    children = Counter[str]()
    for it in filter(
        None, (each.summons for each in effects_open_to(content, Source("units", kind)))
    ):
        is_a_band = it.most == limits.UNITS  # such a band is summoned only once
        children[it.unit] += it.count if is_a_band else max(it.most or 0, it.count)
    return children


def crowding_problems(level: Level, content: Content) -> Iterator[str]:
    """Report a map that starts with too many units, in all or on one tile."""
    kinds = Counter(it.kind for it in level.units)
    kinds.update(guard for find in level.finds for guard in find.guards)
    for placed in level.buildings:
        for residents in content.buildings[placed.kind].residents:
            kinds[residents.unit] += residents.count_at(placed.level)
    room = sum(count * float(room_taken(content.units[it].radius)) for it, count in kinds.items())
    if room > limits.UNRESERVED_UNITS:
        ((commonest, count),) = kinds.most_common(1)
        yield (
            f"a level may start with {limits.UNRESERVED_UNITS:,} units, and with `residents`,"
            f" `guards` and each one's `radius` this counts {math.ceil(room):,};"
            f" place fewer (it has {count:,} of `{commonest}`)"
        )
    heaps = Counter(tile_of(it.at) for it in level.units)
    if max(heaps.values(), default=0) > limits.BAND:
        yield f"more than {limits.BAND} units stand on one tile; spread them out"
    if any(len(find.guards) > limits.BAND for find in level.finds):
        yield f"a find may have {limits.BAND} `guards`; name fewer"


class _Arrival(NamedTuple):
    """A wave, whether the mission lists it or an event sends it."""

    cause: str
    """The event that its seconds are counted from."""
    seconds: int
    keys: KeyPath
    units: Mapping[str, int]


def wave_problems(mission: Mission, content: Content) -> Problems:
    percents = {name: it.wave_percent for name, it in content.difficulties.items()}
    hardest, percent = max(percents.items(), key=lambda it: it[1], default=("", 100))
    raised = f"with difficulties.{hardest}.wave_percent"
    lately: dict[str, Counter[int]] = defaultdict(Counter)
    for cause, seconds, keys, units in sorted(_arrivals(mission), key=lambda it: it.seconds):
        size = sum(scaled(count, percent) for count in units.values())
        if sum(units.values()) > limits.WAVE:
            yield keys, f"a wave may have {limits.WAVE:,} units; split it"
        elif size > limits.SCALED_WAVE:
            most = f"a wave may grow to {limits.SCALED_WAVE:,} units"
            yield keys, f"{most}, and {raised} this has {size:,}; lower one of them"
        else:
            lately[cause][seconds] += size
            total = sum(lately[cause][seconds - ago] for ago in range(_MINUTE))
            if total > limits.UNRESERVED_UNITS:
                most = f"the waves of one minute may have {limits.UNRESERVED_UNITS:,} units"
                yield keys, f"{most}, and {raised} these have {total:,}; send some later"
                del lately[cause]


def _arrivals(mission: Mission) -> Iterator[_Arrival]:
    for index, wave in enumerate(mission.waves):
        keys: KeyPath = "waves", index, "units"
        yield _Arrival(wave.after, wave.at_seconds, keys, wave.units)
    waited: Counter[int] = Counter()
    for node in mission.script.nodes:
        event = mission.events[node.event]
        if band := node.step.wave:
            when = event.when
            cause = when.fallen if when.fallen or when.seconds is not None else repr(when)
            seconds = (when.seconds or 0) + event.delay_seconds + waited[node.event]
            yield _Arrival(cause, seconds, (*node.keys, "wave", "units"), band.units)
        waited[node.event] += node.step.wait_seconds
