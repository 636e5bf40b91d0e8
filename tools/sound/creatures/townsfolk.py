"""The crown's people, other than heroes."""

from functools import partial

from tools.sound.blown import TRUMPET
from tools.sound.creatures.voice import CRASH, HEAP, PURSE, Creature, Voices
from tools.sound.dsp import Dice, Signal, layer
from tools.sound.foley import beats, glide, knocks
from tools.sound.struck import iron, jingles
from tools.sound.throat import Throat


def _harness(dice: Dice) -> Signal:
    return layer(*((0.22 * it, 1, iron(dice, (590, 780)[it % 2], 0.3)) for it in range(4)))


def _dropped_trumpet(dice: Dice) -> Signal:
    return layer((0, 0.8, glide(dice, TRUMPET, 0.4, 440, 415, 290)), (0.38, 1, iron(dice, 820)))


def _collar(dice: Dice) -> Signal:
    return beats(3, 0.3, lambda: jingles(dice))


def _saucepan(dice: Dice) -> Signal:
    return beats(3, 0.17, lambda: iron(dice, dice.uniform(470, 520), 0.3))


VOICES: Voices = {
    "collector": Creature(
        Throat(158, 1.06, edge=1900, compass=1.2),
        ("y .15 0, hem .3 3 0, _ .1, hm .42 0 5", "je .3 3 1, _ .06, je .6 2 1 5"),
        ("o .25 7 9, no .85 10 7 -2", "aj .3 9 11, jau .8 10 4 -3"), (0.25, PURSE), PURSE,
    ),
    "worker": Creature(
        Throat(120, 1.0, 0.12, 0.2),
        ("hej .4 2 4, ho .55 0 -1", "jy .3 0 2, _ .08, hy .55 1 5"),
        ("wa .7 6 9 2, hu .38 -1 -6", "o .25 8 6, _ .06, oau .78 7 2 -5"),
        (0.3, partial(knocks, count=2, apart=0.2, pitch=380)),
    ),
    "villager": Creature(
        Throat(225, 1.2, 0.13, edge=1700),
        ("e .22 0, lo .7 5 5 2", "u .35 7 7, hu .6 3 3 2"),
        ("aa 1.05 6 9 5 -3", "o .25 6 8, ou .8 8 3 -4"),
    ),
    "traveller": Creature(
        Throat(192, 1.12, 0.16, quaver=0.2, edge=1600),
        ("hej .3 2 5, _ .06, ho .6 4 2", "o .25 0, wej .62 3 6 4"),
        ("o .3 5 8, noa .8 8 3 -5", "ha .3 7 9, _ .05, au .75 7 1 -6"),
    ),
    "caravan": Creature(
        Throat(165, 0.88, 0.2, 0.4, edge=1800),
        ("i .22 13 15, ho .36 1 -2, i .2 13 14, hoa .42 0 -4", "hi .3 12 15, hao .68 2 0 -5"),
        ("i .35 14 17, hao .85 4 -2 -9", "hi .2 13 16, _ .05, iao .9 12 2 -8"),
        (0.3, _harness), CRASH,
    ),
    "herald": Creature(
        Throat(176, 1.03, 0.04, quaver=0.35, edge=3400),
        ("o .2 0, je .38 5 5, _ .07, o .2 0, jee .55 5 7 7",
         "hi .25 5, je .3 0, _ .06, hoo .7 7 7 5"),
        ("o .2 0, jea .5 7 12, _ .06, hau .55 5 -6", "a .25 9 12, lau .85 10 3 -5"),
        None, _dropped_trumpet, 1.1, 0.25,
    ),
    "warden": Creature(
        Throat(73, 0.8, 0.3, quaver=0.05, edge=1200, compass=0.4),
        ("hoom 1.0 0 2 0", "mu .4 0, oa .6 3 0"), ("hoau 1.15 5 0 -14", "mu .3 3, oo .85 2 -12"),
        (0.3, partial(iron, pitch=290, seconds=0.9)), partial(iron, pitch=330), 1.2, 0.4,
    ),
    "bone_guard": Creature(
        Throat(105, 1.0, 0.85), ("ho .35 0 2, hu .55 0 -2", "huo .92 -2 3"),
        ("hou .92 2 -8", "ha .3 4 3, huy .62 0 -9"),
        (1.0, partial(knocks, count=7, apart=0.13, pitch=620)), HEAP,
    ),
    "hound": Creature(
        Throat(290, 1.0, 0.14, 0.45, edge=2400),
        ("wau .17 3 6 -3, _ .14, wau .17 4 7 -3, _ .2, wau .3 3 7 -4",
         "rau .2 0 5, _ .08, wauu .75 3 8 7 2"),
        ("jai .2 13 16, _ .07, ji .16 14 12, _ .08, iu .6 11 8 2", "ai .25 12 17, iuu .8 14 9 1"),
        (0.12, _collar),
    ),
    "militia": Creature(
        Throat(152, 1.05, 0.14, 0.12, quaver=0.6, edge=2600),
        ("hu .22 0 2, ra .75 5 7 4", "y .3 0 1, _ .1, aj .2 3 5, aj .4 4 7"),
        ("o .2 6 8, jau .8 10 6 -3", "wa .3 7 10, _ .05, ou .65 7 -4"),
        (0.25, _saucepan), _saucepan,
    ),
    "revenant": Creature(
        Throat(81, 0.9, 0.45, 0.6, quaver=0.4, edge=1800, compass=0.7),
        ("hra .4 -2 2, _ .06, aj .6 3 1 -3", "mo .35 -3 0, ar .7 2 3 -2"),
        ("haaum 1.2 4 0 -9", "ra .3 3 4, _ .08, huu .8 0 -10"),
        (0.3, jingles), CRASH, 1.1, 0.32,
    ),
}  # fmt: skip
