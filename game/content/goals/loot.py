"""The most gold that monsters and lairs can yield."""

import math
from collections import Counter
from collections.abc import Iterable
from itertools import cycle, islice

from game.content.catalogue import Content
from game.content.definitions.headcounts import scaled


def loot_of(content: Content, kinds: Iterable[str]) -> float:
    """The gold that these monsters and all that they split into drop.

    Infinite if they split forever.
    """
    gold, generation = 0, Counter(kinds)
    for _ in content.units:
        parents, generation = generation, Counter()
        for kind, count in parents.items():
            gold += count * content.units[kind].habit.loot
            for part in content.units[kind].habit.splits_into:
                generation[part] += count
        if not generation:
            return gold
    return math.inf


def loot_of_band(content: Content, band: dict[str, int]) -> float:
    """The gold that a band drops, on the difficulty that makes it largest."""
    percent = max(it.wave_percent for it in content.difficulties.values())
    return sum(scaled(count, percent) * loot_of(content, [kind]) for kind, count in band.items())


def spoils_of_lair(content: Content, kind: str) -> float:
    """The gold that a lair and its monsters yield.

    Infinite if it keeps breeding ones that drop gold.
    """
    lair = content.buildings[kind].lair
    assert lair
    endless = [*(lair.brood if lair.capacity else ()), *(lair.raids.units if lair.raids else ())]
    if loot_of(content, endless):
        return math.inf
    bands = (islice(cycle(lair.brood), size) for size in lair.sallies)
    return lair.chest + sum(loot_of(content, it) for it in bands)
