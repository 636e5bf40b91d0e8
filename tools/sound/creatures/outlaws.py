"""Outlaws have human voices, with the noise of their gear."""

from functools import partial

from tools.sound.creatures.voice import PURSE, Creature, Voices
from tools.sound.foley import (
    flames,
)
from tools.sound.struck import iron, jingles
from tools.sound.throat import Throat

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
}  # fmt: skip
