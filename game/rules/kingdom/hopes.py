"""What stands in the way of a goal for good, judged only by what the crown knows."""

import math
from collections.abc import Iterator, Sequence

from game.content.contradictions import contradiction
from game.content.fields import TICKS_PER_SECOND
from game.content.geometry import Rect
from game.content.level import FindKind
from game.content.mission import GoalKind
from game.content.prospects import (
    Assets,
    Gift,
    Obstacle,
    Prospects,
    Target,
    loot_of,
    loot_of_band,
    spoils_of_lair,
)
from game.content.units import Role
from game.rules.kingdom.accounts import Holder
from game.rules.kingdom.bounties import bounty_on
from game.rules.kingdom.entities import Building, FindState, Unit
from game.rules.kingdom.finds import worth
from game.rules.kingdom.goal_targets import goal_targets, named
from game.rules.kingdom.state import Fog, GoalState, Kingdom

_THE_CROWNS = Holder.TREASURY, Holder.TILL, Holder.CARRIER, Holder.BOUNTY


def hopeless_goals(kingdom: Kingdom) -> dict[int, Obstacle]:
    """Of the open goals, by their places in the mission."""
    content, level = kingdom.content, kingdom.level
    prospects = Prospects(content, level, kingdom.land, _assets(kingdom))
    prospects = prospects.with_gifts(_gifts(kingdom))
    found = {}
    for place, goal in enumerate(level.mission.all_goals):
        if kingdom.goals[place] is not GoalState.OPEN:
            continue
        things: Sequence[Unit | Building] = goal_targets(kingdom, goal)
        if goal.kind is GoalKind.SURVIVE and goal.after not in kingdom.fell_at:
            things = named(kingdom, goal.after)
        if contradiction(content, level, place):
            found[place] = Obstacle.CONTRADICTED
        elif obstacle := prospects.obstacle(goal, [_as_known(kingdom, it) for it in things]):
            is_undecided = obstacle is Obstacle.NO_FIGHTERS and _is_shooting(kingdom)
            found |= {} if is_undecided else {place: obstacle}
    return found


def _assets(kingdom: Kingdom) -> Assets:
    groups = (units for role, units in kingdom.by_role.items() if role is not Role.MONSTER)
    return Assets(
        kingdom.holdings(),
        people={unit.kind for units in groups for unit in units.values()},
        gold=_gold_in_hand(kingdom),
        salvage=[
            (it.kind, it.value * kingdom.rules.works.demolition_percent // 100)
            for it in kingdom.holdings()
            if it.id != kingdom.castle
            and not (it.name and kingdom.level.mission.must_keep(it.name))
        ],
        fallen={grave.kind for grave in kingdom.graves},
        unseen=kingdom.fog == Fog.UNSEEN.value,
        spoils=lambda: _spoils(kingdom),
    )


def _spoils(kingdom: Kingdom) -> float:
    """What heroes hold or could still find. Unexplored land may hide any sum."""
    if not kingdom.land.is_explored(kingdom.fog == Fog.UNSEEN.value):
        return math.inf
    content, held = kingdom.content, kingdom.ledger.held
    finds = (it for it in kingdom.finds if it.state in (FindState.HIDDEN, FindState.OPEN))
    return (
        held[Holder.HERO]
        + held[Holder.CHEST]
        + sum(
            worth(kingdom, it.kind) * (len(it.guards) if it.kind is FindKind.CACHE else 1)
            for it in finds
        )
        + sum(spoils_of_lair(content, it.kind) for it in kingdom.lairs())
        + sum(loot_of_band(content, it) for it in _bands_to_come(kingdom))
        + loot_of(content, (it.kind for it in kingdom.people(Role.MONSTER)))
    )


def _bands_to_come(kingdom: Kingdom) -> Iterator[dict[str, int]]:
    mission, now = kingdom.level.mission, kingdom.tick
    for wave in mission.waves:
        start = kingdom.fell_at.get(wave.after, now) if wave.after else 0
        if now < start + wave.at_seconds * TICKS_PER_SECOND:
            yield wave.units
    for index, event in enumerate(mission.events):
        announced = kingdom.triggered_at.get(index, now) + event.delay_seconds * TICKS_PER_SECOND
        if event.then.wave and now <= announced + kingdom.rules.combat.muster_ticks:
            yield event.then.wave.units


def _gold_in_hand(kingdom: Kingdom) -> int:
    """With what collecting and cancelling would bring."""
    town, research = kingdom.holdings(), kingdom.content.research
    return (
        sum(kingdom.ledger.held[holder] for holder in _THE_CROWNS)
        + sum(job.paid for job in kingdom.jobs)
        + sum(research[it.research].price for it in town if it.research)
    )


def _gifts(kingdom: Kingdom) -> list[Gift]:
    """Of the scripted events that are still to happen."""
    now, begun, gifts = kingdom.tick, kingdom.triggered_at, []
    for index, event in enumerate(kingdom.level.mission.events):
        if index not in begun and event.then.gold:
            name = event.when.fallen
            is_awaited = name and name not in kingdom.fell_at and not _is_shooting(kingdom)
            awaited = named(kingdom, name) if is_awaited else []
            gifts.append(Gift(event.then.gold, [_as_known(kingdom, it) for it in awaited]))
        elif index in begun and now < begun[index] + event.delay_seconds * TICKS_PER_SECOND:
            gifts.append(Gift(event.then.gold))
    return gifts


def _as_known(kingdom: Kingdom, thing: Unit | Building) -> Target:
    if isinstance(thing, Building):
        return Target(thing.kind, thing.footprint, thing.known)
    haunt = Rect.spanning(thing.origin, kingdom.position(thing))
    return Target(thing.kind, None if thing.raiding else haunt, _is_met(kingdom, thing))


def _is_met(kingdom: Kingdom, monster: Unit) -> bool:
    """The crown remembers the haunt of one that it has fought, or has put a price on."""
    has_fought = monster.hurt_at >= 0 or monster.struck
    return bool(kingdom.is_seen(monster) or has_fought or bounty_on(kingdom, monster.id))


def _is_shooting(kingdom: Kingdom) -> bool:
    """The last hero's last arrow may still win."""
    return any(not shot.blow.by_enemy for shot in kingdom.projectiles)
