"""The voice of each class of hero: its greetings, an answer for each state, and its death."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from game.rules.kingdom.ai.pursuits.rule import Mood
from tools.sound.blown import CHOIR, RECORDER
from tools.sound.dsp import Dice, Signal, layer
from tools.sound.foley import (
    beats,
    bones,
    coins,
    glide,
    knocks,
    phrase,
    rumble,
    rustle,
    sizzle,
    whoosh,
)
from tools.sound.plucked import HARP
from tools.sound.recipe import Folder, Recipe
from tools.sound.struck import bell, chime, iron, jingles, thud, wood
from tools.sound.throat import Throat, utter

ANSWERS, HERO_DEATHS = Folder(), Folder()


@dataclass(frozen=True)
class Hero:
    throat: Throat
    vowel: str
    """The one that it favours, which stands for `V` below."""
    kit: Callable[[Dice], Signal]
    """What it carries, heard faintly as it turns to answer."""
    greetings: tuple[str, ...]
    wet: float = 0.13


def _handbell(dice: Dice) -> Signal:
    return beats(2, 0.2, lambda: chime(dice, 1319, 0.5))


def _whistle(dice: Dice) -> Signal:
    return glide(dice, RECORDER, 0.3, 1200, 1750, 1500)


def _mew(dice: Dice) -> Signal:
    return utter(dice, Throat(620, 1.7, edge=1800), "miau .45 0 4 -2")


def _thunder(dice: Dice) -> Signal:
    return layer((0, 0.6, sizzle(dice, 0.25)), (0.1, 1, rumble(dice, 0.9, 420)))


def _whetstone(dice: Dice) -> Signal:
    return layer((0, 1, whoosh(dice, 0.3, 1500, 3000)), (0.2, 0.6, iron(dice, 1250, 0.6)))


def _harp(dice: Dice) -> Signal:
    return phrase(dice, HARP, "d ^f a", 0.07, 0.4)


def _footfall(dice: Dice) -> Signal:
    return layer((0, 1, thud(dice, 60)), (0.06, 0.6, coins(dice, 4, 0.25, 1500)))


HEROES = {
    "warrior": Hero(
        Throat(112, 0.96, growl=0.15, edge=2800), "a", jingles,
        ("ha .25 3 5, _ .08, haj .62 5 6 0", "hy .2 0 1, ja .72 4 6 -1",
         "ho .3 4 3, _ .1, ha .55 6 5 0"),
    ),
    "ranger": Hero(
        Throat(205, 1.16, breath=0.16, edge=1900, pace=1.03), "e", partial(rustle, seconds=0.25),
        ("hej .35 3 5, jo .62 1 0 0", "hm .28 0 1, _ .08, je .6 0 2 6", "e .22 2, lo .72 5 4 0"),
    ),
    "rogue": Hero(
        Throat(148, 1.08, breath=0.3, edge=1700, compass=1.25), "e",
        partial(coins, count=3, seconds=0.2),
        ("he .17 5 4, he .17 4 3, he .17 3 1, he .42 2 -2", "mje .92 -2 -3 0 5",
         "o .25 0, ho .68 5 6 -2"),
    ),
    "wizard": Hero(
        Throat(138, 1.02, 0.18, 0.1, quaver=0.55, edge=1500, compass=1.3, pace=0.95), "y",
        partial(chime, pitch=1175, seconds=0.6),
        ("hm .92 0 -2 1 6", "a .3 1 0, ha .62 7 5 -1", "y .25 0 -1, _ .1, hm .2 1, me .4 1 5"),
    ),
    "cleric": Hero(
        Throat(247, 1.18, 0.1, quaver=0.28, edge=1200, pace=0.95), "o",
        partial(chime, pitch=880, seconds=0.8),
        ("a .4 3 3, lo .6 0 0 0", "mo .3 -2, a .7 0 3 3", "hm .3 0, la .25 3, u .45 -2 -2"), 0.28,
    ),
    "paladin": Hero(
        Throat(131, 0.93, 0.04, quaver=0.22, edge=3200), "o", partial(iron, pitch=880),
        ("ho .25 0, la .75 5 5 4", "a .2 -3, ho .22 0, ja .6 4 5 4",
         "haj .4 2 4, ho .58 7 7 5"), 0.22,
    ),
    "necromancer": Hero(
        Throat(88, 0.98, breath=0.5, growl=0.2, edge=1500, compass=0.7, pace=0.88), "y",
        partial(bones, count=4, seconds=0.25),
        ("hjeea .92 2 0 -3", "mu .3 0 1, ha .22 3 2, ha .42 1 -3", "hm .4 -1 0, na .5 1 -4"), 0.35,
    ),
    "dwarf": Hero(
        Throat(84, 0.85, growl=0.45, edge=2600), "u", partial(wood, pitch=240),
        ("ho .24 5 4, ho .24 4 2, ho .46 3 -1", "arr .3 0 3, aj .62 5 4 0",
         "hrm .35 1 -1, _ .08, oj .5 3 7"),
    ),
    "reeve": Hero(
        Throat(101, 0.9, 0.06, 0.22, quaver=0.3, edge=3000, pace=0.97), "o", _handbell,
        ("ol .35 5 5, wel .65 2 2 1", "e .14 2, lo .2 4, e .14 2, lo .5 5 0",
         "hy .16 0, hrem .3 3 -1, _ .06, ho .45 2 4"),
    ),
    "beastmaster": Hero(
        Throat(172, 1.08, 0.14, 0.32, edge=2700, compass=1.15), "a", _whistle,
        ("hoj .35 2 7, ja .6 7 5 0", "a .2 0, wuu .8 5 9 9 4", "hi .2 5, jar .7 7 8 1"),
    ),
    "monk": Hero(
        Throat(117, 0.99, 0.07, quaver=0.03, edge=1300, compass=0.55, pace=0.93), "o",
        partial(bell, pitch=523, seconds=1.1),
        ("aoum 1.1 0 0 0", "na .25 0, mo .25 0, la .55 4 4 0", "hm .4 0 0, _ .06, jo .55 4 0"), 0.3,
    ),
    "witch": Hero(
        Throat(232, 1.2, 0.17, quaver=0.4, edge=1500, compass=1.35), "i", _mew,
        ("hi .15 7, hi .15 6, hi .15 5, hi .45 4 -1", "mm .4 -2 2, jee .58 3 -2 1",
         "u .3 0 4, hu .65 5 2 -3"), 0.32,
    ),
    "stormcaller": Hero(
        Throat(164, 1.04, 0.1, 0.35, quaver=0.7, edge=3600, compass=1.5, pace=1.04), "a", _thunder,
        ("wa .2 2 6, ha .16 7, ha .16 6, ha .48 6 0", "ji .35 3 8, ha .65 8 5 1",
         "ho .2 0 4, hoo .8 5 9 3"), 0.2,
    ),
    "reaper": Hero(
        Throat(124, 1.1, 0.62, quaver=0.04, edge=1000, compass=0.45, pace=0.9), "u", _whetstone,
        ("huun .95 2 0 -4", "hm .35 0, _ .15, nau .5 0 -5", "a .3 0 -1, _ .1, ju .55 -1 -6"), 0.3,
    ),
    "elf": Hero(
        Throat(277, 1.24, 0.08, quaver=0.35, edge=1700, compass=1.2), "i", _harp,
        ("la .18 0, la .18 4, li .62 7 7 5", "o .25 5 7, la .2 4, la .52 0 2",
         "a .2 7, ha .18 5, ha .18 4, hm .42 0 4"), 0.22,
    ),
    "gnome": Hero(
        Throat(345, 1.45, 0.07, 0.1, edge=2600, compass=1.2, pace=0.99), "i",
        partial(knocks, count=3, apart=0.09, pitch=700),
        ("ji .16 2 5, ji .16 2 5, _ .05, jai .6 4 8 5", "hi .2 5, ho .2 0, hi .2 5, ho .42 0 1",
         "o .16 0, i .16 4, o .16 0, ii .52 5 8"), 0.1,
    ),
    "giant": Hero(
        Throat(58, 0.68, 0.1, 0.3, edge=1700, compass=0.9, pace=0.85), "o", _footfall,
        ("hy .3 0, lo .62 5 4 0", "hm .3 0 2, _ .06, jum .55 5 0", "ho .28 4 2, hum .62 1 -3"), 0.2,
    ),
}  # fmt: skip

_LINES: dict[Mood, tuple[float, float, tuple[str, ...]]] = {
    Mood.HURT: (0.8, 0.2, ("hV .3 7 4, _ .14, hyu .55 5 1 -4", "Vy .62 6 7 0, _ .1, hy .28 0 -3")),
    Mood.FIGHTING: (1.7, 0, ("hV .22 6 8, _ .12, hja .6 8 10 4", "rVa .92 3 8 9 4")),
    Mood.BOUNTY: (1.2, 0, ("V .2 0, ha .24 4, hV .5 7 8 5", "ho .28 2 4, _ .05, hVj .6 5 8 7")),
    Mood.RESTING: (0.4, 0.2, ("hVaoum 1.2 1 5 3 -2 -5", "hm .3 0 -1, _ .08, Vum .75 2 0 -4")),
    Mood.MENDING: (1.1, 0.05, ("hy .3 2 4, _ .2, hVm .48 3 -2", "hV .26 1 3, _ .16, hym .55 4 0")),
    Mood.NEEDY: (0.7, 0.1, ("hm .3 2 1, _ .06, nVy .6 1 -1 -4", "nV .4 3 2, _ .08, hym .55 0 -3")),
}
"""For each state: the effort, the extra breath, and the takes."""
_DEATHS = ("Va .75 8 10 5 0, hy .45 -2 -7", "hV .22 9 7, _ .08, aou .9 7 3 -7")


def _answer(hero: Hero, throat: Throat, line: str, dice: Dice) -> Signal:
    voice = utter(dice, throat, line.replace("V", hero.vowel))
    return layer((0, 0.12, hero.kit(dice)), (0.03, 1, voice))


def _death(hero: Hero, line: str, dice: Dice) -> Signal:
    """Under the cry is a chord that no monster's has, so that a hero's loss is known by ear."""
    cry = _answer(hero, _strained(hero.throat, 1.3, 0.1), line, dice)
    chord = ((0.6, 0.1, phrase(dice, CHOIR, note, 0.8)) for note in ("D", "F", "A,"))
    return layer((0, 1, cry), (0.95, 0.6, thud(dice)), (0.97, 0.15, hero.kit(dice)), *chord)


def _strained(throat: Throat, effort: float, breath: float) -> Throat:
    growl = throat.growl + 0.25 * max(effort - 1, 0)
    return replace(throat, edge=throat.edge * effort, breath=throat.breath + breath, growl=growl)


def _file(name: str, hero: Hero) -> None:
    for mood, (effort, breath, lines) in {**_LINES, Mood.READY: (1, 0, hero.greetings)}.items():
        throat = _strained(hero.throat, effort, breath)
        takes = tuple(partial(_answer, hero, throat, line) for line in lines)
        ANSWERS[f"{name}_{mood}"] = Recipe(takes, 0.7, hero.wet)
    HERO_DEATHS[name] = Recipe(tuple(partial(_death, hero, line) for line in _DEATHS), 0.9, 0.25)


for _name, _hero in HEROES.items():
    _file(_name, _hero)
