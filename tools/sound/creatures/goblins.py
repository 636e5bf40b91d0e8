"""Goblins jeer through their noses, and their big kin bellow."""

from dataclasses import replace
from functools import partial

from tools.sound.blown import HORNS, REED
from tools.sound.creatures.beasts import WOLF
from tools.sound.creatures.voice import CRASH, HEAP, HEAVY, Creature, Thing, Voices, mixed, saying
from tools.sound.dsp import Dice, Signal, layer, shaped
from tools.sound.foley import (
    beats,
    blast,
    bones,
    creak,
    glide,
    hiss,
    knocks,
    ratchet,
    rubble,
    scatter,
    sizzle,
)
from tools.sound.struck import drum, iron, jingles, wood
from tools.sound.throat import Throat, utter

_MOUNT = replace(WOLF, growl=0.7, edge=1800)
_IDOL = Throat(70, 0.9, 0.3, 0.6, edge=1200)


def _gourd(dice: Dice) -> Signal:
    return beats(6, 0.2, lambda: layer((0, 1, bones(dice, 5, 0.07)), (0, 0.5, drum(dice, 190))))


def _gears(dice: Dice, seconds: float, *rates: float) -> Signal:
    return ratchet(dice, seconds, lambda: iron(dice, dice.uniform(330, 400), 0.12), *rates)


def _hog_call(dice: Dice) -> Signal:
    """Its pistons gather speed, and it blows a horn that is out of tune with itself."""
    pitch = dice.uniform(85, 110)
    horns = ((0.55, 0.6, glide(dice, HORNS, 1.1, 0.7 * it, it, it, 0.9 * it))
             for it in (pitch, 1.41 * pitch))  # fmt: skip
    pistons = beats(7, 0.22, lambda: layer((0, 1, iron(dice, 150)), (0.08, 0.6, hiss(dice, 0.13))))
    gears = shaped(_gears(dice, 1.7, 9, 24, 30), 1, 1, 0.8, 0)
    return layer((0, 0.8, pistons), (0, 0.45, gears), *horns, (1.4, 0.35, hiss(dice, 0.6)))


def _hog_death(dice: Dice) -> Signal:
    """It runs down, whistles and bursts."""
    whistle = glide(dice, REED, 0.9, 500, 760, 1150)
    scrap = scatter(dice, 14, 1.1, lambda: iron(dice, dice.uniform(180, 750)))
    return layer(
        (0, 0.5, _gears(dice, 1.1, 30, 14, 5)),
        (0.2, 0.25, whistle),
        (1.05, 1, blast(dice, 1.3)),
        (1.2, 0.55, scrap),
        (1.6, 0.15, hiss(dice, 1.1)),
    )


def _totem_call(dice: Dice) -> Signal:
    pitch = dice.uniform(105, 130)
    strokes = ((0, 1), (0.3, 0.7), (0.45, 0.7), (0.6, 1), (0.9, 1))
    drums = ((at, gain, drum(dice, pitch, 0.6, 0.6)) for at, gain in strokes)
    chant = utter(dice, _IDOL, "hu .3 0, _ .3, hu .3 0, haa .45 3 0")
    return layer(*drums, (0, 0.7, chant), (0.6, 0.25, bones(dice, 8, 0.5)))


_totem_death = mixed(
    (0, 0.9, partial(wood, pitch=170, seconds=0.3)),
    (0.05, 0.7, partial(creak, seconds=0.8, pitch=230)),
    (0.1, 0.35, saying(_IDOL, "hoou .8 4 0 -9")),
    (0.8, 1, partial(drum, pitch=70, seconds=0.7)),
    (0.82, 0.7, HEAP),
)

