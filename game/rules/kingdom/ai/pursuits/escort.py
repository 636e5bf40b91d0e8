"""Going with a collector, a caravan or a traveller, unpaid."""

from collections.abc import Iterator

from game.content.definitions.units import Pursuit, Role
from game.content.translatable import mark
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits.rule import PursuitRule
from game.rules.kingdom.ai.pursuits.steps import StepResult, stand_guard
from game.rules.kingdom.entities import Step, Unit
from game.rules.kingdom.entities.hero import Hero, Option
from game.rules.kingdom.world import World

_AFRAID = (Step.FLEEING, Step.HIDING, Step.WARY)
_WARDS = Role.COLLECTOR, Role.CARAVAN, Role.TRAVELLER


def options(outlook: Outlook) -> Iterator[Option]:
    crown = outlook.crown
    world, taken = outlook.world, outlook.taken_by_others(Pursuit.ESCORT)
    for carrier in (it for role in _WARDS for it in world.people(crown, role)):
        if not _is_home(carrier) and carrier.id not in taken:
            at = world.position(carrier)
            need = world.rules.callings.per_fight if carrier.task.step in _AFRAID else 0
            if outlook.could_matter(Pursuit.ESCORT, need, at):
                odds = outlook.odds(at)
                yield outlook.weigh(
                    Pursuit.ESCORT, carrier.id, at, carrier.kind, need=need, odds=odds
                )


def step(world: World, unit: Unit, hero: Hero, aim: Option) -> StepResult:
    carrier = world.units.get(aim.target)
    return (
        stand_guard(world, unit, carrier) if carrier and not _is_home(carrier) else StepResult.DONE
    )


def _is_home(carrier: Unit) -> bool:
    return carrier.inside == carrier.home and carrier.task.step in (Step.IDLE, Step.STRANDED)


RULE = PursuitRule(
    options=options,
    step=step,
    icon="guard",
    doing=mark("Escorting the {thing}"),
    need=mark("It is in danger"),
    calling=mark("Escorts those who carry your gold."),
    standing_work=True,
)
