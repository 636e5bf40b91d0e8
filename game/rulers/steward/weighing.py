"""What the steps of an answer are worth, in gold, to a kingdom as it stands."""

import math
from collections.abc import Mapping
from functools import cached_property

from game.content.definitions.units import Role
from game.content.fields import TICKS_PER_MINUTE, TICKS_PER_SECOND
from game.content.script.dealings import Bestowal, GoldMove, Muster, Pocket, Where, Whom, Works
from game.content.script.forecast import foresee
from game.content.script.steps import Answer, Step
from game.rulers.steward.circumstances import HORIZON_MINUTES, Circumstances
from game.rulers.steward.council import Council
from game.rules.kingdom.queries.people import UnitReport
from game.rules.kingdom.queries.petitions import PetitionReport

_IF_IT_LASTS = 0.8
"""The chance that a condition of a later step will hold."""
_LEVEL, _HERO = 70, 150
_SOONEST_SECONDS = 120
_WILD_GOLD, _HOARDED_GOLD = 0.25, 0.15


class Scales:
    def __init__(self, council: Council, report: PetitionReport) -> None:
        self._council, self._content, self._report = council, council.content, report
        self._state = Circumstances(council)
        self._subject = report.subject.id if report.subject else 0

    def of_answer(self, answer: Answer, *, is_later: bool = False) -> float:
        total = -answer.costs * (1 if is_later else self._state.thrift)
        for it in foresee(answer.then):
            sure = it.chance * (_IF_IT_LASTS if it.if_ else 1)
            sure *= 1 - _IF_IT_LASTS if it.unless else 1
            thrift = 1 if is_later or it.seconds else self._state.thrift
            total += sure * self._state.lasts(it.seconds) * self._of_step(it.step, thrift)
        return total

    def _of_step(self, step: Step, thrift: float) -> float:
        state, edicts = self._state, self._content.edicts
        worths = [(step.gold - step.take_gold) * thrift]
        worths += [state.of_edict(edicts[it]) for it in step.proclaim]
        worths += [-state.of_edict(edicts[it]) / 2 for it in step.repeal]
        if step.move_gold:
            worths.append(self._of_move(step.move_gold, thrift))
        if step.bestow:
            worths.append(self._of_gift(step.bestow))
        if step.muster:
            worths.append(self._of_muster(step.muster))
        if step.build:
            worths.append(self._of_works(step.build))
        if step.raid:
            worths.append(self._of_raid(step.raid.units, step.raid.against))
        worths.append(self._of_respite(step.delay_raid_seconds))
        worths.append(step.watch_seconds / 6 * state.peril)
        worths.append(step.chart * (14 if state.is_searching else 3))
        worths.append(self._of_departure() if step.dismiss else 0)
        answers = step.say.answers if step.say else ()
        worths.append(max((self.of_answer(it, is_later=True) for it in answers), default=0))
        return math.fsum(worths)

    def _of_move(self, move: GoldMove, thrift: float) -> float:
        gain = self._rate(move.to, thrift) - self._rate(move.from_, thrift)
        return (self._report.sum_of(move) or 0) * gain

    def _rate(self, pocket: Pocket, thrift: float) -> float:
        """What a coin that lies there is worth."""
        building = self._council.survey.buildings.get(self._subject)
        match pocket:
            case Pocket.TREASURY:
                return thrift
            case Pocket.TILLS | Pocket.GUILD:
                return 0.85 * thrift
            case Pocket.SUBJECT if building and not building.type.lair:
                return (0.85 - 0.25 * self._exposure) * thrift
            case Pocket.SUBJECT if not self._hero:
                return _HOARDED_GOLD
            case Pocket.WILDS:
                return _WILD_GOLD
        return 0 if pocket is Pocket.OUTSIDE else self._state.purse_rate

    @cached_property
    def _hero(self) -> UnitReport | None:
        return next((it for it in self._council.heroes if it.seen.id == self._subject), None)

    @cached_property
    def _exposure(self) -> float:
        """From 0 for a subject on the castle's lawn, to 1 for one that is far out."""
        subject = self._report.subject
        return min(math.dist(subject.at, self._council.home) / 40, 1) if subject else 0

    def _of_gift(self, gift: Bestowal) -> float:
        if gift.to is Whom.HEROES or self._hero:
            takers = self._council.heroes if gift.to is Whom.HEROES else [self._hero]
            return math.fsum(self._to_a_hero(gift, it) for it in takers if it)
        building = self._council.survey.buildings.get(self._subject)
        if building and building.type.lair:
            is_wanted = building.id in self._council.wanted_enemies()
            return -gift.health_percent * (9 if is_wanted else 4) * self._state.readiness
        if building:
            incomes = [it.income for it in building.type.levels[building.level - 1 :]]
            growth = incomes[min(gift.levels, len(incomes) - 1)] - incomes[0]
            return gift.health_percent * (1 + self._state.peril) + growth * HORIZON_MINUTES / 2
        status = self._content.statuses.get(gift.status)
        return self._state.of_quarry(status.modifiers) if status else 0

    def _to_a_hero(self, gift: Bestowal, hero: UnitReport) -> float:
        state, items, worth = self._state, self._content.items, _worth_of(hero)
        had = hero.hero.items if hero.hero else {}
        gains = [gift.levels * _LEVEL * state.need * 1.5]
        for name, count in gift.items.items():
            change = min(max(count, -had.get(name, 0)), items[name].limit - had.get(name, 0))
            gains.append(change * items[name].price * 0.6 * state.need)
        if trait := self._content.traits.get(gift.trait):
            temper = trait.character
            gains.append(
                worth * (temper.courage * temper.luck - 1 + sum(temper.likes.values(), 0) / 200) / 2
            )
        wounds = 100 - 100 * hero.seen.hp / hero.seen.max_hp
        gains.append(min(gift.health_percent, wounds) / 100 * worth * 0.25 * state.peril)
        if status := self._content.statuses.get(gift.status):
            minutes = min(gift.seconds / 60 or HORIZON_MINUTES, HORIZON_MINUTES)
            share = math.fsum(state.edge_of(it) for it in status.modifiers)
            gains.append(worth * minutes * (share or (-0.05 if status.harmful else 0.05)))
        return math.fsum(gains)

    def _of_muster(self, muster: Muster) -> float:
        state, minutes = self._state, min(muster.seconds / 60 or HORIZON_MINUTES, HORIZON_MINUTES)
        post = 0.5 + self._exposure if muster.at is Where.SUBJECT else 1
        return math.fsum(
            count * (_HERO + _LEVEL * muster.level) * state.need
            if self._content.units[kind].role is Role.HERO
            else state.might_of({kind: count}) * minutes * state.peril * post * 0.8
            for kind, count in muster.units.items()
        )

    def _of_works(self, works: Works) -> float:
        kind = self._content.buildings[works.kind]
        use = self._state.peril * (0.5 + self._exposure) if kind.weapon else 0.9
        return works.count * kind.levels[0].price * min(use, 1.5)

    def _of_raid(self, units: Mapping[str, int], against: Where) -> float:
        """A strong town gains by the loot, and a weak one pays in blood and timber."""
        state = self._state
        might = state.might_of(units)
        loot = sum(self._content.units[kind].habit.loot * n for kind, n in units.items())
        odds = might / max(state.defence, 1) + (
            self._exposure / 2 if against is Where.SUBJECT else 0
        )
        return loot * state.purse_rate * 0.6 - might * 5 * min(odds, 2)

    def _of_respite(self, seconds: int) -> float:
        lair = self._council.lairs.get(self._subject)
        raids = lair.seen.type.lair.raids if lair and lair.seen.type.lair else None
        if not (seconds and raids):  # it is a holding, whose raids come every few minutes
            return max(seconds, -_SOONEST_SECONDS) * self._exposure * self._state.peril
        size = min(raids.size + self._council.survey.tick // (5 * TICKS_PER_MINUTE), raids.largest)
        harm = -self._of_raid({raids.units[0]: size}, Where.CASTLE)
        is_near = (self._report.raid_in_ticks or 0) < abs(seconds) * TICKS_PER_SECOND * 2
        harm += 80 * self._state.peril  # a raid also stops the collectors, and calls heroes home
        return harm * seconds / raids.every_seconds * (1.5 if is_near else 0.7)

    def _of_departure(self) -> float:
        if hero := self._hero:
            return -_worth_of(hero) * self._state.need
        if building := self._council.survey.buildings.get(self._subject):
            return -sum(it.price for it in building.type.levels[: building.level])
        subject = self._report.subject
        return -self._of_raid({subject.kind: 1}, Where.SUBJECT) if subject else 0


def _worth_of(hero: UnitReport) -> float:
    gear = sum(count for _, count in hero.gear)
    return _HERO + _LEVEL * (hero.hero.level if hero.hero else 1) + 40 * gear
