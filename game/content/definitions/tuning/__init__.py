"""The numbers that belong to no one unit or building."""

from game.content.definitions.holdings import Holdings, Markets
from game.content.definitions.tuning.fighting import Combat, Followers, Threats
from game.content.definitions.tuning.flags import Bounties, Expeditions, Finds, Heralds, KeepAways
from game.content.definitions.tuning.heroes import Callings, Growth, Judgement, Loyalty, Shopping
from game.content.definitions.tuning.land import Attention, Travellers, Walking
from game.content.definitions.tuning.town import Claims, Townsfolk, Works
from game.content.definitions.tuning.treasury import (
    Debts,
    Fortunes,
    Relief,
    Taxes,
)
from game.content.definitions.vocations import Vocations
from game.content.fields import (
    Positive,
    Tiles,
    definition,
)
from game.content.script.petitions import PetitionRules


@definition
class Script:
    reveal_margin: Tiles = 5.0
    """How many tiles round its object an event's `reveal` shows."""
    reveal_ticks: Positive = 150
    """How long it shows them."""
    scatter_gap: Tiles = 8.0
    """How many tiles a scattered object keeps from castles, lairs and other scattered objects, if
    its region has the room."""
    home_bank: Tiles = 8.0
    """When the land closes under a crown's people, how many tiles farther than the nearest bank
    they go to reach their castle's side."""
    answer_ticks: Positive = 50
    """How long a line of dialogue waits for a ruler that does not answer. It waits for the
    player for ever."""


@definition
class Tuning:
    walking: Walking
    """The limits of walking."""
    attention: Attention = Attention()
    """How often units decide what to do."""
    combat: Combat
    """Blows, chases and healing."""
    taxes: Taxes
    """Tills and collectors."""
    townsfolk: Townsfolk
    """How villagers stroll and hide."""
    works: Works
    """Building, paving, repairing and demolishing."""
    bounties: Bounties
    """What bounties cost, and how they are won."""
    shopping: Shopping
    """How heroes use shops and potions."""
    growth: Growth
    """Heroes' levels, traits and stories."""
    judgement: Judgement
    """How heroes choose. Each gives points to all that it could do, and does the best. Odds are the
    enemy's might over its own side's."""
    expeditions: Expeditions
    """How heroes band together for a dangerous bounty. Odds are the enemy's might over theirs:
    above 1, the fight should be lost."""
    followers: Followers
    """How summoned units and buildings' guards keep their posts."""
    callings: Callings
    """The pursuits that only some classes have."""
    vocations: Vocations = Vocations()
    """The callings that move gold about or seek out fights, gambling, and meals."""
    keep_away: KeepAways = KeepAways()
    """The keep-away flag, which takes points off whatever a hero might do inside its ring."""
    heralds: Heralds = Heralds()
    """Heralds, who carry spell range to a bounty's takers."""
    travellers: Travellers = Travellers()
    """Those whom events send across the map, and their guards."""
    finds: Finds = Finds()
    """Stranded wagons, guarded caches and treasures."""
    relief: Relief = Relief()
    """Help for a kingdom that has no guild."""
    script: Script = Script()
    """What a level's events show."""
    claims: Claims = Claims()
    """Claiming a neutral building."""
    holdings: Holdings = Holdings()
    """Raids on holdings, and winning one back."""
    markets: Markets = Markets()
    """How markets draw on houses."""
    debts: Debts = Debts()
    """The warnings of a `pay` goal."""
    threats: Threats = Threats()
    """Warnings of raids and waves, and calling a wave early."""
    loyalty: Loyalty = Loyalty()
    """When a discontented hero leaves."""
    fortunes: Fortunes = Fortunes()
    """How often random events happen."""
    petitions: PetitionRules = PetitionRules()
    """How often petitions come, and how long they wait."""
