"""Beasts squeal, howl and roar, and carry nothing that rings."""

from functools import partial

from tools.sound.creatures.voice import CRASH, HEAVY, Creature, Thing, Voices, mixed, saying
from tools.sound.dsp import Dice, Signal, layer, shaped
from tools.sound.foley import (
    beats,
    chitter,
    flames,
    heartbeat,
    hiss,
    hoofbeats,
    rumble,
    rustle,
    scatter,
    squelch,
    wingbeats,
)
from tools.sound.struck import stone, thud
from tools.sound.throat import Throat, utter

WOLF = Throat(330, 1.1, 0.08, quaver=0.15, edge=500)
_SPIDER = Throat(700, 1.6, 0.6, 0.9, edge=2500)
_BROODMOTHER = Throat(260, 1.0, 0.22, 0.8, 1.5, 3000)


def _digging(dice: Dice) -> Signal:
    def scrape() -> Signal:
        return scatter(dice, 9, 0.16, lambda: stone(dice, dice.uniform(200, 700)))

    return layer((0, 1, beats(5, 0.23, scrape)), (0, 0.8, rumble(dice, 1.4)))


def _spider_call(dice: Dice) -> Signal:
    apart = dice.uniform(0.2, 0.3)
    jaws = beats(3, apart, lambda: chitter(dice, 0.17, dice.uniform(950, 1300), 40, 60))
    return layer((0, 1, jaws), (2.4 * apart, 0.55, hiss(dice, 0.7)))


def _spider_death(dice: Dice) -> Signal:
    """It shrieks, and its legs twitch ever more slowly."""
    shriek = utter(dice, _SPIDER, f"rie .45 {dice.uniform(2, 7)} 7 -5")
    twitches = chitter(dice, 1.0, dice.uniform(850, 1100), 45, 16, 6)
    return layer((0, 0.7, shriek), (0.3, 0.8, squelch(dice, 0.25)), (0.3, 1, twitches))


def _young(dice: Dice, seconds: float) -> Signal:
    return scatter(dice, 7, seconds, lambda: chitter(dice, 0.2, dice.uniform(1300, 1900), 50, 70))


def _broodmother_call(dice: Dice) -> Signal:
    jaws = chitter(dice, 1.7, dice.uniform(260, 340), 11, 30, 42, 16)
    screech = utter(dice, _BROODMOTHER, f"hrieea 1.1 -4 {dice.uniform(5, 11)} 8 -2")
    return layer((0, 1, jaws), (0.45, 0.7, screech), (0.1, 0.4, hiss(dice, 1.0, 1900)),
                 (1.2, 0.35, _young(dice, 0.6)))  # fmt: skip


_broodmother_death = mixed(
    (0, 0.8, saying(_BROODMOTHER, "riie .8 8 15 11, _ .06, reaou 1.1 10 2 -14")),
    (0.2, 0.8, lambda dice: chitter(dice, 2.3, 280, 40, 22, 9, 4)),
    (1.6, 1, HEAVY),
    (1.6, 0.8, partial(squelch, seconds=0.7)),
    (1.9, 0.3, partial(_young, seconds=0.7)),
)


def _sac_call(dice: Dice) -> Signal:
    stirring = shaped(squelch(dice, 1.1), 0.4, 1, 0.3, 1, 0.3)
    return layer(
        (0, 1, heartbeat(dice, 3, 0.42)), (0, 0.5, stirring), (0.3, 0.3, _young(dice, 0.8))
    )


_sac_death = mixed(
    (0, 1, partial(thud, pitch=150)),
    (0, 1, partial(squelch, seconds=0.8)),
    (0.25, 0.25, saying(_SPIDER, "i .12 12, _ .08, i .12 10, _ .12, ie .25 9 2")),
    (0.4, 0.4, partial(_young, seconds=0.8)),
)

VOICES: Voices = {
    "giant_rat": Creature(
        Throat(920, 1.8, 0.2, 0.2, 0.6, 1200),
        ("i .14 0 4, _ .08, i .12 2 5, _ .18, e .1 1 3, _ .06, i .28 3 5 0",
         "e .3 0 5 2, _ .15, i .1 3, _ .07, i .1 4, _ .07, i .2 5 1"),
        ("ie .5 3 7 0, _ .08, e .2 0 -3, _ .08, y .16 -5 -9", "i .2 5 7, _ .05, iey .75 6 0 -10"),
        (0.25, partial(rustle, seconds=0.9)), partial(thud, pitch=210),
    ),
    "dire_wolf": Creature(
        WOLF,
        ("wau 1.5 -5 3 5 5 4 -1", "rr .5 -23 -21, ra .2 -12 -8, _ .08, rau .3 -9 -14"),
        ("ja .16 9 12, _ .08, iu .3 10 5, _ .1, iu .55 7 3 -3", "jau 1.05 8 11 3 -6"),
        room=1.0, wet=0.25,
    ),
    "dragon": Creature(
        Throat(66, 0.62, 0.35, 0.95, edge=3200),
        ("rreaao 1.6 0 10 13 11 3", "hrr .6 -3 0, rao 1.0 8 11 0"), ("reaaou 2.0 12 17 12 3 -6",),
        (0.5, partial(flames, seconds=1.6)), CRASH, 1.5, 0.35,
    ),
    "boar": Creature(
        Throat(92, 1.0, 0.35, 1.0, edge=2400),
        ("nro .16 0 -3, _ .1, nro .16 1 -3, _ .08, nru .14 0 -4, _ .1, wiie .5 24 31 28",
         "hy .15 0, _ .1, nrro .4 -3 2 -4, _ .1, nro .14 2 -2, _ .06, nro .2 3 -3"),
        ("wii .4 27 34 31, _ .06, wie .35 31 26, _ .08, nru .3 2 -6",
         "iie .7 30 35 31 22, _ .1, nro .14 0 -3, _ .08, ru .2 -2 -7"),
        (0.35, partial(hoofbeats, strides=3, pitch=260)), HEAVY,
    ),
    "burrower": Creature(
        Throat(52, 0.85, 0.35, 0.9, 1.8, 700),
        ("mrru .7 -2 2 0, _ .06, wrae .5 5 14 9", "nu .14 3, nu .14 3, nu .14 4, mrro .8 0 5 -3"),
        ("rea .5 17 21 14, mrru .7 5 -5", "wri .3 19 22, _ .08, rroum .8 12 2 -6"),
        (0.6, _digging), CRASH, 0.4,
    ),
    "harpy": Creature(
        Throat(680, 1.45, 0.2, 0.75, edge=3200),
        ("ria .28 2 7 0, _ .1, ria .28 3 8 0, _ .1, riaa .45 4 9 -3",
         "iiea .65 9 11 8 2, _ .06, ra .1 0, _ .05, ra .1 0, _ .05, ra .14 -1 -4"),
        ("ria .2 8 12, _ .05, iiaau .9 12 7 -10", "ra .14 9, ra .14 10, _ .06, reeo .75 8 1 -12"),
        (0.7, partial(wingbeats, count=5)), partial(rustle, seconds=0.4), 1.0, 0.22,
    ),
    "giant_spider": Thing(_spider_call, _spider_death, deaths=2),
    "broodmother": Thing(_broodmother_call, _broodmother_death, 1.4, 0.3),
    "egg_sac": Thing(_sac_call, _sac_death),
}  # fmt: skip
