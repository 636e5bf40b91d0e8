"""How the steward brings its gold home: tax policy, trading posts and tax offices."""

import math
from collections.abc import Iterator
from itertools import pairwise

from game.content.definitions.buildings import BuildingType
from game.content.definitions.units import Role
from game.content.fields import TICKS_PER_MINUTE
from game.content.geometry import Point, gap_to_line, tile_line, tile_of
from game.physics.portable import direction
from game.rulers.steward.building import build
from game.rulers.steward.council import Council, Wishes
from game.rules.kingdom.commands.construction import Build, LayRoad
from game.rules.kingdom.commands.taxes import SetTaxPolicy

_REVIEW_TICKS = TICKS_PER_MINUTE // 3
_MOURNING_TICKS = 2 * TICKS_PER_MINUTE
_NEAR_TOWN = 20.0
_BEARINGS = 8
_SERVED = 1.3  # how much better a site is that needs no office of its own
_WIDE_BERTH = 16.0
_SEARCH_TICKS = TICKS_PER_MINUTE // 2
_TRIAL_TICKS = 3 * TICKS_PER_MINUTE  # so that a site which is overrun is not paid for over and over


def set_policy(council: Council) -> Wishes:
    """Set the safest tax policy after a carrier dies, and the boldest with no monster near."""
    policies = sorted(council.content.rules.taxes.policies, key=lambda policy: policy.caution)
    now, memory = council.survey.tick, council.memory
    if not policies or now % _REVIEW_TICKS:
        return
    books = council.view.report_books()
    lost = books.collectors_lost + books.caravans_lost + books.workers_lost
    if lost > memory.get("carriers lost", 0):
        memory["carriers lost"], memory["mourning until"] = lost, now + _MOURNING_TICKS
    doors = [report.seen.footprint.door for report in council.town]
    gaps = (math.dist(door, monster.seen.at) for door in doors for monster in council.monsters)
    if now < memory.get("mourning until", 0):
        wanted = policies[-1]
    elif any(gap <= _NEAR_TOWN for gap in gaps) or any(it.raid_at for it in council.lairs.values()):
        wanted = policies[len(policies) // 2]
    else:
        wanted = policies[0]
    if wanted != council.view.report_policy():
        yield SetTaxPolicy(wanted.threshold, wanted.caution)


def is_post(building: BuildingType) -> bool:
    return building.trade is not None and not building.holding


def posts(council: Council, count: int) -> Wishes:
    if len(council.standing(is_post)) < count:
        yield from found_post(council, council.on_offer(is_post))


def found_post(council: Council, kinds: list[str]) -> Wishes:
    now = council.survey.tick
    for kind in kinds if now >= council.memory.get("no post until", 0) else ():
        if not council.view.is_unlocked(kind):
            continue
        if council.gold.spendable < council.view.price_of_next(kind):
            yield None
        elif best := max(_post_sites(council, kind), key=lambda site: site[0], default=None):
            council.memory["no post until"] = now + _TRIAL_TICKS
            yield best[1]
        else:
            council.memory["no post until"] = now + _SEARCH_TICKS


def pave_caravan_roads(council: Council) -> Wishes:
    """A mule is twice as fast on a road. The way is paved once it has been walked."""
    view, now = council.view, council.survey.tick
    carriers = council.standing(lambda it: it.trade) if not council.survey.planned_roads else []
    for seen in (it.seen for it in carriers if it.revenue and council.minutes_left() > 2):
        key = f"road of {seen.id} at"
        if now >= council.memory.get(key, 0):
            prospect = view.trade_prospect(seen.kind, seen.footprint)
            legs = pairwise(map(tile_of, prospect.road if prospect else ()))
            road = LayRoad(tuple(tile for leg in legs for tile in tile_line(*leg)))
            if view.price(road) <= council.gold.spendable:
                council.memory[key] = now + 4 * _TRIAL_TICKS
            yield road


def offices(council: Council) -> Wishes:
    """Build a tax office beside any till that is far from every collector's home."""
    for centre in far_tills(council):
        for kind in council.on_offer(council.keeping(Role.COLLECTOR)):
            yield from build(council, kind, centre)


def far_tills(council: Council) -> Iterator[Point]:
    homes = [report.seen.footprint for report in council.standing(council.keeping(Role.COLLECTOR))]
    far = council.content.rules.taxes.home_range
    for seen in (report.seen for report in council.town if report.revenue):
        if all(home.distance(seen.footprint) > far for home in homes):
            yield seen.footprint.centre


def _post_sites(council: Council, kind: str) -> Iterator[tuple[float, Build]]:
    """Post sites round the castle whose road avoids known dangers, each with its pay per tick."""
    view, trade = council.view, council.content.buildings[kind].trade
    assert trade
    dangers = [lair.seen.footprint.centre for lair in council.lairs.values()]
    dangers += [monster.seen.at for monster in council.monsters if monster.seen.raiding]
    homes = [it.seen.footprint for it in council.standing(council.keeping(Role.COLLECTOR))]
    spots = [*_ring(council.home, trade.least_distance)]
    spots += [it.seen.footprint.centre for it in council.holdings if it.seen.owner == view.owner]
    corners = (view.nearest_site(kind, at) for at in spots)
    for order in (Build(kind, corner) for corner in dict.fromkeys(corners) if corner):
        prospect = view.trade_prospect(kind, order.footprint(view.content))
        if not (prospect and (road := prospect.road)):
            continue
        if all(gap_to_line(at, road) > _WIDE_BERTH for at in dangers):
            is_served = any(it.gap(road[0]) <= _NEAR_TOWN for it in homes)
            worth = prospect.pay * (100 + prospect.premium) / prospect.trip_ticks
            yield worth * (_SERVED if is_served else 1), order


def _ring(centre: Point, radius: float) -> Iterator[Point]:
    for turn in (math.tau * step / _BEARINGS for step in range(_BEARINGS)):
        east, south = direction(turn)
        yield centre[0] + radius * east, centre[1] + radius * south
