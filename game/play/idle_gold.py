"""How long gold lies unspent in a treasury, for `simulate`."""

from game.content.fields import TICKS_PER_SECOND
from game.content.levels.mission import GoalKind
from game.rules.kingdom.entities import GoalState, Owner
from game.rules.kingdom.world import World

PLENTY = 1500
_OF_GOLD = GoalKind.HOLD_GOLD, GoalKind.PAY


class _Stretch:
    def __init__(self) -> None:
        self._now = self._longest = 0

    def note(self, *, holds: bool) -> None:
        self._now = self._now + 1 if holds else 0
        self._longest = max(self._longest, self._now)

    @property
    def seconds(self) -> int:
        return self._longest // TICKS_PER_SECOND


class IdleGoldMeter:
    """The longest unbroken times with more than `PLENTY` in the treasury. Sample it each tick."""

    def __init__(self, owner: Owner) -> None:
        self._owner = owner
        self.rich, self.idle = _Stretch(), _Stretch()
        """`idle` leaves out the time while a goal of holding or paying gold is open."""

    def sample(self, world: World) -> None:
        crown = world.crowns[self._owner]
        is_rich = crown.treasury.gold > PLENTY
        goals = zip(world.level.mission.all_goals, crown.goals, strict=True)
        asks = (state is GoalState.OPEN and it.kind in _OF_GOLD for it, state in goals)
        self.rich.note(holds=is_rich)
        self.idle.note(holds=is_rich and not any(asks))
