"""The call and the death of everything that walks and is no hero, by its art."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from tools.sound.dsp import RATE, Dice, Signal, layer
from tools.sound.foley import bones, bubbles, coins, flames, knocks, rubble, rustle
from tools.sound.recipe import Folder, Recipe
from tools.sound.struck import bell, iron, jingles, thud
from tools.sound.throat import Throat, utter

CALLS, DEATHS = Folder(), Folder()
Noise = Callable[[Dice], Signal]


@dataclass(frozen=True)
class Creature:
    throat: Throat
    calls: tuple[str, ...]
    deaths: tuple[str, ...]
    noise: tuple[float, Noise] | None = None
    """What is heard with its voice, and how loud."""
    fall: Noise = thud
    room: float = 0.7
    wet: float = 0.14


def _harness(dice: Dice) -> Signal:
    return layer(*((0.22 * it, 1, iron(dice, (590, 780)[it % 2], 0.3)) for it in range(4)))


_RATTLE, _HEAP = partial(bones, count=18, seconds=0.9), partial(bones, count=14, seconds=0.5)
_PURSE, _CRASH = partial(coins, count=6, seconds=0.4), partial(rubble, seconds=0.7)
_HEAVY = partial(thud, pitch=70)

CREATURES = {
    "collector": Creature(
        Throat(158, 1.06, edge=1900, compass=1.2),
        ("y .15 0, hem .3 3 0, _ .1, hm .42 0 5", "je .3 3 1, _ .06, je .6 2 1 5"),
        ("o .25 7 9, no .85 10 7 -2", "aj .3 9 11, jau .8 10 4 -3"), (0.25, _PURSE), _PURSE,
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
    "caravan": Creature(
        Throat(165, 0.88, 0.2, 0.4, edge=1800),
        ("i .22 13 15, ho .36 1 -2, i .2 13 14, hoa .42 0 -4", "hi .3 12 15, hao .68 2 0 -5"),
        ("i .35 14 17, hao .85 4 -2 -9", "hi .2 13 16, _ .05, iao .9 12 2 -8"),
        (0.3, _harness), _CRASH,
    ),
    "warden": Creature(
        Throat(73, 0.8, 0.3, quaver=0.05, edge=1200, compass=0.4),
        ("hoom 1.0 0 2 0", "mu .4 0, oa .6 3 0"), ("hoau 1.15 5 0 -14", "mu .3 3, oo .85 2 -12"),
        (0.3, partial(iron, pitch=290, seconds=0.9)), partial(iron, pitch=330), 1.2, 0.4,
    ),
    "bone_guard": Creature(
        Throat(105, 1.0, 0.85), ("ho .35 0 2, hu .55 0 -2", "huo .92 -2 3"),
        ("hou .92 2 -8", "ha .3 4 3, huy .62 0 -9"),
        (1.0, partial(knocks, count=7, apart=0.13, pitch=620)), _HEAP,
    ),
    "giant_rat": Creature(
        Throat(920, 1.8, 0.2, 0.2, 0.6, 1200),
        ("i .14 0 4, _ .08, i .12 2 5, _ .18, e .1 1 3, _ .06, i .28 3 5 0",
         "e .3 0 5 2, _ .15, i .1 3, _ .07, i .1 4, _ .07, i .2 5 1"),
        ("ie .5 3 7 0, _ .08, e .2 0 -3, _ .08, y .16 -5 -9", "i .2 5 7, _ .05, iey .75 6 0 -10"),
        (0.25, partial(rustle, seconds=0.9)), partial(thud, pitch=210),
    ),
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
    "dire_wolf": Creature(
        Throat(330, 1.1, 0.08, quaver=0.15, edge=500),
        ("wau 1.5 -5 3 5 5 4 -1", "rr .5 -23 -21, ra .2 -12 -8, _ .08, rau .3 -9 -14"),
        ("ja .16 9 12, _ .08, iu .3 10 5, _ .1, iu .55 7 3 -3", "jau 1.05 8 11 3 -6"),
        room=1.0, wet=0.25,
    ),
    "slime": Creature(
        Throat(95, 0.9, quaver=2.5, edge=600), ("lu .3 0 4, lo .3 -2 3, wu .35 2 -4",
         "mwo .92 -3 5 -2"),
        ("lou .95 7 0 -10", "wa .3 5 8, lu .65 2 -9"),
        (1.5, partial(bubbles, count=16, seconds=0.95)),
        partial(bubbles, count=8, seconds=0.2, pitch=420),
    ),
    "bandit": Creature(
        Throat(124, 1.02, 0.2, 0.4),
        ("har .3 4 2, har .26 3 1, har .4 2 -3", "oj .4 2 7, _ .08, jy .46 1 -2"),
        ("ar .65 7 8 1, hy .35 -2 -6", "u .2 7 5, _ .1, ray .7 5 0 -6"),
    ),
    "skeleton": Creature(
        Throat(140, 1.15, 0.9), ("haa .95 0 2 0", "he .25 2, he .25 1, hea .45 0 -3"),
        ("hay .92 4 -6", "hie .92 5 -8"), (1.3, _RATTLE), _HEAP,
    ),
    "orc_brute": Creature(
        Throat(78, 0.8, 0.15, 0.75, edge=2600),
        ("wraa 1.0 0 6 7 2", "hu .25 2 0, _ .08, ro .25 3 1, ra .45 6 0"),
        ("rao .8 8 9 0, hu .38 -3 -7", "ra .3 9 7, _ .06, ory .8 5 0 -7"), fall=_HEAVY,
    ),
    "troll": Creature(
        Throat(60, 0.66, 0.12, 0.5, edge=1400, pace=0.85),
        ("hyy .95 0 -1 2 6", "mo .45 2 4, ru .6 3 -2"),
        ("woau 1.25 7 9 2 -6", "ru .35 6 8, moy .85 5 0 -8"), fall=_CRASH, room=0.9,
    ),
    "dragon": Creature(
        Throat(66, 0.62, 0.35, 0.95, edge=3200),
        ("rreaao 1.6 0 10 13 11 3", "hrr .6 -3 0, rao 1.0 8 11 0"), ("reaaou 2.0 12 17 12 3 -6",),
        (0.5, partial(flames, seconds=1.6)), _CRASH, 1.5, 0.35,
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
    "gnashtooth": Creature(
        Throat(150, 1.08, 0.15, 0.8, edge=3000),
        ("ra .3 2 5, nja .3 4 6, waa .95 8 11 9 2",
         "wra .6 3 9 7, ha .2 7 5, ha .2 6 4, har .45 5 -2"),
        ("njaa 1.1 9 13 10 3, _ .1, ry .25 2 -1, hu .45 -3 -9",), (0.25, jingles), _CRASH, 1.3, 0.3,
    ),
    "redhand": Creature(
        Throat(215, 1.15, 0.14, 0.15, 0.2, 2600),
        ("a .2 3, ha .2 9 8, ha .19 7 6, ha .19 5 4, haa .6 4 2 -3",
         "hej .45 3 7, _ .08, ja .8 8 9 3"),
        ("noo 1.1 7 11 8 1, _ .1, hay .55 0 -6",), None, _PURSE, 1.3, 0.3,
    ),
    "barrow_king": Creature(
        Throat(62, 0.75, 0.45, 0.4, 0.25, 1600, pace=0.9),
        ("mua .6 0 4, ha .35 4 2, ha .35 2 0, haa .6 0 -4", "hooa 1.5 -2 3 5 0"),
        ("haaou 1.9 7 10 4 -3 -9",),
        (0.5, partial(bell, pitch=147, seconds=2.2)), _RATTLE, 2.0, 0.5,
    ),
}  # fmt: skip


def _call(creature: Creature, line: str, dice: Dice) -> Signal:
    voice = utter(dice, creature.throat, line)
    if not creature.noise:
        return voice
    gain, noise = creature.noise
    return layer((0, 1, voice), (0, gain, noise(dice)))


def _death(creature: Creature, line: str, dice: Dice) -> Signal:
    cry = _call(creature, line, dice)
    return layer((0, 1, cry), (0.8 * len(cry) / RATE, 0.6, creature.fall(dice)))


def _file(name: str, it: Creature) -> None:
    CALLS[name] = Recipe(tuple(partial(_call, it, line) for line in it.calls), it.room, it.wet)
    DEATHS[name] = Recipe(tuple(partial(_death, it, line) for line in it.deaths), it.room, it.wet)


for _name, _creature in CREATURES.items():
    _file(_name, _creature)
