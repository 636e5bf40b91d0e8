"""Swamp things quaver, over bubbles."""

from functools import partial

from tools.sound.creatures.voice import Creature, Voices
from tools.sound.foley import (
    bubbles,
)
from tools.sound.throat import Throat

VOICES: Voices = {
    "slime": Creature(
        Throat(95, 0.9, quaver=2.5, edge=600), ("lu .3 0 4, lo .3 -2 3, wu .35 2 -4",
         "mwo .92 -3 5 -2"),
        ("lou .95 7 0 -10", "wa .3 5 8, lu .65 2 -9"),
        (1.5, partial(bubbles, count=16, seconds=0.95)),
        partial(bubbles, count=8, seconds=0.2, pitch=420),
    ),
}  # fmt: skip
