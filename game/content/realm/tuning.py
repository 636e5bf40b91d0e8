"""The numbers of a realm's rules. A lord's time is counted in quarters of an hour."""

from enum import auto
from typing import Annotated

from pydantic import Field

from game.content.fields import Choice, Count, Factor, Percent, Positive, Tiles, definition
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
    """In minutes after midnight."""
    nightfall: _Minute
    quarters: SomeQuarters
    """Each lord's allowance."""


@definition
class Steps:
    mist_quarters: Quarters
    diagonal_quarters: Quarters
    creature_quarters: Quarters
    plodding_quarters: Quarters
    """For a lord who is neither swift nor slow."""
    slow_quarters: Quarters
    mist_toil: Toil
    creature_toil: Toil
    strong_unit: Toil
    """Added to a gait's toil, this is a strong lord's unit of energy."""
    usual_unit: Toil
    weak_unit: Toil
    mist_morale: Byte


@definition
class Vigour:
    start: Byte
    spent: Byte
    """With no more energy than this, a lord cannot move."""
    night_energy: Byte
    rest_energy: Byte
    """For each quarter of rest."""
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
    """It grows no further by itself."""
    least: Men
    """So many cannot be recruited."""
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
    """The radius of the mist that goes with her."""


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
    """With fewer men than this, he goes home for more."""
    leaves_in_garrison: Men


@definition
class Difficulty:
    name: str
    march_day: Count
    queens_men: Annotated[Count, Field(le=1000)]
    """As a percentage of what the map gives."""
    hosts_day: Count = 7
    """From this day on, computer houses send hosts to attack."""
    queens_troops: Percent = 55
    """How full her side keeps its Barracks."""
    hidden_traits: Annotated[Count, Field(le=8)]
    """How many pairs of a stranger's traits are unknown."""
    zeal: Count = 1
    """How many times likelier the Queen's lords are to hunt, once she marches."""
    hunts_the_heir: bool = True
    """Whether freeing him starts her march at once, and sets her lords after him."""
