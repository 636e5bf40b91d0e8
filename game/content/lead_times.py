"""The least time that a goal can take, with no walking for the crew and no want of gold."""

import math

from game.content.buildings import BuildingType
from game.content.catalogue import Content
from game.content.level import Level
from game.content.mission import Goal, GoalKind
from game.content.prospects import Prospects, does_work, hands_of
from game.content.units import Role

_DOORSTEPS = 3.0  # tiles by which a walk may be shorter than the way from door to door


def least_ticks(goal: Goal, content: Content, level: Level, prospects: Prospects) -> float:
    """From a level's start. It is 0 for the kinds of goal that have no sure bound."""
    if goal.kind is GoalKind.RAISE:
        return _to_raise(goal.building, goal.level, content, level, prospects)
    return _to_trade(goal.trips, content, level, prospects) if goal.kind is GoalKind.TRADE else 0


def _to_raise(kind: str, to: int, content: Content, level: Level, prospects: Prospects) -> float:
    types, work = content.buildings, sum(it.work for it in prospects.storeys_to_raise(kind, to))
    crew = sum(does_work(content.units[it.kind]) for it in level.units)
    crew += sum(hands_of(content, types[it.kind]) for it in level.buildings)
    crew += 0 if types[kind].seat else hands_of(content, types[kind])
    offered = (types[it] for it in level.mission.offers(types))
    growth = max((hands_of(content, it) / it.levels[0].work for it in offered), default=0)
    ticks = work / max(crew, 1)
    # A long job goes faster if the crew first builds homes for more hands, and so grows
    # exponentially. That pays until the job would take 1 / growth ticks.
    return (1 + math.log(ticks * growth)) / growth if ticks * growth > 1 else ticks


def _to_trade(trips: int, content: Content, level: Level, prospects: Prospects) -> float:
    types = content.buildings
    seat = next(it.footprint for it in level.buildings if types[it.kind].seat)
    rounds = [
        ticks
        for post in prospects.working_posts()
        for ticks in _round_trips(content, types[post.kind], post.footprint.distance(seat))
    ]
    if 0 in rounds:
        return 0
    times = [max(trips / sum(1 / it for it in rounds), min(rounds))] if rounds else []
    for kind in filter(prospects.can_build, prospects.kinds_of_post):
        trade = types[kind].trade
        assert trade
        first = min(_round_trips(content, types[kind], trade.least_distance), default=0)
        # With posts enough, all trips are made at once.
        times.append(_to_raise(kind, 1, content, level, prospects) + first)
    return min(times, default=0)


def _round_trips(content: Content, post: BuildingType, distance: float) -> list[float]:
    """The ticks that each of its caravans needs. Without a `road_speed`, one can be hurried."""
    caravans = (content.units[it.unit] for it in post.residents for _ in range(max(it.counts)))
    way = 2 * max(distance - _DOORSTEPS, 0)
    return [
        way / max(it.speed, it.road_speed) if it.road_speed else 0
        for it in caravans
        if it.role is Role.CARAVAN
    ]
