"""Which houses each market draws on, and what they are worth to it. It needs no `World`."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from game.content.catalogue import Content
from game.content.definitions.holdings import Markets
from game.content.geometry import Rect
from game.rules.kingdom.entities import Building

_MOST_COUNTED = 200  # households in one ring, to bound the size of the fractions


class Home(NamedTuple):
    id: int
    footprint: Rect
    households: int


class Catchment(NamedTuple):
    homes: tuple[Home, ...] = ()
    shared: frozenset[int] = frozenset()
    """The ids of the homes that lie in another market's ring too."""
    worth: Fraction = Fraction()
    """How many times its `per_house` the market earns."""

    @property
    def households(self) -> int:
        return sum(it.households for it in self.homes)


def catchments(content: Content, town: Sequence[Building]) -> dict[int, Catchment]:
    """Of each market among these buildings. A site counts as if it were finished.

    A household in several rings divides its custom evenly among them.
    """
    types, rules = content.buildings, content.rules.markets
    markets = {it.id: it.footprint for it in town if types[it.kind].draws_on_houses}
    homes = [
        Home(it.id, it.footprint, households)
        for it in town
        if (households := types[it.kind].households_at(it.level or 1))
    ]
    rings = {
        market: [it for it in homes if it.footprint.gap(area.centre) <= rules.radius]
        for market, area in markets.items()
    }
    sharers = Counter(it.id for ring in rings.values() for it in ring)
    found = {}
    for market, ring in rings.items():
        households = sum(it.households for it in ring)
        share = sum(Fraction(it.households, sharers[it.id] * households) for it in ring)
        shared = frozenset(it.id for it in ring if sharers[it.id] > 1)
        found[market] = Catchment(tuple(ring), shared, share * worth_of(rules, households))
    return found


def worth_of(rules: Markets, households: int) -> Fraction:
    """What so many households are worth to a market that has them to itself. The first is 1."""
    further = Fraction(rules.further_percent, 100)
    if further == 1:
        return Fraction(households)
    return (1 - further ** min(households, _MOST_COUNTED)) / (1 - further)
