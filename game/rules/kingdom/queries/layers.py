"""What each map layer shows, as marks that say nothing of how they are drawn."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from game.content.definitions.units import Role
from game.content.fields import TICKS_PER_SECOND
from game.content.geometry import Point
from game.rules.kingdom.combat.spell_range import beacons
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.black_spots import passes_any, shunned_places
from game.rules.kingdom.economy.tills import collectors_load, till_capacity
from game.rules.kingdom.entities import Building, Step, Unit
from game.rules.kingdom.movement.senses import is_monster_seen_near, monsters_seen_near
from game.rules.kingdom.queries.earnings import report_holdings
from game.rules.kingdom.queries.threats import ThreatReport, report_garrison, report_threats
from game.rules.kingdom.town.works import is_threatened, job_spot
from game.rules.kingdom.world import World

_THREAT_MARGIN = 3.0
_BLACK_SPOT_RADIUS = 2.0


class Layer(StrEnum):
    SUPPLY = "supply"
    GOLD = "gold"
    WORKS = "works"
    THREATS = "threats"
    SPELLS = "spells"
    HOLDINGS = "holdings"


class Status(StrEnum):
    WELL = "well"
    WATCH = "watch"
    TROUBLE = "trouble"


@dataclass(frozen=True)
class Ring:
    owner: int
    status: Status
    centre: Point
    radius: float


@dataclass(frozen=True)
class Path:
    owner: int
    """The id of the path's owner. If that is a unit, the path starts or ends at its position."""
    status: Status
    points: tuple[Point, ...]
    """In the order that the gold, or the raid, will pass them."""


@dataclass(frozen=True)
class Tag:
    """A number over its owner: gold waiting or carried, or a job's place in the list."""

    owner: int
    status: Status
    at: Point
    number: int


@dataclass(frozen=True)
class Banner:
    """What is known of a raid or a wave, to be shown somewhere on its way."""

    owner: int
    status: Status
    start: Point
    end: Point
    troops: tuple[tuple[str, int], ...]
    """The art of each kind in it, and how many there are."""
    seconds: int
    """Until it sets out. 0 once it has."""
    share: float
    """Its share of its own might and the town's together."""
    is_in_sight: bool


Mark = Ring | Path | Tag | Banner


def marks(world: World, crown: Crown, layer: Layer) -> list[Mark]:
    return list(_MARKS[layer](world, crown))


def _supply(world: World, crown: Crown) -> Iterator[Mark]:
    radius = world.rules.shopping.scare_distance
    for shop in world.town(crown):
        if world.building_type(shop).has_customers:
            centre = shop.footprint.centre
            status = Status.WELL if shop.level else Status.WATCH
            scared = is_monster_seen_near(world, crown, centre, radius)
            yield Ring(shop.id, Status.TROUBLE if scared else status, centre, radius)
    for market, ring in world.index.estate(crown.id).catchments.items():
        centre, reach = world.buildings[market].footprint.centre, world.rules.markets.radius
        if reach != radius or not world.building_type(world.buildings[market]).has_customers:
            yield Ring(market, Status.WELL, centre, reach)
        for home in ring.homes:
            status = Status.WATCH if home.id in ring.shared else Status.WELL
            yield Path(market, status, (home.footprint.centre, centre))


def _holdings(world: World, crown: Crown) -> Iterator[Mark]:
    wards = {it.ward for it in crown.threats.values()}
    for holding in report_holdings(world, crown):
        seen, centre = holding.seen, holding.seen.footprint.centre
        held = Status.TROUBLE if seen.id in wards else Status.WELL
        status = held if seen.owner == crown.id else Status.WATCH
        radius = world.rules.holdings.guard_distance if seen.owner == crown.id else _THREAT_MARGIN
        yield Ring(seen.id, status, centre, seen.footprint.width / 2 + radius)
        if holding.income:
            yield Tag(seen.id, status, centre, holding.income)


def _gold(world: World, crown: Crown) -> Iterator[Mark]:
    for building in world.town(crown):
        if gold := building.till.gold:
            yield Tag(
                building.id, _till_status(world, crown, building), building.footprint.centre, gold
            )
        if building.road:  # The pay travels along the road from the castle.
            yield Path(
                building.id, _road_status(world, crown, building), tuple(building.road[::-1])
            )
    for unit in world.people(crown, Role.COLLECTOR):
        if not unit.inside:
            yield from _collector_marks(world, crown, unit)
        elif unit.purse.gold:  # the collector is hiding in another building
            yield Tag(unit.id, Status.WATCH, world.position(unit), unit.purse.gold)
    for unit in (*world.people(crown, Role.CARAVAN), *world.people(crown, Role.HERO)):
        if (gold := unit.owed + unit.carried) and not unit.inside:
            status = Status.TROUBLE if unit.task.step is Step.FLEEING else Status.WELL
            yield Tag(unit.id, status, world.position(unit), gold)
    for place in shunned_places(world, crown):
        yield Ring(0, Status.TROUBLE, place, _BLACK_SPOT_RADIUS)


