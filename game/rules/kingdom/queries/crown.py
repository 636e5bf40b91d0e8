"""Reports on the kingdom as a whole: its gold and its goals."""

from dataclasses import dataclass

from game.content.definitions.tuning.treasury import Fortune, TaxPolicy
from game.content.definitions.units import Role
from game.content.fields import TICKS_PER_SECOND
from game.content.geometry import Point
from game.content.goals.kinds import GOALS
from game.content.goals.prospects import Obstacle
from game.content.goals.rule import Fate
from game.content.levels.level import FindKind
from game.content.levels.mission import Goal
from game.content.stances import Stance
from game.rules.kingdom.commands.bounties import known_enemy
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.crowns.debts import Instalment, next_instalment
from game.rules.kingdom.economy.tills import share_percent
from game.rules.kingdom.entities import FindState, GoalState, Owner
from game.rules.kingdom.entities.accounts import Holder
from game.rules.kingdom.queries.journeys import TravellerReport, report_travellers
from game.rules.kingdom.queries.relics import RelicReport, report_relic
from game.rules.kingdom.scenario.finds import falls_at, worth
from game.rules.kingdom.scenario.goal_targets import goal_targets
from game.rules.kingdom.scenario.goals import deadline, is_shown, known_progress
from game.rules.kingdom.world import World

DEADLINE_WARNINGS = 300, 60
"""The seconds before a deadline at which the player is warned."""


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
    """The ids of the goal's enemy targets that the crown has found."""
    plan: int | None = None
    """The index of the goal's plan, or None if every plan needs the goal."""
    obstacle: Obstacle | None = None
    """Why the goal has failed."""
    ticks_left: int | None = None
    """Until its deadline."""
    relics: tuple[RelicReport, ...] = ()
    claims: tuple[int, ...] = ()
    """The ids of the goal's targets that the crown knows it could claim."""
    instalment: Instalment | None = None
    """The next that falls due."""
    travellers: tuple[TravellerReport, ...] = ()
    """Those of the crown's whom it must escort."""

    @property
    def is_running_out(self) -> bool:
        """Whether it is still to be met, and its deadline is near."""
        is_a_race = self.state is GoalState.OPEN and not GOALS[self.goal.kind].must_hold
        is_near = 0 < (self.ticks_left or 0) <= max(DEADLINE_WARNINGS) * TICKS_PER_SECOND
        return is_a_race and is_near


@dataclass(frozen=True)
class FindReport:
    id: int
    kind: FindKind
    at: Point
    state: FindState
    gold: int
    guard: int
    """The id of a guard in sight, on which a bounty can be put."""
    falls_at: int | None


def report_gold(world: World, crown: Crown) -> GoldReport:
    held = crown.ledger.held
    holders = Holder.TREASURY, Holder.TILL, Holder.CARRIER, Holder.BOUNTY, Holder.HERO
    spendable, in_tills, carried, in_bounties, with_heroes = (held[holder] for holder in holders)
    owed = sum(unit.owed for unit in world.people(crown, Role.CARAVAN))
    share = share_percent(world, crown)
    return GoldReport(spendable, in_tills, carried, in_bounties, with_heroes, owed, share)


def report_policy(world: World, crown: Crown) -> TaxPolicy:
    """The tax threshold and caution in force, with the policy's name if they match one."""
    own, named = crown.policy, world.rules.taxes.policies
    alike = (it for it in named if (it.threshold, it.caution) == (own.threshold, own.caution))
    return next(alike, own)


def report_goals(world: World, crown: Crown) -> list[GoalReport]:
    mission = world.level.mission
    plans = {
        place: plan for plan in range(len(mission.plans)) for place in mission.places_of_plan(plan)
    }
    shown = (place for place in range(len(crown.goals)) if is_shown(world, crown, place))
    return [_report_goal(world, crown, place, plans.get(place)) for place in shown]


def _report_goal(world: World, crown: Crown, place: int, plan: int | None) -> GoalReport:
    goal, due = world.level.mission.all_goals[place], deadline(world, crown, place)
    relics = tuple(report_relic(world, crown, it) for it in dict.fromkeys(goal.relics))
    travellers = report_travellers(world, crown) if goal.to else ()
    targets = [*(it.id for it in goal_targets(world, goal)), *(it.holder for it in relics)]
    return GoalReport(
        goal,
        crown.goals[place],
        *known_progress(world, crown, place),
        tuple(it for it in targets if known_enemy(world, crown, it)),
        plan,
        crown.obstacles.get(place),
        None if due is None else due - world.tick,
        relics=relics,
        claims=_claims(crown, goal),
        instalment=next_instalment(world, crown, place),
        travellers=tuple(it for it in travellers if it.name in goal.targets),
    )


def _claims(crown: Crown, goal: Goal) -> tuple[int, ...]:
    known = crown.known_buildings.values() if GOALS[goal.kind].fate is Fate.JOIN else ()
    return tuple(it.id for it in known if it.claim_price and it.name in goal.targets)


def report_finds(world: World, crown: Crown) -> list[FindReport]:
    """The finds that the crown has discovered."""
    return [
        FindReport(
            find.id,
            find.kind,
            find.at,
            crown.finds[find.id],
            worth(world, find.kind),
            next((each for each in find.guards if known_enemy(world, crown, each)), 0),
            falls_at(world, find) if find.kind is FindKind.WAGON else None,
        )
        for find in world.finds
        if find.id in crown.finds
    ]


def report_fortune(world: World, crown: Crown) -> tuple[Fortune, int] | None:
    """The random event that is in force, and the ticks that it has left."""
    fortune = world.content.fortunes.get(crown.fortune)
    return (fortune, crown.fortune_ends_at - world.tick) if fortune else None


def report_stances(world: World, crown: Crown) -> dict[Owner, Stance]:
    """How the crown stands to each of the others. Their stances to each other are not known."""
    return {it: world.stance(crown.id, it) for it in world.crowns if it != crown.id}


def count_people(world: World, crown: Crown, role: Role) -> int:
    return len(world.index.roster(crown.id, role))


def is_known_enemy(world: World, crown: Crown, target: int) -> bool:
    return known_enemy(world, crown, target) is not None
