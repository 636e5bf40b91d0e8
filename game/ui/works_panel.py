"""The crew's jobs, in the order it takes them."""

from functools import partial

from game.rules.kingdom.commands import Refusal, check
from game.rules.kingdom.commands.jobs import CancelJob, MoveJob, PauseJob
from game.rules.kingdom.queries.town import JobReport, report_jobs
from game.text import _
from game.text.figures import number
from game.text.works import job_words
from game.ui.desk import Desk
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import heading, icon_button
from game.ui.kit.layout import Column, Row, Touch
from game.ui.kit.widgets import Meter, Text, Widget


def works_panel(desk: Desk) -> Widget | None:
    jobs = report_jobs(desk.kingdom)
    rows = [_row(desk, job, place) for place, job in enumerate(jobs)]
    return Column([heading(_("Works")), *rows], gap=4) if jobs else None


def _row(desk: Desk, job: JobReport, place: int) -> Widget:
    def show() -> None:
        desk.select(job.building)
        desk.destination = job.at

    words = job_words(job, desk.content)
    delay = _("Paused.") if job.paused else ""
    delay = _("The crew will not go near the monsters there.") if job.threatened else delay
    colour = theme.BAD if job.threatened else theme.FAINT if job.paused else theme.BLUE
    label = Column([Text(words, theme.Type(13), wrap=False), Meter(job.progress, colour, 6)], gap=1)
    first = partial(desk.do, MoveJob(job.id, 0)) if place else None
    pause, cancel = PauseJob(job.id, not job.paused), CancelJob(job.id)
    can_cancel = not isinstance(check(desk.kingdom, cancel), Refusal)
    refund = _("Returns {gold} gold.").format(gold=number(job.refund))
    return Row(
        [
            Touch(
                label,
                f"job {place}",
                show,
                Tip(words, warning=delay),
                entity=job.building,
                grow=True,
            ),
            icon_button(f"first {place}", "upgrade", first, Tip(_("Do this first"))),
            icon_button(
                f"pause {place}",
                "play" if job.paused else "pause",
                partial(desk.do, pause),
                Tip(_("Resume this job") if job.paused else _("Pause this job")),
                lit=job.paused,
            ),
            icon_button(
                f"cancel {place}",
                "cross",
                partial(desk.do, cancel) if can_cancel else None,
                Tip(_("Cancel"), refund if can_cancel else _("A repair can only be paused.")),
            ),
        ],
        gap=2,
    )
