"""What each map layer shows, as marks that say nothing of how they are drawn."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from game.content.geometry import Point
from game.content.units import Role
from game.rules.kingdom.entities import Building, Unit
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.works import is_threatened, job_spot

_THREAT_MARGIN = 3.0


class Layer(StrEnum):
    SUPPLY = "supply"
    GOLD = "gold"
    WORKS = "works"
    THREATS = "threats"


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
    """If this is a unit, the path starts or ends at its feet."""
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


Mark = Ring | Path | Tag


def marks(kingdom: Kingdom, layer: Layer) -> list[Mark]:
    return list(_MARKS[layer](kingdom))


def _supply(kingdom: Kingdom) -> Iterator[Mark]:
    radius = kingdom.rules.shopping.scare_distance
    for shop in kingdom.town():
        if kingdom.building_type(shop).shop:
            centre = shop.footprint.centre
            status = Status.WELL if shop.level else Status.WATCH
            scared = kingdom.monsters_seen_near(centre, radius)
            yield Ring(shop.id, Status.TROUBLE if scared else status, centre, radius)


def _gold(kingdom: Kingdom) -> Iterator[Mark]:
    for building in kingdom.town():
        if gold := building.till.gold:
            yield Tag(building.id, _till_status(kingdom, building), building.footprint.centre, gold)
    for unit in kingdom.units.values():
        if kingdom.unit_type(unit).role is Role.COLLECTOR and not unit.inside:
            yield from _collector_marks(kingdom, unit)


def _till_status(kingdom: Kingdom, building: Building) -> Status:
    taxes, flee = kingdom.rules.taxes, kingdom.rules.townsfolk.flee_distance
    if building.till.gold >= taxes.till_capacity:
        return Status.TROUBLE
    beset = kingdom.monsters_seen_near(building.footprint.door, flee)
    return Status.WATCH if beset or building.till.gold > taxes.load else Status.WELL


def _collector_marks(kingdom: Kingdom, unit: Unit) -> Iterator[Mark]:
    here, flee = kingdom.position(unit), kingdom.rules.townsfolk.flee_distance
    ahead = unit.route.waypoints if unit.route else []
    status = Status.WELL
    if kingdom.monsters_seen_near(here, flee):
        status = Status.TROUBLE
    elif any(kingdom.monsters_seen_near(point, flee) for point in ahead):
        status = Status.WATCH
    if unit.purse.gold:
        yield Tag(unit.id, status, here, unit.purse.gold)
    if ahead:
        # On the way out, the gold that it is fetching will come the other way.
        points = (here, *ahead)
        yield Path(unit.id, status, points[::-1] if unit.task.target else points)


def _works(kingdom: Kingdom) -> Iterator[Mark]:
    for place, job in enumerate(kingdom.jobs, start=1):
        status = Status.WATCH if job.paused else Status.WELL
        status = Status.TROUBLE if is_threatened(kingdom, job) else status
        yield Tag(job.building, status, job_spot(kingdom, job), place)


def _threats(kingdom: Kingdom) -> Iterator[Mark]:
    castle = kingdom.buildings.get(kingdom.castle)
    for lair in kingdom.lairs():
        if lair.known:
            area = lair.footprint
            status = Status.TROUBLE if lair.mustering else Status.WATCH
            yield Ring(lair.id, status, area.centre, area.width / 2 + _THREAT_MARGIN)
            if lair.mustering and castle:
                yield Path(lair.id, status, (area.centre, castle.footprint.centre))


_MARKS: dict[Layer, Callable[[Kingdom], Iterator[Mark]]] = {
    Layer.SUPPLY: _supply,
    Layer.GOLD: _gold,
    Layer.WORKS: _works,
    Layer.THREATS: _threats,
}
