"""The flags that the steward plants to find the enemies that its goals name."""

import math
from collections.abc import Iterator
from itertools import chain

import numpy as np
import scipy

from game.content.definitions.units import BountyKind
from game.content.fields import TICKS_PER_MINUTE
from game.content.geometry import Point, centre_of, tile_of
from game.content.levels.mission import GoalKind
from game.content.rulers import Use
from game.rulers.steward.council import Council, Wishes
from game.rulers.steward.holdings import wants_to_find_more
from game.rulers.steward.revenue import is_post
from game.rules.kingdom.commands.bounties import CancelBounty, PostBounty
from game.rules.kingdom.entities import Fog
from game.rules.kingdom.queries.crown import GoalReport
from game.rules.kingdom.queries.relics import Keeping

_PLACES_WEIGHED = 12
_CHEAP = 2  # in usual prices; more is paid only from a large treasury
_PITCH = 8  # a square this wide is searched only once in a while
_APART = 14.0  # from another flag, and from a lair
_SITTING_TICKS = TICKS_PER_MINUTE // 6
_FORGET_TICKS = 8 * TICKS_PER_MINUTE
_SECOND_LOOK_TICKS = 2 * TICKS_PER_MINUTE


def withdraw_deadly_flags(council: Council) -> Wishes:
    """Cancel explore flags that turn out to be near a lair, where a lone hero would die."""
    flags = council.flags(BountyKind.EXPLORE)
    return (CancelBounty(flag.id) for flag in flags if _is_by_a_lair(council, flag.at))


def note_sightings(council: Council) -> None:
    """Remember where each wanted monster was last seen, to search there first."""
    for report in council.goals:
        for seen in filter(None, map(council.survey.units.get, report.known_targets)):
            council.memory.update(zip(_sighting_keys(report), tile_of(seen.at), strict=True))


def scout(council: Council) -> Wishes:
    goals = council.enemy_goals()
    flags, now = council.flags(BountyKind.EXPLORE), council.survey.tick
    trades = council.uses(Use.TRADE) and council.open_goals(GoalKind.TRADE)
    no_post = trades and not council.standing(is_post)
    lost = bool(goals) and not council.in_reach(council.wanted_enemies())
    lost |= bool(council.foes) and not council.enemy_town
    lost |= any(it.done + len(it.claims) < it.needed for it in council.open_goals(GoalKind.CLAIM))
    searching = council.heroes and (lost or no_post or (not flags and wants_to_find_more(council)))
    if not searching or len(flags) >= council.temperament.explore_flags or now % _SITTING_TICKS:
        return
    haunts = [*_haunts(council), *_banks(council)]
    for spot in chain(haunts, _places(council)):
        tried = f"scouted {spot[0] // _PITCH:.0f} {spot[1] // _PITCH:.0f}"
        patience = _SECOND_LOOK_TICKS if spot in haunts else _FORGET_TICKS
        lately = tried in council.memory and now - council.memory[tried] < patience
        crowded = any(math.dist(flag.at, spot) <= _APART for flag in flags)
        if lately or crowded or _is_by_a_lair(council, spot):
            continue
        offer = council.view.fitting_bounty(0, spot)
        enough, gold = council.view.quote(offer).enough, council.gold.spendable
        if enough is None:
            council.memory[tried] = now
        elif enough <= min(gold, max(offer.gold * _CHEAP, gold // 2)):
            council.memory[tried] = now
            yield PostBounty(enough, spot=spot)
        return


def _sighting_keys(report: GoalReport) -> list[str]:
    return [f"saw {' '.join(report.goal.targets)} {axis}" for axis in "xy"]


def _haunts(council: Council) -> list[Point]:
    keys = map(_sighting_keys, council.open_goals(GoalKind.SLAY))
    tiles = ((council.memory[x], council.memory[y]) for x, y in keys if x in council.memory)
    relics = (it for goal in council.goals for it in goal.relics)
    lost = (tile_of(it.at) for it in relics if it.at and it.keeping is Keeping.OUT_OF_SIGHT)
    fog = council.survey.fog
    return [centre_of((x, y)) for x, y in (*tiles, *lost) if fog[y, x] != Fog.IN_SIGHT]


def _banks(council: Council) -> list[Point]:
    """Where to look again for a way to land that is cut off: across from it, the nearest first."""
    if (reach := council.reach) is None:
        return []
    sought = [council.place_of(it) for it in council.wanted_enemies()]
    sought = sought or council.view.darkest_places(council.home, _PLACES_WEIGHED)
    if not sought or any(map(council.has_way_to, sought)):
        return []
    is_stale = council.survey.fog == Fog.REMEMBERED
    y, x = np.nonzero(reach & is_stale & scipy.ndimage.binary_dilation(~reach))
    spots = sorted(
        map(centre_of, zip(x.tolist(), y.tolist(), strict=True)),
        key=lambda it: math.dist(council.home, it) + math.dist(it, sought[0]),
    )
    squares = {(it[0] // _PITCH, it[1] // _PITCH): it for it in reversed(spots)}
    return [it for it in spots if squares[it[0] // _PITCH, it[1] // _PITCH] is it]


def _places(council: Council) -> Iterator[Point]:
    darkest = council.view.darkest_places(council.home, _PLACES_WEIGHED)
    yield from filter(council.has_way_to, darkest)
    if council.open_goals(
        GoalKind.SLAY, GoalKind.RECOVER
    ):  # a monster may be anywhere out of sight
        rows, columns = (range(_PITCH // 2, size, _PITCH) for size in council.survey.fog.shape)
        dark = ((x, y) for y in rows for x in columns if council.survey.fog[y, x] != Fog.IN_SIGHT)
        yield from sorted(map(centre_of, dark), key=lambda spot: math.dist(spot, council.home))


def _is_by_a_lair(council: Council, spot: Point) -> bool:
    return any(lair.seen.footprint.gap(spot) <= _APART for lair in council.lairs.values())
