"""The crew's jobs, and what goods do."""

from game.content.catalogue import Content
from game.content.fields import TICKS_PER_SECOND
from game.content.units import Item
from game.rules.kingdom.entities import JobKind
from game.rules.kingdom.queries.town import JobReport
from game.text import _, mark
from game.text.figures import noun

_JOBS = {
    JobKind.BUILD: mark("Build the {thing}"),
    JobKind.UPGRADE: mark("Upgrade the {thing}"),
    JobKind.REPAIR: mark("Repair the {thing}"),
    JobKind.ROAD: mark("Lay a road"),
    JobKind.WALL: mark("Raise a wall"),
}


def job_words(job: JobReport, content: Content) -> str:
    return _(_JOBS[job.kind]).format(thing=noun(content, job.subject))


def delay_words(job: JobReport) -> str:
    if job.threatened:
        return _("The crew will not go near the monsters there.")
    return _("Paused.") if job.paused else ""


def effect_words(item: Item) -> str:
    effects = {
        _("+{amount} attack a level."): item.attack,
        _("+{amount} defence a level."): item.defence,
        _("+{amount} health a level."): item.hp,
        _("Restores {amount} health."): item.heals,
        _("Quickens a hero for {amount} s."): item.haste_ticks // TICKS_PER_SECOND,
        _("Blocks one killing blow."): item.wards_death,
    }
    return " ".join(words.format(amount=amount) for words, amount in effects.items() if amount)
