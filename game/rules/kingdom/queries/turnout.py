"""A forecast of whether enough heroes will come to a bounty's muster for them to set out."""

import math
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property

from game.content.definitions.modifiers import Group
from game.content.definitions.units import ON_ENEMIES, Pursuit
from game.content.geometry import Point
from game.rules.kingdom.ai.decisions.appraisal import Appraisal
from game.rules.kingdom.ai.decisions.bounty_evaluation import BountyEvaluation, Candidate
from game.rules.kingdom.ai.decisions.choice import liking_for_pastimes
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.combat import stats
from game.rules.kingdom.combat.might import might_of_kind, might_when_rested
from game.rules.kingdom.combat.modifiers import price_for
from game.rules.kingdom.commands.guilds import places_in
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.heroes.careers import living_heroes
from game.rules.kingdom.heroes.expeditions import band_edge, calls_for_a_muster, enemy_might


class Chance(StrEnum):
    ENOUGH = auto()
    """The heroes who would go at once are strong enough without others."""
    WITH_LATECOMERS = auto()
    TOO_FEW = auto()


@dataclass(frozen=True)
class Turnout:
    chance: Chance = Chance.ENOUGH
    latecomers: tuple[int, ...] = ()
    """The heroes who refuse now, but are expected to join in time."""
    recruits: int = 0
    """The number of heroes whom guilds are about to hire, and who are expected to join."""


@dataclass(frozen=True)
class _Candidate:
    appraisal: Appraisal
    """The hero's appraisal of the bounty as it will be once the hero has rested."""
    to_beat: float
    """The score of the hero's best alternative, now or between aims, whichever is lower."""


class Forecast:
    """Predicts a muster: heroes join as their aims end, and each arrival encourages the next."""

    def __init__(self, evaluation: BountyEvaluation) -> None:
        self._crown = evaluation.crown
        self._evaluation, self._world, self._bounty = (
            evaluation,
            evaluation.world,
            evaluation.bounty,
        )

    def turnout(self, gold: int, going: list[int]) -> Turnout:
        """The turnout if the bounty held `gold`, and the heroes in `going` took it at once."""
        if not going:
            return Turnout(Chance.TOO_FEW)
        if self.is_enough(going):
            return Turnout()
        latecomers, recruits = self._latecomers(gold, going), self._recruits(gold)
        will_do = self._outweighs([*going, *latecomers], math.fsum(recruits))
        chance = Chance.WITH_LATECOMERS if will_do else Chance.TOO_FEW
        return Turnout(chance, tuple(latecomers), len(recruits))

    def is_enough(self, going: list[int]) -> bool:
        world, bounty = self._world, self._bounty
        if not going or bounty.kind not in ON_ENEMIES:
            return bool(going)
        if bounty.expedition:
            return bool(bounty.expedition.party) or self._outweighs(going)
        band = living_heroes(world, going)
        return not calls_for_a_muster(world, self._crown, bounty, band) or self._outweighs(going)

    def _outweighs(self, heroes: list[int], extra_might: float = 0.0) -> bool:
        world, band = self._world, living_heroes(self._world, heroes)
        mustered = math.fsum(might_when_rested(world, it) for it in band if self._is_in_time(it))
        odds = world.rules.expeditions.worst_odds * band_edge(
            world, self._crown, self._bounty, band
        )
        return self._peril <= (mustered + extra_might) * odds

    def _latecomers(self, gold: int, going: list[int]) -> list[int]:
        band, size = list(going), 0
        while size < len(band):
            size = len(band)
            for hero, candidate in self._candidates.items():
                if hero not in band and _is_tempted(candidate, gold, band):
                    band.append(hero)
        return band[len(going) :]

    def _recruits(self, gold: int) -> list[float]:
        """The might of each recruit whom a standing order can pay for, and who would join."""
        crown = self._crown
        world, rules, mights = self._world, self._world.rules, []
        treasury = crown.treasury.gold - (gold - self._bounty.pot.gold)
        for hall in world.town(crown):
            guild = world.building_type(hall).guild
            if not (guild and hall.level) or hall.hire_floor is None:
                continue
            if not self._bounty.is_offered_to(guild.hero, world.content.units[guild.hero]):
                continue
            might = might_of_kind(world, world.content.units[guild.hero])
            price = price_for(world, crown, Group.HEROES, guild.hero, guild.price)
            for _ in range(places_in(world, hall) - len(world.members(hall))):
                if treasury - price >= hall.hire_floor:
                    treasury -= price
                    mights.append(might)
        boldness = rules.judgement.most_company * rules.expeditions.worst_odds
        return [might for might in mights if self._peril <= might * boldness]

    @cached_property
    def _peril(self) -> float:
        return enemy_might(self._world, self._crown, self._bounty)

    @cached_property
    def _candidates(self) -> dict[int, _Candidate]:
        return {
            hero: self._candidate(listener)
            for hero, listener in self._evaluation.listeners.items()
            if not listener.appraisal.is_cut_off and self._is_in_time(listener.outlook.unit)
        }

    def _candidate(self, listener: Candidate) -> _Candidate:
        world, now, rather = self._world, listener.outlook, listener.others[0]
        rested = Outlook(world, now.unit, now.hero, now.forces)
        rested.might = might_when_rested(world, now.unit)
        lasts = rather.pursuit in (Pursuit.BOUNTY, Pursuit.LEAVE)  # these outlast a muster
        later = max(liking_for_pastimes(now), rather.score if lasts else -math.inf)
        to_beat = min(rather.score, later - world.rules.expeditions.lull_points)
        return _Candidate(Appraisal(rested, self._bounty), to_beat)

    def _is_in_time(self, unit: Unit) -> bool:
        """Whether a hero could walk to the muster before the band must leave."""
        world, expedition = self._world, self._bounty.expedition
        ticks = world.rules.expeditions.muster_ticks
        if expedition:
            ticks = max(expedition.leaves_by - world.tick, 0)
        way = math.dist(world.position(unit), self._muster)
        return way - world.rules.expeditions.muster_radius <= ticks * stats.speed(world, unit)

    @cached_property
    def _muster(self) -> Point:
        """The position of the muster's banner, or an estimate if it is not placed yet."""
        world, bounty = self._world, self._bounty
        if bounty.expedition:
            return bounty.expedition.muster
        home = complex(*world.castle_of(self._crown).footprint.door)
        at = home + (complex(*bounty.spot) - home) * world.rules.expeditions.muster_percent / 100
        return at.real, at.imag


def _is_tempted(candidate: _Candidate, gold: int, band: list[int]) -> bool:
    return candidate.appraisal.option(gold, band, band).score > candidate.to_beat
