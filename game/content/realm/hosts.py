"""The numbers of hosts, of the bonds between houses, and of the computer's councils of war."""

from typing import Annotated

from game.content.fields import Count, Factor, Few, Percent, Percentage, Positive, Whole, definition
from game.content.ranges import Range
from game.content.realm.tuning import Army, Byte, Men


@definition
class HostRules:
    slots: Annotated[Count, Range(most=1000)]
    """Hosts that a house can have out, without research."""
    largest: Army
    """The most men in one."""
    muster: Positive
    """Minutes before it leaves."""
    longest_hours: Annotated[Positive, Range(most=10_000)]
    """Of holding, and of waiting before it leaves."""
    food_an_hour: Percent
    """Of its base consumption, on the march and when holding."""
    food_refund: Percent
    """If it is recalled before it has left."""
    most_holding: Few
    """At one fortress or outpost."""
    camp_free_food: Count
    """A War camp needs the level log2((holding food − this) / `camp_food`), rounded up."""
    camp_food: Positive
    """See `camp_free_food`."""
    most_allied: Few
    """Hosts in an alliance."""
    most_alone: Few
    """The same while they are all of one house."""
    longest_delay: Percent
    """Of the time left, by which a host that joins may hold an alliance up."""
    energy: Byte
    """What troops fight with, less 1 for each hour of an attacker's march."""
    rounds: Few
    """Of an attack. A raid has one."""
    breachers: Army
    """So many troops that breach, or more, cut the walls' cover by `breach`."""
    breach: Percent
    """See `breachers`."""
    loot: Percent
    """The most of a castle's wood, stone and ore that is carried off."""
    warning_hours: Count
    """How long before it arrives an attack is seen, without a Watchtower."""
    watchtower_hours: Count
    """More for each level of it."""
    townsfolk: Men
    """The garrison of a stronghold that hosts have just taken."""

    def rounds_of(self, is_a_raid: bool) -> int:
        return 1 if is_a_raid else self.rounds


@definition
class Bonds:
    friendship: Whole
    """The goodwill at which a computer house agrees to be friends."""
    fellowship: Whole
    """The same for joining a fellowship."""
    gold_a_goodwill: Positive
    """In a gift."""
    for_help: Count
    """Goodwill for fighting or holding beside a house."""
    for_an_attack: Count
    """Goodwill that is lost by attacking it."""
    seclusion_hours: Count
    """The shortest seclusion."""
    free_level: Count
    """What each building of a castle of no house counts as, for a state's treasury."""
    levels_a_gold: Positive
    """A castle brings its state a gold an hour for so many of its levels."""
    wages: Percent
    """At first, the share of a treasury's gold that is divided among its houses each dawn."""
    dues: Percent
    """At first, the share of each house's gold that goes to the treasury each dawn."""
    highest_dues: Percent
    """That a state can ask."""


@definition
class Councils:
    reach: Positive
    """Squares within which a computer house looks for a stronghold to attack."""
    odds: Factor
    """The least might, against the defenders', with which it attacks."""
    fewest: Army
    """It sends no smaller host."""
    matches: Percentage
    """It brings to an alliance at most this percentage of the founding host's men."""
    keeps_home: Percent
    """Of a castle's troops, when it holds for another."""
    threat_reach: Count
    """An enemy lord within so many squares threatens a fortress."""
    days_between_raids: Positive
    """Of a house that has taken no side."""
