"""Which guild to upgrade, and which training answers the enemies that have been seen."""

import math
from collections import Counter
from collections.abc import Iterator

from game.content.catalogue import Content
from game.content.definitions.ability_checks import effects_open_to
from game.content.definitions.knacks import Peril
from game.content.definitions.source import Source
from game.content.definitions.units import Prey
from game.content.levels.mission import GoalKind
from game.rulers.steward import intelligence
from game.rulers.steward.council import HOLDING_OUT, Council, Wishes
from game.rules.kingdom.commands.construction import Upgrade
from game.rules.kingdom.queries.survey import SeenBuilding

_WORTH_TEACHING = 2  # members
_FRAIL, _STOUT, _ARMOURED = 45, 100, 3  # health, health and defence
_A_LEVEL = 200  # the gold that one hero's level is worth
_A_GOAL = 0.35  # it counts as much as this share of the kinds met


def train(council: Council, level: int) -> Wishes:
    """Raise to this level each guild that has members enough, the most seasoned first."""
    ranks = {it.seen.id: it.hero.level for it in council.heroes if it.hero}
    halls = [
        (sum(ranks.get(each, 0) for each in it.residents), it.seen)
        for it in council.standing(lambda building: building.guild)
        if it.seen.level < level and len(it.residents) >= _WORTH_TEACHING
    ]
    for _, seen in sorted(halls, key=lambda it: -it[0]):
        yield upgrade_of(council, seen)


def release(council: Council) -> Wishes:
    """Upgrade the guild whose members have earned the most levels for its price."""
    offers = [
        (council.view.price(order := upgrade_of(council, it.seen)) / it.levels_held_back, order)
        for it in council.town
        if it.levels_held_back
    ]
    for each_level, order in sorted(offers, key=lambda it: it[0]):
        if each_level <= _A_LEVEL and not (council.is_hoarding() or council.view.objection(order)):
            yield order


def make_room(council: Council) -> Wishes:
    """Give the first upgrade to a full hall of seasoned heroes, if that adds places to it."""
    ranks = {it.seen.id: it.hero.level for it in council.heroes if it.hero}
    for hall in council.standing(lambda it: it.places_at(2) > it.places_at(1)):
        top_level = hall.seen.type.levels[0].top_level
        is_seasoned = any(ranks.get(it, 0) >= top_level - 1 for it in hall.residents)
        if hall.seen.level == 1 and len(hall.residents) >= hall.places and is_seasoned:
            yield upgrade_of(council, hall.seen)


def upgrade_of(council: Council, seen: SeenBuilding) -> Upgrade:
    """The next level of any building, with the best training if it has a choice of them."""
    offered = [it for level in seen.type.levels[seen.level :][:1] for it in level.trainings]
    if not offered:
        return Upgrade(seen.id)
    weights, known = perils(council), council.content.trainings

    def worth(name: str) -> float:
        answered = known[name].good_against
        return math.fsum(weights[it] for it in answered) / math.sqrt(max(len(answered), 1))

    return Upgrade(seen.id, max(offered, key=worth))


def perils(council: Council) -> dict[Peril, float]:
    """The share of the kinds met that each peril covers, and what the goals add."""
    met = intelligence.kinds_met(council)
    counts = Counter(it for kind in met for it in _perils_of(council.content, kind))
    weights = {it: counts[it] / max(len(met), 1) for it in Peril}
    weights[Peril.LAIRS] = _A_GOAL * bool(council.open_goals(GoalKind.DESTROY))
    weights[Peril.SIEGES] = _A_GOAL * bool(council.open_goals(*HOLDING_OUT))
    weights[Peril.THIEVES] += _A_GOAL * bool(council.open_goals(GoalKind.TRADE))
    weights[Peril.BRUTES] += _A_GOAL * bool(council.open_goals(GoalKind.SLAY))
    return weights


def _perils_of(content: Content, kind: str) -> Iterator[Peril]:
    unit, effects = content.units[kind], effects_open_to(content, Source("units", kind))
    signs = {
        Peril.SWARMS: unit.hp <= _FRAIL,
        Peril.BRUTES: unit.hp >= _STOUT,
        Peril.ARMOUR: unit.defence >= _ARMOURED,
        Peril.SHOOTERS: unit.weapon and unit.weapon.projectile,
        Peril.FLIERS: unit.flies,
        Peril.AFFLICTIONS: any(
            content.all_statuses[s].harmful for it in effects for s in it.statuses
        ),
        Peril.THIEVES: unit.habit.prey in (Prey.TILLS, Prey.CARRIERS),
    }
    return (peril for peril, holds in signs.items() if holds)
