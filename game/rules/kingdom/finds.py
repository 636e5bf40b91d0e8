"""The optional finds: a stranded wagon, a guarded cache, a treasure under a lair."""

import math

from game.content.fields import TICKS_PER_SECOND
from game.content.level import FindKind, PlacedFind
from game.physics.portable import direction
from game.rules.kingdom.accounts import Flow
from game.rules.kingdom.entities import Find, FindState
from game.rules.kingdom.events import Event, Happening
from game.rules.kingdom.gold import receive
from game.rules.kingdom.population import add_unit
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.stats import max_hp


def hide(kingdom: Kingdom, placed: PlacedFind) -> None:
    find, rules = Find(kingdom.new_id(), placed.kind, placed.at, []), kingdom.rules.finds
    kingdom.finds.append(find)
    if find.kind is FindKind.TREASURE:
        lair = next(each for each in kingdom.lairs() if each.footprint.holds(find.at))
        lair.hides_treasure, find.guards = True, [lair.id]
        return
    (x, y), grid = find.at, kingdom.barred_grid
    for place, kind in enumerate(placed.guards):
        turn = math.tau * place / len(placed.guards)
        east, south = direction(turn)
        at = x + east * rules.guard_distance, y + south * rules.guard_distance
        guard = add_unit(kingdom, kind, grid.nearest_open(at, grid.region_at(find.at)))
        guard.stays = True
        guard.toughness = rules.guardian_toughness if find.kind is FindKind.CACHE else 1
        kingdom.bodies.hp[guard.slot] = max_hp(kingdom, guard)
        find.guards.append(guard.id)


def is_guarded(kingdom: Kingdom, find: Find) -> bool:
    return any(each in kingdom.units or each in kingdom.buildings for each in find.guards)


def falls_at(kingdom: Kingdom, wagon: Find) -> int:
    return wagon.found_at + kingdom.rules.finds.wagon_seconds * TICKS_PER_SECOND


def worth(kingdom: Kingdom, kind: FindKind) -> int:
    rules = kingdom.rules.finds
    sums = rules.wagon_gold, rules.cache_gold, rules.treasure_gold
    return dict(zip(FindKind, sums, strict=True))[kind]


def follow_finds(kingdom: Kingdom) -> None:
    for find in kingdom.finds:
        if find.state is FindState.HIDDEN and _is_seen(kingdom, find):
            find.found_at = kingdom.tick
            _become(kingdom, find, FindState.OPEN, Happening.FIND_FOUND)
        if find.state is not FindState.OPEN:
            continue
        is_wagon = find.kind is FindKind.WAGON
        if not is_guarded(kingdom, find) and (not is_wagon or _is_reached(kingdom, find)):
            receive(kingdom, worth(kingdom, find.kind) if is_wagon else 0, Flow.LUCK)
            _become(kingdom, find, FindState.WON, Happening.FIND_WON)
        elif is_wagon and kingdom.tick >= falls_at(kingdom, find):
            _become(kingdom, find, FindState.LOST, Happening.FIND_LOST)


def _is_seen(kingdom: Kingdom, find: Find) -> bool:
    lair = kingdom.buildings.get(find.guards[0])
    return lair.known if lair else kingdom.in_sight(find.at)


def _is_reached(kingdom: Kingdom, wagon: Find) -> bool:
    near = kingdom.bodies.near(wagon.at, kingdom.rules.finds.wagon_reach, hostile=False)
    return any(kingdom.units[each].hero for each in near)


def _become(kingdom: Kingdom, find: Find, state: FindState, happening: Happening) -> None:
    find.state = state
    kingdom.events.append(Event(happening, find.at, find.id, find.kind, worth(kingdom, find.kind)))
