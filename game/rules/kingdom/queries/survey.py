"""Everything that the crown can see on the map, at one tick."""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from game.content.buildings import BuildingType
from game.content.geometry import Point, Rect, Tile
from game.content.level import FindKind
from game.content.units import BountyKind, Pursuit, UnitType
from game.rules.arrays import Array
from game.rules.kingdom import stats
from game.rules.kingdom.bounties import forfeit, is_out_of_sight, takers
from game.rules.kingdom.commands.placement import planned_walls
from game.rules.kingdom.entities import Bounty, Building, FindState, JobKind, Plot, Step, Unit
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.targets import centre, find_target
from game.rules.kingdom.works import construction_of


@dataclass(slots=True)  # a frozen one takes four times as long to make, and there are thousands
class SeenUnit:
    id: int
    kind: str
    type: UnitType
    at: Point
    stride: Point
    """How it moved in the last tick, so `at` − `stride` is where it was."""
    hp: int
    max_hp: int
    acted_at: int
    """The tick of its last blow or hammer stroke, which was aimed at `faced`."""
    faced: Point
    hurt_at: int
    laden: bool
    hasted: bool
    raiding: bool
    fleeing: bool
    aim: Pursuit | None
    name: str
    shielded: bool = False
    slowed: bool = False
    furious: bool = False
    phase: int = 0


@dataclass(frozen=True)
class SeenBuilding:
    id: int
    kind: str
    type: BuildingType
    footprint: Rect
    level: int
    """0 while it is a building site."""
    hp: int
    max_hp: int
    progress: float | None
    """From 0 to 1 while it is being built or upgraded."""
    hurt_at: int
    mustering: bool
    name: str


@dataclass(frozen=True)
class SeenChest:
    id: int
    at: Point
    gold: int
    is_loot: bool


@dataclass(frozen=True)
class Flag:
    id: int
    kind: BountyKind
    target: int
    subject: str
    at: Point
    gold: int
    takers: tuple[int, ...]
    forfeit: int
    """What cancelling would leave with the heroes who set out."""
    posted_at: int
    muster: Point | None = None
    """Where its expedition is gathering."""
    watched: int = 0
    out_of_sight: bool = False
    """Its monster is under the fog, and the flag stands where that was last seen."""
    sweeps: int = 0
    """How many times its takers have begun or widened their search since then."""


@dataclass(frozen=True)
class Shot:
    art: str
    start: Point
    end: Point
    shot_at: int
    lands_at: int


@dataclass(frozen=True)
class Survey:
    tick: int
    fog: Array
    roads: Array
    planned_roads: tuple[Tile, ...]
    units: dict[int, SeenUnit]
    """Those outdoors and, if they are monsters, in sight."""
    buildings: dict[int, SeenBuilding]
    chests: dict[int, SeenChest]
    flags: dict[int, Flag]
    shots: tuple[Shot, ...]
    planned_walls: tuple[Tile, ...] = ()
    graves: tuple[Point, ...] = ()
    finds: tuple[tuple[FindKind, Point], ...] = ()
    """Those that have been found, and are neither won nor lost."""
    vacated: tuple[Plot, ...] = ()
    """Where known buildings once stood."""

    @cached_property
    def bosses(self) -> list[SeenUnit]:
        return [unit for unit in self.units.values() if unit.type.boss]


def survey(kingdom: Kingdom) -> Survey:
    return Survey(
        kingdom.tick,
        kingdom.fog.copy(),
        kingdom.roads.copy(),
        tuple(tile for job in kingdom.jobs if job.kind is JobKind.ROAD for tile in job.tiles),
        {
            unit.id: see_unit(kingdom, unit)
            for unit in kingdom.units.values()
            if not unit.inside and is_known(kingdom, unit)
        },
        {each.id: see_building(kingdom, each) for each in kingdom.buildings.values() if each.known},
        {
            chest.id: SeenChest(chest.id, chest.at, chest.contents.gold, chest.is_loot)
            for chest in kingdom.chests.values()
            if chest.known
        },
        {bounty.id: _flag(kingdom, bounty) for bounty in kingdom.bounties.values()},
        _shots(kingdom),
        tuple(planned_walls(kingdom)),
        tuple(grave.at for grave in kingdom.graves),
        tuple((find.kind, find.at) for find in kingdom.finds if find.state is FindState.OPEN),
        tuple(kingdom.vacated),
    )


def is_known(kingdom: Kingdom, unit: Unit) -> bool:
    return not kingdom.is_hostile(unit) or kingdom.is_seen(unit)


def see_unit(kingdom: Kingdom, unit: Unit) -> SeenUnit:
    hero = unit.hero
    aim = hero.aim.pursuit if hero and hero.aim else None
    stride_x, stride_y = kingdom.bodies.stride[unit.slot].tolist()
    return SeenUnit(
        unit.id,
        unit.kind,
        kingdom.unit_type(unit),
        kingdom.position(unit),
        (stride_x, stride_y),
        kingdom.hp(unit),
        stats.max_hp(kingdom, unit),
        unit.acted_at,
        unit.faced,
        unit.hurt_at,
        laden=unit.task.step is Step.DELIVERING or (unit.purse.gold > 0 and not hero),
        hasted=unit.hasted_until > kingdom.tick,
        raiding=unit.raiding,
        fleeing=aim is Pursuit.FLEE or unit.task.step is Step.FLEEING,
        aim=aim,
        name=hero.name if hero else kingdom.unit_type(unit).boss or unit.name,
        shielded=unit.shield.at(kingdom.tick) > 0,
        slowed=unit.slowed_until > kingdom.tick,
        furious=unit.fury.at(kingdom.tick) > 0,
        phase=unit.phase,
    )


def see_building(kingdom: Kingdom, building: Building) -> SeenBuilding:
    job = construction_of(kingdom, building)
    return SeenBuilding(
        building.id,
        building.kind,
        kingdom.building_type(building),
        building.footprint,
        building.level,
        building.hp,
        stats.building_max_hp(kingdom, building),
        job.done / job.work if job else None,
        building.hurt_at,
        building.mustering,
        building.name,
    )


def _flag(kingdom: Kingdom, bounty: Bounty) -> Flag:
    expedition = bounty.expedition
    return Flag(
        bounty.id,
        bounty.kind,
        bounty.target,
        bounty.subject,
        bounty.spot,
        bounty.pot.gold,
        tuple(unit.id for unit in takers(kingdom, bounty)),
        forfeit(kingdom, bounty),
        bounty.posted_at,
        expedition.muster if expedition and not expedition.party else None,
        bounty.watched,
        is_out_of_sight(kingdom, bounty),
        bounty.search.sweeps,
    )


def _shots(kingdom: Kingdom) -> tuple[Shot, ...]:
    shots = []
    for shot in kingdom.projectiles:
        target = find_target(kingdom, shot.target)
        if kingdom.in_sight(end := centre(kingdom, target) if target else shot.end):
            start = _first_seen(kingdom, shot.start, end)
            shots.append(Shot(shot.art, start, end, shot.shot_at, shot.lands_at))
    return tuple(shots)


def _first_seen(kingdom: Kingdom, start: Point, end: Point) -> Point:
    """A shot out of the fog is shown from the fog's edge, or it would give its archer away."""
    if kingdom.in_sight(start):
        return start
    back = complex(*start) - complex(*end)
    places = (complex(*end) + back / abs(back) * tiles for tiles in range(math.ceil(abs(back))))
    *_, edge = takewhile(kingdom.in_sight, ((it.real, it.imag) for it in places))
    return edge
