"""Random events: a turn of fortune every few minutes."""

from itertools import repeat

from game.content.fields import TICKS_PER_SECOND
from game.rules.kingdom.accounts import Flow
from game.rules.kingdom.ambush import ambush_spot, way_in
from game.rules.kingdom.events import Event, Happening
from game.rules.kingdom.gold import receive, spend
from game.rules.kingdom.lairs import unleash
from game.rules.kingdom.state import Kingdom


def roll_fortunes(kingdom: Kingdom) -> None:
    if kingdom.fortune and kingdom.tick >= kingdom.fortune_ends_at:
        kingdom.events.append(Event(Happening.FORTUNE_ENDED, subject=kingdom.fortune))
        kingdom.fortune = ""
    rules = kingdom.rules.fortunes
    due = max(kingdom.next_fortune_at, rules.first_seconds * TICKS_PER_SECOND)
    if kingdom.tick < due or kingdom.fortune or not kingdom.level.mission.random_events:
        return
    hostile = kingdom.level.mission.hostile_events
    fortunes = {key: it for key, it in kingdom.content.fortunes.items() if hostile or not it.forces}
    if total := sum(fortune.weight for fortune in fortunes.values()):
        lot = kingdom.dice.roll(total)
        befall(kingdom, next(name for name, it in fortunes.items() if (lot := lot - it.weight) < 0))
    gap = kingdom.dice.between(rules.least_gap_seconds, rules.most_gap_seconds)
    kingdom.next_fortune_at = kingdom.tick + round(gap * TICKS_PER_SECOND)


def befall(kingdom: Kingdom, name: str) -> None:
    fortune = kingdom.content.fortunes[name]
    stolen = kingdom.treasury.gold * fortune.theft_percent // 100
    stolen = min(stolen, fortune.theft_limit or stolen)
    if fortune.theft_percent and not stolen:
        return
    if fortune.forces and not _bring(kingdom, fortune.forces):
        return
    spend(kingdom, stolen, Flow.THEFT)
    receive(kingdom, fortune.gift, Flow.LUCK)
    if fortune.seconds:
        kingdom.fortune = name
        kingdom.fortune_ends_at = kingdom.tick + fortune.seconds * TICKS_PER_SECOND
    kingdom.events.append(Event(Happening.FORTUNE, subject=name, amount=stolen or fortune.gift))


def _bring(kingdom: Kingdom, forces: dict[str, int]) -> bool:
    """Those that waylay go to lie in wait, and the rest march on the castle."""
    if not (at := way_in(kingdom)):
        return False
    for kind, count in forces.items():
        waylays = kingdom.content.units[kind].habit.waylays
        raiding = not (waylays and ambush_spot(kingdom, at))
        unleash(kingdom, repeat(kind, count), at, raiding=raiding)
    return True
