"""The numbers of bounties, and of what else a crown plants on the map."""

from typing import Annotated

from game.content.definitions.units import BountyKind
from game.content.fields import (
    Amount,
    Count,
    Factor,
    Few,
    Multiple,
    Percent,
    Positive,
    Tiles,
    definition,
)
from game.content.ranges import Range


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
