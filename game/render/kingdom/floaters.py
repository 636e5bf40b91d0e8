"""Icons and sums that float up from where something happened.

They age by the wall clock, so they can be read at any speed of the game. Sums that come
together are added up, and in a fight they stand clear of the fighters.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.content.catalogue import Content
from game.content.geometry import Point
from game.render.kingdom.clearings import Clearings
from game.render.kingdom.stage import Stage
from game.render.palette import GOLD, GREEN, RED, Rgb, faded
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.queries.survey import Survey

_RISE_POINTS = 34
_LINE_POINTS = 27
_LINES = 4
_CROWDED_POINTS = 19  # The most that an icon over a fighter takes, so that it hides no neighbour.
_STALE_TICKS = 15  # News that was not drawn within this long never is.
_MERGES_WITHIN, _MERGES_IN_A_FIGHT = 1.6, 5.0  # Tiles.
_MERGES_FOR_TICKS = 15  # Or the sum over a long fight would only grow.
_OVERHEAD = 1.2  # Tiles above a head at which only another fighter can be in the way.
_FRESH = 0.2  # The age to which a sum goes back when it is added to.


@dataclass(frozen=True)
class _Look:
    icon: str = ""  # None named: the art of the item, skill or spell that the event is about.
    sign: str | None = None  # What goes before the amount. None shows no amount.
    colour: Rgb = GOLD
    size: float = 22
    follows: bool = False
    seconds: float = 2.2
    is_minor: bool = False
    """It is left out where it would cover a fighter."""

    @property
    def is_a_sum(self) -> bool:
        return bool(self.sign)


_LOOKS = {
    EventKind.BOUGHT: _Look(sign="+"),
    EventKind.POTION_DRUNK: _Look(follows=True, is_minor=True),
    EventKind.WARD_SPENT: _Look(follows=True),
    EventKind.FEASTED: _Look("tankard", "+"),
    EventKind.TOLL_PAID: _Look("coin", "+"),
    EventKind.LODGED: _Look("bed", "+"),
    EventKind.ALMS_GIVEN: _Look(),
    EventKind.CARAVAN_PAID: _Look("mule", "+"),
    EventKind.CARAVAN_ATTACKED: _Look("warning", follows=True),
    EventKind.CARAVAN_FELL: _Look("skull", size=20),
    EventKind.TRAVELLER_ATTACKED: _Look("warning", follows=True),
    EventKind.LOOTED: _Look("coin", "+", size=19),
    EventKind.TILL_BLESSED: _Look("coin", "+"),
    EventKind.PELT_TAKEN: _Look("faith_hunt", "+"),
    EventKind.TILL_EMPTIED: _Look("sack", "+"),
    EventKind.TAXES_DELIVERED: _Look("coin", "+", size=26),
    EventKind.GOLD_STOLEN: _Look("sack", "-", RED),
    EventKind.TILL_ROBBED: _Look("sack", "-", RED),
    EventKind.LOADED: _Look("sack", "+"),
    EventKind.TILL_LOCKED: _Look("guard", "+"),
    EventKind.SCENTED: _Look("search", follows=True),
    EventKind.TITHED: _Look("scales", "+"),
    EventKind.CAUGHT: _Look("warning", size=26, follows=True),
    EventKind.STAKE_WON: _Look("clover", "+"),
    EventKind.STAKE_LOST: _Look("clover", "-", RED),
    EventKind.ATE: _Look("tankard", "-", RED),
    EventKind.BOUNTY_TAKEN: _Look("pledge", size=36, follows=True),
    EventKind.FLAG_HEEDED: _Look("keep_away", size=28, follows=True),
    EventKind.BOUNTY_REFUSED: _Look("refusal", size=36, follows=True),
    EventKind.HEALED: _Look("heal", "+", GREEN, size=15, follows=True, seconds=1.5),
    EventKind.STUDIED: _Look("lesson", follows=True),
    EventKind.SKILL_USED: _Look(size=17, follows=True, seconds=1.0, is_minor=True),
    EventKind.SPELL_CAST: _Look(size=34, seconds=1.4),
    EventKind.SKILL_LEARNT: _Look(size=26, follows=True),
    EventKind.ROSE_AGAIN: _Look("bone", follows=True, is_minor=True),
    EventKind.TACTICS_CHANGED: _Look("warning", size=26, follows=True, is_minor=True),
    EventKind.RESURRECTED: _Look("resurrect", size=30, follows=True),
    EventKind.FIND_FOUND: _Look("search", size=28),
    EventKind.FIND_WON: _Look("chest", "+", size=28),
    EventKind.TRAINED: _Look("training", size=26, follows=True),
    EventKind.ENCHANTED: _Look("enchantment", "+", size=26),
    EventKind.TOURNEY_WON: _Look("tourney", "+", size=32),
    EventKind.FAIR_TOOK: _Look("coin", "+"),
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


@dataclass(eq=False)
class _Floater:
    look: _Look
    art: str
    amount: int
    entity: int
    at: Point
    line: int
    tick: int
    is_foes: bool
    born: float | None = None  # Set when it is first drawn.
    aside: Point | None = None  # Where a sum stands, to keep off a fight.
    was_added_to: bool = False
    is_in_a_crowd: bool = False

    @property
    def text(self) -> str:
        return f"{self.look.sign}{self.amount:,}" if self.amount else ""


class Floaters:
    def __init__(self, content: Content, top: Callable[[int], Point | None]) -> None:
        """`top` gives the place over an entity's head or roof."""
        self._content = content
        self._top = top
        self._floaters: list[_Floater] = []

    def update(self, survey: Survey, events: Sequence[Event], clearings: Clearings) -> None:
        tick = survey.tick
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
                amount = 0 if look.sign is None else event.amount
                at = self._top(event.entity) or (event.at[0], event.at[1] - 1.4)
                unit = survey.units.get(event.entity)
                is_foes = bool(unit and unit.owner != survey.viewer)
                self._add(
                    _Floater(look, art, amount, event.entity, at, 0, tick, is_foes), clearings
                )
        self._keep_clear(clearings)

    def show(self, stage: Stage) -> None:
        news, alive = stage.news, []
        for floater in self._floaters:
            if floater.born is None:
                floater.born = stage.seconds
            look = floater.look
            if floater.was_added_to:
                floater.born = max(floater.born, stage.seconds - _FRESH * look.seconds)
                floater.was_added_to = False
            age = (stage.seconds - floater.born) / look.seconds
            if not 0 <= age < 1:
                continue
            alive.append(floater)
            if look.follows and not floater.aside:
                floater.at = self._top(floater.entity) or floater.at
            if stage.shows(floater.at, 4):
                size = min(look.size, _CROWDED_POINTS) if floater.is_in_a_crowd else look.size
                rise = _RISE_POINTS * (1 - (1 - age) ** 2) * (0.3 if look.follows else 1)
                height = (size * 0.6 + floater.line * _LINE_POINTS + rise) * news.point
                at = floater.aside or (floater.at[0], floater.at[1] - height)
                size *= 1 + 0.25 * math.sin(min(age * 8, 1) * math.pi)
                colour = RED if floater.is_foes and look.is_a_sum else look.colour
                news.sum(floater.art, floater.text, at, size, faded(colour, (1 - age) * 4))
        self._floaters = alive

    def _add(self, new: _Floater, clearings: Clearings) -> None:
        look = new.look
        if look.is_a_sum and new.amount and (earlier := self._like(new, clearings)):
            earlier.amount += new.amount
            earlier.was_added_to = True
        elif not look.is_minor or self._make_room(new, clearings):
            new.is_in_a_crowd = look.follows and not clearings.is_clear(new.at)
            new.line = self._free_line(new.at, new.entity if look.follows else 0)
            self._floaters.append(new)

    def _make_room(self, new: _Floater, clearings: Clearings) -> bool:
        """Drop a unit's earlier minor icon, and return whether the space above it is free."""
        self._floaters = [
            it for it in self._floaters if not (it.look.is_minor and it.entity == new.entity)
        ]
        return clearings.is_clear((new.at[0], new.at[1] - _OVERHEAD))

    def _like(self, new: _Floater, clearings: Clearings) -> _Floater | None:
        """An earlier sum of the same kind and side, near and recent enough to be added to."""
        reach = _MERGES_WITHIN if clearings.is_clear(new.at) else _MERGES_IN_A_FIGHT
        for it in self._floaters:
            is_alike = it.look is new.look and (it.art, it.is_foes) == (new.art, new.is_foes)
            is_recent = new.tick - it.tick < _MERGES_FOR_TICKS
            if is_alike and is_recent and math.dist(it.at, new.at) < reach:
                return it
        return None

    def _keep_clear(self, clearings: Clearings) -> None:
        """Move each sum that covers a fighter. One that finds no room is dropped."""
        for floater in [it for it in self._floaters if it.look.is_a_sum]:
            x, y = floater.at
            way = [floater.aside] if floater.aside else [(x, y - it) for it in (0.5, 1.5)]
            if not all(map(clearings.is_clear, way)):
                others = (it.aside for it in self._floaters if it.aside and it is not floater)
                floater.aside = clearings.nearest(way[0], others)
                if not floater.aside:
                    self._floaters.remove(floater)

    def _art_of(self, event: Event) -> str:
        content, name = self._content, event.subject
        if event.kind is EventKind.SPELL_CAST:
            return content.spells[name].art
        thing = content.items.get(name) or content.skills.get(name)
        return thing.art if thing else "coin"

    def _free_line(self, at: Point, followed: int) -> int:
        """Several at one place stand one above another, and the oldest makes way for more."""
        near = [it for it in self._floaters if math.dist(it.at, at) < 1.6 and not it.aside]
        if followed:  # It must stay close over its own head, or it would seem another's.
            near = [each for each in near if each.entity == followed]
        if free := set(range(_LINES)) - {each.line for each in near}:
            return min(free)
        self._floaters.remove(near[0])
        return near[0].line
