"""Lower bounds on the time that goals take, assuming no walking and no waiting for gold."""

import math
from bisect import bisect_left
from collections.abc import Callable, Sequence

from game import limits
from game.content.catalogue import Content
from game.content.definitions.buildings import BuildingType
from game.content.definitions.units import Role
from game.content.fields import TICKS_PER_MINUTE, TICKS_PER_SECOND
from game.content.goals.prospects import Prospects, does_work, hands_of, least_hp
from game.content.levels.level import FindKind, Level

_MOST_GROWTH = 100.0  # the largest exponent: more work than any map holds, yet within a float


class BestCase:
    """An impossibly fast kingdom, in which all work counts towards every purpose at once."""

    def __init__(self, content: Content, level: Level, prospects: Prospects) -> None:
        self.content, self.level, self.prospects = content, level, prospects
        types = content.buildings
        self._own = [types[it.kind] for it in level.buildings if not types[it.kind].lair]
        self._new = [it for kind, it in types.items() if prospects.can_build(kind)]
        self._people = [it.kind for it in level.units if not content.is_hostile(it.kind)]
        self._crew, self._growth = _crew(content, level), _growth(content, level)

    def ticks_to_hold(self, gold: int) -> float:
        """The least time until the treasury holds this much."""
        return 0 if self.prospects.has_other_gold else _first_tick(self._gold_by, gold)

    def ticks_to_raise(self, kind: str, level: int) -> float:
        """The least time until a building of this kind stands at this level."""
        building = self.content.buildings[kind]
        work = sum(it.work for it in self.prospects.storeys_to_raise(kind, level))
        crew = self._crew + (0 if building.seat else hands_of(self.content, building))
        return self._ticks_for(work, crew)

    def _ticks_for(self, work: float, crew: int) -> float:
        ticks, growth = work / max(crew, 1), self._growth
        # A long job goes faster if the crew first builds homes for more hands, and so grows
        # exponentially. That pays until the job would take 1 / growth ticks.
        return (1 + math.log(ticks * growth)) / growth if ticks * growth > 1 else ticks

    def _gold_by(self, ticks: int) -> float:
        """An upper bound on the treasury by this tick.

        Income is limited by what collectors carry.
        """
        content, taxes = self.content, self.content.rules.taxes
        further = content.rules.markets.further_percent
        houses = 100 / (100 - further) if further < 100 else limits.NUMBER

        def most_income(building: BuildingType) -> float:
            return max(it.income + it.per_house * houses for it in building.levels)

        rents = self._total(lambda it: most_income(it) + _fairs(it), ticks)
        earned = rents * ticks / TICKS_PER_MINUTE + self.prospects.spoils
        if not self.prospects.obstacle_to_trading():
            earned = math.inf
        kinds = content.units_with(Role.COLLECTOR)
        collectors = sum(it in kinds for it in self._people) + self._total(
            lambda home: sum(max(it.counts) for it in home.residents if it.unit in kinds), ticks
        )
        fetched = collectors * taxes.load * ticks / max(taxes.emptying_ticks, 1)
        return self._given_by(ticks / TICKS_PER_SECOND) + min(earned, fetched)

    def ticks_to_fell(self, kind: str) -> float:
        """The least time to destroy an enemy: every fighter in reach, no armour, no healing."""
        content, spells = self.content, self.prospects.harmful_spells()
        is_unbounded = self.prospects.has_other_arms or not all(it.cooldown_ticks for it in spells)
        if is_unbounded or not content.is_hostile(kind):
            return 0
        is_a_lair = kind not in content.units
        blows = {it: _blows(content, it, at_a_lair=is_a_lair) for it in content.units}
        best_hero = max((blows[it] for it in content.units_with(Role.HERO)), default=0)
        researched = sum(it.building_attack for it in content.research.values())

        def volley(home: BuildingType) -> float:
            damage = sum(max(it.counts) * blows[it.unit] for it in home.residents)
            damage += home.most_places * blows[home.guild.hero] if home.guild else 0
            damage += content.rules.growth.graves_kept * best_hero if home.temple else 0
            return damage + (
                home.weapon.attack + researched if home.weapon and not is_a_lair else 0
            )

        def damage_by(ticks: int) -> float:
            each_round = sum(blows[it] for it in self._people) + self._total(volley, ticks)
            bolts = sum(it.effect.attack * (1 + ticks // it.cooldown_ticks) for it in spells)
            return each_round * (1 + ticks // content.rules.combat.blow_ticks) + bolts

        # Once a training or the like can be had, nothing bounds the damage.
        return min(_first_tick(damage_by, least_hp(content, kind)), self._ticks_to_a_knack())

    def _ticks_to_a_knack(self) -> float:
        """The least time until a training, an enchantment or a marvel can be had."""
        placed = ((it.kind, it.level) for it in self.level.buildings)
        unbuilt = ((it, 0) for it in self.content.buildings if self.prospects.can_build(it))
        standing = [*placed, *unbuilt]
        works = [_work_to_a_knack(self.content.buildings[kind], level) for kind, level in standing]
        return self._ticks_for(min(works, default=math.inf), self._crew)

    def _given_by(self, seconds: float) -> float:
        """The gold that can have come straight into the treasury by this time."""
        rules, mission, prospects = self.content.rules, self.level.mission, self.prospects
        gifts = ((mission.events[it.event], it.step.gold) for it in mission.script.using("gold"))
        gold: float = prospects.means - sum(
            gift
            for event, gift in gifts
            if not event.when.fallen and (event.when.seconds or 0) + event.delay_seconds > seconds
        )
        gold += prospects.relief * (1 + seconds // rules.relief.gap_seconds)
        gold += sum(rules.finds.wagon_gold for it in self.level.finds if it.kind is FindKind.WAGON)
        if mission.random_events and seconds >= rules.fortunes.first_seconds:
            gap = min(rules.fortunes.least_gap_seconds, rules.fortunes.most_gap_seconds)
            gift = max((it.gift for it in self.content.fortunes.values()), default=0)
            gold += gift * (1 + (seconds - rules.fortunes.first_seconds) // gap)
        return gold

    def _total(self, worth: Callable[[BuildingType], float], ticks: int) -> float:
        """The sum of `worth` over the first buildings and the best that could be built by then."""
        work: float = self._crew * ticks
        if self._growth:
            power = min(self._growth * ticks, _MOST_GROWTH)
            work = max(work, self._crew * math.expm1(power) / self._growth)
        rates = (worth(it) / it.levels[0].work for it in self._new if it.levels[0].work <= work)
        return sum(map(worth, self._own)) + work * max(rates, default=0)


def _fairs(building: BuildingType) -> float:
    """The most gold a minute that its fairs could take."""
    fair = building.fair
    return fair.income + fair.income_per_villager * fair.most_villagers if fair else 0


def _work_to_a_knack(building: BuildingType, built: int) -> float:
    """The work until it first gives a training, an enchantment or a marvel."""
    for level, it in enumerate(building.levels, start=1):
        if it.trainings or it.marvel or building.enchanter:
            return sum(each.work for each in building.levels[built:level])
    return math.inf


def _first_tick(amount_by: Callable[[int], float], needed: float) -> int:
    return bisect_left(range(limits.NUMBER), True, key=lambda ticks: amount_by(ticks) >= needed)


def _blows(content: Content, kind: str, *, at_a_lair: bool, masters: Sequence[str] = ()) -> float:
    """The hardest blow of a friendly unit, plus one from each unit that it can summon."""
    if content.is_hostile(kind):
        return 0
    if kind in masters:
        return limits.NUMBER
    unit, growth = content.units[kind], content.rules.growth
    skills = [content.skills[it] for it in unit.all_skills]
    effects = [it.effect for it in content.skills.values()]
    effects += [it.effect for it in content.spells.values()]
    bonus = max((it.fury for it in effects), default=0)
    bonus += sum(content.items[it].attack * count for it, count in unit.gear.items())
    bonuses = [(it.heroes, it.followers, it.carriers) for it in content.research.values()]
    bonus += sum(max(it.attack for it in each) for each in bonuses)
    if unit.role is Role.HERO:
        recruits = (each.recruit_level for it in content.buildings.values() for each in it.levels)
        bonus += (max(growth.top_level, *recruits) - 1) * growth.attack_per_level
        bonus += sum(it.attack * it.limit for it in content.items.values())
    hardest = 0.0
    for weapon in filter(None, [unit.weapon, *(it.weapon for it in unit.phases)]):
        attack = weapon.attack + bonus
        skilled = (it.effect.attack + attack * it.effect.attack_percent / 100 for it in skills)
        siege = max(weapon.siege_percent / 100, 1) if at_a_lair else 1
        hardest = max(hardest, siege * max([attack, *skilled]))
    return hardest + sum(
        (it.most or it.count)
        * _blows(content, it.unit, at_a_lair=at_a_lair, masters=[*masters, kind])
        for it in filter(None, (each.effects[0].summons for each in skills))
    )


def _crew(content: Content, level: Level) -> int:
    """The most builders that can be had without a new building."""
    crew = sum(does_work(content.units[it.kind]) for it in level.units)
    return crew + sum(hands_of(content, content.buildings[it.kind]) for it in level.buildings)


def _growth(content: Content, level: Level) -> float:
    """The most builders that can be housed per tick of building work."""
    offered = (content.buildings[it] for it in level.mission.offers(content.buildings))
    return max((hands_of(content, it) / it.levels[0].work for it in offered), default=0)
