"""What people and monsters are doing, why heroes do it, and what they have done."""

import math

from game.content.catalogue import Content
from game.content.definitions.statuses import StatusFlag
from game.content.definitions.units import BountyKind, Pursuit, Role
from game.rules.kingdom.ai.pursuits import PURSUITS
from game.rules.kingdom.entities import Step
from game.rules.kingdom.entities.hero import Deed, DeedKind, Option, Reason
from game.rules.kingdom.heroes.expeditions import Readiness
from game.rules.kingdom.queries.journeys import TravellerReport
from game.rules.kingdom.queries.people import UnitReport
from game.text import _, mark
from game.text.figures import boss_name, given_name, noun, number, relic_name, tiles, title

_IMPAIRED = {
    StatusFlag.STUNNED: mark("Stunned"),
    StatusFlag.AFRAID: mark("Running in terror"),
    StatusFlag.CHARMED: mark("Turned against its own side"),
}
_READINESS = {
    Readiness.RESTING: mark("Resting before the expedition"),
    Readiness.STOCKING: mark("Buying potions for the expedition"),
    Readiness.COMING: mark("On the way to the muster"),
    Readiness.READY: mark("At the muster, ready"),
    Readiness.MARCHING: mark("With the expedition"),
    Readiness.CATCHING_UP: mark("Catching up with the expedition"),
}
_REASONS = {
    Reason.REWARD: mark("Reward"),
    Reason.DANGER: mark("Danger"),
    Reason.DISTANCE: mark("Distance"),
    Reason.CHARACTER: mark("Suits its class and traits"),
    Reason.NEED: mark("Need"),
    Reason.RIGHT_HERE: mark("It is right here"),
    Reason.PROMISE: mark("Has joined the expedition"),
    Reason.ESCORTING: mark("Has promised to go all the way"),
    Reason.COMMITMENT: mark("Already set out"),
    Reason.TOO_NEAR: mark("Not yet clear of its ring"),
    Reason.KEEP_AWAY: mark("Your keep-away flag"),
}
_DEEDS = {
    DeedKind.WON_TOURNEY: mark("Won a tourney, and {amount} gold."),
    DeedKind.ENCHANTED: mark("Bought a power: {title}."),
    DeedKind.HIRED: mark("Entered the crown's service."),
    DeedKind.FIRST_KILL: mark("Slew the first {thing}."),
    DeedKind.LEVELLED: mark("Rose to level {amount}."),
    DeedKind.WON_BOUNTY: mark("Earned {amount} gold by a bounty."),
    DeedKind.RAZED_LAIR: mark("Helped to raze the {thing}."),
    DeedKind.BOUGHT_GEAR: mark("Bought level {amount} {thing}."),
    DeedKind.STUDIED: mark("Learnt {thing} {amount} at the library."),
    DeedKind.STOLE: mark("Stole {amount} gold from the {thing}."),
    DeedKind.CHEATED_DEATH: mark("Was saved from death by a ring."),
    DeedKind.LEARNT: mark("Learnt a skill: {title}."),
    DeedKind.SLEW_BOSS: mark("Helped to slay {title}."),
    DeedKind.MARCHED: mark("Marched with an expedition on the {thing}."),
    DeedKind.FLED: mark("Ran from the {thing}."),
    DeedKind.SAVED_A_LIFE: mark("Healed {name} at death's door."),
    DeedKind.FELL: mark("Was struck down by the {thing}."),
    DeedKind.CAME_ALONG: mark("Came along as a veteran of {name}."),
    DeedKind.RAISED: mark("Was raised from the dead at the {thing}."),
    DeedKind.FOUND_RELIC: mark("Took up {relic}."),
    DeedKind.DELIVERED_RELIC: mark("Brought {relic} to the castle."),
}
_STEPS = {
    Step.IDLE: mark("Resting"),
    Step.WANDERING: mark("Wandering"),
    Step.FETCHING: mark("Walking to the {thing}"),
    Step.EMPTYING: mark("Emptying the till of the {thing}"),
    Step.DELIVERING: mark("Taking goods to the castle"),
    Step.RETURNING: mark("Going home"),
    Step.WORKING: mark("At work"),
    Step.FIGHTING: mark("Fighting the {thing}"),
    Step.FLEEING: mark("Running from danger"),
    Step.HIDING: mark("Lying low"),
    Step.FOLLOWING: mark("Following its summoner"),
    Step.PATROLLING: mark("Patrolling round the {thing}"),
    Step.WAYLAYING: mark("Lying in wait"),
    Step.MARCHING: mark("Keeping behind the line"),
    Step.TRAVELLING: mark("On the road"),
    Step.WARY: mark("Waiting for the danger to pass"),
    Step.STRANDED: mark("Waiting for a way to open"),
}
_AT_PLACES = {
    Step.FETCHING: mark("Walking to: {place}"),
    Step.EMPTYING: mark("Emptying the till: {place}"),
    Step.HIDING: mark("Hiding in: {place}"),
}
_BOUNTIES = {
    BountyKind.SLAY: mark("Slay the {thing}"),
    BountyKind.DESTROY: mark("Destroy the {thing}"),
    BountyKind.EXPLORE: mark("Explore this place"),
    BountyKind.GUARD: mark("Guard the {thing}"),
    BountyKind.RALLY: mark("Rally here"),
    BountyKind.FETCH: mark("Fetch {relic}"),
}


