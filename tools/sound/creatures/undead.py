"""The dead are mostly breath, among bones and bells."""

from functools import partial

from tools.sound.creatures.voice import HEAP, RATTLE, Creature, Voices
from tools.sound.struck import bell
from tools.sound.throat import Throat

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
}  # fmt: skip
