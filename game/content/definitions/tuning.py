"""The numbers that belong to no one unit or building."""

from dataclasses import field
from typing import Annotated

from game import limits
from game.content.definitions.holdings import Holdings, Markets
from game.content.definitions.modifiers import Modifier
from game.content.definitions.units import BountyKind, Pursuit
from game.content.definitions.vocations import Vocations
from game.content.fields import (
    Amount,
    Count,
    Factor,
    Few,
    Multiple,
    Pace,
    Percent,
    Points,
    Positive,
    Rank,
    Scaling,
    Text,
    Tiles,
    Whole,
    definition,
)
from game.content.ranges import Range
from game.content.script.petitions import PetitionRules


@definition
class Terrain:
    """A kind of ground."""

    pace: Pace
    """Multiplies walking speed; 0 blocks."""
    buildable: bool = False
    """Buildings can stand on it."""


@definition
class Difficulty:
    """A difficulty that a level can be played on."""

    name: Text
    """The name that the player sees."""
    extra_raiders: Annotated[Whole, Range(least=-limits.BAND, most=100)] = 0
    """Added to the size of each lair's raid, which always has at least one."""
    wave_percent: Scaling = 100
    """The size of a level's waves, in per cent."""
    gold_percent: Annotated[Positive, Range(most=100_000)] = 100
    """The gold that each crown starts with, in per cent of the level's."""
    modifiers: tuple[Modifier, ...] = ()
    """Changes to figures, on every side. Each names in `of` whose figure it changes."""


@definition
class Walking:
    top_speed: Annotated[Factor, Range(most=10)]
    """No one moves faster than this, in tiles a tick, with roads and haste included."""
    stuck_ticks: Positive
    """A unit that tries to walk this long without gaining a tile counts as stuck."""


@definition
class Attention:
    busy_ticks: Positive = 5
    """The time between two of a unit's decisions, unless something rouses it."""
    calm_ticks: Positive = 15
    """The same, for a villager or a monster with no enemy in sight."""
    flight_ticks: Positive = 2
    """The same, in a close chase."""
    bounties_per_tick: Positive = 10
    """How many bounties a hero without an aim weighs in a tick, before it chooses."""


@definition
class Combat:
    blow_ticks: Positive
    """The time between two blows of one weapon."""
    recoil_ticks: Count
    """How long a unit stands still after a blow."""
    least_damage_percent: Percent
    """The share of an attack that gets through any defence."""
    projectile_speed: Factor
    """The speed of missiles, in tiles a tick."""
    muster_ticks: Positive
    """The warning before a raid or a wave, without lookouts."""
    leash: Tiles
    """How many tiles past its `roams` a monster gives chase."""
    grudge_ticks: Count
    """How long a monster goes for whoever hurt it or its lair."""
    monster_mend_ticks: Positive
    """A monster or a follower at peace regains a point of health this often."""
    defence_worth: Amount
    """When a fight is sized up, a point of defence counts as this share of health."""
    aid_ticks: Count
    """Whoever healed or shielded a fighter within this time shares in what it wins."""
    heal_below_percent: Percent
    """Healers heal a friend with less of its health than this."""
    aid_distance: Tiles
    """A healer breaks off to reach a badly hurt friend within this many tiles."""
    ambush_distance: Tiles
    """Monsters that waylay lie in wait at least this many tiles from the castle."""
    recovery_ticks: Count = 500
    """A monster with `recovers_percent` begins to heal this long after it was last hurt."""
    stance: Annotated[Tiles, Range(most=2)] = 0.55
    """The least radius of a body that fights, or marches in a band, in tiles."""
    hounding_ticks: Count = 15
    """How long a monster chases a fleeing hero, after that hero's last blow."""
    lurking_distance: Tiles = 7.0
    """How many tiles a stray wanders from the till that it haunts."""
    quiet_ticks: Count = 150
    """Blows further apart than this count as a new attack."""
    alarm_percents: tuple[Percent, ...] = (50, 25)
    """The shares of its health at which a building raises the alarm again."""