def option_words(option: Option, content: Content) -> str:
    rule, name = PURSUITS[option.pursuit], given_name(option.name)
    if rule.doing_to_boss and (boss := boss_name(content, option.subject)):
        words, name = rule.doing_to_boss, boss
    elif rule.doing_for_relic and (relic := relic_name(content, option.subject)):
        words, name = rule.doing_for_relic, relic
    elif rule.doing_for_traveller and option.subject in content.units_with(Role.TRAVELLER):
        words = rule.doing_for_traveller
    elif rule.holding_back and option.holds_back:
        words = rule.holding_back
    elif rule.doing_without_subject and not option.subject:
        words = rule.doing_without_subject
    else:
        words = rule.doing
    return _(words).format(thing=noun(content, option.subject), name=name)


def reason_words(reason: Reason, pursuit: Pursuit) -> str:
    need = PURSUITS[pursuit].need if reason is Reason.NEED else ""
    return _(need or _REASONS[reason])


def deed_words(deed: Deed, content: Content) -> str:
    if deed.kind is DeedKind.FELL and not deed.subject:
        return _("Was struck down.")
    return _(_DEEDS[deed.kind]).format(
        thing=noun(content, deed.subject),
        title=boss_name(content, deed.subject) or title(content, deed.subject),
        amount=number(deed.amount),
        name=given_name(deed.name),
        relic=relic_name(content, deed.subject) or _("a relic"),
    )


def readiness_words(readiness: Readiness) -> str:
    return _(_READINESS[readiness])


def bounty_words(kind: BountyKind, subject: str, content: Content) -> str:
    if boss := boss_name(content, subject):
        return _("Slay {name}").format(name=boss)
    return _(_BOUNTIES[kind]).format(
        thing=noun(content, subject), relic=relic_name(content, subject)
    )


def doing_words(report: UnitReport, content: Content, place: str = "") -> str:
    """What a unit is doing, in words. `place` names the building that it is in or heading for."""
    flags = {flag for it in report.seen.statuses for flag in it.type.flags}
    if impaired := next((words for flag, words in _IMPAIRED.items() if flag in flags), None):
        return _(impaired)
    if report.step is Step.FIGHTING and report.busy_with:
        return _step_words(report, content)
    if report.searching and report.hero and report.hero.aim:
        return _search_words(report.hero.aim.subject, content)
    if report.readiness:
        return readiness_words(report.readiness)
    if report.hero:
        return _aim_words(report.hero.aim, content, indoors=bool(report.inside))
    if report.seen.raiding:
        return _("Marching on the town")
    if report.step is Step.RETURNING and report.gold:
        return _("Carrying {gold} gold home").format(gold=number(report.gold))
    if report.step is Step.RETURNING and report.owed:
        return _("Returning, owed {gold} gold").format(gold=number(report.owed))
    at_place = _AT_PLACES.get(report.step) if place else None
    words = _(at_place).format(place=place) if at_place else _step_words(report, content)
    return (
        _("{doing}, with {gold} gold").format(doing=words, gold=report.gold)
        if report.gold
        else words
    )


def journey_words(report: TravellerReport) -> str:
    """What a traveller is doing, and how far it has to go."""
    if not report.way:
        return _("Not on the road")
    doing, left = _(_STEPS[report.step]), tiles(math.ceil(report.tiles_left))
    return _("{doing} · {distance} to go").format(doing=doing, distance=left)


def _search_words(quarry: str, content: Content) -> str:
    if boss := boss_name(content, quarry):
        return _("Searching for {name}").format(name=boss)
    return _("Searching for the {thing}").format(thing=noun(content, quarry))


def _aim_words(aim: Option | None, content: Content, *, indoors: bool) -> str:
    if aim and indoors and (words := PURSUITS[aim.pursuit].indoors):
        return _(words).format(thing=noun(content, aim.subject), name=given_name(aim.name))
    return option_words(aim, content) if aim else _("Deciding")


def _step_words(report: UnitReport, content: Content) -> str:
    gone = "{thing}" in _STEPS[report.step] and not report.busy_with
    words = _(_STEPS[Step.IDLE if gone else report.step])
    return words.format(thing=noun(content, report.busy_with))


def rank_words(report: UnitReport, content: Content) -> str:
    return level_words(report.hero.level if report.hero else 1, report.seen.kind, content)


def level_words(level: int, kind: str, content: Content) -> str:
    return _("Level {level} {kind}").format(level=level, kind=noun(content, kind))


def name_and_rank(report: UnitReport, content: Content) -> str:
    return f"{given_name(report.seen.name)} · {rank_words(report, content)}"
