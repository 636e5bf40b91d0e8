"""What a monster goes for."""

import math
from collections.abc import Iterator
from itertools import chain

from game.content.definitions.units import CARRIERS, RETREATS, Prey, Role
from game.content.geometry import Point, gap_to_line
from game.rules.kingdom.combat import stats
from game.rules.kingdom.combat.feuds import at_feud, hated_near
from game.rules.kingdom.combat.spacing import gap
from game.rules.kingdom.combat.targets import can_strike, centre, find_target
from game.rules.kingdom.entities import NEUTRAL, Building, Owner, Step, Target, Unit
from game.rules.kingdom.entities.abilities import CHARMED, HIDDEN
from game.rules.kingdom.movement.journeys import is_a_traveller
from game.rules.kingdom.movement.senses import foes_of, troubles_neutrals
from game.rules.kingdom.scenario.ambush import nearest_crown
from game.rules.kingdom.world import World

_BESIDE = 2.5
_ON_THE_ROAD = *CARRIERS, Role.TRAVELLER
_WALL_AT_HAND = 24.0  # tiles
_SOUND_WALL = 6.0  # tiles


def raid_goal(world: World, unit: Unit) -> Building:
    """What a raider makes for, in the kingdom that is nearest to where it came from."""
    if (holding := world.buildings.get(unit.objective)) and holding.owner != NEUTRAL:
        return holding
    crown = nearest_crown(world, unit.origin)
    castle = world.castle_of(crown)
    if not world.unit_type(unit).habit.covets:
        return castle
    # It keeps to its first choice, though collectors come and go.
    if unit.haunt not in world.buildings:
        unit.haunt = max((castle, *world.town(crown)), key=lambda each: each.till.gold).id
    return world.buildings[unit.haunt]


def choose_target(world: World, unit: Unit) -> Target | None:
    assailants = _assailants(world, unit)
    # Two towers shoot in turn. It keeps to one of them, or it would never reach either.
    assailants.sort(key=lambda it: not (isinstance(it, Building) and it.id == unit.task.target))
    taunters = [each for each in assailants if _taunts(world, each)]
    assailants += _assailants(world, world.buildings.get(unit.home))
    assailants += _assailants(world, world.units.get(unit.master))
    chosen = None
    for each in chain(taunters, _choices(world, unit, assailants)):
        if _will_chase(world, unit, each):
            chosen = each
            break
    if chosen and is_a_traveller(world, chosen):  # it turns on a guard who has struck it
        guards = (it for it in _assailants(world, unit) if isinstance(it, Unit))
        chosen = next((it for it in guards if _will_chase(world, unit, it)), chosen)
    if unit.raiding and not (
        chosen and isinstance(chosen, Unit) and _can_get_at(world, unit, chosen)
    ):
        return _wall_in_the_way(world, unit, raid_goal(world, unit).footprint.door) or chosen
    if assailants and not chosen:  # it is being shot at from behind a wall, or across water
        wall = _wall_in_the_way(world, unit, _whereabouts(world, assailants[0]))
        sight = stats.sight(world, unit)
        return wall if wall and wall.footprint.gap(world.position(unit)) <= sight else None
    return chosen


def _choices(world: World, unit: Unit, assailants: list[Target]) -> Iterator[Target]:
    """The most wanted first. Few monsters get past the first, so the rest are found late."""
    prey, kind = stats.prey(world, unit), world.unit_type(unit)
    people = foes_of(world, unit, stats.sight(world, unit))
    if _must_be_met(world, unit) and prey in (Prey.BUILDINGS, Prey.TILLS):
        prey = Prey.ANYONE
    match prey:
        case Prey.BUILDINGS:
            yield from assailants
            yield from _near_of(world, unit, _BESIDE, (Role.CARAVAN, Role.TRAVELLER))
        case Prey.CARRIERS:
            yield from _near_of(
                world, unit, max(stats.sight(world, unit), kind.habit.scent), _ON_THE_ROAD
            )
            yield from chain(people, assailants)
        case Prey.HEROES:
            yield from chain(sorted(people, key=lambda each: not each.hero), assailants)
        case Prey.WEAKEST:
            yield from sorted(people, key=lambda each: (not each.hero, world.hp(each)))
            yield from assailants
        case Prey.ARCHERS:
            yield from sorted(people, key=lambda each: not (each.hero and _shoots(world, each)))
            yield from assailants
        case Prey.TILLS:
            yield from _richest(world, unit, people)
            yield from assailants
            return
        case Prey.ANYONE:
            yield from chain(people, assailants)
    yield from hated_near(world, unit, stats.sight(world, unit))
    if unit.raiding or prey is not Prey.CARRIERS:  # no town is struck unawares, except by a raid
        owners = [it.id for it in world.crowns.values() if unit.raiding or world.is_seen(it, unit)]
        yield from _buildings_in_sight(world, unit, owners and [NEUTRAL, *owners])


