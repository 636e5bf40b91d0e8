"""The optional finds: a stranded wagon, a guarded cache, a treasure under a lair."""

import math

from game.content.fields import TICKS_PER_SECOND
from game.content.levels.level import FindKind, PlacedFind
from game.physics.portable import direction
from game.rules.kingdom.combat.stats import max_hp
from game.rules.kingdom.economy.gold import receive
from game.rules.kingdom.entities import Find, FindState
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.town.population import add_unit
from game.rules.kingdom.world import World


def hide(world: World, placed: PlacedFind) -> None:
    find, rules = Find(world.new_id(), placed.kind, placed.at, []), world.rules.finds
    world.finds.append(find)
    if find.kind is FindKind.TREASURE:
        lair = next(each for each in world.lairs() if each.footprint.holds(find.at))
        lair.hides_treasure, find.guards = True, [lair.id]
        return
    (x, y), grid = find.at, world.barred_grid
    for place, kind in enumerate(placed.guards):
        turn = math.tau * place / len(placed.guards)
        east, south = direction(turn)
        at = x + east * rules.guard_distance, y + south * rules.guard_distance
        guard = add_unit(world, kind, grid.nearest_open(at, grid.region_at(find.at)))
        guard.stays = True
        guard.toughness = rules.guardian_toughness if find.kind is FindKind.CACHE else 1
        world.bodies.hp[guard.slot] = max_hp(world, guard)
        find.guards.append(guard.id)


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
        if find.state is FindState.HIDDEN and _is_seen(world, find):
            find.found_at = world.tick
            _become(world, find, FindState.OPEN, EventKind.FIND_FOUND)
        if find.state is not FindState.OPEN:
            continue
        is_wagon = find.kind is FindKind.WAGON
        if not is_guarded(world, find) and (not is_wagon or _is_reached(world, find)):
            receive(world, worth(world, find.kind) if is_wagon else 0, Flow.LUCK)
            _become(world, find, FindState.WON, EventKind.FIND_WON)
        elif is_wagon and world.tick >= falls_at(world, find):
            _become(world, find, FindState.LOST, EventKind.FIND_LOST)


def _is_seen(world: World, find: Find) -> bool:
    lair = world.buildings.get(find.guards[0])
    return lair.known if lair else world.in_sight(find.at)


def _is_reached(world: World, wagon: Find) -> bool:
    near = world.bodies.near(wagon.at, world.rules.finds.wagon_reach, hostile=False)
    return any(world.units[each].hero for each in near)


def _become(world: World, find: Find, state: FindState, event_kind: EventKind) -> None:
    find.state = state
    world.events.append(Event(event_kind, find.at, find.id, find.kind, worth(world, find.kind)))
