"""The tuning of hosts, of relations between houses, and of the computer's war planning."""

from typing import Annotated

from game.content.fields import Count, Factor, Few, Percent, Percentage, Positive, Whole, definition
from game.content.ranges import Range
from game.content.realm.tuning import Army, Byte, Men


@definition
class HostRules:
    slots: Annotated[Count, Range(most=1000)]
    """Hosts that a house can have out, without research."""
    largest: Army
    """The most men in one host."""
    muster: Positive
    """The minutes that a host musters before it leaves."""
    longest_hours: Annotated[Positive, Range(most=10_000)]
    """The most hours that a host can hold a post, or delay its departure."""
    food_an_hour: Percent
    """The food eaten per hour of marching or holding, as a percentage of base consumption."""
    food_refund: Percent
    """The share of its food refunded to a host that is recalled before it leaves."""
    most_holding: Few
    """The most hosts that can hold one fortress or outpost."""
    camp_free_food: Count
    """A War camp needs the level log2((holding food − this) / `camp_food`), rounded up."""
    camp_food: Positive
    """The food that a War camp's first level stands for, in the formula of `camp_free_food`."""
    most_allied: Few
    """The most hosts in an alliance."""
    most_alone: Few
    """The most hosts in an alliance while all belong to one house."""
    longest_delay: Percent
    """The most that a joining host may delay an alliance, as a share of the time left."""
    energy: Byte
    """The energy that troops fight with. An attacker loses 1 for each hour of its march."""
    rounds: Few
    """The rounds of fighting in an attack. A raid has one."""
    breachers: Army
    """The number of breaching troops that gives the full `breach`."""
    breach: Percent
    """The most by which breaching troops reduce the walls' cover, in percent."""
    loot: Percent
    """The largest share of a castle's wood, stone and ore that can be looted."""
    warning_hours: Count
    """The hours of warning before an attack arrives, without a Watchtower."""
    watchtower_hours: Count
    """The extra hours of warning per Watchtower level."""
    townsfolk: Men
    """The garrison of a stronghold that hosts have just taken."""

    def rounds_of(self, is_a_raid: bool) -> int:
        return 1 if is_a_raid else self.rounds


@definition
class Bonds:
    friendship: Whole
    """The goodwill at which a computer house agrees to be friends."""
    fellowship: Whole
    """The goodwill at which a computer house agrees to join a fellowship."""
    gold_a_goodwill: Positive
    """The gold that a gift needs for each point of goodwill."""
    for_help: Count
    """The goodwill earned by fighting or holding beside a house."""
    for_an_attack: Count
    """The goodwill lost by attacking a house."""
    seclusion_hours: Count
    """The shortest seclusion, in hours."""
    free_level: Count
    """The level assumed for each building of an unowned castle, when computing a state's income."""
    levels_a_gold: Positive
    """The castle levels that earn a state one gold an hour."""
    wages: Percent
    """The initial share of a treasury's gold that is divided among its houses each dawn."""
    dues: Percent
    """The initial share of each house's gold that goes to the treasury each dawn."""
    highest_dues: Percent
    """The highest dues that a state can set."""


@definition
class Councils:
    reach: Positive
    """Squares within which a computer house looks for a stronghold to attack."""
    odds: Factor
    """The lowest ratio of its might to the defenders' at which a computer house attacks."""
    fewest: Army
    """The fewest men that a computer house sends as a host."""
    matches: Percentage
    """The most men that a computer house adds to an alliance, as a percentage of the founding host.
    """
    keeps_home: Percent
    """The share of a castle's troops kept at home when a computer house sends a host to hold."""
    threat_reach: Count
    """The distance in squares within which an enemy lord threatens a fortress."""
    days_between_raids: Positive
    """The days between the raids of a neutral computer house."""
