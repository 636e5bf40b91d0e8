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
    """What a lord whom no player moves can set out to do."""

    FOLLOW = auto()
    """Go to his liege."""
    HUNT = auto()
    """Go after his foe or, once the Queen marches and he is hers, after the Prince or the Heir."""
    SEEK = auto()
    """Fetch his own weapon or artefact."""
    GO_HOME = auto()
    """Go home or, if he is short of men, to his side's nearest stronghold."""
    WAIT = auto()
    """Stay where he is."""


@definition
class Day:
    dawn: _Minute
    """The time of dawn, in minutes after midnight."""
    nightfall: _Minute
    """The time of nightfall, in minutes after midnight."""
    quarters: SomeQuarters
    """The quarter hours that each lord has in a day."""


@definition
class Steps:
    mist_quarters: Quarters
    """The quarter hours added to a step into mist."""
    diagonal_quarters: Quarters
    """The quarter hours added to a diagonal step."""
    creature_quarters: Quarters
    """The quarter hours added to a step onto a creature."""
    plodding_quarters: Quarters
    """The quarter hours added to a step for a lord who is neither swift nor slow."""
    slow_quarters: Quarters
    """The quarter hours added to each step of a slow lord."""
    mist_toil: Toil
    """The further units of energy that a step into mist costs."""
    creature_toil: Toil
    """The further units of energy that a step onto a creature costs."""
    strong_unit: Toil
    """The amount added to a gait's toil to give a strong lord's unit of energy."""
    usual_unit: Toil
    """As `strong_unit`, for a lord who is neither strong nor weak."""
    weak_unit: Toil
    """As `strong_unit`, for a weak lord."""
    mist_morale: Byte
    """The morale lost on a step into mist."""


@definition
class Vigour:
    start: Byte
    """Each lord's first energy and morale."""
    spent: Byte
    """The energy at or below which a lord cannot move."""
    night_energy: Byte
    """The energy gained each dawn."""
    rest_energy: Byte
    """The energy regained per quarter hour of rest."""
    night_morale: Byte
    """The morale gained each dawn."""
    rout_morale: Byte
    """The morale lost in a rout."""


@definition
class Sight:
    land: _Reach
    """How far a lord sees the land."""
    armies: _Reach
    """How far he sees lords."""
    items: _Reach
    """How far he sees items."""
    in_mist: _Reach
    """The farthest that he sees from mist."""
    in_tunnels: _Reach
    """The farthest that he sees in a tunnel."""
    from_strongholds: _Reach
    """How far a garrison sees. Each level of a Watchtower adds a square."""


@definition
class Garrisons:
    start: Men
    """The men in each stronghold at first."""
    most: Men
    """The size at which a garrison stops growing."""
    least: Men
    """The men who must stay in a garrison and cannot be recruited."""
    largest_army: Army
    """A lord recruits no more men than this."""


@definition
class Persuasion:
    needed: Count
    """The sum at which a lord yields. Each trait that he shares with the speaker counts 1, but for
    swift and slow."""
    disloyal: Count
    """Added if he is not loyal."""
    treacherous_factor: Positive
    """Multiplies the sum so far, if he is treacherous."""
    liege: Count
    """Added if the speaker is his liege."""
    artefact: Count
    """Added if the speaker bears an artefact."""


@definition
class BattleRules:
    least_roll: Byte
    """The weakest blow, in 256ths of an army."""
    most_roll: Byte
    """The strongest blow, in 256ths of an army."""
    horse_lost_one_in: Positive
    """A lord who is struck loses his horse one time in this many."""
    weapon_saves: Percent
    """The percentage of a lord's deaths that his weapon prevents."""
    garrison_energy: Byte
    """The energy that a garrison fights with."""


@definition
class Wild:
    stocked_one_in: Positive
    """On any day, one wild square in this many holds its encounter."""
    weapon_reach: _Reach
    """How far from a lord his weapon may lie."""
    queens_mist: Tiles
    """The radius of the mist that follows the Queen."""


@definition
class Minds:
    nights_of_an_aim: Positive
    """How many nights a lord keeps an aim once he has come to its place."""
    aims: dict[Aim, Count]
    """How likely each aim is, against the others that he can have."""
    loyal_follow: Count
    """Added to the weight of `follow` for a loyal lord."""
    odds: Factor
    """The least ratio of his strength to an enemy's at which he attacks."""
    brave_odds: Factor
    """As `odds`, for a brave lord."""
    cowardly_odds: Factor
    """As `odds`, for a cowardly lord."""
    support_reach: Count
    """Friends within this many squares count towards his strength."""
    rests_below: Byte
    """With less energy than this, he rests."""
    goes_home_below: Men
    """With fewer men than this, he goes home to recruit."""
    leaves_in_garrison: Men
    """He recruits only what a garrison has over this many men."""


@definition
class Difficulty:
    """A difficulty that a realm can be played on."""

    name: Text
    """The name that the player sees."""
    march_day: Count
    """The day on which the Queen stops gathering lords, and marches."""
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
