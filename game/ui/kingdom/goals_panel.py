"""The mission's goals, ticked off as they are met. Of several plans, one is open at a time."""

from functools import partial

from game.content.catalogue import Content
from game.content.geometry import Point
from game.content.levels.mission import GoalKind
from game.rules.kingdom.entities import GoalState
from game.rules.kingdom.queries.crown import GoalReport
from game.text import _
from game.text.figures import clock, given_name
from game.text.kingdom.goals import goal_words, keeping_words, obstacle_words, progress_words
from game.text.kingdom.people import journey_words
from game.ui.kingdom.instalments import instalment_lines
from game.ui.kingdom.stance_lines import wars_and_alliances
from game.ui.kingdom.state import UiState
from game.ui.kingdom.threat_gauges import call_button
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import icon
from game.ui.kit.layout import Column, Frame, Place, Row, Touch
from game.ui.kit.theme import Type
from game.ui.kit.widgets import Gap, Text, Widget

_MARKS = {GoalState.MET: "tick", GoalState.FAILED: "cross"}


def goals_panel(ui: UiState) -> Widget:
    reports, count = ui.recall(ui.view.report_goals), len(ui.view.level.mission.plans)
    shown = [it for it in reports if it.plan is None]
    plans = [[it for it in reports if it.plan == place] for place in range(count)]
    leading = max(range(count), key=lambda place: _standing(plans[place]), default=0)
    opened = leading if ui.open_plan is None else ui.open_plan
    lines: list[Widget | None] = [_goal(ui, it) for it in shown]
    for place, goals in enumerate(plans):
        lines.append(_plan(ui, place, goals, is_open=place == opened))
        if place == opened:
            lines += [_goal(ui, it) for it in goals]
            shown += goals
        else:
            lines += [_goal(ui, it) for it in goals if it.state is GoalState.FAILED][:1]
    return Column([*lines, _call(ui, shown), *wars_and_alliances(ui)], gap=3)


def goal_line(report: GoalReport, content: Content, style: Type, *, wrap: bool = True) -> Widget:
    mark = _MARKS.get(report.state)
    box = Frame(icon(mark, 12) if mark else Gap(), theme.RECESS, width=16, height=16)
    style = style.tinted(theme.NOTE) if mark else style
    words = Text(goal_words(report.goal, content), style, wrap=wrap)
    progress, reason = progress_words(report), obstacle_words(report.goal, report.obstacle)
    lines = [words, Text(reason, theme.SMALL.tinted(theme.BAD)) if reason else None]
    # A later goal's deadline is not by the clock, so its countdown always shows.
    if report.ticks_left and not mark and (report.goal.later or report.is_running_out):
        left = _("{time} left").format(time=clock(report.ticks_left))
        urgent = theme.STRONG.tinted(theme.BAD)
        lines.append(Text(left, urgent if report.is_running_out else theme.SMALL))
    tally = Text(progress, theme.SUM) if progress else None
    return Row([Place(box), Frame(Column(lines, gap=0), grow=True), tally])


def _goal(ui: UiState, report: GoalReport) -> Widget:
    is_met = report.state is GoalState.MET
    line = goal_line(report, ui.content, Type(13), wrap=not is_met)
    if is_met:
        return Touch(line, tip=Tip(goal_words(report.goal, ui.content)))
    if report.state is GoalState.OPEN and (notes := _whereabouts(ui, report)):
        return Column([line, *notes], gap=0)
    if report.instalment:
        return Column([line, instalment_lines(ui, report.instalment)], gap=0)
    if targets := report.known_targets or report.claims:
        target = targets[0]
        return Touch(line, "goal", partial(ui.show, target), Tip(_("Show me")), entity=target)
    return line


def _whereabouts(ui: UiState, report: GoalReport) -> list[Widget]:
    """A line for each relic or traveller that a goal is about, which says where it is."""
    notes = [
        (
            given_name(ui.content.relics[it.relic].name),
            keeping_words(it, ui.content),
            it.holder,
            it.at,
        )
        for it in report.relics
    ]
    notes += [(given_name(it.name), journey_words(it), it.id, it.at) for it in report.travellers]
    return [
        _note(ui, f"{name} · {words}" if len(notes) > 1 else words, entity, at)
        for name, words, entity, at in notes
    ]


def _note(ui: UiState, words: str, entity: int, at: Point | None) -> Widget:
    row = Row(
        [Gap(16), Text(words, theme.SMALL.tinted(theme.LINK) if at else theme.SMALL, grow=True)]
    )
    if not at:
        return row
    return Touch(
        row, "whereabouts", partial(ui.visit, entity, at), Tip(_("Show me")), entity=entity
    )


def _standing(goals: list[GoalReport]) -> tuple[bool, int]:
    """Whether a plan can still succeed, and how many of its goals are met."""
    states = [it.state for it in goals]
    return GoalState.FAILED not in states, states.count(GoalState.MET)


def _plan(ui: UiState, place: int, goals: list[GoalReport], *, is_open: bool) -> Widget:
    name, (is_alive, met) = _(ui.view.level.mission.plans[place].name), _standing(goals)
    words = _("or: {plan}").format(plan=name) if place else name
    style = theme.SUM if is_open else theme.SUM.tinted(theme.LINK)
    tally = Text(f"{met} / {len(goals)}", theme.SMALL) if is_alive else icon("cross", 14)
    about = "\n".join(goal_words(it.goal, ui.content) for it in goals)
    row = Row([Text(words, style, wrap=False, grow=True), tally])
    choose = partial(setattr, ui, "open_plan", place)
    return Touch(row, f"plan {place}", choose, None if is_open else Tip(name, about))


def _call(ui: UiState, goals: list[GoalReport]) -> Widget | None:
    """Once only the waves are left to beat, the next can be called from here."""
    left = {it.goal.kind for it in goals if it.state is not GoalState.MET and not it.goal.optional}
    wave = ui.recall(ui.view.report_next_wave)
    return call_button(ui, wave) if wave and wave.prize and left == {GoalKind.REPEL} else None
