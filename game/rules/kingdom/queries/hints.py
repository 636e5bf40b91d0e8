"""Which of a level's hints answers what the player has and has not done."""

from game.content.fields import TICKS_PER_SECOND
from game.content.mission import Hint
from game.content.units import Role
from game.rules.kingdom.bounties import bounty_on
from game.rules.kingdom.commands.bounties import known_enemy
from game.rules.kingdom.goal_targets import named
from game.rules.kingdom.state import Kingdom


def present_hint(kingdom: Kingdom) -> int | None:
    hints = enumerate(kingdom.level.mission.hints)
    return next((place for place, hint in hints if _holds(kingdom, hint)), None)


def _holds(kingdom: Kingdom, hint: Hint) -> bool:
    return (
        _is_timely(kingdom, hint)
        and kingdom.treasury.gold >= hint.gold_from
        and _fits_the_town(kingdom, hint)
        and _fits_the_war(kingdom, hint)
    )


def _is_timely(kingdom: Kingdom, hint: Hint) -> bool:
    start = kingdom.fell_at.get(hint.after) if hint.after else 0
    if start is None:
        return False
    seconds = (kingdom.tick - start) // TICKS_PER_SECOND
    return hint.after_seconds <= seconds < (hint.before_seconds or seconds + 1)


def _fits_the_town(kingdom: Kingdom, hint: Hint) -> bool:
    heroes, begun = len(kingdom.people(Role.HERO)), kingdom.holdings_of
    return (
        hint.heroes_from <= heroes < (hint.heroes_below or heroes + 1)
        and all(any(it.level for it in begun(kind)) for kind in hint.has)
        and not any(map(begun, hint.lacks))
        and all(len(begun(kind)) < most for kind, most in hint.fewer.items())
    )


def _fits_the_war(kingdom: Kingdom, hint: Hint) -> bool:
    found, unfound = named(kingdom, hint.found), named(kingdom, hint.unfound)
    is_open = (known_enemy(kingdom, it.id) and not bounty_on(kingdom, it.id) for it in found)
    if hint.found and not any(is_open):
        return False
    is_known = (known_enemy(kingdom, it.id) for it in unfound)
    if hint.unfound and (not unfound or any(is_known) or kingdom.bounties):
        return False
    return all(named(kingdom, it) for it in hint.standing) and not named(kingdom, *hint.gone)
