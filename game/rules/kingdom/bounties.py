"""How a bounty ends: won, or called off."""

from collections.abc import Sequence

from game.content.units import BountyKind, Pursuit
from game.rules.kingdom.accounts import Flow
from game.rules.kingdom.careers import living_heroes, remember
from game.rules.kingdom.entities import Bounty, Unit
from game.rules.kingdom.events import Event, Happening
from game.rules.kingdom.gold import shares, transfer
from game.rules.kingdom.hero import DeedKind, Hero
from game.rules.kingdom.senses import unit_in_sight
from game.rules.kingdom.state import Kingdom


def bounty_on(kingdom: Kingdom, target: int) -> Bounty | None:
    return next((each for each in kingdom.bounties.values() if each.target == target), None)


def bounty_pursued(kingdom: Kingdom, hero: Hero) -> Bounty | None:
    aim = hero.aim
    return kingdom.bounties.get(aim.target) if aim and aim.pursuit is Pursuit.BOUNTY else None


def is_out_of_sight(kingdom: Kingdom, bounty: Bounty) -> bool:
    """Whether it is on a monster that is under the fog."""
    return bounty.kind is BountyKind.SLAY and not unit_in_sight(kingdom, bounty.target)


def takers(kingdom: Kingdom, bounty: Bounty) -> list[Unit]:
    """The heroes who are after it now."""
    return [
        unit
        for unit in map(kingdom.units.get, sorted(bounty.pledged))
        if unit and unit.hero and unit.hero.is_after(Pursuit.BOUNTY, bounty.id)
    ]


def note_interest(kingdom: Kingdom) -> None:
    for bounty in kingdom.bounties.values():
        if takers(kingdom, bounty):
            bounty.wanted_at = kingdom.tick


def settle(kingdom: Kingdom, bounty: Bounty, winners: Sequence[Unit]) -> None:
    """Pay out the pot. If no hero had a hand in it, that is as if the crown had called it off."""
    if not winners:
        call_off(kingdom, bounty)
        return
    kingdom.tally.bounties_won += 1
    kingdom.events.append(
        Event(Happening.BOUNTY_WON, bounty.spot, bounty.id, bounty.kind, bounty.pot.gold)
    )
    for unit, share in shares(bounty.pot.gold, winners):
        transfer(kingdom, bounty.pot, unit.purse, share, Flow.REWARDS)
        remember(kingdom, unit, DeedKind.WON_BOUNTY, bounty.kind, share)
    del kingdom.bounties[bounty.id]


def forfeit(kingdom: Kingdom, bounty: Bounty) -> int:
    """What calling it off would leave with the heroes who had set out."""
    if not living_heroes(kingdom, bounty.set_out):
        return 0
    return bounty.pot.gold * kingdom.rules.bounties.forfeit_percent // 100


def call_off(kingdom: Kingdom, bounty: Bounty) -> None:
    if owed := forfeit(kingdom, bounty):
        for unit, share in shares(owed, living_heroes(kingdom, bounty.set_out)):
            transfer(kingdom, bounty.pot, unit.purse, share, Flow.REWARDS)
    transfer(kingdom, bounty.pot, kingdom.treasury, bounty.pot.gold, Flow.REFUNDS)
    del kingdom.bounties[bounty.id]
