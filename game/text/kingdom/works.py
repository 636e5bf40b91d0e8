"""The crew's jobs."""

from game.content.catalogue import Content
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