@definition
class Fortune:
    """A random event."""

    name: Text
    """The name that the player sees."""
    text: Text
    """What the player is told. `{gold}` stands for what was gained or stolen."""
    art: str = "crown"
    """Its icon: a stock one, or a PNG in `sprites`, without `.png`."""
    weight: Count = 1
    """How likely it is, against the others' weights. 0 turns it off."""
    seconds: Count = 0
    """How long it lasts. No other begins meanwhile."""
    share_percent: Percent | None = None
    """The crown's share of what heroes spend and find, while it lasts."""
    gift: Count = 0
    """Gold that it adds to the treasury."""
    theft_percent: Percent = 0
    """The share of the treasury that it steals."""
    theft_limit: Count = 0
    """The most gold that it steals. 0 is no limit."""
    forces: dict[str, Annotated[Positive, Range(most=limits.BAND)]] = field(default_factory=dict)
    """Monsters that it brings, as ids and counts. It then happens only in a level that has
    `hostile_events`."""


@definition
class Fortunes:
    first_seconds: Positive = 300
    """When the first random event happens."""
    least_gap_seconds: Positive = 180
    """The least time between two."""
    most_gap_seconds: Positive = 300
    """The most time between two."""


@definition
class TaxPolicy:
    """Orders for collectors, which the player can choose."""

    threshold: Positive
    """The least gold in a till that a collector walks for."""
    caution: Tiles
    """The crown's carriers flee from a monster within this many tiles."""
    name: Text = ""
    """The name that the player sees."""
    description: Text = ""
    """What the player reads in its tooltip."""


@definition
class Loyalty:
    poor_below: Count = 50
    """A hero frets while it is idle and has less gold than this, or has lost its guild."""
    warning_ticks: Positive = 600
    """After fretting this long, it warns that it may leave."""
    leaving_ticks: Positive = 1200
    """After fretting this long, it leaves."""


@definition
class Taxes:
    share_percent: Percent
    """The crown's share of what heroes spend and find."""
    till_capacity: Positive
    """The most gold that a till holds. More is lost."""
    threshold: Positive
    """The least gold in a till that a collector walks for, until the player chooses."""
    load: Positive
    """The most gold that a collector takes from a till at once."""
    emptying_ticks: Count
    """How long a collector takes to empty a till."""
    income_ticks: Positive
    """How often buildings' income reaches their tills."""
    caution: Tiles = 6.0
    """Carriers flee from a monster within this many tiles, until the player chooses."""
    policies: tuple[TaxPolicy, ...] = ()
    """The policies on offer. Their thresholds and cautions can also be chosen one by one."""
    berth: Tiles = 3.0
    """A collector goes round a monster this many tiles beyond his caution."""
    longest_detour: Tiles = 40.0
    """The most tiles that going round may add to his way."""
    home_range: Tiles = 40.0
    """A till is left to the collectors who live within this many tiles of it."""
    put_off_ticks: Positive = 25
    """How soon a till whose way is unsafe is thought of again."""
    fright_ticks: Count = 150
    """How long carriers shun a place where one of them fled."""
    mourning_ticks: Count = 900
    """How long they shun a place where one died. It doubles each time, until the place is seen to
    be clear."""
    haunting_distance: Tiles = 10.0
    """A shunned place is clear once no monster is seen within this many tiles."""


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
class Bounties:
    usual: dict[BountyKind, Positive]
    """The gold that a new bounty of each kind starts at."""
    step: Positive
    """The gold by which the buttons raise or lower an offer."""
    forfeit_percent: Percent
    """The share of a cancelled bounty that goes to the heroes who had set out."""
    arrival: Tiles
    """An explorer must come within this many tiles of the flag."""
    company: Tiles
    """Explorers within this many tiles of the first share the reward."""
    pittance_percent: Percent
    """Below this share of the usual price, a bounty puts heroes off."""
    watch_ticks: Positive
    """A guard bounty is won once its ward has been guarded this long."""
    watch_distance: Tiles
    """A guard must be within this many tiles of the building, or of the caravan's road."""
    least_watch_percent: Percent
    """A guard bounty is shared among those who stood at least this much of the watch."""
    unwanted_ticks: Positive = 600
    """After this long with no taker, a bounty is listed as idle gold."""
    search_pitch: Few = 10
    """The tiles between the places where heroes look for a monster that is out of sight."""
    trail_leads: Few = 4
    """How many of those places lie along the way that it was seen to run."""
    rally_ticks: Positive = 600
    """A rally flag pays once it has been held this long."""
    rally_radius: Annotated[Tiles, Range(least=2, most=64)] = 6.0
    """It is held from within this many tiles."""

    def usual_price(self, kind: BountyKind) -> int:
        """The content of an older save has no price for a rally, which then costs a guard's."""
        return self.usual.get(kind) or self.usual[BountyKind.GUARD]

    def ticks_to_stand(self, kind: BountyKind) -> int:
        return self.rally_ticks if kind is BountyKind.RALLY else self.watch_ticks