def _must_be_met(world: World, unit: Unit) -> bool:
    """Whether a find or a goal may wait for a hidden monster, which no one can attack first."""
    return bool(unit.stays or unit.name) and not unit.raiding and world.has_flag(unit, HIDDEN)


def _shoots(world: World, unit: Unit) -> bool:
    weapon = stats.weapon(world, unit)
    return bool(weapon and weapon.projectile)


def _richest(world: World, unit: Unit, people: Iterator[Unit]) -> list[Target]:
    """The tills and the carriers in sight that hold gold, the fullest first."""
    tills = _buildings_in_sight(world, unit, list(world.crowns))
    sums: list[tuple[int, Target]] = [
        (it.till.gold, it) for it in tills if world.tick >= it.locked_until
    ]
    sums += [(it.carried if it.hero else it.purse.gold, it) for it in people]
    return [it for gold, it in sorted(sums, key=lambda pair: -pair[0]) if gold]


def _near_of(world: World, unit: Unit, radius: float, roles: tuple[Role, ...]) -> list[Unit]:
    """Nearest first. These are few, so it is quicker to ask first whether any is near."""
    here, kinds = world.position(unit), world.content.units
    rosters = (world.index.roster(it, role) for it in world.crowns for role in roles)
    abroad = (it for roster in rosters for it in roster.values() if not it.inside)
    if not any(math.dist(here, world.position(it)) <= radius for it in abroad):
        return []
    return [it for it in foes_of(world, unit, radius) if kinds[it.kind].role in roles]


def _assailants(world: World, victim: Target | None) -> list[Target]:
    """Whoever has just hurt it, and those before them who are still at it, the latest first."""
    if not victim or world.tick - victim.hurt_at > world.rules.combat.grudge_ticks:
        return []
    found = [it for each in reversed(victim.attackers) if (it := find_target(world, each))]
    return found[:1] + [it for it in found[1:] if not _has_left_the_fight(world, it, victim)]


def _has_left_the_fight(world: World, attacker: Target, victim: Target) -> bool:
    combat = world.rules.combat
    if not isinstance(attacker, Unit):
        return False
    if attacker.struck == victim.id and world.tick - attacker.struck_at <= combat.grudge_ticks:
        return False
    return math.dist(world.position(attacker), centre(world, victim)) > combat.leash


def _taunts(world: World, target: Target) -> bool:
    weapon = stats.weapon(world, target) if isinstance(target, Unit) else None
    return bool(weapon and weapon.taunts)


def _buildings_in_sight(world: World, unit: Unit, owners: list[Owner]) -> list[Building]:
    here, sight = world.position(unit), stats.sight(world, unit)
    reach = sight + world.index.ground.widest_building
    estates = (it for it in map(world.index.estate, owners) if it.town)
    near = (each for it in estates for each in it.spread.within(here, reach))
    gaps = sorted((world.buildings[each].footprint.gap(here), each) for each in near)
    return [world.buildings[building_id] for gap, building_id in gaps if gap <= sight]


def _all_walls(world: World) -> list[Building]:
    return [wall for owner in world.town_owners for wall in world.index.estate(owner).walls]


