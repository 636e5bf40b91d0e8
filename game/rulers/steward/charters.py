"""Picking a charter."""

import math

from game.content.definitions.charters import Situation
from game.content.levels.mission import GoalKind
from game.content.rulers import Use
from game.rulers.steward.council import HOLDING_OUT, Council, Wishes
from game.rules.kingdom.commands.charters import TakeCharter

_WIDE = 100  # tiles


def take_charters(council: Council) -> Wishes:
    """Take the first on offer or, with `choices`, the one that best suits what it sees."""
    if not (on_offer := council.view.report_charters().on_offer):
        return
    seen = _situations(council) if council.uses(Use.CHOICES) else []

    def worth(name: str) -> float:
        return math.fsum(council.content.charters[name].suits.get(it, 0) for it in seen)

    yield TakeCharter(max(on_offer, key=worth))


def _situations(council: Council) -> list[Situation]:
    bounds, goals = council.view.level.bounds, council.open_goals
    signs = {
        Situation.ANY: True,
        Situation.SIEGE: goals(*HOLDING_OUT, GoalKind.KEEP),
        Situation.ASSAULT: goals(GoalKind.DESTROY, GoalKind.DEFEAT),
        Situation.BOSS: goals(GoalKind.SLAY),
        Situation.TRADE: goals(GoalKind.TRADE) or council.standing(lambda it: it.trade),
        Situation.SAVING: goals(GoalKind.HOLD_GOLD, GoalKind.PAY),
        Situation.BUILDING: goals(GoalKind.RAISE),
        Situation.HASTE: any(it.ticks_left is not None for it in council.goals),
        Situation.WIDE_LAND: max(bounds.width, bounds.height) > _WIDE,
        Situation.LATE: council.castle and council.castle.seen.level > 1,
    }
    return [situation for situation, sign in signs.items() if sign]
