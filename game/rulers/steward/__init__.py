"""A ruler for any level. It reads the goals and the content, and has no script."""

from collections.abc import Iterator

from game.content.fields import TICKS_PER_SECOND
from game.rulers.steward import magic, revenue, scouting, town, war
from game.rulers.steward.council import Bar, Council, Wishes
from game.rules.kingdom.commands import Command, Refusal, Why
from game.rules.kingdom.view import CrownView

_SITTING_TICKS = 5 * TICKS_PER_SECOND


def _last_chance(council: Council) -> Wishes:
    """With a deadline near, the war comes before any more building."""
    if council.is_pressed():
        yield from war.attack(council)
        yield from scouting.scout(council)


_PRIORITIES = (
    war.withdraw_stale_bounties,
    scouting.withdraw_deadly_flags,
    revenue.set_policy,
    town.first_things,
    war.meet_threats,
    magic.cast_spells,
    magic.raise_the_fallen,
    town.hires,
    town.goal_buildings,
    war.guard_caravans,
    _last_chance,
    town.essentials,
    war.attack,
    scouting.scout,
    town.footing,
    war.clear_lairs,
    town.growth,
)


def rule(
    view: CrownView, memory: dict[str, int], barred: Bar = lambda view, command: False
) -> Iterator[Command]:
    """Do the most pressing thing that can be done, or save up for it."""
    is_busy = view.tick == memory.get("sits again at")
    if view.tick % _SITTING_TICKS and not is_busy:
        return
    council = Council(view, memory, barred)
    scouting.note_sightings(council)
    for wish in (wish for priority in _PRIORITIES for wish in priority(council)):
        if wish is None:
            return
        if barred(view, wish):
            continue
        verdict = view.check(wish)
        if not isinstance(verdict, Refusal):
            memory["sits again at"] = view.tick + TICKS_PER_SECOND
            yield wish
            return
        if verdict.why is Why.NO_GOLD:
            return
