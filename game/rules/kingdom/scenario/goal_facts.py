"""Answers the questions that goals ask about a running game."""

from dataclasses import dataclass

from game.content.fields import TICKS_PER_SECOND
from game.content.levels.mission import Goal
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import MONSTERS, Unit
from game.rules.kingdom.movement.journeys import is_at
from game.rules.kingdom.scenario.goal_targets import (
    goal_targets,
    has_fallen_unseen,
    named,
    targets_at_start,
    targets_left,
    unseen_falls,
)
from game.rules.kingdom.world import World


@dataclass(slots=True)
class CrownFacts:
    """Implements `GoalFacts`, which documents each method, for one crown."""

    world: World
    crown: Crown
    set_at: int = 0
    """The tick at which the goal was set."""
    paid: int = 0

    def gold(self) -> int:
        return self.crown.treasury.gold

    def caravan_trips(self) -> int:
        return self.crown.tally.caravan_trips

    def instalments_paid(self) -> int:
        return self.paid

    def owns_all(self, name: str) -> bool:
        return {it.owner for it in named(self.world, name)} - {MONSTERS} == {self.crown.id}

    def has_fallen(self, crown: int) -> bool:
        return self.world.crowns[crown].castle not in self.world.buildings

    def best_level(self, building: str) -> int:
        return max((it.level for it in self.world.holdings_of(self.crown, building)), default=0)

    def seconds_run(self, goal: Goal) -> int:
        start = self.world.time_of(goal.after)
        ticks = 0 if start is None else self.world.tick - max(start, self.set_at)
        return ticks // TICKS_PER_SECOND

    def waves_after(self, fall_of: str) -> tuple[int, int]:
        waves = [it.after == fall_of for it in self.world.level.mission.waves]
        return sum(waves[index] for index in self.world.waves_beaten), sum(waves)

    def targets_arrived(self, goal: Goal) -> int:
        units = (it for it in goal_targets(self.world, goal) if isinstance(it, Unit))
        return sum(is_at(self.world, it, goal.to) for it in units)

    def relics_home(self) -> list[str]:
        return self.crown.relics

    def targets_at_start(self, goal: Goal) -> int:
        return targets_at_start(self.world, goal)

    def targets_left(self, goal: Goal) -> int:
        return targets_left(self.world, goal)


class KnownFacts(CrownFacts):
    """The same, as far as the crown knows: what has fallen unseen still stands."""

    def targets_left(self, goal: Goal) -> int:
        return super().targets_left(goal) + unseen_falls(self.world, self.crown, goal)

    def seconds_run(self, goal: Goal) -> int:
        is_unknown = has_fallen_unseen(self.world, self.crown, goal.after)
        return 0 if is_unknown else super().seconds_run(goal)
