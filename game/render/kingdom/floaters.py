"""Icons and sums that float up from where something happened.

They age by the wall clock, so they can be read at any speed of the game.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.content.catalogue import Content
from game.content.geometry import Point
from game.render.kingdom.stage import Stage
from game.render.palette import GOLD, GREEN, RED, Rgb, faded
from game.rules.kingdom.events import Event, EventKind

_RISE_POINTS = 34
_LINE_POINTS = 27
_LINES = 4
_STALE_TICKS = 15  # News that was not drawn within this long never is.


@dataclass(frozen=True)
class _Look:
    icon: str = ""  # None named: the art of the item, skill or spell that the event is about.
    sign: str | None = None  # What goes before the amount. None shows no amount.
    colour: Rgb = GOLD
    size: float = 22
    follows: bool = False
    seconds: float = 2.2


_LOOKS = {
    EventKind.BOUGHT: _Look(sign="+"),
    EventKind.POTION_DRUNK: _Look(follows=True),
    EventKind.WARD_SPENT: _Look(follows=True),
    EventKind.FEASTED: _Look("tankard", "+"),
    EventKind.LODGED: _Look("bed", "+"),
    EventKind.ALMS_GIVEN: _Look(),
    EventKind.CARAVAN_PAID: _Look("mule", "+"),
    EventKind.CARAVAN_ATTACKED: _Look("warning", follows=True),
    EventKind.CARAVAN_FELL: _Look("skull", size=20),
    EventKind.LOOTED: _Look("coin", "+", size=19),
    EventKind.TILL_EMPTIED: _Look("sack", "+"),
    EventKind.TAXES_DELIVERED: _Look("coin", "+", size=26),
    EventKind.TILL_ROBBED: _Look("sack", "-", RED),
    EventKind.BOUNTY_TAKEN: _Look("pledge", size=36, follows=True),
    EventKind.BOUNTY_REFUSED: _Look("refusal", size=36, follows=True),
    EventKind.HEALED: _Look("heal", "+", GREEN, size=15, follows=True, seconds=1.2),
    EventKind.STUDIED: _Look("lesson", follows=True),
    EventKind.SKILL_USED: _Look(size=17, follows=True, seconds=1.0),
    EventKind.SPELL_CAST: _Look(size=34, seconds=1.4),
    EventKind.SKILL_LEARNT: _Look(size=26, follows=True),
    EventKind.ROSE_AGAIN: _Look("bone", follows=True),
    EventKind.TACTICS_CHANGED: _Look("warning", size=26, follows=True),
    EventKind.RESURRECTED: _Look("resurrect", size=30, follows=True),
    EventKind.FIND_FOUND: _Look("search", size=28),
    EventKind.FIND_WON: _Look("chest", "+", size=28),
    EventKind.RESEARCHED: _Look("research", size=28),
    EventKind.EXPEDITION_LEFT: _Look("horn", size=30),
    EventKind.BOUNTY_WON: _Look("crown", "+", size=26),
    EventKind.LEVEL_GAINED: _Look("level_up", "", size=22, follows=True),
    EventKind.RECRUITED: _Look("recruit", size=24, follows=True),
    EventKind.HERO_FELL: _Look("skull", size=24),
    EventKind.COLLECTOR_FELL: _Look("skull", size=20),
    EventKind.BUILT: _Look("tick", size=28),
    EventKind.UPGRADED: _Look("upgrade", size=28),
    EventKind.REPAIRED: _Look("hammer", size=24),
    EventKind.LAIR_SIGHTED: _Look("warning", size=28),
    EventKind.LAIR_DESTROYED: _Look("destroy", size=32),
}
_ANSWERS = EventKind.BOUNTY_TAKEN, EventKind.BOUNTY_REFUSED


@dataclass
class _Floater:
    look: _Look
    art: str
    text: str
    entity: int
    at: Point
    line: int
    tick: int
    born: float | None = None  # Set when it is first drawn.


class Floaters:
    def __init__(self, content: Content, top: Callable[[int], Point | None]) -> None:
        """`top` gives the place over an entity's head or roof."""
        self._content = content
        self._top = top
        self._floaters: list[_Floater] = []

    def update(self, tick: int, events: Sequence[Event]) -> None:
        self._floaters = [
            each
            for each in self._floaters
            if each.born is not None or tick - each.tick < _STALE_TICKS
        ]
        for event in events:
            if event.kind in _ANSWERS:  # A change of mind replaces the earlier answer.
                earlier = [(_LOOKS[kind], event.entity) for kind in _ANSWERS]
                self._floaters = [
                    it for it in self._floaters if (it.look, it.entity) not in earlier
                ]
            if event.at and (look := _LOOKS.get(event.kind)):
                art = f"icons/{look.icon or self._art_of(event)}"
                counted = look.sign is not None and event.amount
                text = f"{look.sign}{event.amount:,}" if counted else ""
                at = self._top(event.entity) or (event.at[0], event.at[1] - 1.4)
                line = self._free_line(at, event.entity if look.follows else 0)
                self._floaters.append(_Floater(look, art, text, event.entity, at, line, tick))

    def show(self, stage: Stage) -> None:
        news, alive = stage.news, []
        for floater in self._floaters:
            if floater.born is None:
                floater.born = stage.seconds
            look = floater.look
            age = (stage.seconds - floater.born) / look.seconds
            if not 0 <= age < 1:
                continue
            alive.append(floater)
            if look.follows:
                floater.at = self._top(floater.entity) or floater.at
            if stage.shows(floater.at, 4):
                rise = _RISE_POINTS * (1 - (1 - age) ** 2) * (0.3 if look.follows else 1)
                height = (look.size * 0.6 + floater.line * _LINE_POINTS + rise) * news.point
                at = floater.at[0], floater.at[1] - height
                size = look.size * (1 + 0.25 * math.sin(min(age * 8, 1) * math.pi))
                news.sum(floater.art, floater.text, at, size, faded(look.colour, (1 - age) * 4))
        self._floaters = alive

    def _art_of(self, event: Event) -> str:
        content, name = self._content, event.subject
        if event.kind is EventKind.SPELL_CAST:
            return content.spells[name].art
        thing = content.items.get(name) or content.skills.get(name)
        return thing.art if thing else "coin"

    def _free_line(self, at: Point, followed: int) -> int:
        """Several at one place stand one above another, and the oldest makes way for more."""
        near = [each for each in self._floaters if math.dist(each.at, at) < 1.6]
        if followed:  # It must stay close over its own head, or it would seem another's.
            near = [each for each in near if each.entity == followed]
        if free := set(range(_LINES)) - {each.line for each in near}:
            return min(free)
        self._floaters.remove(near[0])
        return near[0].line
