"""What a building, a spell or research still needs, or what shuts it out."""

from enum import Enum, auto
from typing import NamedTuple

from game.content.definitions.source import Source
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.world import World


class Lack(Enum):
    ALL_OF = auto()
    ONE_OF = auto()
    EXCLUDED = auto()


class Hindrance(NamedTuple):
    lack: Lack
    names: tuple[str, ...]
    """The untranslated names of what is missing, or of what is in the way."""


def hindrance(world: World, crown: Crown, wanted: Source) -> Hindrance | None:
    content = world.content
    needs, rivals = content.unlocks.needs_of(wanted), content.unlocks.rivals_of(wanted)
    if not (needs or rivals):
        return None
    finished, begun = _progress(world, crown)
    unmet = [any_of for any_of in needs if finished.isdisjoint(any_of)]
    lacks = (
        (Lack.EXCLUDED, [it for it in rivals if it in begun]),
        (Lack.ALL_OF, [only for only, *others in unmet if not others]),
        (Lack.ONE_OF, unmet[0] if unmet else []),
    )
    found = (
        Hindrance(lack, tuple(dict.fromkeys(map(content.name_of, them))))
        for lack, them in lacks
        if them
    )
    return next(found, None)


def _progress(world: World, crown: Crown) -> tuple[set[Source], set[Source]]:
    """What the crown has, and what it has or has begun."""
    holdings = world.holdings(crown)
    finished = {Source("buildings", it.kind) for it in holdings if it.level}
    finished |= {Source("research", name) for name in crown.researched}
    finished |= {Source("spells", name) for name in crown.spells_ready_at}
    begun = {Source("buildings", it.kind) for it in holdings}
    begun |= {Source("buildings", kind) for kind in crown.vows}
    begun |= {Source("buildings", kind) for job in crown.jobs for kind in job.pieces}
    return finished, finished | begun | {Source("research", it.research) for it in holdings}
