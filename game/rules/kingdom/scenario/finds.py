"""The optional finds: a stranded wagon, a guarded cache, a treasure under a lair."""

import math
from collections.abc import Sequence

from game.content.fields import TICKS_PER_SECOND
from game.content.geometry import Point
from game.content.levels.level import FindKind, PlacedFind
from game.physics.portable import direction
from game.rules.kingdom.combat.stats import max_hp
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.gold import receive
from game.rules.kingdom.emit import emit
from game.rules.kingdom.entities import MONSTERS, Find, FindState, Unit
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.town.census import admits
from game.rules.kingdom.town.population import add_unit
from game.rules.kingdom.world import World

_NEWS = {
    FindState.OPEN: EventKind.FIND_FOUND,
    FindState.WON: EventKind.FIND_WON,
    FindState.LOST: EventKind.FIND_LOST,
}


def hide(world: World, placed: PlacedFind) -> None:
    find, rules = Find(world.new_id(), placed.kind, placed.at, []), world.rules.finds
    world.finds.append(find)
    if find.kind is FindKind.TREASURE:
        lair = next(each for each in world.lairs() if each.footprint.holds(find.at))
        lair.hides_treasure, find.guards = True, [lair.id]
        return
    for guard in post_guards(world, placed.guards, find.at):
        guard.toughness = rules.guardian_toughness if find.kind is FindKind.CACHE else 1
        world.bodies.hp[guard.slot] = max_hp(world, guard)
        find.guards.append(guard.id)


def post_guards(world: World, kinds: Sequence[str], spot: Point) -> list[Unit]:
    """Set monsters in a ring round a spot, from which they do not roam."""
    guards, distance = [], world.rules.finds.guard_distance
    for place, kind in enumerate(kinds):
        if world.tick and not admits(world, kind):
            break
        (east, south), grid = direction(math.tau * place / len(kinds)), world.barred_grid
        at = spot[0] + east * distance, spot[1] + south * distance
        guards.append(add_unit(world, MONSTERS, kind, grid.nearest_open(at, grid.region_at(spot))))
        guards[-1].stays = True
    return guards


def is_guarded(world: World, find: Find) -> bool:
    return any(each in world.units or each in world.buildings for each in find.guards)


def falls_at(world: World, wagon: Find) -> int:
    return wagon.found_at + world.rules.finds.wagon_seconds * TICKS_PER_SECOND


def worth(world: World, kind: FindKind) -> int:
    rules = world.rules.finds
    sums = rules.wagon_gold, rules.cache_gold, rules.treasure_gold
    return dict(zip(FindKind, sums, strict=True))[kind]


def follow_finds(world: World) -> None:
    for find in world.finds:
        if find.state in (FindState.WON, FindState.LOST):
            continue
        for crown in world.crowns_in_play():
            if find.id not in crown.finds and _is_seen(crown, find):
                find.found_at = world.tick if find.state is FindState.HIDDEN else find.found_at
                find.state = FindState.OPEN
                _tell(world, crown, find, FindState.OPEN)
        if find.state is FindState.OPEN:
            _settle(world, find)


def _settle(world: World, find: Find) -> None:
    """End a find that has been won, or whose time is up. Only one crown can win it."""
    is_wagon = find.kind is FindKind.WAGON
    winner = None if is_guarded(world, find) else _winner(world, find)
    if not (winner or (is_wagon and world.tick >= falls_at(world, find))):
        return
    if winner and is_wagon:
        receive(world, winner, worth(world, find.kind), Flow.LUCK)
    find.state = FindState.WON if winner else FindState.LOST
    for crown in (it for it in world.crowns.values() if find.id in it.finds or it is winner):
        _tell(world, crown, find, FindState.WON if crown is winner else FindState.LOST)


def _winner(world: World, find: Find) -> Crown | None:
    """The crown that wins a find whose guards are gone.

    A wagon goes to the crown whose hero is beside it, and any other find to the crown that cleared
    it.
    """
    if find.kind is not FindKind.WAGON:
        finders = (it for it in world.crowns.values() if find.id in it.finds)
        return world.crowns.get(find.cleared_by) or next(finders)
    near = world.bodies.near(find.at, world.rules.finds.wagon_reach, tuple(world.crowns))
    heroes = (it for it in map(world.units.__getitem__, near) if it.hero)
    return next(map(world.crown_of, heroes), None)


def _is_seen(crown: Crown, find: Find) -> bool:
    if find.kind is FindKind.TREASURE and find.guards[0] in crown.known_buildings:
        return True
    return crown.in_sight(find.at)


def _tell(world: World, crown: Crown, find: Find, state: FindState) -> None:
    crown.finds[find.id] = state
    emit(world, Event(_NEWS[state], find.at, find.id, find.kind, worth(world, find.kind)), crown.id)