@definition
class KeepAways:
    usual: Positive = 100
    """The gold that a new flag starts at. It is shared at the end among those who heeded it."""
    least: Positive = 50
    """The least gold that a flag can offer."""
    ticks: Positive = 450
    """How long a flag stands."""
    radius: Annotated[Tiles, Range(least=1, most=64)] = 9.0
    """The radius of its ring, in tiles."""
    margin: Annotated[Tiles, Range(least=2, most=64)] = 6.0
    """How many tiles beyond the ring a hero withdraws."""
    points: Amount = 100.0
    """Points taken off whatever a hero might do in the ring. They are divided by its courage."""
    per_wound_percent: Amount = 1.5
    """Added to `points` for each per cent of health that the hero has lost."""
    per_gold: Amount = 1.2
    """Further points for each gold of the flag, times the hero's greed."""
    patience: Amount = 75.0
    """Points for waiting outside the ring, to go back in for a bounty."""
    pay_cap: Amount = 400.0
    """The most points that the flag's gold counts for."""


@definition
class Travellers:
    wariness: Tiles = 7.0
    """A traveller stops while an enemy is within this many tiles."""
    caution: Tiles = 3.0
    """It backs away from one that is this near, unless a hero is too."""
    patience_ticks: Count = 150
    """It goes on past an enemy that has struck no one for this long."""
    promise: Amount = 60.0
    """Points for keeping to a guard bounty on a traveller who is under way."""


@definition
class Heralds:
    price: Count = 150
    """The gold to hire a herald."""
    spell_range: Tiles = 14.0
    """The spell range round him, in tiles."""
    behind: Annotated[Tiles, Range(least=1)] = 6.0
    """How many tiles he keeps behind the foremost heroes."""
    caution: Tiles = 3.5
    """He runs from an enemy within this many tiles."""
    lie_low_seconds: Annotated[Count, Range(most=3600)] = 20
    """After running from an enemy he waits until none is in his sight, but no longer than this."""


@definition
class Expeditions:
    least_odds: Amount
    """Takers band together if a bounty's odds are worse than this for one of them alone."""
    least_distance: Tiles
    """They muster at least this many tiles from the enemy."""
    muster_percent: Percent
    """Otherwise they muster this far along the way from the castle."""
    muster_radius: Tiles
    """A hero within this many tiles of the banner has arrived."""
    muster_ticks: Positive
    """How long they wait for each other."""
    rested_percent: Percent
    """A member with less of its health than this goes to bed first."""
    good_odds: Amount
    """They set out as soon as all are ready, if the odds are this good."""
    ample_odds: Factor
    """They set out once most are ready, if the odds are this good. Few more then join."""
    worst_odds: Amount
    """They set out when the time is up, unless the odds are worse than this."""
    straggle: Tiles
    """On the march, no one gets more than this many tiles ahead of the last."""
    promise: Amount
    """Points for staying with an expedition, beside making light of its distance."""
    lull_points: Percent = 15
    """The forecast of who will join expects that, between aims, a hero's best pastime scores this
    much under its liking for it."""
    even_odds: Factor = 1.0
    """For the chance that the player is shown: the odds at which half of all assaults succeed."""
    certainty: Annotated[Factor, Range(most=20)] = 4.0
    """The power of the odds by which that chance falls away."""
    banners_per_tick: Few = 2
    """The most expeditions that are formed in one tick. The rest follow a little later."""


@definition
class Finds:
    wagon_seconds: Positive = 360
    """How long a stranded wagon holds out, from its discovery."""
    wagon_gold: Count = 300
    """The gold for relieving a wagon."""
    wagon_reach: Tiles = 2.0
    """A hero must come within this many tiles of a wagon."""
    cache_gold: Count = 400
    """The gold in a guarded cache."""
    guardian_toughness: Multiple = 2
    """A cache's guardian has this many times the health of its kind."""
    treasure_gold: Count = 500
    """The gold in a lair that hides a treasure."""
    guard_distance: Tiles = 2.5
    """How many tiles from a find its monsters stand."""


@definition
class Relief:
    gap_seconds: Positive = 300
    """A kingdom with no guild is given the gold for one at most this often."""


