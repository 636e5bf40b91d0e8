"""Swamp things quaver, over bubbles."""

from functools import partial

from tools.sound.blown import GLASS
from tools.sound.creatures.voice import CRASH, Creature, Thing, Voices, mixed
from tools.sound.dsp import Dice, Signal, layer, shaped
from tools.sound.foley import beats, bubble, bubbles, glide, hiss, ratchet, sizzle, squelch
from tools.sound.struck import chime, ring
from tools.sound.throat import Throat, utter

_GULLET = ((1, 1, 1), (2.3, 0.8, 0.7), (4.4, 0.35, 0.5))
_HEADS = (
    Throat(72, 0.7, 0.3, 0.8, 0.9, 2400),
    Throat(127, 0.9, 0.4, 0.8, 1.2, 2800),
    Throat(235, 1.15, 0.45, 0.7, 1.5, 3000),
)


def _croak(dice: Dice, seconds: float, *rates: float) -> Signal:
    """Slow pulses, each of which rings in the throat's sac."""
    pitch = dice.uniform(230, 310)
    pulses = ratchet(dice, seconds, lambda: ring(dice, pitch, 0.035, _GULLET), *rates)
    return shaped(pulses, 0.3, 1, 1, 0.8, 0)


def _toad_call(dice: Dice) -> Signal:
    def pair() -> Signal:
        return layer((0, 0.8, _croak(dice, 0.17, 35, 50)), (0.22, 1, _croak(dice, 0.3, 55, 95, 60)))

    return layer((0, 1, beats(2, dice.uniform(0.6, 0.7), pair)), (0.5, 0.4, bubble(dice, 170)))


_toad_death = mixed(
    (0, 1, lambda dice: _croak(dice, 0.9, 120, 90, 35, 12)),
    (0.75, 0.7, partial(squelch, seconds=0.3)),
    (0.85, 0.3, partial(bubbles, count=6, seconds=0.4)),
)


def _wisp_call(dice: Dice) -> Signal:
    """It beckons with three rising slides."""
    pitches = dice.uniform(620, 760) * dice.permutation([1, 1.26, 1.59])
    slides = ((0.32 * n, 1, glide(dice, GLASS, 0.55, 0.8 * it, 1.12 * it, it, 1.06 * it))
              for n, it in enumerate(pitches))  # fmt: skip
    return layer(*slides, (0.1, 0.3, beats(5, 0.2, lambda: chime(dice, 2 * dice.choice(pitches)))))


def _wisp_death(dice: Dice) -> Signal:
    pitch = dice.uniform(1100, 1400)
    fading = shaped(glide(dice, GLASS, 0.9, pitch, 1.2 * pitch, 0.6 * pitch, 260), 1, 1, 0.4)
    return layer((0, 1, fading), (0.75, 0.7, bubble(dice, 500)), (0.8, 0.4, sizzle(dice, 0.45)))


def _heads(dice: Dice, utterance: str, apart: float) -> Signal:
    """One after another, in any order."""
    turns = zip(dice.permutation(len(_HEADS)), _HEADS, strict=True)
    return layer(*((turn * apart, 1, utter(dice, head, utterance)) for turn, head in turns))


_hydra_call = mixed(
    (0, 0.35, partial(hiss, seconds=0.7)),
    (0.15, 1, partial(_heads, utterance="hreaa .95 -2 7 8 1", apart=0.4)),
    (0, 0.35, partial(bubbles, count=18, seconds=1.8, pitch=170)),
)
_hydra_death = mixed(
    (0, 1, partial(_heads, utterance="riaou 1.1 11 13 4 -9", apart=0.55)),
    (1.8, 0.7, CRASH),
    (1.8, 0.7, partial(squelch, seconds=0.8)),
    (2.2, 0.25, partial(bubbles, count=9, seconds=0.7, pitch=150)),
)

VOICES: Voices = {
    "slime": Creature(
        Throat(95, 0.9, quaver=2.5, edge=600), ("lu .3 0 4, lo .3 -2 3, wu .35 2 -4",
         "mwo .92 -3 5 -2"),
        ("lou .95 7 0 -10", "wa .3 5 8, lu .65 2 -9"),
        (1.5, partial(bubbles, count=16, seconds=0.95)),
        partial(bubbles, count=8, seconds=0.2, pitch=420),
    ),
    "bog_toad": Thing(_toad_call, _toad_death, deaths=2),
    "wisp": Thing(_wisp_call, _wisp_death, 1.4, 0.45, deaths=2),
    "bog_hag": Creature(
        Throat(330, 1.2, 0.25, 0.65, 1.0, 2800),
        ("njee .4 3 10, he .11 10, he .11 9, he .11 7, he .11 6, ha .12 4, haa .3 2 -4",
         "mm .3 -5 -2, ja .14 7, ha .12 9, ha .12 7, ha .12 5, _ .06, hii .4 9 12"),
        ("iia .6 10 14 9, lo .16 2, lo .16 -2, lu .35 -6 -12", "nje .3 9 12, eaoul .9 11 3 -12"),
        (0.4, partial(bubbles, count=12, seconds=1.1, pitch=190)), partial(squelch, seconds=0.4),
        0.9, 0.22,
    ),
    "hydra": Thing(_hydra_call, _hydra_death, 1.4, 0.3),
}  # fmt: skip