VOICES: Voices = {
    "goblin": Creature(
        Throat(270, 1.4, 0.15, 0.45, compass=1.2),
        ("nje .24 2 5, he .15 5 3, he .15 4 2, he .15 3 1, ha .3 2 -3",
         "ra .35 0 4, nja .6 5 6 -1"),
        ("jea .7 6 9 0, ry .3 -3 -8", "wa .25 7 9, ari .75 8 2 -7"),
    ),
    "goblin_archer": Creature(
        Throat(320, 1.55, 0.2, 0.35),
        ("he .16 4 6, he .16 5 3, he .16 4 2, nje .48 2 6", "ja .3 0 5, _ .1, jie .55 3 6 0"),
        ("ie .95 6 8 1 -9", "ni .2 7, _ .06, jay .72 7 0 -8"),
    ),
    "orc_brute": Creature(
        Throat(78, 0.8, 0.15, 0.75, edge=2600),
        ("wraa 1.0 0 6 7 2", "hu .25 2 0, _ .08, ro .25 3 1, ra .45 6 0"),
        ("rao .8 8 9 0, hu .38 -3 -7", "ra .3 9 7, _ .06, ory .8 5 0 -7"), fall=HEAVY,
    ),
    "troll": Creature(
        Throat(60, 0.66, 0.12, 0.5, edge=1400, pace=0.85),
        ("hyy .95 0 -1 2 6", "mo .45 2 4, ru .6 3 -2"),
        ("woau 1.25 7 9 2 -6", "ru .35 6 8, moy .85 5 0 -8"), fall=CRASH, room=0.9,
    ),
    "gnashtooth": Creature(
        Throat(150, 1.08, 0.15, 0.8, edge=3000),
        ("ra .3 2 5, nja .3 4 6, waa .95 8 11 9 2",
         "wra .6 3 9 7, ha .2 7 5, ha .2 6 4, har .45 5 -2"),
        ("njaa 1.1 9 13 10 3, _ .1, ry .25 2 -1, hu .45 -3 -9",), (0.25, jingles), CRASH, 1.3, 0.3,
    ),
    "goblin_shaman": Creature(
        Throat(205, 1.32, 0.2, 0.3, quaver=1.1, edge=1700),
        ("u .2 0, ma .2 3, u .2 0, ma .2 3, jee .55 8 8 7",
         "no .2 0, no .2 0, ni .2 5, no .2 0, waa .55 3 -2"),
        ("ja .2 9, ja .2 7, ja .2 4, jou .6 2 -9", "wii .6 8 12 7, mu .55 0 -8"),
        (0.55, _gourd), HEAP,
    ),
    "goblin_sapper": Creature(
        Throat(410, 1.6, 0.2, 0.25),
        ("hi .1 0, hi .1 1, hi .1 2, hi .1 4, hi .1 5, hi .1 7, jaa .55 7 10 9",
         "wa .15 0 3, ha .12 5, ha .12 5, _ .06, wiii .7 0 5 11"),
        ("y .18 5, _ .14, ou .35 0 -2, _ .1, ii .4 9 12", "hi .1 7, hi .1 5, _ .12, nou .7 8 3 -8"),
        (0.6, partial(sizzle, seconds=1.3)), partial(knocks, count=4, apart=0.12, pitch=190),
    ),
    "wolf_rider": Creature(
        Throat(345, 1.45, 0.12, 0.3, edge=2800),
        ("ji .13 3 8, _ .06, ji .13 3 8, _ .06, jaa .65 5 10 9 2",
         "la .12 7, li .12 9, la .12 7, li .12 9, la .12 7, lii .5 9 11"),
        ("waa .5 9 12, au .6 8 -8", "ji .2 10, _ .08, jeou .8 11 4 -9"),
        (0.9, saying(_MOUNT, "rr .55 -24 -21, rau .2 -12 -9, _ .1, rau .3 -10 -15")),
        saying(WOLF, "ja .14 9 12, _ .06, iu .35 10 2"),
    ),
    "ogre": Creature(
        Throat(88, 0.6, 0.1, 0.35, edge=2000),
        ("ho .3 3 1, _ .1, ho .3 2 0, _ .1, hoo .55 1 -5", "mm .4 -5 -3, _ .12, huaa .85 -2 7 8 0"),
        ("o .3 5 9, _ .15, wuoo .9 6 0 -10", "mwaa .8 3 9 5, _ .1, hu .4 -4 -9"),
        (0.7, lambda dice: beats(3, 0.42, lambda: HEAVY(dice))), partial(rubble, seconds=0.9), 0.9,
    ),
    "iron_hog": Thing(_hog_call, _hog_death, 1.3, 0.25),
    "war_totem": Thing(_totem_call, _totem_death, 1.0, 0.2),
}  # fmt: skip