@definition
class Followers:
    heel: Tiles
    """A summoned guard keeps within this many tiles of its summoner."""
    leash: Tiles
    """It fights what is within this many tiles of its summoner."""
    patrol_margin: Tiles
    """A building's guards walk round it this many tiles out."""
    patrol_leash: Tiles
    """They fight what comes within this many tiles of it."""


@definition
class Callings:
    study_ticks: Positive
    """How long a hero studies at a time."""
    study_experience: Count
    """The experience for studying. Each level of a library adds as much again."""
    study_gap_ticks: Count
    """The least time between two studies."""
    aid_distance: Tiles
    """A hero keeps within this many tiles of the one that it aids."""
    per_fight: Amount
    """Points for aiding a hero who is fighting or on the way to it, or escorting a carrier in
    danger."""
    mend_per_tick: Positive
    """The health that a mending hero restores to a building each tick."""
    per_harm_percent: Amount
    """Points for aiding or mending, for each per cent of health that is lost."""
    wall_liking: Amount
    """Points added for mending a damaged wall, and taken off for looking over a sound building."""
    tapping_ticks: Count
    """How long a hero looks over a sound building."""
    commune_ticks: Positive
    """How long communing with remains takes."""
    commune_experience: Count
    """The experience for communing."""
    remains_kept: Positive
    """How many of the latest slain monsters leave remains."""
    scout_distance: Tiles
    """A scout rides up to this many tiles from the castle."""
    case_ticks: Positive
    """How long a thief loiters by a till."""


@definition
class Shopping:
    unprompted_distance: Tiles
    """A hero steps into a shop that it passes within this many tiles."""
    scare_distance: Tiles
    """A monster within this many tiles of a shop scares customers."""
    scare_detour: Tiles
    """Such a shop counts as this many tiles farther off."""
    drink_below_percent: Percent
    """A healing potion is drunk under this share of health."""
    customers_kept: Positive = 6
    """How many of its latest customers a shop's panel lists."""
    revisit_ticks: Count = 0
    """The least time between two of a hero's visits to one shop."""


@definition
class Growth:
    traits: Annotated[Count, Range(most=20)]
    """How many traits a hero is born with."""
    experience_per_level: Positive
    """Leaving level n takes n times this much experience."""
    top_level: Rank
    """A hero's highest level."""
    hp_per_level: Count
    """The health that a hero gains with each level."""
    attack_per_level: Count
    """The attack that a hero gains with each level."""
    sleep_hp_per_tick: Positive
    """The health regained each tick indoors, without a hired bed."""
    story_length: Positive
    """How many of its latest deeds a hero's story keeps."""
    graves_kept: Positive
    """How many of the fallen a temple can still raise. The lowest in level are forgotten first."""


