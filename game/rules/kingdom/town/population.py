"""Units coming into the world, going indoors and out, and leaving it."""

from game.content.definitions.units import Role
from game.content.geometry import Point
from game.physics.grid import Grid
from game.rules.kingdom.combat.might import size_up
from game.rules.kingdom.combat.refit import fit_body
from game.rules.kingdom.combat.stats import belongings, max_hp
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.chests import drop_relics, spill
from game.rules.kingdom.entities import NEUTRAL, Building, Owner, Unit, Vacancy
from game.rules.kingdom.entities.abilities import ROOTED
from game.rules.kingdom.entities.accounts import Account, Holder
from game.rules.kingdom.entities.hero import Deed, DeedKind, Hero
from game.rules.kingdom.scenario.falls import note_fall
from game.rules.kingdom.town.census import admits, has_room, is_heaped
from game.rules.kingdom.world import World

_DOOR_SCATTER = 0.2  # discs that start on the same point have no direction to separate in


def add_unit(
    world: World,
    owner: Owner,
    kind: str,
    at: Point,
    home: Building | None = None,
    name: str = "",
    hero: Hero | None = None,
) -> Unit:
    """`hero` is for one who has lived before.

    The caller must have asked the census for room, except for what a level starts with.
    """
    assert not world.tick or has_room(world, kind), "the cap on living units is reached"
    unit_type, bodies = world.content.units[kind], world.bodies
    pool = len(bodies)
    slot = bodies.free_slot()
    if len(bodies) != pool:
        world.index.slots_added()
    is_hero = unit_type.role is Role.HERO
    purse = Account(Holder.HERO if is_hero else Holder.CARRIER, owner)
    unit = Unit(world.new_id(), kind, owner, slot, purse, origin=at, name=name, asked_at=world.tick)
    world.units[unit.id] = unit
    world.index.unit_added(unit)
    bodies.unit[slot], bodies.owner[slot] = unit.id, owner
    bodies.radius[slot], bodies.flies[slot] = unit_type.radius, unit_type.flies
    bodies.anchor[slot], bodies.flags[slot] = at, ROOTED * unit_type.stands_still
    bodies.step_out(slot, at)
    if home:
        unit.home = home.id
        home.residents.append(unit.id)
    if is_hero:
        unit.hero = hero or _new_hero(world, unit)
        if crown := world.crowns.get(owner):
            crown.tally.heroes_hired += not hero
    if not hero:
        belongings(unit).update(unit_type.gear)
    bodies.hp[slot] = max_hp(world, unit)
    fit_body(world, unit)
    size_up(world, unit)
    return unit


def remove_unit(world: World, unit: Unit) -> None:
    if unit.load:
        spill(world, unit.load, world.position(unit), of_the_dead=True)
    drop_relics(world, unit, world.position(unit))
    note_fall(world, unit)
    del world.units[unit.id]
    world.index.unit_removed(unit)
    world.bodies.release(unit.slot)
    if unit.name:
        world.fell_at.setdefault(unit.name, world.tick)
    if master := world.units.get(unit.master):
        master.followers.remove(unit.id)
    if home := world.buildings.get(unit.home):
        home.residents.remove(unit.id)
        for residents in world.building_type(home).residents:
            if residents.unit == unit.kind:
                home.vacancies.append(Vacancy(unit.kind, world.tick + residents.replace_ticks))


def doorstep(world: World, building: Building) -> Point:
    return entry_spot(world, building.owner, building.footprint.door, _DOOR_SCATTER)


def entry_spot(
    world: World, owner: Owner, point: Point, spread: float, grid: Grid | None = None
) -> Point:
    """Where a newcomer appears: scattered about `point`, and more widely if a horde is there."""
    while is_heaped(world, point, spread):
        spread *= 2
    return scattered(world, owner, point, spread, grid)


def scattered(
    world: World, owner: Owner, point: Point, spread: float, grid: Grid | None = None
) -> Point:
    """A random spot near `point` that can be walked to from it, by default without a gate."""
    grid = grid or world.barred_grid
    x, y = (axis + world.dice_of(owner).between(-spread, spread) for axis in point)
    return grid.nearest_open((x, y), grid.region_at(point))


def go_inside(world: World, unit: Unit, building: Building) -> None:
    unit.inside, unit.route = building.id, None
    bodies, slot = world.bodies, unit.slot
    bodies.step_in(slot)
    bodies.stride[slot] = bodies.trying[slot] = 0


def go_outside(world: World, unit: Unit) -> None:
    if building := world.buildings.get(unit.inside):
        unit.inside = 0
        world.bodies.step_out(unit.slot, doorstep(world, building))


def refuge(world: World, unit: Unit) -> Building:
    """Where a unit takes shelter: its home, or the castle if it has none."""
    return world.buildings.get(unit.home) or world.castle_of(world.crown_of(unit))


def keep_residents(world: World, crown: Crown) -> None:
    """Each building fills its places for collectors, workers, villagers and guards."""
    _fill_places(world, crown.id)


def keep_neutral_residents(world: World) -> None:
    _fill_places(world, NEUTRAL)


def _fill_places(world: World, owner: Owner) -> None:
    for building in world.index.estate(owner).town:
        if not (building.level and (kept := world.building_type(building).residents)):
            continue
        if owner == NEUTRAL and world.building_type(building).holding:
            continue
        building.vacancies = [each for each in building.vacancies if each.filled_at > world.tick]
        for residents in kept:
            places = [world.units[each].kind for each in building.residents]
            places += [vacancy.unit for vacancy in building.vacancies]
            for _ in range(residents.count_at(building.level) - places.count(residents.unit)):
                if not admits(world, residents.unit):
                    break
                unit = add_unit(world, owner, residents.unit, building.footprint.door, building)
                go_inside(world, unit, building)


def _new_hero(world: World, unit: Unit) -> Hero:
    names = world.unit_type(unit).hero.names
    taken = [it.hero.name for it in world.index.roster(unit.owner, Role.HERO).values() if it.hero]
    name = unit.name or world.dice_of(unit.owner).pick(
        [each for each in names if each not in taken] or names
    )
    traits: list[str] = []
    for _ in range(world.rules.growth.traits):
        if fitting := [each for each in world.content.traits if _fits(world, each, traits)]:
            traits.append(world.dice_of(unit.owner).pick(fitting))
    return Hero(name, tuple(traits), story=[Deed(world.tick, DeedKind.HIRED)])


def _fits(world: World, trait: str, others: list[str]) -> bool:
    known = world.content.traits
    return not any(
        other == trait or other in known[trait].excludes or trait in known[other].excludes
        for other in others
    )
