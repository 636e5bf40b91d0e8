"""Going with a collector or a caravan, unpaid."""

from collections.abc import Iterator

from game.content.units import Pursuit, Role
from game.rules.kingdom.entities import Step, Unit
from game.rules.kingdom.hero import Hero, Option
from game.rules.kingdom.minds.outlook import Outlook
from game.rules.kingdom.minds.pursuits.errand import (
    Errand,
    stand_guard,
)
from game.rules.kingdom.state import Kingdom

_AFRAID = (Step.FLEEING, Step.HIDING)


def options(outlook: Outlook) -> Iterator[Option]:
    kingdom, taken = outlook.kingdom, outlook.taken_by_others(Pursuit.ESCORT)
    for carrier in (*kingdom.people(Role.COLLECTOR), *kingdom.people(Role.CARAVAN)):
        if not _is_home(carrier) and carrier.id not in taken:
            at = kingdom.position(carrier)
            need = kingdom.rules.callings.per_fight if carrier.task.step in _AFRAID else 0
            if outlook.could_matter(Pursuit.ESCORT, need, at):
                odds = outlook.odds(at)
                yield outlook.weigh(
                    Pursuit.ESCORT, carrier.id, at, carrier.kind, need=need, odds=odds
                )


def step(kingdom: Kingdom, unit: Unit, hero: Hero, aim: Option) -> Errand:
    carrier = kingdom.units.get(aim.target)
    return stand_guard(kingdom, unit, carrier) if carrier and not _is_home(carrier) else Errand.DONE


def _is_home(carrier: Unit) -> bool:
    return carrier.inside == carrier.home and carrier.task.step is Step.IDLE
