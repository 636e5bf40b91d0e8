"""What an approach or a battle is likely to bring, judged from what is known."""

from copy import copy
from dataclasses import dataclass
from itertools import product
from statistics import fmean

from game.content.realm.catalogue import PAIRS, Trait
from game.content.realm.level import Square
from game.rules.dice import Dice, whim
from game.rules.realm.combat.battle import Fighter, fight
from game.rules.realm.combat.casualties import as_fighter
from game.rules.realm.entities import Lord
from game.rules.realm.lords.persuasion import Appeal, appeal, foregone
from game.rules.realm.queries.chart import Chart, SeenLord, Standing
from game.rules.realm.queries.forecasts import defenders
from game.rules.realm.state import Realm

_REHEARSALS = 200
_USUAL_RECKLESSNESS = 150

Pair = tuple[Trait, Trait]


@dataclass(frozen=True)
class Character:
    traits: tuple[Trait, ...]
    unknown: tuple[Pair, ...]


@dataclass(frozen=True)
class Prospect:
    sure: Appeal
    """The appeal if every unknown trait turns out for the worst."""
    most: int
    chance: float
    """The chance of success, if all values of each unknown pair of traits are equally likely."""
    is_foregone: bool


@dataclass(frozen=True)
class Estimate:
    """A forecast of one night's fighting."""

    own_men: int
    enemy_men: int
    own_losses: int
    enemy_losses: int
    victory: float
    defeat: float
    death: float
    """The chance that the lord himself is killed."""


def character(realm: Realm, house: int, number: int) -> Character:
    lord = realm.lords[number]
    if lord.commander == house or number in realm.knowledge[house].acquainted:
        return Character(lord.traits, ())
    shuffled = sorted(PAIRS, key=lambda pair: whim(realm.seed, number, PAIRS.index(pair)))
    unknown = tuple(it for it in PAIRS if it in shuffled[: realm.hardship.hidden_traits])
    return Character(tuple(it for it in lord.traits if not any(it in p for p in unknown)), unknown)


def prospect(realm: Realm, speaker: Lord, other: SeenLord) -> Prospect:
    known = character(realm, speaker.commander, other.id)
    appeals = [
        appeal(realm, speaker, (*known.traits, *filter(None, guess)), other.seen.liege)
        for guess in product(*((None, *pair) for pair in known.unknown))
    ]
    answer = foregone(speaker, realm.lords[other.id])
    chance = fmean(it.total >= realm.content.persuasion.needed for it in appeals)
    return Prospect(
        min(appeals, key=lambda it: it.total),
        max(it.total for it in appeals),
        chance if answer is None else float(answer),
        answer is not None,
    )


def estimate(realm: Realm, chart: Chart, lord: Lord, at: Square) -> Estimate | None:
    """Forecasts tonight's battle if the lord joins those at `at`.

    None if there is no enemy there.
    """
    fighters = _expected(realm, chart, lord, at)
    if all(it.side == chart.side for it in fighters):
        return None
    dice, nights = Dice(0), [[*map(copy, fighters)] for _ in range(_REHEARSALS)]
    for night in nights:
        fight(night, dice, realm.content.battle)
    ours = [[it for it in night if it.side == chart.side] for night in nights]
    theirs = [[it for it in night if it.side != chart.side] for night in nights]
    return Estimate(
        own_men=sum(it.men for it in fighters if it.side == chart.side),
        enemy_men=sum(it.men for it in fighters if it.side != chart.side),
        own_losses=round(fmean(sum(it.lost for it in side) for side in ours)),
        enemy_losses=round(fmean(sum(it.lost for it in side) for side in theirs)),
        victory=fmean(not any(it.stands for it in side) for side in theirs),
        defeat=fmean(not any(it.stands for it in side) for side in ours),
        death=fmean(any(it.dead and it.lord == lord.id for it in side) for side in ours),
    )


def _expected(realm: Realm, chart: Chart, lord: Lord, at: Square) -> list[Fighter]:
    stronghold = chart.strongholds.get(at)
    there = {it.id: it for it in (*chart.lords_at(at), chart.lords[lord.id])}
    fighters = [_as_seen(realm, there[number]) for number in sorted(there)]
    if stronghold:
        seen = stronghold.seen
        for fighter in fighters:
            fighter.cover = seen.cover * (fighter.side == seen.side)
        fighters += defenders(realm, seen, with_armies=False)
    return fighters


def _as_seen(realm: Realm, it: SeenLord) -> Fighter:
    """A fighter for a sighted lord.

    Others' energy and morale are hidden, so they count as fresh.
    """
    lord, seen = realm.lords[it.id], it.seen
    if it.standing is Standing.OWN:
        return as_fighter(realm, lord)
    constant = realm.content.peoples[lord.people].constant(riders=seen.riders)
    recklessness = realm.content.roles[lord.role].recklessness if lord.role else _USUAL_RECKLESSNESS
    vigour = realm.content.vigour.start, realm.content.vigour.start, recklessness
    return Fighter(it.id, seen.side, lord.people, seen.men, constant, *vigour, armed=seen.armed)
