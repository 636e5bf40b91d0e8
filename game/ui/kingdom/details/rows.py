"""What each kind of record says in its row of a register."""

from dataclasses import dataclass
from typing import NamedTuple

from game.content.geometry import Point
from game.rules.kingdom.entities import JobKind
from game.rules.kingdom.queries.people import UnitReport
from game.rules.kingdom.queries.registers import Record, Register
from game.rules.kingdom.queries.town import BuildingReport, JobReport
from game.text import _, mark
from game.text.figures import number
from game.text.kingdom.books import wait_words
from game.text.kingdom.people import doing_words, name_and_rank
from game.text.kingdom.works import delay_words, job_words
from game.ui.kingdom.state import UiState

COLUMNS = {
    Register.HEROES: (mark("Health"), mark("Purse")),
    Register.GUILDS: (mark("Heroes"), mark("In the till")),
    Register.JOBS: (mark("Done"), mark("Paid")),
    Register.INCOMES: (mark("In the till"), mark("Revenue")),
}


class Figure(NamedTuple):
    value: float
    text: str


def _sum(gold: int) -> Figure:
    return Figure(gold, number(gold))


@dataclass(frozen=True)
class Line:
    entity: int
    at: Point
    picture: tuple[str, str]
    title: str
    note: str
    figures: tuple[Figure, Figure]
    worrying: bool = False


def line_of(ui: UiState, register: Register, record: Record) -> Line:
    report = record.report
    if isinstance(report, UnitReport):
        return _hero(ui, report)
    if isinstance(report, JobReport):
        return _job(ui, report)
    return _guild(ui, report) if register is Register.GUILDS else _income(ui, report)


def _hero(ui: UiState, report: UnitReport) -> Line:
    seen, doing = report.seen, doing_words(report, ui.content)
    title = name_and_rank(report, ui.content)
    note = f"{_('Thinking of leaving')} · {doing}" if report.restless else doing
    figures = Figure(seen.hp, f"{seen.hp} / {seen.max_hp}"), _sum(report.gold)
    worrying = report.restless or seen.fleeing
    return Line(seen.id, seen.at, (seen.type.art, "icon"), title, note, figures, worrying)


def _job(ui: UiState, job: JobReport) -> Line:
    building = ui.content.buildings.get(job.subject)
    picture = (
        (building.art, "icon")
        if building
        else ("icons", "hammer" if job.kind is JobKind.WALL else "road")
    )
    figures = Figure(job.progress, f"{job.progress:.0%}"), _sum(job.refund)
    words, delay = job_words(job, ui.content), delay_words(job)
    return Line(job.building, job.at, picture, words, delay or _("In hand"), figures, bool(delay))


def _guild(ui: UiState, report: BuildingReport) -> Line:
    members = (ui.heroes[each].seen.name for each in report.residents if each in ui.heroes)
    note = ", ".join(map(_, members)) or (
        _("No one hired") if report.seen.level else _("Being built")
    )
    places = f"{len(report.residents)} / {report.places}"
    return _building(ui, report, note, (Figure(len(report.residents), places), _sum(report.till)))


def _income(ui: UiState, report: BuildingReport) -> Line:
    till = ui.view.report_till(report.seen.id)
    note = wait_words(till.wait, ui.view.policy.threshold) if till else ""
    return _building(ui, report, note, (_sum(report.till), _sum(report.revenue)))


def _building(
    ui: UiState, report: BuildingReport, note: str, figures: tuple[Figure, Figure]
) -> Line:
    seen = report.seen
    note = f"{_('Monsters near')} · {note}" if report.beset else note
    picture, at = (seen.type.art, "icon"), seen.footprint.centre
    return Line(seen.id, at, picture, ui.name_of(seen), note, figures, report.beset)
