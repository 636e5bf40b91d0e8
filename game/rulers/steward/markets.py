"""Which houses, markets and upgrades will pay for themselves soon enough."""

from collections.abc import Iterator

from game.content.fields import TICKS_PER_MINUTE
from game.content.geometry import Rect
from game.content.rulers import Use
from game.rulers.steward import siting
from game.rulers.steward.building import is_beset
from game.rulers.steward.council import Council, Wishes
from game.rules.kingdom.commands.construction import Build, Upgrade

_SEARCH_TICKS = TICKS_PER_MINUTE


def invest(council: Council, minutes: float) -> Wishes:
    """Buy what pays for itself within this time, the quickest first."""
    minutes = min(minutes, council.minutes_left())
    for payback, wishes in sorted(_ventures(council, minutes), key=lambda it: it[0]):
        if payback <= minutes:
            yield from wishes


def _ventures(council: Council, minutes: float) -> Iterator[tuple[float, Wishes]]:
    view, now = council.view, council.survey.tick
    for kind in council.on_offer(lambda it: it.levels[0].earns and not (it.trade or it.guild)):
        is_open = view.is_unlocked(kind) and now >= council.memory.get(f"no {kind} until", 0)
        if is_open and (gain := siting.likely_gain(council, kind)) > 0:
            yield view.price_of_next(kind) / gain, _build(council, kind, minutes)
    earners = (it.seen for it in council.town if it.income and not it.seen.type.holding)
    for seen in earners if council.uses(Use.UPGRADES) else ():
        order = Upgrade(seen.id)
        if not view.objection(order) and (gain := view.forecast_upgrade(seen.id)) > 0:
            yield view.price(order) / gain, iter([order])


def _build(council: Council, kind: str, minutes: float) -> Wishes:
    view, price = council.view, council.view.price_of_next(kind)
    if council.gold.spendable < price:
        yield None
        return
    corner, size = siting.best_site(council, kind), council.content.buildings[kind].size
    pays = corner and view.forecast_income(kind, Rect(*corner, *size)).gain * minutes >= price
    if corner and pays and not is_beset(council, corner):
        yield Build(kind, corner)
    else:
        council.memory[f"no {kind} until"] = council.survey.tick + _SEARCH_TICKS
