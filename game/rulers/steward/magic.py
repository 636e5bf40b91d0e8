"""The steward's use of research and the temple."""

from collections.abc import Callable

from game.rulers.steward import intelligence
from game.rulers.steward.council import Council, Wishes
from game.rules.kingdom.commands.research import StartResearch
from game.rules.kingdom.commands.temple import Resurrect

_WORTH_A_REMEDY = 0.25


def worthy_dead(council: Council) -> list[int]:
    graves = sorted(council.view.graves, key=lambda grave: -grave.hero.level)
    return [it.id for it in graves if it.hero.level >= council.temperament.raises_from_level]


def raise_the_fallen(council: Council) -> Wishes:
    for temple in council.standing(lambda building: building.temple):
        yield from (Resurrect(temple.seen.id, grave) for grave in worthy_dead(council))


def research(council: Council) -> Wishes:
    """All that is offered, except remedies against enemies that have not been met."""
    yield from _research(council, lambda share: share is None or share > 0)


def remedies(council: Council) -> Wishes:
    """What blunts the weapons of a good part of the enemies that have been met."""
    yield from _research(council, lambda share: share is not None and share >= _WORTH_A_REMEDY)


def _research(council: Council, is_wanted: Callable[[float | None], bool]) -> Wishes:
    for seen in (report.seen for report in council.town):
        for name in (it for it in seen.type.research if it not in council.view.researched):
            if is_wanted(intelligence.share_answered(council, council.content.research[name])):
                yield StartResearch(seen.id, name)
