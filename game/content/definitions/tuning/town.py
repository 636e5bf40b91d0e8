"""The numbers of a town's people, works and claims."""

from typing import Annotated

from game.content.fields import (
    Count,
    Factor,
    Percent,
    Positive,
    Tiles,
    definition,
)
from game.content.ranges import Range


@definition
class Townsfolk:
    flee_distance: Tiles
    """A villager runs from a monster within this many tiles."""
    hide_ticks: Count
    """How long townsfolk stay indoors after a fright."""
    stroll_distance: Tiles
    """How many tiles from home villagers and idle heroes stroll."""
    pause_ticks: Positive
    """The longest pause between two strolls."""


@definition
class Works:
    road_terrain: str
    """The id of the terrain whose pace a laid road has."""
    road_price: Count
    """The gold for a tile of road."""
    road_work: Positive
    """The ticks that one worker needs for a tile of road."""
    repair_per_tick: Positive
    """The health that one worker restores each tick."""
    repair_delay_ticks: Count
    """How long workers wait after the last blow before they repair."""
    put_off_ticks: Count
    """How long they keep from a job where a monster was seen, unless it is seen to go."""
    site_hp_percent: Percent
    """The share of its full health that a building site starts with."""
    demolition_percent: Percent
    """The share of its cost that a demolished building gives back."""
    guild_growth: Annotated[Factor, Range(most=10)] = 1.0
    """Each guild in a town makes the next, of any kind, cost this many times as much. A building
    that is chosen `for_good` neither counts nor grows dearer."""


@definition
class Claims:
    clear_distance: Tiles = 8.0
    """A neutral building cannot be claimed while an enemy or a lair is within this many tiles."""
    look_ticks: Positive = 50
    """How long a claim keeps the land round the building in sight, whether or not it succeeds."""
