"""The crew's jobs, in the order it takes them."""

from functools import partial

from game.rules.kingdom.commands import Refusal
from game.rules.kingdom.commands.jobs import CancelJob, MoveJob, PauseJob
from game.rules.kingdom.queries.town import JobReport
from game.text import _
from game.text.figures import number
from game.text.kingdom.works import delay_words, job_words
from game.ui.kingdom.state import UiState
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import icon_button
from game.ui.kit.layout import Column, Frame, Row, Touch
from game.ui.kit.widgets import Meter, Text, Widget


def works_panel(ui: UiState) -> Widget:
    rows = [_row(ui, job, place) for place, job in enumerate(ui.view.report_jobs())]
    nothing = Text(_("The crew has nothing to build or repair."), theme.SMALL)
    return Column(rows or [nothing], gap=4)


def _row(ui: UiState, job: JobReport, place: int) -> Widget:
    def show() -> None:
        ui.select(job.building)
        ui.destination = job.at

    words = job_words(job, ui.content)
    colour = theme.BAD if job.threatened else theme.FAINT if job.paused else theme.BLUE
    label = Column([Text(words, theme.Type(13)), Meter(job.progress, colour, 6)], gap=1, grow=True)
    numbered = Row([Frame(Text(str(place + 1), theme.SUM, wrap=False), width=16), label], gap=0)
    tip = Tip(words, warning=delay_words(job))
    link = Touch(numbered, f"job {job.id}", show, tip, entity=job.building, grow=True)
    return Row([link, *_buttons(ui, job, place)], gap=2)


def _buttons(ui: UiState, job: JobReport, place: int) -> list[Widget]:
    first = partial(ui.do, MoveJob(job.id, 0)) if place else None
    pause = partial(ui.do, PauseJob(job.id, not job.paused))
    picture, about = (
        ("play", _("Resume this job")) if job.paused else ("pause", _("Pause this job"))
    )
    if isinstance(ui.view.check(CancelJob(job.id)), Refusal):
        cancel, refund = None, _("A repair can only be paused.")
    else:
        cancel = partial(ui.do, CancelJob(job.id))
        refund = _("Returns {gold} gold.").format(gold=number(job.refund))
    return [
        icon_button(f"first {job.id}", "upgrade", first, Tip(_("Do this first"))),
        icon_button(f"pause {job.id}", picture, pause, Tip(about), lit=job.paused),
        icon_button(f"cancel {job.id}", "cross", cancel, Tip(_("Cancel"), refund)),
    ]
