"""The dead are mostly breath, among bones and bells."""

from dataclasses import replace
from functools import partial

from tools.sound.blown import CHOIR, GLASS, ORGAN
from tools.sound.creatures.voice import HEAP, RATTLE, Creature, Thing, Voices, mixed, saying
from tools.sound.dsp import Dice, Signal, layer
from tools.sound.foley import (
    beats,
    bones,
    glide,
    gust,
    heartbeat,
    hoofbeats,
    phrase,
    scatter,
    shatter,
    squelch,
    whoosh,
)
from tools.sound.struck import bell, iron
from tools.sound.throat import Throat, utter

_SOUL = Throat(190, 1.1, 0.35, quaver=0.6, edge=900)
_KEENER = Throat(560, 1.3, 0.18, quaver=0.9, edge=2200)


def _gnawing(dice: Dice) -> Signal:
    return beats(4, 0.3, lambda: layer((0, 1, bones(dice, 3, 0.05)), (0, 0.8, squelch(dice, 0.2))))


def _falling_plate(dice: Dice) -> Signal:
    plates = scatter(dice, 7, 0.55, lambda: iron(dice, dice.uniform(240, 560), 0.35))
    return layer((0, 1, plates), (0.05, 0.7, HEAP(dice)))


def _dirge(dice: Dice) -> Signal:
    """Monks and an organ hold a tritone."""
    monks = ((0, 1, phrase(dice, CHOIR, note, 1.7)) for note in ("D,", "^G,"))
    return layer(*monks, (0, 0.6, phrase(dice, ORGAN, "d", 1.7)), (0, 1, bell(dice, 392, 1.6)))


def _phylactery_call(dice: Dice) -> Signal:
    pitch = dice.uniform(580, 700)
    hum = ((0, 0.11, glide(dice, GLASS, 1.3, it, 1.01 * it)) for it in (pitch, 1.06 * pitch))
    whisper = utter(dice, replace(_SOUL, breath=1), "hi .3 0, _ .1, ho .25 0, hua .5 0")
    return layer((0, 1, heartbeat(dice, 2, 0.62)), *hum, (0.15, 0.25, whisper))


_phylactery_death = mixed(
    (0, 1, partial(shatter, seconds=0.5)),
    (0.15, 0.5, saying(_SOUL, "huoai 1.3 -7 0 7 16")),
    (0.15, 0.3, lambda dice: whoosh(dice, 1.3, 300, 900, 2400)),
)

VOICES: Voices = {
    "skeleton": Creature(
        Throat(140, 1.15, 0.9), ("haa .95 0 2 0", "he .25 2, he .25 1, hea .45 0 -3"),
        ("hay .92 4 -6", "hie .92 5 -8"), (1.3, RATTLE), HEAP,
    ),
    "barrow_king": Creature(
        Throat(62, 0.75, 0.45, 0.4, 0.25, 1600, pace=0.9),
        ("mua .6 0 4, ha .35 4 2, ha .35 2 0, haa .6 0 -4", "hooa 1.5 -2 3 5 0"),
        ("haaou 1.9 7 10 4 -3 -9",),
        (0.5, partial(bell, pitch=147, seconds=2.2)), RATTLE, 2.0, 0.5,
    ),
    "ghoul": Creature(
        Throat(165, 1.05, 0.5, 1.0, edge=3000),
        ("ra .16 0 4, _ .05, ra .16 1 5, _ .05, hra .16 2 6, _ .08, rrie .55 3 9 2",
         "hy .12 -3, hy .12 -3, hy .12 -2, mra .25 0 3, mra .25 0 3, ly .3 -2 -8"),
        ("rie .45 9 14 8, _ .05, lyrr .6 -3 -12", "ra .15 10, ra .15 7, rryu .8 3 -5 -14"),
        (0.7, _gnawing), partial(squelch, seconds=0.3),
    ),
    "wraith": Creature(
        _SOUL, ("huuo 1.4 -5 0 3 -2 -4", "hoo .6 2 -2, wuu .85 -4 1 -6"),
        ("haaiu 1.3 3 10 14 19", "hoi .4 0 9, hiuu .95 12 2 -10"),
        (0.55, partial(gust, pitch=620, seconds=1.5)),
        lambda dice: whoosh(dice, 0.6, 500, 1200, 2600), 1.7, 0.7,
    ),
    "bone_knight": Creature(
        Throat(76, 0.82, 0.6, 0.6, edge=1500),
        ("_ .15, hraa 1.0 0 5 5 2", "ho .3 0 2, _ .12, roo .7 4 4 -1"),
        ("hroa 1.1 6 4 -8", "ha .25 5, _ .1, hruu .75 2 -10"),
        (1.0, mixed((0, 1, partial(hoofbeats, strides=3, pitch=480)),
                    (0, 0.7, lambda dice: beats(3, 0.38, lambda: iron(dice, 370))))),
        _falling_plate, 1.0, 0.3,
    ),
    "banshee": Creature(
        _KEENER, ("aaii 1.6 -5 4 9 10 8 1", "ia .5 7 9 4, ia .45 6 8 2, iaau .75 5 7 -5"),
        ("iiaau 1.6 12 13 6 -3 -14", "ai .4 9 13, ha .2 7, ha .2 3, huu .7 0 -12"),
        (0.5, saying(replace(_KEENER, breath=0.5), "_ .15, uaau 1.4 -9 -2 3 1 -8")),
        partial(gust, pitch=900, seconds=0.6), 1.7, 0.55,
    ),
    "pale_abbot": Creature(
        Throat(147, 1.0, 0.3, 0.1, 0.2, 1500),
        ("o .3 0, mi .22 0, ne .22 0, mo .3 1, ri .25 0, uum .7 -2 -5 -6",
         "aa .9 0 0 1 3 1, meen 1.0 0 0 -1"),
        ("no .4 7 8, _ .08, aa .9 12 13 8, meen 1.1 3 -2 -12",),
        (0.6, _dirge), partial(bell, pitch=196, seconds=1.8), 2.2, 0.55,
    ),
    "phylactery": Thing(_phylactery_call, _phylactery_death, 1.4, 0.35),
}  # fmt: skip
