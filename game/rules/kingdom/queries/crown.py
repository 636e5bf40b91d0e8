"""Reports on the kingdom as a whole: its gold and its goals."""

from dataclasses import dataclass

from game.content.geometry import Point
from game.content.level import FindKind
from game.content.mission import Goal
from game.content.prospects import Obstacle
from game.content.tuning import Fortune, TaxPolicy
from game.rules.kingdom.accounts import Holder
from game.rules.kingdom.commands.bounties import known_enemy
from game.rules.kingdom.entities import FindState
from game.rules.kingdom.finds import falls_at, worth
from game.rules.kingdom.goal_targets import goal_targets
from game.rules.kingdom.goals import progress
from game.rules.kingdom.state import GoalState, Kingdom
from game.rules.kingdom.tills import share_percent


@dataclass(frozen=True)
class GoldReport:
    spendable: int
    in_tills: int
    carried: int
    in_bounties: int
    with_heroes: int
    owed_to_caravans: int
    share_percent: int


@dataclass(frozen=True)
class GoalReport:
    goal: Goal
    state: GoalState
    done: int
    needed: int
    known_targets: tuple[int, ...]
    """The enemies that it names, as far as they have been found."""
    plan: int | None = None
    """None if every plan needs it."""
    obstacle: Obstacle | None = None
    """Why it has failed."""


@dataclass(frozen=True)
class FindReport:
    id: int
    kind: FindKind
    at: Point
    state: FindState
    gold: int
    guard: int
    """One that can be seen, for a bounty to be put on."""
    falls_at: int | None


def report_gold(kingdom: Kingdom) -> GoldReport:
    held = kingdom.ledger.held
    holders = Holder.TREASURY, Holder.TILL, Holder.CARRIER, Holder.BOUNTY, Holder.HERO
    spendable, in_tills, carried, in_bounties, with_heroes = (held[holder] for holder in holders)
    owed = sum(unit.owed for unit in kingdom.units.values())
    share = share_percent(kingdom)
    return GoldReport(spendable, in_tills, carried, in_bounties, with_heroes, owed, share)


def report_policy(kingdom: Kingdom) -> TaxPolicy:
    """The threshold and caution in force, under their name if they have one."""
    own, named = kingdom.policy, kingdom.rules.taxes.policies
    alike = (it for it in named if (it.threshold, it.caution) == (own.threshold, own.caution))
    return next(alike, own)


def report_goals(kingdom: Kingdom) -> list[GoalReport]:
    mission = kingdom.level.mission
    plans = {
        place: plan for plan in range(len(mission.plans)) for place in mission.places_of_plan(plan)
    }
    return [
        GoalReport(
            goal,
            state,
            *progress(kingdom, goal),
            tuple(it.id for it in goal_targets(kingdom, goal) if known_enemy(kingdom, it.id)),
            plans.get(place),
            kingdom.obstacles.get(place),
        )
        for place, (goal, state) in enumerate(zip(mission.all_goals, kingdom.goals, strict=True))
    ]


def report_finds(kingdom: Kingdom) -> list[FindReport]:
    """Those that have been found."""
    return [
        FindReport(
            find.id,
            find.kind,
            find.at,
            find.state,
            worth(kingdom, find.kind),
            next((each for each in find.guards if known_enemy(kingdom, each)), 0),
            falls_at(kingdom, find) if find.kind is FindKind.WAGON else None,
        )
        for find in kingdom.finds
        if find.state is not FindState.HIDDEN
    ]


def report_fortune(kingdom: Kingdom) -> tuple[Fortune, int] | None:
    """The random event that is in force, and the ticks that it has left."""
    fortune = kingdom.content.fortunes.get(kingdom.fortune)
    return (fortune, kingdom.fortune_ends_at - kingdom.tick) if fortune else None
