"""What goes into the chronicle, and what makes way when it is full."""

from collections.abc import Iterator
from dataclasses import replace
from enum import IntEnum, StrEnum, auto

from game.content.fields import TICKS_PER_SECOND
from game.rules.kingdom.commands.bounties import RaiseBounty
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.heroes.bounties import takers
from game.rules.kingdom.queries.hints import present_hint
from game.rules.kingdom.queries.offers import quote
from game.rules.kingdom.world import World
from game.storage.chronicle import Chronicle, Entry

MOST_ENTRIES = 60
_UNWANTED_TICKS = 20 * TICKS_PER_SECOND


class Topic(StrEnum):
    THREATS = auto()
    HEROES = auto()
    GOLD = auto()
    CROWN = auto()


class Weight(IntEnum):
    SMALL = auto()
    NOTABLE = auto()
    GRAVE = auto()


_H = EventKind
_SORTED = {
    (Topic.THREATS, Weight.SMALL): (_H.LAIR_SIGHTED,),
    (Topic.THREATS, Weight.NOTABLE): (
        _H.RAID_MUSTERING,
        _H.WAVE_COMING,
        _H.BUILDING_ATTACKED,
        _H.BUILDING_FAILING,
        _H.LAIR_DESTROYED,
    ),
    (Topic.THREATS, Weight.GRAVE): (_H.BUILDING_FELL, _H.TACTICS_CHANGED, _H.BOSS_FELL),
    (Topic.HEROES, Weight.SMALL): (
        _H.BOUNTY_WON,
        _H.EXPEDITION_FORMED,
        _H.EXPEDITION_LEFT,
        _H.RESURRECTED,
    ),
    (Topic.HEROES, Weight.NOTABLE): (_H.BOUNTY_UNWANTED, _H.EXPEDITION_DISBANDED, _H.HERO_RESTLESS),
    (Topic.HEROES, Weight.GRAVE): (_H.HERO_FELL, _H.HERO_LEFT),
    (Topic.GOLD, Weight.SMALL): (_H.TILL_ROBBED, _H.FORTUNE_ENDED),
    (Topic.GOLD, Weight.NOTABLE): (_H.CARAVAN_ATTACKED, _H.FORTUNE, _H.RELIEF),
    (Topic.GOLD, Weight.GRAVE): (_H.COLLECTOR_FELL, _H.CARAVAN_FELL),
    (Topic.CROWN, Weight.SMALL): (_H.BUILT, _H.UPGRADED, _H.RESEARCHED, _H.HINT),
    (Topic.CROWN, Weight.NOTABLE): (
        _H.GOAL_MET,
        _H.SCRIPTED,
        _H.FIND_FOUND,
        _H.FIND_WON,
        _H.FIND_LOST,
        _H.LAND_FULL,
    ),
    (Topic.CROWN, Weight.GRAVE): (_H.GOAL_FAILED,),
}
SORTS = {kind: sort for sort, kinds in _SORTED.items() for kind in kinds}
"""The topic and weight of each thing that is worth an entry."""


def keep_chronicle(chronicle: Chronicle, world: World, events: list[Event]) -> list[Event]:
    """Enter what has happened. Returns what is news, and no repeat."""
    noticed = [*_hints(chronicle, world), *_unwanted_bounties(chronicle, world)]
    worthy = (_placed(world, it) for it in (*events, *noticed) if _is_worth_telling(world, it))
    return [event for event in worthy if _enter(chronicle, world, event)]


def _is_worth_telling(world: World, event: Event) -> bool:
    if event.kind is EventKind.TACTICS_CHANGED:
        return bool(world.content.units[event.subject].phases[event.amount].text)
    return event.kind in SORTS


def _placed(world: World, event: Event) -> Event:
    """What has no place of its own is the castle's affair, unless its place is a secret."""
    castle = world.buildings.get(world.castle)
    if event.at or not castle or event.kind is EventKind.RAID_MUSTERING:
        return event
    is_a_boss = event.kind is EventKind.BOSS_FELL  # it is known by its id, also when unseen
    return replace(
        event, at=castle.footprint.centre, entity=event.entity if is_a_boss else castle.id
    )


def _enter(chronicle: Chronicle, world: World, event: Event) -> bool:
    """False for a repeat, which is counted on its entry and brings that up to date."""
    if event.kind is EventKind.BOSS_FELL:
        chronicle.bosses_met.pop(event.entity, None)
    now, entries, matter = world.tick, chronicle.entries, _matter(world, event)
    if earlier := next((it for it in entries if _matter(world, it.event) == matter), None):
        entries.remove(earlier)
        entries.append(Entry(event, earlier.tick, now, earlier.count + 1))
        return False
    if len(entries) >= MOST_ENTRIES:
        entries.remove(min(entries, key=lambda entry: SORTS[entry.event.kind][1]))
    entries.append(Entry(event, now, now))
    return True


def _matter(world: World, event: Event) -> tuple[object, ...]:
    """Two events with the same matter are a repeat. A wall is all one, however many its pieces."""
    building = world.content.buildings.get(event.subject)
    entity = 0 if building and building.wall else event.entity
    return event.kind, entity, event.subject, event.name, event.amount


def _hints(chronicle: Chronicle, world: World) -> Iterator[Event]:
    due = world.tick % TICKS_PER_SECOND == 1
    hint = present_hint(world) if due and world.level.mission.hints else None
    if hint is not None and hint not in chronicle.hints_given:
        chronicle.hints_given.append(hint)
        yield Event(EventKind.HINT, amount=hint)


def _unwanted_bounties(chronicle: Chronicle, world: World) -> Iterator[Event]:
    """At most one a tick, since each needs a quote from every hero."""
    told = chronicle.unwanted
    chronicle.unwanted = {bounty: told[bounty] for bounty in told if bounty in world.bounties}
    for bounty in world.bounties.values():
        long = world.tick - max(bounty.posted_at, bounty.wanted_at) >= _UNWANTED_TICKS
        if long and told.get(bounty.id) != bounty.pot.gold and not takers(world, bounty):
            chronicle.unwanted[bounty.id] = bounty.pot.gold
            terms = quote(world, RaiseBounty(bounty.id, 0))
            nearest = min(terms.answers, key=lambda it: (not it.price, it.price), default=None)
            reason = (nearest.objection if nearest else None) or ""
            enough = terms.enough_for_a_band or 0
            yield Event(
                EventKind.BOUNTY_UNWANTED, bounty.spot, bounty.id, bounty.subject, enough, reason
            )
            return
