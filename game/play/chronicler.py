"""Decides which events enter the chronicle, and which entries are dropped when it is full."""

from collections.abc import Iterator
from dataclasses import replace
from enum import IntEnum, StrEnum, auto

from game.content.definitions.units import BountyKind
from game.content.fields import TICKS_PER_SECOND
from game.rules.kingdom.commands.bounties import RaiseBounty
from game.rules.kingdom.entities import GoalState
from game.rules.kingdom.events import STANCE_EVENTS, Event, EventKind
from game.rules.kingdom.queries.crown import DEADLINE_WARNINGS
from game.rules.kingdom.view import CrownView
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


_SORTED = {
    (Topic.THREATS, Weight.SMALL): (EventKind.LAIR_SIGHTED, EventKind.WAVE_SIGHTED),
    (Topic.THREATS, Weight.NOTABLE): (
        EventKind.RAID_MUSTERING,
        EventKind.HOLDING_THREATENED,
        EventKind.WAVE_COMING,
        EventKind.STRANGERS_COMING,
        EventKind.WAVE_BEATEN,
        EventKind.THREAT_SCOUTED,
        EventKind.BUILDING_ATTACKED,
        EventKind.BUILDING_FAILING,
        EventKind.TRAVELLER_ATTACKED,
        EventKind.LAIR_DESTROYED,
    ),
    (Topic.THREATS, Weight.GRAVE): (
        EventKind.BUILDING_FELL,
        EventKind.HOLDING_OVERRUN,
        EventKind.TACTICS_CHANGED,
        EventKind.BOSS_FELL,
        EventKind.TRAVELLER_FELL,
    ),
    (Topic.HEROES, Weight.SMALL): (
        EventKind.BOUNTY_WON,
        EventKind.EXPEDITION_FORMED,
        EventKind.EXPEDITION_LEFT,
        EventKind.RESURRECTED,
        EventKind.ENCHANTED,
        EventKind.TOURNEY_BEGAN,
    ),
    (Topic.HEROES, Weight.NOTABLE): (
        EventKind.BOUNTY_UNWANTED,
        EventKind.GUILD_OUTGROWN,
        EventKind.EXPEDITION_DISBANDED,
        EventKind.HERO_RESTLESS,
        EventKind.HERALD_FELL,
        EventKind.TOURNEY_WON,
        EventKind.TOURNEY_OFF,
        EventKind.RELIC_SIGHTED,
        EventKind.RELIC_TAKEN,
        EventKind.RELIC_DROPPED,
        EventKind.RELIC_DELIVERED,
        EventKind.RELIC_GONE,
    ),
    (Topic.HEROES, Weight.GRAVE): (EventKind.HERO_FELL, EventKind.HERO_LEFT),
    (Topic.GOLD, Weight.SMALL): (
        EventKind.TILL_ROBBED,
        EventKind.FORTUNE_ENDED,
        EventKind.EDICT_ENDED,
    ),
    (Topic.GOLD, Weight.NOTABLE): (
        EventKind.CARAVAN_ATTACKED,
        EventKind.GOLD_STOLEN,
        EventKind.THIEVES_DRAWN,
        EventKind.FAIR_ENDED,
        EventKind.FORTUNE,
        EventKind.RELIEF,
        EventKind.GOLD_LAID,
        EventKind.INSTALMENT_DUE,
        EventKind.INSTALMENT_SHORT,
        EventKind.INSTALMENT_PAID,
    ),
    (Topic.GOLD, Weight.GRAVE): (EventKind.COLLECTOR_FELL, EventKind.CARAVAN_FELL),
    (Topic.CROWN, Weight.SMALL): (
        EventKind.BUILT,
        EventKind.SPRANG_UP,
        EventKind.UPGRADED,
        EventKind.RESEARCHED,
        EventKind.HINT,
    ),
    (Topic.CROWN, Weight.NOTABLE): (
        EventKind.CHARTER_TAKEN,
        EventKind.GOAL_MET,
        EventKind.MARVEL_RAISED,
        EventKind.GOAL_SET,
        EventKind.DEADLINE_NEAR,
        EventKind.TRAVELLER_SET_OUT,
        EventKind.TRAVELLER_STRANDED,
        EventKind.TRAVELLER_ARRIVED,
        EventKind.SCRIPTED,
        EventKind.SPOKE,
        EventKind.ANSWERED,
        EventKind.PETITIONED,
        EventKind.PETITION_ANSWERED,
        EventKind.PETITION_NEWS,
        EventKind.PETITION_LAPSED,
        EventKind.CHARTED,
        EventKind.OFFERED,
        EventKind.GOLD_FORFEITED,
        EventKind.FIND_FOUND,
        EventKind.FIND_WON,
        EventKind.FIND_LOST,
        EventKind.LAND_FULL,
        EventKind.SITE_TAKEN,
        EventKind.CLAIM_SIGHTED,
        EventKind.CLAIM_FAILED,
        EventKind.JOINED,
        EventKind.SECEDED,
        EventKind.SITE_LOST,
    ),
    (Topic.CROWN, Weight.GRAVE): (EventKind.GOAL_FAILED, EventKind.CROWN_FELL, *STANCE_EVENTS),
}
_SAID_AGAIN = (
    EventKind.TOURNEY_BEGAN,
    EventKind.TOURNEY_WON,
    EventKind.TOURNEY_OFF,
    EventKind.THIEVES_DRAWN,
    EventKind.FAIR_ENDED,
    EventKind.PETITION_NEWS,
    EventKind.PETITION_ANSWERED,
    EventKind.GOLD_LAID,
    EventKind.CHARTED,
    EventKind.SCRIPTED,
    EventKind.SPOKE,
    EventKind.GOLD_FORFEITED,
    EventKind.RELIC_GONE,
    EventKind.TRAVELLER_SET_OUT,
    EventKind.TRAVELLER_ATTACKED,
    EventKind.TRAVELLER_ARRIVED,
    EventKind.JOINED,
    EventKind.SECEDED,
    EventKind.HOLDING_THREATENED,
    EventKind.HOLDING_OVERRUN,
    EventKind.CLAIM_FAILED,
    EventKind.INSTALMENT_DUE,
    EventKind.INSTALMENT_SHORT,
    EventKind.INSTALMENT_PAID,
    *STANCE_EVENTS,
)
"""An event that a script repeats is news each time."""
SORTS = {kind: sort for sort, kinds in _SORTED.items() for kind in kinds}
"""The topic and weight of each kind of event that gets an entry."""


