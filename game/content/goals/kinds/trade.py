"""The goal of completing a number of caravan trips."""

from collections.abc import Sequence

from game.content.catalogue import Content
from game.content.definitions.buildings import BuildingType
from game.content.definitions.units import Role
from game.content.goals.lead_times import BestCase
from game.content.goals.prospects import Obstacle, Target
from game.content.goals.rule import GoalRule
from game.content.levels.mission import Goal
from game.content.translatable import mark

_DOORSTEPS = 3.0  # tiles by which a walk may be shorter than the way from door to door


def _least_ticks(goal: Goal, targets: Sequence[Target], best: BestCase) -> float:
    content, level, prospects = best.content, best.level, best.prospects
    types = content.buildings
    seat = next(it.footprint for it in level.buildings if types[it.kind].seat)
    rounds = [
        ticks
        for post in prospects.working_posts()
        for ticks in _round_trips(content, types[post.kind], post.footprint.distance(seat))
    ]
    if 0 in rounds:
        return 0
    times = [max(goal.trips / sum(1 / it for it in rounds), min(rounds))] if rounds else []
    for kind in filter(prospects.can_build, prospects.kinds_of_post):
        trade = types[kind].trade
        assert trade
        first = min(_round_trips(content, types[kind], trade.least_distance), default=0)
        # With enough posts, all the trips are made at the same time.
        times.append(best.ticks_to_raise(kind, 1) + first)
    return min(times, default=0)


def _round_trips(content: Content, post: BuildingType, distance: float) -> list[float]:
    """The least ticks for a round trip of each of a post's caravans.

    It is 0 for a caravan without a `road_speed`, because that one can be sped up.
    """
    caravans = (content.units[it.unit] for it in post.residents for _ in range(max(it.counts)))
    way = 2 * max(distance - _DOORSTEPS, 0)
    return [
        way / max(it.speed, it.road_speed) if it.road_speed else 0
        for it in caravans
        if it.role is Role.CARAVAN
    ]


RULE = GoalRule(
    needs=("trips",),
    progress=lambda goal, facts: (facts.caravan_trips(), goal.trips),
    obstacle=lambda goal, targets, prospects: prospects.obstacle_to_trading(),
    least_ticks=_least_ticks,
    icon="mule",
    words=lambda goal: mark("Complete caravan trips: {trips}"),
    obstacle_words={
        Obstacle.NOT_OFFERED: mark(
            "No trading post is left to send a caravan, and none can be built."
        ),
        Obstacle.SEAT_TOO_LOW: mark(
            "No trading post stands, and the castle can never be high enough for one."
        ),
        Obstacle.NO_SITE: mark("No trading post stands, and there is nowhere to build one."),
        Obstacle.NO_CREW: mark("No trading post stands, and no one is left to build one."),
        Obstacle.NO_GOLD: mark("No trading post stands, and the gold for one can never be found."),
    },
)
