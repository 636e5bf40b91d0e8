"""Working out a figure from its modifiers, and finding those that hold for all of an owner's."""

import math
from collections.abc import Iterable

from game import limits
from game.content.definitions.charters import Charter
from game.content.definitions.modifiers import DamageKind, Group, Stat
from game.content.definitions.source import Source
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import Owner
from game.rules.kingdom.entities.abilities import Applied
from game.rules.kingdom.world import World


def modified(
    base: float, figure: Stat, modifiers: Iterable[Applied], damage: DamageKind | None = None
) -> float:
    """The base plus every `add`, times every `percent`. It stays from 0 to the greatest number."""
    own = [it for it in modifiers if it.modifier.figure is figure]
    own = [it for it in own if it.modifier.damage in (None, damage)]
    value = base + math.fsum(it.modifier.add * it.times for it in own)
    for it in (each for each in own if each.modifier.percent != 100):
        value = min(max(value, 0) * (it.modifier.percent / 100), limits.NUMBER)
    return min(max(value, 0), limits.NUMBER)


def standing(world: World, owner: Owner) -> tuple[object, ...]:
    """A key that changes whenever the modifiers for all of an owner's things do."""
    crown = world.crowns.get(owner)
    return (
        owner,
        len(crown.researched) + len(crown.charters.held) if crown else 0,
        world.index.estate(owner).boons,
        *(crown.edicts if crown else ()),
    )


def boons(world: World, owner: Owner, *subjects: str) -> list[Applied]:
    """The owner's modifiers from difficulty, research and buildings that are `of` any subject."""
    if (known := world.index.boons.get(key := standing(world, owner))) is None:
        crown = world.crowns.get(owner)
        sources = [Source("difficulties", world.difficulty)]
        sources += [Source("research", it) for it in (crown.researched if crown else ())]
        sources += [Source("charters", it) for it in (crown.charters.held if crown else ())]
        sources += [Source("edicts", it) for it in (crown.edicts if crown else ())]
        sources += world.index.estate(owner).boons
        known = tuple(
            Applied(it, each) for each in sources for it in world.content.abilities[each].boons
        )
        world.index.boons[key] = known
    return [
        it for it in known if not it.modifier.of or any(map(it.modifier.of.__contains__, subjects))
    ]


def charters_of(world: World, owner: Owner) -> dict[str, Charter]:
    crown = world.crowns.get(owner)
    return {it: world.content.charters[it] for it in crown.charters.held} if crown else {}


def granted(world: World, owner: Owner, *subjects: str) -> list[Source]:
    """The owner's charters that give their triggers to any of these subjects."""
    held = charters_of(world, owner).items()
    return [Source("charters", name) for name, it in held if not set(it.of).isdisjoint(subjects)]


def crown_figure(world: World, crown: Crown, figure: Stat, base: float) -> float:
    return modified(base, figure, boons(world, crown.id))


def price_for(world: World, crown: Crown, group: Group, kind: str, base: int) -> int:
    """What a crown pays for a building, a hero, a spell or research."""
    return round(modified(base, Stat.PRICE, boons(world, crown.id, group, kind)))