def keep_chronicle(chronicle: Chronicle, view: CrownView, events: list[Event]) -> list[Event]:
    """Add events to the chronicle, and return the news: all but repeats that warn of nothing."""
    noticed = [*_hints(chronicle, view), *_unwanted_bounties(chronicle, view), *_deadlines(view)]
    worthy = (_placed(view, it) for it in (*events, *noticed) if _is_worth_telling(view, it))
    return [
        it
        for it in worthy
        if _enter(chronicle, view, it) or it.kind in _SAID_AGAIN or is_a_warning(view, it)
    ]


def is_a_warning(view: CrownView, event: Event) -> bool:
    """Whether an event tells of a new raid or wave."""
    if event.kind is EventKind.FORTUNE:
        return bool(view.content.fortunes[event.subject].forces)
    return event.kind in (
        EventKind.STRANGERS_COMING,
        EventKind.RAID_MUSTERING,
        EventKind.WAVE_COMING,
        EventKind.THREAT_SCOUTED,
    )


def _is_worth_telling(view: CrownView, event: Event) -> bool:
    if event.rival:
        return event.kind is EventKind.CROWN_FELL
    if event.kind is EventKind.TACTICS_CHANGED:
        return bool(view.content.triggers_of(event.subject)[event.amount].text)
    return event.kind in SORTS and event.kind is not EventKind.CROWN_FELL


def _placed(view: CrownView, event: Event) -> Event:
    """Place an event that has no position at the castle, unless its position is secret."""
    if event.at or event.kind is EventKind.RAID_MUSTERING:
        return event
    if not (castle := view.report_building(view.castle)):
        return event
    is_a_boss = event.kind is EventKind.BOSS_FELL  # a boss is known by its id, even unseen
    entity = event.entity if is_a_boss else castle.seen.id
    return replace(event, at=castle.seen.footprint.centre, entity=entity)


def _enter(chronicle: Chronicle, view: CrownView, event: Event) -> bool:
    """Add an event. A repeat only updates and counts on its earlier entry, and returns False."""
    if event.kind is EventKind.BOSS_FELL:
        chronicle.bosses_met.pop(event.entity, None)
    now, entries, matter = view.tick, chronicle.entries, _matter(view, event)
    if earlier := next((it for it in entries if _matter(view, it.event) == matter), None):
        entries.remove(earlier)
        entries.append(Entry(event, earlier.tick, now, earlier.count + 1))
        return False
    if len(entries) >= MOST_ENTRIES:
        entries.remove(min(entries, key=lambda entry: SORTS[entry.event.kind][1]))
    entries.append(Entry(event, now, now))
    return True


def _matter(view: CrownView, event: Event) -> tuple[object, ...]:
    """The key by which repeated events are matched. All pieces of a wall share one key."""
    building = view.content.buildings.get(event.subject)
    entity = 0 if building and building.wall else event.entity
    return event.kind, entity, event.subject, event.name, event.amount, event.rival


def _hints(chronicle: Chronicle, view: CrownView) -> Iterator[Event]:
    due = view.tick % TICKS_PER_SECOND == 1
    hint = view.present_hint() if due and view.level.mission.hints else None
    if hint is not None and hint not in chronicle.hints_given:
        chronicle.hints_given.append(hint)
        yield Event(EventKind.HINT, amount=hint)


def _deadlines(view: CrownView) -> Iterator[Event]:
    """Warn of each goal whose time is running out, unless its plan is lost already."""
    goals = view.level.mission.all_goals
    if view.tick % TICKS_PER_SECOND or not any(it.deadline_seconds for it in goals):
        return
    reports = view.report_goals()
    lost = {it.plan for it in reports if it.state is GoalState.FAILED and not it.goal.optional}
    for report in (it for it in reports if it.is_running_out and it.plan not in lost):
        left = (report.ticks_left or 0) // TICKS_PER_SECOND
        if left in DEADLINE_WARNINGS and left < report.goal.deadline_seconds:
            yield Event(EventKind.DEADLINE_NEAR, amount=goals.index(report.goal), name=str(left))


def _unwanted_bounties(chronicle: Chronicle, view: CrownView) -> Iterator[Event]:
    """Report a bounty that no hero takes: one a tick, since each needs every hero's quote."""
    told, idle = chronicle.unwanted, view.idle_bounties(_UNWANTED_TICKS)
    chronicle.unwanted = {bounty: told[bounty] for bounty in told if bounty in view.bounty_ids}
    if flag := next((it for it in idle if told.get(it.id) != it.gold), None):
        chronicle.unwanted[flag.id] = flag.gold
        terms = view.quote(RaiseBounty(flag.id, 0))
        nearest = min(terms.answers, key=lambda it: (not it.price, it.price), default=None)
        reason = (nearest.objection if nearest else None) or ""
        enough = terms.enough_for_a_band or 0
        subject = flag.kind if flag.kind is BountyKind.RALLY else flag.subject
        yield Event(EventKind.BOUNTY_UNWANTED, flag.at, flag.id, subject, enough, reason)
