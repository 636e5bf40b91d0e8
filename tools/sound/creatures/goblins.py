"""Goblins jeer through their noses, and their big kin bellow."""

from tools.sound.creatures.voice import CRASH, HEAVY, Creature, Voices
from tools.sound.struck import jingles
from tools.sound.throat import Throat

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
}  # fmt: skip
