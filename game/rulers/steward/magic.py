"""The steward's use of spells, research and the temple."""

import math
from collections.abc import Callable

from game.content.definitions.units import Role
from game.rulers.steward import intelligence
from game.rulers.steward.council import Council, Wishes
from game.rules.kingdom.commands.research import StartResearch
from game.rules.kingdom.commands.spells import Cast
from game.rules.kingdom.commands.temple import Resurrect
from game.rules.kingdom.entities import Step

_DYING = 0.35
_KNOT = 3
_WORTH_A_REMEDY = 0.25


def cast_spells(council: Council) -> Wishes:
    """Heal a dying hero or ward, or strike a cluster of raiders or of enemies near a herald."""
    dying = [
        it.seen.at
        for it in council.heroes
        if it.seen.hp < it.seen.max_hp * _DYING and it.step is Step.FIGHTING
    ]
    travellers = council.view.report_people(Role.TRAVELLER)
    dying += [it.seen.at for it in travellers if it.seen.hp < it.seen.max_hp * _DYING]
    heralds = [it.seen.at for it in council.view.report_people(Role.HERALD)]
    reach = council.view.heralds_range()
    enemies = [
        it.seen.at
        for it in council.monsters
        if it.seen.raiding or any(math.dist(it.seen.at, at) <= reach for at in heralds)
    ]
    reserve = council.temperament.spell_reserve
    for name in council.view.open_spells():
        spell = council.content.spells[name]
        if council.gold.spendable >= spell.price + (0 if council.besiegers else reserve):
            if spell.effect.heals:
                yield from (Cast(name, at) for at in dying)
            for at in enemies if spell.effect.attack else ():
                if sum(math.dist(at, other) <= spell.effect.radius for other in enemies) >= _KNOT:
                    yield Cast(name, at)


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
