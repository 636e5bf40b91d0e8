"""The numbers of a realm's rules. A lord's time is counted in quarters of an hour."""

from enum import auto
from typing import Annotated

from pydantic import Field

from game.content.fields import Choice, Count, Factor, Percent, Positive, Text, Tiles, definition
from game.content.ranges import Range

MOST = 255
MINUTES_PER_HOUR = 60
MINUTES_PER_DAY = 24 * MINUTES_PER_HOUR
Byte = Annotated[Count, Field(le=MOST)]
_Minute = Annotated[Count, Field(lt=MINUTES_PER_DAY)]
Quarters = Annotated[Count, Range(most=1000)]
SomeQuarters = Annotated[Positive, Range(most=1000)]
Toil = Annotated[Count, Range(most=10_000)]
Men = Annotated[Count, Range(most=1_000_000)]
Army = Annotated[Positive, Range(most=1_000_000)]
Strength = Annotated[Count, Range(most=10_000)]
_Reach = Annotated[Tiles, Field(ge=1.5, le=32)]


class Aim(Choice):
    FOLLOW = auto()
    HUNT = auto()
    SEEK = auto()
    GO_HOME = auto()
    WAIT = auto()


@definition
class Day:
    dawn: _Minute
    """The time of dawn, in minutes after midnight."""
    nightfall: _Minute
    quarters: SomeQuarters
    """The quarter hours that each lord has in a day."""


@definition
class Steps:
    mist_quarters: Quarters
    diagonal_quarters: Quarters
    creature_quarters: Quarters
    plodding_quarters: Quarters
    """The quarter hours added to a step for a lord who is neither swift nor slow."""
    slow_quarters: Quarters
    mist_toil: Toil
    creature_toil: Toil
    strong_unit: Toil
    """The amount added to a gait's toil to give a strong lord's unit of energy."""
    usual_unit: Toil
    weak_unit: Toil
    mist_morale: Byte


@definition
class Vigour:
    start: Byte
    spent: Byte
    """The energy at or below which a lord cannot move."""
    night_energy: Byte
    rest_energy: Byte
    """The energy regained per quarter hour of rest."""
    night_morale: Byte
    rout_morale: Byte


@definition
class Sight:
    land: _Reach
    armies: _Reach
    items: _Reach
    in_mist: _Reach
    in_tunnels: _Reach
    from_strongholds: _Reach


@definition
class Garrisons:
    start: Men
    most: Men
    """The size at which a garrison stops growing."""
    least: Men
    """The men who must stay in a garrison and cannot be recruited."""
    largest_army: Army


@definition
class Persuasion:
    needed: Count
    disloyal: Count
    treacherous_factor: Positive
    liege: Count
    artefact: Count


@definition
class BattleRules:
    least_roll: Byte
    most_roll: Byte
    horse_lost_one_in: Positive
    weapon_saves: Percent
    garrison_energy: Byte


@definition
class Wild:
    stocked_one_in: Positive
    weapon_reach: _Reach
    """How far from a lord his weapon may lie."""
    queens_mist: Tiles
    """The radius of the mist that follows the Queen."""


@definition
class Minds:
    nights_of_an_aim: Positive
    aims: dict[Aim, Count]
    loyal_follow: Count
    odds: Factor
    brave_odds: Factor
    cowardly_odds: Factor
    support_reach: Count
    rests_below: Byte
    goes_home_below: Men
    """An AI lord with fewer men than this goes home to recruit."""
    leaves_in_garrison: Men


@definition
class Difficulty:
    name: Text
    march_day: Count
    queens_men: Annotated[Count, Field(le=1000)]
    """The size of the Queen's armies, as a percentage of those that the map gives."""
    hosts_day: Count = 7
    """The first day on which computer houses send hosts to attack."""
    queens_troops: Percent = 55
    """How full the Queen's side keeps its Barracks."""
    hidden_traits: Annotated[Count, Field(le=8)]
    """How many pairs of a stranger's traits are unknown."""
    zeal: Count = 1
    """How many times likelier the Queen's lords are to hunt, once she marches."""
    hunts_the_heir: bool = True
    """Whether freeing the Heir starts the Queen's march at once, and sends her lords after him."""