def _has_got_away(world: World, target: Target) -> bool:
    """A routed hero is hounded only for a while, or none could escape what is faster than it."""
    aim = target.hero.aim if isinstance(target, Unit) and target.hero else None
    routed = aim is not None and aim.pursuit in RETREATS
    return routed and world.tick - target.acted_at > world.rules.combat.hounding_ticks


def _whereabouts(world: World, target: Target) -> Point:
    return target.footprint.door if isinstance(target, Building) else world.position(target)


def _will_chase(world: World, unit: Unit, target: Target) -> bool:
    is_out_of_it = isinstance(target, Unit) and world.has_flag(target, HIDDEN)
    is_kin = target.owner == unit.owner and not (
        (isinstance(target, Unit) and world.has_flag(target, CHARMED))
        or at_feud(world, unit, target)
    )
    if is_out_of_it or is_kin or not can_strike(world, stats.weapon(world, unit), target):
        return False
    if _has_got_away(world, target):
        return False
    if target.owner == NEUTRAL and _is_left_alone(world, unit, target):
        return False
    there = _whereabouts(world, target)
    tether = world.unit_type(unit).habit.roams + world.rules.combat.leash
    let_loose = unit.raiding or unit.haunt in world.buildings
    lying_in_wait = unit.task.step is Step.WAYLAYING
    in_range = let_loose or lying_in_wait or math.dist(there, unit.origin) <= tether
    return in_range and (
        world.grid_of(unit).joined(world.position(unit), there)
        or gap(world, unit, target) <= stats.reach(world, unit)
    )


def _is_left_alone(world: World, unit: Unit, neutral: Target) -> bool:
    is_a_holding = isinstance(neutral, Building) and world.building_type(neutral).holding
    return bool(is_a_holding) or not troubles_neutrals(world, unit)


def _can_get_at(world: World, unit: Unit, other: Unit) -> bool:
    """Without going round anything."""
    is_clear = world.grid_of(unit).is_clear(world.position(unit), world.position(other))
    return is_clear or gap(world, unit, other) <= stats.reach(world, unit)


def _wall_in_the_way(world: World, unit: Unit, door: Point) -> Building | None:
    """The piece to break: if its goal is walled in, or if its kind scorns to walk round."""
    if not _all_walls(world) or world.bodies.flies.item(unit.slot):
        return None
    grid, here = world.grid_of(unit), world.position(unit)
    unit_type, shut_out = world.unit_type(unit), not grid.joined(here, door)
    scorned = unit_type.habit.breaches and not shut_out
    walls = _walls_across(world, here, door) if scorned else _all_walls(world)
    begun = world.buildings.get(unit.task.target)
    begun = begun if begun and world.building_type(begun).wall else None
    # From afar, each step changes which walls lie on its line, and it would turn to and fro.
    is_on_its_way = scorned and begun and begun.footprint.gap(here) > _WALL_AT_HAND
    if not (shut_out or (scorned and walls) or is_on_its_way):
        return None
    if begun:
        return begun

    def detour(wall: Building) -> float:
        """The nearer counts for more, and a piece that is giving way draws the rest to it."""
        at, sound = wall.footprint.centre, wall.hp / stats.building_max_hp(world, wall)
        return 2 * math.dist(here, at) + math.dist(at, door) + _SOUND_WALL * sound

    region, beside_it = grid.region_at(here), None
    for wall in sorted(walls, key=detour):
        sides = set(grid.regions[wall.footprint.grown(1).cells].ravel().tolist()) - {0}
        if region in sides and (len(sides) > 1 or not shut_out):
            return wall
        beside_it = beside_it or (wall if region in sides else None)
    return beside_it  # the outer leaf of a double wall


def _walls_across(world: World, start: Point, end: Point) -> list[Building]:
    """The pieces on the straight way, unless there is a way round that is hardly longer."""
    across = [
        it for it in _all_walls(world) if gap_to_line(it.footprint.centre, [start, end]) < 0.5
    ]
    grid = world.barred_grid
    is_far_round = across and grid.walk_length(start, end) > math.dist(start, end) + _SOUND_WALL
    return across if is_far_round else []
