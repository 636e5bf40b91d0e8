"""Outlaws have human voices, with the noise of their gear."""

from functools import partial

from tools.sound.blown import RECORDER
from tools.sound.creatures.voice import HEAVY, PURSE, Creature, Voices, mixed
from tools.sound.dsp import Dice, Signal, layer
from tools.sound.foley import beats, coins, creak, flames, glide, knocks, whoosh
from tools.sound.struck import iron, jingles, wood
from tools.sound.throat import Throat

_SHIELD = partial(wood, pitch=135, seconds=0.35)


def _sack(dice: Dice) -> Signal:
    return beats(5, 0.22, lambda: coins(dice, 4, 0.08))


def _knives(dice: Dice) -> Signal:
    def stroke() -> Signal:
        return layer((0, 1, whoosh(dice, 0.22, 1500, 3200)), (0.15, 0.7, iron(dice, 1500, 0.6)))

    return beats(2, 0.6, stroke)


def _snare(dice: Dice) -> Signal:
    """He whistles, and hauls on a rope."""
    whistle = beats(2, 0.2, lambda: glide(dice, RECORDER, 0.16, 1300, 1500, 2100))
    return layer((0, 1, whistle), (0.5, 0.9, creak(dice, 0.6, 330)))


VOICES: Voices = {
    "bandit": Creature(
        Throat(124, 1.02, 0.2, 0.4),
        ("har .3 4 2, har .26 3 1, har .4 2 -3", "oj .4 2 7, _ .08, jy .46 1 -2"),
        ("ar .65 7 8 1, hy .35 -2 -6", "u .2 7 5, _ .1, ray .7 5 0 -6"),
    ),
    "renegade": Creature(
        Throat(104, 0.97, 0.1, 0.3, edge=2600),
        ("hm .3 2 -1, _ .1, hea .55 4 3 -3", "ha .22 5 3, ha .22 3 1, haa .5 2 -4"),
        ("na .75 8 9 2, hy .35 -2 -7", "he .2 8 6, _ .08, rau .8 6 1 -7"),
        (0.15, jingles), partial(iron, pitch=480),
    ),
    "warlock": Creature(
        Throat(118, 1.08, 0.4, 0.15, 0.4),
        ("o .3 0, mi .25 1, na .25 0, hu .35 -1 -5", "nje .3 7 6, he .2 5, he .48 4 -2"),
        ("iea 1.1 11 13 5 -7", "no .3 9 12, ay .8 10 2 -8"),
        None, partial(flames, seconds=0.5), 1.2, 0.35,
    ),
    "redhand": Creature(
        Throat(215, 1.15, 0.14, 0.15, 0.2, 2600),
        ("a .2 3, ha .2 9 8, ha .19 7 6, ha .19 5 4, haa .6 4 2 -3",
         "hej .45 3 7, _ .08, ja .8 8 9 3"),
        ("noo 1.1 7 11 8 1, _ .1, hay .55 0 -6",), None, PURSE, 1.3, 0.3,
    ),
    "cutpurse": Creature(
        Throat(250, 1.22, 0.3, compass=1.2),
        ("nja .25 4, nja .25 1, na .14 6, nja .25 4, njaa .35 1 0",
         "hi .11 6, hi .11 5, hi .11 4, _ .15, wu .2 0 7, huu .45 9 3"),
        ("aj .25 8 11, _ .1, mai .7 7 8 -3", "wo .2 4 9, ou .8 10 2 -5"),
        (0.45, _sack), partial(coins, count=16, seconds=0.7),
    ),
    "pavisier": Creature(
        Throat(98, 0.92, 0.08, 0.25, edge=900),
        ("_ .4, ho .2 3 2, _ .08, hool .55 5 5 3", "_ .4, hu .18 2, _ .1, hu .18 2, haa .45 6 4"),
        ("u .2 6 4, _ .2, hoou .7 4 0 -7", "wo .5 3 8, _ .1, hum .5 0 -6"),
        (1.3, lambda dice: beats(2, 0.19, lambda: _SHIELD(dice))),
        mixed((0, 1, _SHIELD), (0, 0.7, HEAVY), (0.17, 0.5, _SHIELD), (0.27, 0.25, _SHIELD)),
    ),
    "assassin": Creature(
        Throat(112, 1.08, 0.93, edge=1200),
        ("hi .35 0, _ .2, hiaa .6 0 -2", "hy .14 0, _ .07, hy .14 0, _ .07, hy .14 0, hee .55 -2"),
        ("hi .15 6, _ .25, haay .7 2 -8", "ry .25 3, _ .12, heu .7 0 -8"),
        (0.6, _knives), partial(iron, pitch=1350, seconds=0.35), 0.4, 0.08,
    ),
    "trapper": Creature(
        Throat(136, 0.98, 0.22, 0.55, 0.25, 1700),
        ("_ .42, hi .2 3 5, jar .55 7 6 0", "_ .42, he .16 2, he .16 1, _ .06, ja .42 5 -3"),
        ("_ .1, jau .45 9 12 8, _ .08, or .5 2 -7", "ar .3 8 6, _ .1, ejy .7 7 1 -7"),
        (0.6, _snare),
        mixed((0, 1, partial(iron, pitch=640, seconds=0.15)),
              (0.05, 0.6, partial(knocks, count=3, apart=0.07, pitch=520))),
    ),
}  # fmt: skip
