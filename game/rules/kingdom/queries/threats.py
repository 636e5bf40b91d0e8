"""The raids and waves that a crown knows of, and the strength that its town has against them."""

import math
from collections import Counter
from dataclasses import dataclass

from game.content.definitions.units import Role
from game.content.geometry import Point
from game.physics.portable import COMPASS
from game.rules.kingdom.combat.might import (
    might,
    might_of_kind,
    might_of_walls,
    might_with_followers,
)
from game.rules.kingdom.commands.construction import own_building
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import Threat, ThreatKind
from game.rules.kingdom.movement.memory import known_building
from game.rules.kingdom.scenario.warnings import members_left
from game.rules.kingdom.scenario.waves import at_difficulty, next_waves, prize_for_calling
from game.rules.kingdom.world import World

_LESSER = ThreatKind.RAID, ThreatKind.PLUNDER


@dataclass(frozen=True)
class ThreatReport:
    kind: ThreatKind
    ticks_left: int
    """Until it sets out. 0 once it has."""
    heading: int | None
    """Its bearing from the castle, in eighths of a turn clockwise from north."""
    at: Point | None
    """Where it gathers or was last seen, if that is known."""
    origin: Point | None
    """That place, or else a point on its bearing, at the edge of the town."""
    lair: int
    units: tuple[tuple[str, int], ...]
    """How many of each kind are known to be left in it, the mightiest share first."""
    might: float
    is_in_sight: bool
    prize: int
    """The gold that is due once it, and any wave called with it, is beaten."""
    ward: int = 0
    """The holding that it is bound for, if not for the town."""


@dataclass(frozen=True)
class NextWave:
    """All that is known of a wave before its warning: when it comes, and how strong it is."""

    ticks_left: int
    count: int
    """How many waves come together. They are called together, and `might` is that of them all."""
    might: float
    prize: int
    """What calling it now would earn."""
    is_reported: bool
    """It is among the threats too."""


@dataclass(frozen=True)
class Garrison:
    """The might that a crown has near its castle, and that of its heroes farther off."""

    heroes: float
    defences: float
    """Of the castle, towers and guards."""
    abroad: float
    is_a_holdings: bool = False

    @property
    def at_home(self) -> float:
        return self.heroes + self.defences

    def share_of(self, enemy: float) -> float:
        """An enemy's share of all the might that would meet at the town."""
        return enemy / (enemy + self.at_home) if enemy else 0.0


def report_threats(world: World, crown: Crown) -> list[ThreatReport]:
    """Waves come before raids, and of each the soonest first."""
    reports = (_report(world, crown, band, it) for band, it in crown.threats.items())
    return sorted(reports, key=lambda it: (it.kind in _LESSER, not it.units, it.ticks_left))


def report_next_wave(world: World, crown: Crown) -> NextWave | None:
    if not (waves := next_waves(world)):
        return None
    units: Counter[str] = Counter()
    for index in waves:
        units.update(at_difficulty(world, world.level.mission.waves[index].units))
    first, due = next(iter(waves.items()))
    return NextWave(
        due - world.tick,
        len(waves),
        math.fsum(_mights(world, units).values()),
        prize_for_calling(world),
        ThreatKind.WAVE.band(first) in crown.threats,
    )


def report_garrison(world: World, crown: Crown, ward: int = 0) -> Garrison:
    """What stands by the castle, or by a holding, even one that has just been overrun."""
    place = known_building(world, crown, ward or crown.castle)
    reach = world.rules.holdings.guard_distance if ward else world.rules.threats.home_distance

    def is_home(at: Point) -> bool:
        return bool(place and place.footprint.gap(at) <= reach)

    heroes = [
        (is_home(world.position(it)), might_with_followers(world, it))
        for it in world.people(crown, Role.HERO)
    ]
    guards = (it for it in world.people(crown, Role.FOLLOWER) if it.master not in world.units)
    armed = (it for it in world.town(crown) if it.level and world.building_type(it).weapon)
    defences = [might(world, it) for it in guards if is_home(world.position(it))]
    defences += [might_of_walls(world, it) for it in armed if is_home(it.footprint.centre)]
    return Garrison(
        math.fsum(each for home, each in heroes if home),
        math.fsum(defences),
        math.fsum(each for home, each in heroes if not home),
        bool(ward),
    )


def _report(world: World, crown: Crown, band: str, threat: Threat) -> ThreatReport:
    left = members_left(threat)
    mights = _mights(world, left)
    prizes = (it.gold for it in crown.prizes if band in map(ThreatKind.WAVE.band, it.waves))
    return ThreatReport(
        ThreatKind.of(band),
        max(threat.due - world.tick, 0),
        threat.heading,
        threat.at,
        threat.at or _on_its_bearing(world, crown, threat),
        threat.lair,
        tuple(sorted(left.items(), key=lambda it: -mights[it[0]])),
        math.fsum(mights.values()),
        bool(threat.in_sight),
        sum(prizes),
        threat.ward if own_building(world, crown, threat.ward) else 0,
    )


def _on_its_bearing(world: World, crown: Crown, threat: Threat) -> Point | None:
    castle = world.buildings.get(crown.castle)
    if threat.heading is None or not castle:
        return None
    (x, y), (east, south) = castle.footprint.centre, COMPASS[threat.heading]
    distance = world.rules.threats.home_distance
    return world.level.bounds.nearest((x + east * distance, y + south * distance))


def _mights(world: World, units: dict[str, int]) -> dict[str, float]:
    kinds = world.content.units
    return {kind: might_of_kind(world, kinds[kind]) * count for kind, count in units.items()}
