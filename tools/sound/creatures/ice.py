"""The Queen's creatures are heard through wind, and crack and tinkle."""

from functools import partial

from tools.sound.blown import GLASS, HORNS, TRUMPET
from tools.sound.creatures.voice import CRASH, HEAVY, Creature, Thing, Voices, mixed, saying
from tools.sound.dsp import Dice, Signal, layer, wander
from tools.sound.foley import beats, crack, creak, glide, gust, rumble, scatter, shards, shatter
from tools.sound.struck import chime, thud
from tools.sound.throat import Throat

_MAMMOTH = Throat(48, 0.55, 0.15, 0.6, edge=900)


def _cracks(dice: Dice, count: int, seconds: float) -> Signal:
    return scatter(dice, count, seconds, lambda: crack(dice, dice.uniform(0.2, 0.5)))


def _guard_call(dice: Dice) -> Signal:
    """It has no throat, and groans as a glacier does."""
    groans = beats(2, 0.55, lambda: creak(dice, 0.6, dice.uniform(150, 260)))
    steps = beats(2, 0.55, lambda: layer((0, 1, HEAVY(dice)), (0, 0.5, shards(dice, 4, 0.2))))
    return layer((0.08, 1, groans), (0, 0.8, steps), (0.4, 0.6, _cracks(dice, 2, 1.0)))


_guard_death = mixed(
    (0, 0.7, partial(_cracks, count=3, seconds=0.4)),
    (0, 0.5, partial(creak, seconds=0.45, pitch=240)),
    (0.42, 1, partial(shatter, seconds=0.8)),
    (0.42, 0.8, HEAVY),
)


def _trunk(dice: Dice, seconds: float, *pitches: float) -> Signal:
    """A trumpet blown so hard that it rasps."""
    higher = dice.uniform(0.9, 1.12)
    blare = glide(dice, TRUMPET, seconds, *(higher * it for it in pitches))
    return blare * (1 + 0.55 * wander(dice, len(blare), 160))


_mammoth_call = mixed(
    (0, 0.6, saying(_MAMMOTH, "mrro 1.4 0 3 -2")),
    (0.15, 1, lambda dice: _trunk(dice, 1.0, 260, 520, 560, 590, 430)),
    (0, 0.5, lambda dice: beats(3, 0.5, lambda: HEAVY(dice))),
)
_mammoth_death = mixed(
    (0, 1, lambda dice: _trunk(dice, 1.0, 480, 600, 450, 300, 170)),
    (0.5, 0.6, saying(_MAMMOTH, "roou 1.0 7 2 -6")),
    (1.25, 0.9, CRASH),
    (1.25, 0.9, HEAVY),
)


def _pillar_call(dice: Dice) -> Signal:
    pitch = dice.uniform(380, 470)
    hum = (
        (0.15 * n, 0.4, glide(dice, GLASS, 1.1, it * pitch)) for n, it in enumerate((1, 1.5, 2.25))
    )
    return layer((0, 0.8, chime(dice, 3 * pitch)), *hum, (0.3, 0.6, _cracks(dice, 3, 0.9)))


_pillar_death = mixed(
    (0, 0.8, partial(crack, seconds=0.7)),
    (0.05, 0.35, lambda dice: glide(dice, GLASS, 0.7, 640, 600, 380)),
    (0.6, 1, partial(shatter, seconds=1.1)),
    (0.6, 0.7, partial(rumble, seconds=1.1)),
)

_BLIZZARD = mixed(
    (0, 1, partial(gust, pitch=700, seconds=2.0)),
    (0, 0.8, lambda dice: glide(dice, HORNS, 1.5, 110, 124, 124, 123)),
    (0, 1, partial(_cracks, count=4, seconds=1.6)),
)

VOICES: Voices = {
    "ice_imp": Creature(
        Throat(600, 1.8, 0.25, edge=2000),
        ("ni .1 5, _ .05, ni .1 0, _ .05, ni .1 7, _ .05, ni .1 2, _ .08, jii .42 4 10",
         "wi .25 0 9, _ .1, li .09 9, li .09 7, li .09 9, li .09 7, lie .35 9 2"),
        ("ii .3 9 14, _ .1, ji .14 10, _ .08, ju .3 5 -6", "ni .12 12, _ .06, iiu .75 13 8 -7"),
        (0.5, partial(shards, count=10, seconds=1.0)), partial(shatter, seconds=0.35),
    ),
    "ice_guard": Thing(_guard_call, _guard_death, 1.0, 0.22, deaths=2),
    "frost_witch": Creature(
        Throat(370, 1.2, 0.35, quaver=0.3, edge=1100),
        ("huu .45 7 7, lii .4 6 6, aa .6 3 2", "ha .25 0, ii .5 7 8, _ .06, huu .65 3 -1"),
        ("aai .7 8 14 13, _ .1, huu .55 3 -7", "nii .45 12 13, haau .85 9 2 -9"),
        (0.7, mixed((0, 1, partial(gust, pitch=1300, seconds=1.5)),
                    (0.5, 0.5, partial(shards, count=6, seconds=0.9)))),
        partial(shatter, seconds=0.5), 1.5, 0.45,
    ),
    "yeti": Creature(
        Throat(150, 0.78, 0.25, 0.55, edge=2000),
        ("hu .15 -2 2, _ .05, hu .15 0 4, _ .05, hu .15 2 6, _ .05, waaou .8 5 13 12 2",
         "wuoo .8 -3 9 11 7, _ .08, ho .16 3 0, _ .06, ho .22 1 -4"),
        ("waau .8 11 14 5, _ .1, hu .16 0, _ .08, huu .3 -3 -9", "ra .25 12 10, ouu .95 11 3 -10"),
        (0.7, lambda dice: beats(6, 0.11, lambda: thud(dice, 130))), HEAVY, 1.3, 0.3,
    ),
    "mammoth": Thing(_mammoth_call, _mammoth_death, 1.1, 0.22, deaths=2),
    "rime_jarl": Creature(
        Throat(82, 0.72, 0.2, 0.55, edge=3200),
        ("hej .45 2 7, _ .1, jaarl 1.2 7 9 8 0", "ho .28 5 3, ho .28 4 2, _ .1, hraa 1.1 2 10 9 3"),
        ("rraa 1.0 9 14 12, _ .12, hoou 1.1 6 0 -10",),
        (0.65, _BLIZZARD), mixed((0, 1, partial(shatter, seconds=1.0)), (0, 0.8, CRASH)), 1.8, 0.4,
    ),
    "ice_pillar": Thing(_pillar_call, _pillar_death, 1.4, 0.35),
}  # fmt: skip
