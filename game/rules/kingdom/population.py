"""Units coming into the world, going indoors and out, and leaving it."""

from game.content.geometry import Point
from game.content.units import Role
from game.physics.grid import Grid
from game.rules.kingdom.accounts import Account, Holder
from game.rules.kingdom.census import admits, has_room, is_heaped
from game.rules.kingdom.entities import Building, Unit, Vacancy
from game.rules.kingdom.events import Happening
from game.rules.kingdom.hero import Deed, DeedKind, Hero
from game.rules.kingdom.might import size_up
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.stats import belongings, max_hp
from game.rules.kingdom.tidings import announce

_DOOR_SCATTER = 0.2  # discs that start on one point have no direction to part in
_BESIDE = 2.0


def add_unit(
    kingdom: Kingdom,
    kind: str,
    at: Point,
    home: Building | None = None,
    name: str = "",
    hero: Hero | None = None,
) -> Unit:
    """`hero` is for one who has lived before.

    The caller must have asked the census for room, except for what a level starts with.
    """
    assert not kingdom.tick or has_room(kingdom, kind), "the cap on living units is reached"
    unit_type, bodies = kingdom.content.units[kind], kingdom.bodies
    pool = len(bodies)
    slot = bodies.free_slot()
    if len(bodies) != pool:
        vars(kingdom).pop("crowd", None)  # its bodies must be added before its walls
    is_hero = unit_type.role is Role.HERO
    purse = Account(Holder.HERO if is_hero else Holder.CARRIER)
    unit = Unit(kingdom.new_id(), kind, slot, purse, origin=at, name=name, asked_at=kingdom.tick)
    kingdom.by_role[unit_type.role][unit.id] = unit
    kingdom.units[unit.id] = unit
    if name:
        vars(kingdom).pop("named", None)
    bodies.unit[slot] = unit.id
    bodies.hostile[slot] = unit_type.role is Role.MONSTER
    bodies.radius[slot], bodies.sight[slot] = unit_type.radius, unit_type.sight
    bodies.anchor[slot] = at
    bodies.step_out(slot, at)
    if home:
        unit.home = home.id
        home.residents.append(unit.id)
    if is_hero:
        unit.hero = hero or _new_hero(kingdom, unit)
        kingdom.tally.heroes_hired += not hero
    if not hero:
        belongings(unit).update(unit_type.gear)
    bodies.hp[slot] = max_hp(kingdom, unit)
    size_up(kingdom, unit)
    return unit


def add_beside(kingdom: Kingdom, kind: str, other: Unit, master: int) -> Unit | None:
    """A monster that comes of another shares its errand. None if there is no room for it."""
    if not admits(kingdom, kind):
        return None
    at = entry_spot(kingdom, kingdom.position(other), _BESIDE, kingdom.grid_of(other))
    unit = add_unit(kingdom, kind, at)
    unit.raiding, unit.master = other.raiding, master
    if summoner := kingdom.units.get(master):
        summoner.followers.append(unit.id)
    return unit


def summon(kingdom: Kingdom, kind: str, master: Unit) -> None:
    if unit := add_beside(kingdom, kind, master, master.id):
        announce(kingdom, unit, Happening.SUMMONED)


def remove_unit(kingdom: Kingdom, unit: Unit) -> None:
    del kingdom.by_role[kingdom.unit_type(unit).role][unit.id], kingdom.units[unit.id]
    kingdom.bodies.release(unit.slot)
    if unit.name:
        vars(kingdom).pop("named", None)
        kingdom.fell_at.setdefault(unit.name, kingdom.tick)
    if master := kingdom.units.get(unit.master):
        master.followers.remove(unit.id)
    if home := kingdom.buildings.get(unit.home):
        home.residents.remove(unit.id)
        for residents in kingdom.building_type(home).residents:
            if residents.unit == unit.kind:
                home.vacancies.append(Vacancy(unit.kind, kingdom.tick + residents.replace_ticks))


def doorstep(kingdom: Kingdom, building: Building) -> Point:
    return entry_spot(kingdom, building.footprint.door, _DOOR_SCATTER)


def entry_spot(kingdom: Kingdom, point: Point, spread: float, grid: Grid | None = None) -> Point:
    """Where a newcomer appears: scattered about `point`, and more widely if a horde is there."""
    while is_heaped(kingdom, point, spread):
        spread *= 2
    return scattered(kingdom, point, spread, grid)


def scattered(kingdom: Kingdom, point: Point, spread: float, grid: Grid | None = None) -> Point:
    """A random spot near `point` that can be walked to from it, by default without a gate."""
    grid = grid or kingdom.barred_grid
    x, y = (axis + kingdom.dice.between(-spread, spread) for axis in point)
    return grid.nearest_open((x, y), grid.region_at(point))


def go_inside(kingdom: Kingdom, unit: Unit, building: Building) -> None:
    unit.inside, unit.route = building.id, None
    bodies, slot = kingdom.bodies, unit.slot
    bodies.step_in(slot)
    bodies.stride[slot] = bodies.trying[slot] = 0


def go_outside(kingdom: Kingdom, unit: Unit) -> None:
    if building := kingdom.buildings.get(unit.inside):
        unit.inside = 0
        kingdom.bodies.step_out(unit.slot, doorstep(kingdom, building))


def refuge(kingdom: Kingdom, unit: Unit) -> Building:
    """Its home, or the castle if it has none."""
    return kingdom.buildings.get(unit.home) or kingdom.buildings[kingdom.castle]


def keep_residents(kingdom: Kingdom) -> None:
    """Each building fills its places for collectors, workers, villagers and guards."""
    for building in kingdom.town():
        if not (building.level and (kept := kingdom.building_type(building).residents)):
            continue
        building.vacancies = [each for each in building.vacancies if each.filled_at > kingdom.tick]
        for residents in kept:
            places = [kingdom.units[each].kind for each in building.residents]
            places += [vacancy.unit for vacancy in building.vacancies]
            for _ in range(residents.count_at(building.level) - places.count(residents.unit)):
                if not admits(kingdom, residents.unit):
                    break
                unit = add_unit(kingdom, residents.unit, building.footprint.door, building)
                go_inside(kingdom, unit, building)


def _new_hero(kingdom: Kingdom, unit: Unit) -> Hero:
    names = kingdom.unit_type(unit).hero.names
    taken = [hero.name for _, hero in kingdom.heroes()]
    name = unit.name or kingdom.dice.pick([each for each in names if each not in taken] or names)
    traits: list[str] = []
    for _ in range(kingdom.rules.growth.traits):
        if fitting := [each for each in kingdom.content.traits if _fits(kingdom, each, traits)]:
            traits.append(kingdom.dice.pick(fitting))
    return Hero(name, tuple(traits), story=[Deed(kingdom.tick, DeedKind.HIRED)])


def _fits(kingdom: Kingdom, trait: str, others: list[str]) -> bool:
    known = kingdom.content.traits
    return not any(
        other == trait or other in known[trait].excludes or trait in known[other].excludes
        for other in others
    )
