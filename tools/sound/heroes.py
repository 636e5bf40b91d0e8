"""The voice of each class of hero: its greetings, an answer for each state, and its death."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from game.rules.kingdom.ai.pursuits.rule import Mood
from tools.sound.blown import CHOIR
from tools.sound.dsp import Dice, Signal, layer
from tools.sound.foley import bones, coins, phrase, rustle
from tools.sound.recipe import Folder, Recipe
from tools.sound.struck import chime, iron, jingles, thud, wood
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