def _road_status(world: World, crown: Crown, post: Building) -> Status:
    if post.vacancies or passes_any(world, crown, post.road, shunned_places(world, crown)):
        return Status.TROUBLE
    monsters = monsters_seen_near(world, crown, post.footprint.door, math.inf)
    near = passes_any(world, crown, post.road, [world.position(each) for each in monsters])
    return Status.WATCH if near else Status.WELL


def _till_status(world: World, crown: Crown, building: Building) -> Status:
    load, caution = collectors_load(world, crown), crown.policy.caution
    if building.till.gold >= till_capacity(world, crown.id):
        return Status.TROUBLE
    beset = is_monster_seen_near(world, crown, building.footprint.door, caution)
    passed_by = building.off_rounds or world.tick < building.put_off_until
    return Status.WATCH if beset or passed_by or building.till.gold > load else Status.WELL


def _collector_marks(world: World, crown: Crown, unit: Unit) -> Iterator[Mark]:
    here, caution = world.position(unit), crown.policy.caution
    ahead = unit.route.waypoints if unit.route else []
    status = Status.WELL
    if is_monster_seen_near(world, crown, here, caution):
        status = Status.TROUBLE
    elif any(is_monster_seen_near(world, crown, point, caution) for point in ahead):
        status = Status.WATCH
    if unit.purse.gold:
        yield Tag(unit.id, status, here, unit.purse.gold)
    if ahead:
        # On the way out, reverse the path, to show the way that the gold will travel.
        points = (here, *ahead)
        yield Path(unit.id, status, points[::-1] if unit.task.step is Step.FETCHING else points)


def _works(world: World, crown: Crown) -> Iterator[Mark]:
    for place, job in enumerate(crown.jobs, start=1):
        status = Status.WATCH if job.paused else Status.WELL
        status = Status.TROUBLE if is_threatened(world, crown, job) else status
        yield Tag(job.building, status, job_spot(world, job), place)


def _threats(world: World, crown: Crown) -> Iterator[Mark]:
    castle = world.buildings.get(crown.castle)
    for lair in crown.known_lairs():
        area = lair.footprint
        status = Status.TROUBLE if lair.mustering else Status.WATCH
        yield Ring(lair.id, status, area.centre, area.width / 2 + _THREAT_MARGIN)
        if lair.mustering and castle:
            yield Path(lair.id, status, (area.centre, castle.footprint.centre))
    if castle and crown.threats:
        yield from _bands(world, crown, castle.footprint.centre)


def _bands(world: World, crown: Crown, home: Point) -> Iterator[Mark]:
    garrison, status = report_garrison(world, crown), Status.TROUBLE
    for threat in report_threats(world, crown):
        if not threat.origin:
            continue
        end = world.buildings[threat.ward].footprint.centre if threat.ward else home
        met_by = report_garrison(world, crown, threat.ward) if threat.ward else garrison
        if not _is_at_a_mustering_lair(crown, threat):
            yield Path(0, status, (threat.origin, end))
        if threat.at and threat.ticks_left and not threat.lair:
            yield Ring(0, status, threat.at, _THREAT_MARGIN)
        troops = tuple((world.content.units[kind].art, count) for kind, count in threat.units)
        seconds, share = threat.ticks_left // TICKS_PER_SECOND, met_by.share_of(threat.might)
        yield Banner(0, status, threat.origin, end, troops, seconds, share, threat.is_in_sight)


def _is_at_a_mustering_lair(crown: Crown, threat: ThreatReport) -> bool:
    lair = crown.known_buildings.get(threat.lair)
    return bool(lair and lair.mustering and threat.ticks_left)


def _spells(world: World, crown: Crown) -> Iterator[Mark]:
    sources = beacons(world, crown)
    lit = {beacon.id for beacon in sources}
    for beacon in sources:
        yield Ring(beacon.id, Status.WELL, beacon.at, beacon.range)
        if beacon.fed_from:
            yield Path(beacon.id, Status.WELL, (beacon.fed_from, beacon.at))
    for building in world.town(crown):
        if world.building_type(building).magic and building.id not in lit:
            status, area = Status.TROUBLE if building.level else Status.WATCH, building.footprint
            yield Ring(building.id, status, area.centre, area.width / 2 + 1)


_MARKS: dict[Layer, Callable[[World, Crown], Iterator[Mark]]] = {
    Layer.SUPPLY: _supply,
    Layer.GOLD: _gold,
    Layer.WORKS: _works,
    Layer.THREATS: _threats,
    Layer.SPELLS: _spells,
    Layer.HOLDINGS: _holdings,
}