@definition
class Judgement:
    think_ticks: Positive
    """How often a hero weighs its options again."""
    commitment: Amount
    """Points added to whatever it is doing already."""
    base: dict[Pursuit, Points]
    """The points that each pursuit starts with."""
    per_gold: Amount
    """Points for each gold of a bounty."""
    slight: Amount
    """The most points that a pittance, or a bounty with takers enough, puts it off."""
    per_loot: Amount
    """Points for each gold of loot."""
    reward_cap: Amount
    """The most points that any sum is worth."""
    rivalry: dict[BountyKind, Amount]
    """By kind of bounty, how much each other taker thins its lure: 1 counts as an even split."""
    at_hand: Amount
    """Points for gold underfoot, a shop a few steps off, or the bed that it lies in."""
    duty: Amount = 150.0
    """Points for carrying a relic that a goal asks for to the castle."""
    level_discount: Amount
    """Greed is divided by 1 plus this for each level gained."""
    per_tile: Amount
    """Points taken off for each tile of the way."""
    danger: Amount
    """Points taken off for danger: this times the square of the odds, divided by courage."""
    lair_guard_percent: Percent
    """How much of a lair's full brood a hero expects to meet."""
    hope_percent: Percent
    """How far it counts on other heroes, against a lair or a raid."""
    intrusion: Tiles
    """A monster within this many tiles of a building is attacking the town."""
    castle_urgency: Amount
    """Harm to the castle calls defenders this many times as loudly."""
    battle_radius: Tiles
    """Those within this many tiles count in the odds."""
    guard_radius: Tiles
    """A foe within this many tiles is fought, whatever the hero's aim."""
    notice_radius: Tiles
    """It notices monsters to hunt and gold to pick up within this many tiles."""
    sleep_below_percent: Percent
    """It thinks of bed with less of its health than this."""
    per_wound_percent: Amount
    """Points for sleeping, or for defending a building, for each per cent of health that is
    lost."""
    flee_below_percent: Percent
    """It is too hurt to fight under this share of health, divided by the square root of its
    courage."""
    flee_odds: Factor
    """It runs from odds worse than this, times its courage."""
    last_stand_odds: Amount
    """However hurt, it stays while the odds against it alone are no worse than this."""
    safe_distance: Tiles
    """It feels safe with no enemy within this many tiles."""
    shun_ticks: Count
    """How long it avoids what it fled from."""
    give_up_ticks: Count
    """How long it avoids what it could not reach."""
    explore_pitch: Annotated[Positive, Range(most=limits.LEVEL_SIDE)]
    """The tiles between the places that it thinks of exploring."""
    explore_whim: Amount
    """The tiles by which its own fancy bends the choice among them."""
    prowl_distance: Tiles
    """How many tiles from a lair it goes looking for a fight."""
    prowl_risk: Amount
    """The share of a lair's might that it reckons with there."""
    prowl_ticks: Count
    """How long it waits there."""
    feast_ticks: Positive
    """How long a feast lasts."""
    pilfer_from: Positive
    """The least gold in a till that tempts a thief."""
    pilfer_percent: Percent
    """The share of a till that a thief takes."""
    pastime_gap_ticks: Count
    """The least time between two feasts, or two thefts."""
    second_thoughts_ticks: Count
    """For this long it does not go back to what it dropped, unless it is done with the new."""
    recovered_percent: Percent
    """After a retreat, it shuns danger until it has this much of its health."""
    shaken_ticks: Count
    """After a retreat, it shuns danger for at least this long."""
    harmless_odds: Amount
    """Odds up to this are no danger to a hero who is recovering."""
    alarm_ticks: Positive = 5
    """How often a hero in danger asks whether to run."""
    lair_radius: Tiles = 0.0
    """Within this many tiles of a lair that it knows of, it reckons with the whole lair."""
    most_company: Factor = 1000.0
    """However many go with it, it feels at most this many times as strong."""
    edges: tuple[Factor, Factor] = (0.3, 1.6)
    """The least and the most by which resistances and weaknesses multiply a band's might."""
    boss_company: Factor = 1.0
    """Multiplies `most_company` near a boss, whose blows are shared among many."""
    boss_radius: Tiles = 16.0
    """How many tiles count as near a boss."""
    quarry_radius: Tiles = 0.0
    """Within this many tiles of the monster that it is paid for, it fights no other unless hit."""
    reaction_ticks: Count = 8
    """The time before it steps out of a marked attack, times its courage."""
    wits_per_level: Amount = 0.1
    """That time is divided by 1 plus this for each level gained."""
    homesickness: Amount = 0.5
    """To an explorer, each tile from home counts as this much of a tile walked."""
    prowl_spread: Tiles = 3.0
    """How many tiles apart those who watch one lair stand."""
    picket_percent: Percent = 30
    """If a lair is too dangerous to prowl by, how far along the way to it the hero keeps watch."""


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
class Claims:
    clear_distance: Tiles = 8.0
    """A neutral building cannot be claimed while an enemy or a lair is within this many tiles."""
    look_ticks: Positive = 50
    """How long a claim keeps the land round the building in sight, whether or not it succeeds."""


@definition
class Debts:
    warning_seconds: Positive = 60
    """The crown is told of an instalment this long before it falls due."""
    last_call_seconds: Positive = 20
    """It is told again this long before, if the instalment would be missed as things stand."""


@definition
class Threats:
    lookout_distance: Tiles = 6.0
    """A lookout counts if it is this many tiles nearer to a band than the castle is."""
    most_lookout_seconds: Annotated[Count, Range(most=3600)] = 60
    """The most that all lookouts add to a warning."""
    home_distance: Tiles = 30.0
    """What is within this many tiles of the castle counts towards the town's strength."""
    forget_ticks: Positive = 300
    """A raid that has been out of sight this long leaves the list of threats."""
    call_ticks: Annotated[Positive, Range(most=18_000)] = 50
    """A wave that the player calls early comes this soon."""
    together_ticks: Annotated[Count, Range(most=18_000)] = 150
    """Waves that follow the next within this time are called with it."""
    prize_per_minute: Annotated[Count, Range(most=100_000)] = 60
    """The gold for each minute that a call gains."""
    most_prize: Annotated[Count, Range(most=100_000)] = 300
    """The most gold for one call."""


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
