"""Which of a level's hints answers what the player has and has not done."""

from game.content.fields import TICKS_PER_SECOND
from game.content.mission import Hint
from game.content.units import Role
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
    return (
        kingdom.tick >= hint.after_seconds * TICKS_PER_SECOND
        and kingdom.treasury.gold >= hint.gold_from
        and _fits_the_town(kingdom, hint)
        and _fits_the_war(kingdom, hint)
    )


def _fits_the_town(kingdom: Kingdom, hint: Hint) -> bool:
    heroes, town = len(kingdom.people(Role.HERO)), kingdom.town()
    return (
        hint.heroes_from <= heroes < (hint.heroes_below or heroes + 1)
        and all(any(it.kind == kind and it.level for it in town) for kind in hint.has)
        and not any(it.kind in hint.lacks for it in town)
        and all(sum(it.kind == kind for it in town) < most for kind, most in hint.fewer.items())
    )


def _fits_the_war(kingdom: Kingdom, hint: Hint) -> bool:
    found, unfound = (named(kingdom, name) if name else 0 for name in (hint.found, hint.unfound))
    if hint.found and (not known_enemy(kingdom, found) or bounty_on(kingdom, found)):
        return False
    if hint.unfound and (not unfound or known_enemy(kingdom, unfound) or kingdom.bounties):
        return False
    return not any(named(kingdom, name) for name in hint.gone)
