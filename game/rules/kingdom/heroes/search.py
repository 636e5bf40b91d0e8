"""Looking for a monster that has a bounty on it and is out of sight.

All its takers follow one list of leads, so a band stays together. The list is drawn up only from
what has been seen: first the place where the monster was and the way that it went, then rings round
that place, twice as many in each sweep, and after each sweep the nearest known lair of its kind.
"""

import math
from collections.abc import Iterator
from itertools import starmap

from game.content.geometry import Point, Rect, tile_of
from game.physics.portable import direction
from game.rules.kingdom.ai.scheduler import wake
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import Bounty, Fog, Search, Unit
from game.rules.kingdom.movement.routes import Walk, walk_to
from game.rules.kingdom.world import World


def search_for(world: World, unit: Unit, bounty: Bounty) -> Walk:
    """One step of the search. A lead that cannot be reached is dropped, so it never fails."""
    crown = world.crown_of(unit)
    search = bounty.search
    if not search.leads:
        search.leads = list(filter(world.level.bounds.holds, _sweep(world, crown, bounty)))
        search.sweeps += 1
    while search.leads and _is_ruled_out(world, crown, search.leads[0]):
        del search.leads[0]
    arrival = world.rules.bounties.arrival
    if not search.leads or walk_to(world, unit, search.leads[0], arrival) is not Walk.UNDER_WAY:
        drop_lead(bounty)
        wake(world, unit)
    return Walk.UNDER_WAY


def drop_lead(bounty: Bounty) -> None:
    del bounty.search.leads[:1]


def _is_ruled_out(world: World, crown: Crown, lead: Point) -> bool:
    """Whether the ground round a lead is all in sight, or the lead is known to be blocked."""
    x, y = tile_of(lead)
    about = Rect(x, y, 1, 1).grown(math.ceil(world.rules.bounties.arrival))
    is_blocked = crown.fog[y, x] != Fog.UNSEEN and not world.grid_for(crown).pace[y, x]
    return bool(is_blocked or (crown.fog[about.cells] == Fog.IN_SIGHT).all())


def _sweep(world: World, crown: Crown, bounty: Bounty) -> Iterator[Point]:
    rules, search, (x, y) = world.rules.bounties, bounty.search, bounty.spot
    east, south = search.heading if any(search.heading) else (1, 0)
    scale = rules.search_pitch / math.hypot(east, south)

    def lead(ahead: float, aside: float) -> Point:
        """The point at these steps from the last sighting, along its heading and across it."""
        across, down = east * ahead - south * aside, south * ahead + east * aside
        return x + across * scale, y + down * scale

    if not search.sweeps:
        yield from starmap(lead, _trail(search, rules.trail_leads))
        return
    for ring in range(1, _rings(world, search.sweeps) + 1):
        places = int(math.tau * ring)
        for place in range(places):
            ahead, aside = direction(math.tau * place / places)
            yield lead(ring * ahead, ring * aside)
    doors = [
        it.footprint.door
        for it in crown.known_lairs()
        if (lair := world.building_type(it).lair) and bounty.subject in lair.brood
    ]
    yield from sorted(doors, key=lambda door: math.dist(door, bounty.spot))[:1]


def _trail(search: Search, length: int) -> list[Point]:
    """Leads as (ahead, aside) steps: first along the monster's heading, then beside it."""
    if not any(search.heading):
        return [(0, 0)]
    if not search.was_running:
        return [(0, 0), (1, 0)]
    back = [(step, side * (-1) ** step) for step in range(length, 1, -1) for side in (1, -1)]
    return [*((step, 0) for step in range(length + 1)), *back]


def _rings(world: World, sweep: int) -> int:
    """The number of rings in a sweep: 2, 4, 8 and so on until they cover the map, then 2 again."""
    widest = math.ceil(math.hypot(*world.roads.shape) / world.rules.bounties.search_pitch)
    return min(2 << (sweep - 1) % widest.bit_length(), widest)
