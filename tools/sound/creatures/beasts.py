"""Beasts squeal, howl and roar, and carry nothing that rings."""

from functools import partial

from tools.sound.creatures.voice import CRASH, Creature, Voices
from tools.sound.foley import (
    flames,
    rustle,
)
from tools.sound.struck import thud
from tools.sound.throat import Throat

WOLF = Throat(330, 1.1, 0.08, quaver=0.15, edge=500)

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
}  # fmt: skip
