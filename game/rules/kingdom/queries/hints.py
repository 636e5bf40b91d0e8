"""Which of a level's hints answers what the player has and has not done."""

from game.content.fields import TICKS_PER_SECOND
from game.content.level import Hint
from game.rules.kingdom.bounties import bounty_on
from game.rules.kingdom.commands.bounties import known_enemy
from game.rules.kingdom.state import Kingdom


def present_hint(kingdom: Kingdom) -> int | None:
    hints = enumerate(kingdom.level.mission.hints)
    return next((place for place, hint in hints if _holds(kingdom, hint)), None)


def named(kingdom: Kingdom, name: str) -> int:
    """The id of what has this name on the map, or 0 if it has fallen."""
    return next((thing.id for thing in kingdom.named.values() if thing.name == name), 0)


def _holds(kingdom: Kingdom, hint: Hint) -> bool:
    heroes, town = len(list(kingdom.heroes())), kingdom.town()
    found, unfound = (named(kingdom, name) if name else 0 for name in (hint.found, hint.unfound))
    return all(
        (
            kingdom.tick >= hint.after_seconds * TICKS_PER_SECOND,
            kingdom.treasury.gold >= hint.gold_from,
            hint.heroes_from <= heroes < (hint.heroes_below or heroes + 1),
            set(hint.has) <= {building.kind for building in town if building.level},
            not set(hint.lacks) & {building.kind for building in town},
            all(sum(it.kind == kind for it in town) < most for kind, most in hint.fewer.items()),
            not hint.found or (known_enemy(kingdom, found) and not bounty_on(kingdom, found)),
            not hint.unfound
            or (unfound and not known_enemy(kingdom, unfound) and not kingdom.bounties),
            not any(named(kingdom, name) for name in hint.gone),
        )
    )
