"""Picks the level's hint that fits what the player has done so far."""

from functools import partial

from game.content.definitions.units import Role
from game.content.fields import TICKS_PER_SECOND
from game.content.levels.mission import Hint
from game.rules.kingdom.commands.bounties import known_enemy
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.heroes.bounties import bounty_on
from game.rules.kingdom.scenario.goal_targets import named
from game.rules.kingdom.world import World


def present_hint(world: World, crown: Crown) -> int | None:
    hints = enumerate(world.level.mission.hints)
    return next((place for place, hint in hints if _holds(world, crown, hint)), None)


def _holds(world: World, crown: Crown, hint: Hint) -> bool:
    return (
        _is_timely(world, hint)
        and crown.treasury.gold >= hint.gold_from
        and _fits_the_town(world, crown, hint)
        and _fits_the_war(world, crown, hint)
    )


def _is_timely(world: World, hint: Hint) -> bool:
    start = world.time_of(hint.after)
    if start is None:
        return False
    seconds = (world.tick - start) // TICKS_PER_SECOND
    return hint.after_seconds <= seconds < (hint.before_seconds or seconds + 1)


def _fits_the_town(world: World, crown: Crown, hint: Hint) -> bool:
    heroes, begun = len(world.people(crown, Role.HERO)), partial(world.holdings_of, crown)
    return (
        hint.heroes_from <= heroes < (hint.heroes_below or heroes + 1)
        and all(any(it.level for it in begun(kind)) for kind in hint.has)
        and not any(map(begun, hint.lacks))
        and all(len(begun(kind)) < most for kind, most in hint.fewer.items())
    )


def _fits_the_war(world: World, crown: Crown, hint: Hint) -> bool:
    found, unfound = named(world, hint.found), named(world, hint.unfound)
    is_open = (known_enemy(world, crown, it.id) and not bounty_on(crown, it.id) for it in found)
    if hint.found and not any(is_open):
        return False
    is_known = (known_enemy(world, crown, it.id) for it in unfound)
    if hint.unfound and (not unfound or any(is_known) or crown.bounties):
        return False
    return all(named(world, it) for it in hint.standing) and not named(world, *hint.gone)
