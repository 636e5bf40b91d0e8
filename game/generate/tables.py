"""The numbers and words of `assets/skirmish.yaml`."""

from dataclasses import field
from functools import cache

from game.content.definitions.characters import Speaker
from game.content.fields import Count, Percent, Positive, Several, Text, Whole, definition
from game.content.levels.mission import Goal, Hint
from game.content.script.steps import Scripted
from game.content.yaml_file import read_yaml, validate
from game.resources import ASSETS


@definition
class Usual:
    size: Positive
    terrain: str
    enemies: str
    goal: str


@definition
class Layout:
    town_radius: Positive
    nearest_lair: Positive
    farthest_lair: Positive
    apart: Positive
    tiles_per_lair: Positive
    tiles_per_chest: Positive
    chest_gold: tuple[Positive, Positive]
    trade_from_size: Positive
    homes: tuple[str, ...]


@definition
class Holdings:
    tiles_each: Positive
    nearest: Positive
    farthest_percent: Percent
    apart: Positive
    from_lairs: Positive
    known: Count
    guarded_percent: Percent
    guards_per_tile: Positive


@definition
class Country:
    """A kind of terrain. Lakes, woods and crags are shares of the map, and swamp of the shores."""

    name: Text
    description: Text
    story: Text
    titles: Several[Text]
    river: Count = 0
    """The river's half width, in tiles."""
    lakes: Percent = 0
    swamp: Percent = 0
    woods: Percent = 0
    crags: Percent = 0
    trees: Several[str]


@definition
class Enemies:
    name: Text
    description: Text
    gold: Count
    extra_lairs: Whole = 0
    mightiest_lair: Positive
    farthest_lair_percent: Positive
    """Its guards, sallies and chest, against its kind's. The nearest lair is as usual."""
    mightiest_boss: Positive
    wave_percent: Positive


@definition
class Ending:
    """A script for the close of a game. The generator gives its war bands their roads and kinds."""

    bands: dict[str, Several[Positive]] = field(default_factory=dict)
    """Each time that the named event happens, it sends a band of the next worth, or of the last."""
    waves: tuple[tuple[str, Positive, Positive], ...] = ()
    """For each, the event that it comes after, its seconds and its worth."""
    goals: tuple[Goal, ...] = ()
    hints: tuple[Hint, ...] = ()
    characters: dict[str, Speaker] = field(default_factory=dict)
    events: tuple[Scripted, ...] = ()


@definition
class Aim:
    name: Text
    goal: Goal
    hint: Text
    victory_text: Text
    waves: tuple[tuple[Positive, Positive], ...]
    ending: Ending = field(default_factory=Ending)


@definition
class Quarter:
    text: Text
    hint: Text


@definition
class Tables:
    sizes: dict[int, Text]
    usual: Usual
    layout: Layout
    holdings: Holdings
    terrains: dict[str, Country]
    enemies: dict[str, Enemies]
    gold_per_lair: Count
    opening: tuple[Scripted, ...]
    charters: Count
    petitions: tuple[str, ...]
    goals: dict[str, Aim]
    quarters: dict[str, Quarter]


@cache
def tables() -> Tables:
    file = read_yaml(ASSETS / "skirmish.yaml")
    return validate(Tables, file.data, [file])
