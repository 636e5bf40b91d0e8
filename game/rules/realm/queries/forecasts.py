"""How an attack by hosts is likely to go, judged from what is known of its target."""

import math
from copy import copy
from dataclasses import dataclass
from statistics import fmean

from game.rules.dice import Dice
from game.rules.realm.combat.battle import Fighter, storm
from game.rules.realm.combat.casualties import garrison_fighter
from game.rules.realm.knowledge import KnownStronghold
from game.rules.realm.state import Realm

_REHEARSALS = 40


@dataclass(frozen=True)
class Forecast:
    own_men: int
    enemy_men: int
    own_losses: int
    success: float
    """The chance of taking the place or, in a raid, of getting away."""


def defenders(
    realm: Realm, known: KnownStronghold, *, outpost: bool = False, with_armies: bool = True
) -> list[Fighter]:
    """A stronghold's known defenders.

    Their kinds and research are hidden, so they count as fresh foot soldiers.
    """
    constant = realm.content.peoples[known.people].constant(riders=False)
    armies = known.outpost_troops if outpost else known.troops + known.armies * with_armies
    cover, energy = 0 if outpost else known.cover, realm.content.hosts.energy
    fighters = [
        Fighter(0, known.side, known.people, it, constant, energy, cover=cover) for it in armies
    ]
    garrison = garrison_fighter(
        realm, known.side, known.people, likely_garrison(realm, known), known.cover
    )
    return fighters if outpost else [*fighters, garrison]


def likely_garrison(realm: Realm, known: KnownStronghold) -> int:
    """The garrison last seen, plus its growth in the nights since."""
    it, nights = realm.strongholds[known.id], (realm.turn + 1) // 2 - (known.turn + 1) // 2
    grown = min(known.garrison + nights * realm.walls_of(it).growth, realm.full_garrison(it))
    return max(known.garrison, grown)


def might(fighters: list[Fighter], breach: float = 0) -> float:
    """A strength score for forecasts: the side with the higher score tends to win."""
    return math.fsum(
        (it.men * it.strength) ** 2 * 100 / max(100 - it.cover * (1 - breach), 1) for it in fighters
    )


def forecast(
    realm: Realm, ours: list[Fighter], theirs: list[Fighter], breach: float, *, is_a_raid: bool
) -> Forecast:
    dice, losses, successes = Dice(0), [], []
    for _ in range(_REHEARSALS):
        own, others = [*map(copy, ours)], [*map(copy, theirs)]
        storm(
            own + others,
            dice,
            realm.content.battle,
            realm.content.hosts.rounds_of(is_a_raid),
            breach,
        )
        losses.append(sum(it.lost for it in own))
        is_held = any(it.stands for it in others) and not is_a_raid
        successes.append(any(it.stands for it in own) and not is_held)
    men = (sum(it.men for it in side) for side in (ours, theirs))
    return Forecast(next(men), next(men), round(fmean(losses)), fmean(successes))
