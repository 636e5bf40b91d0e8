"""The mission's goals, ticked off as they are met."""

from functools import partial

from game.content.catalogue import Content
from game.rules.kingdom.entities import GoalState
from game.rules.kingdom.queries.crown import GoalReport
from game.text import _
from game.text.kingdom.goals import goal_words, obstacle_words, progress_words
from game.ui.kingdom.state import Page, UiState
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import icon
from game.ui.kit.layout import Column, Frame, Place, Row, Touch
from game.ui.kit.theme import Type
from game.ui.kit.widgets import Gap, Text, Widget

_MARKS = {GoalState.MET: "tick", GoalState.FAILED: "cross"}


def goals_panel(ui: UiState) -> Widget:
    lines: list[Widget] = []
    plans, plan = ui.view.level.mission.plans, None
    for report in ui.view.report_goals():
        if report.plan is not None and report.plan != plan:
            plan = report.plan
            words = _("or: {plan}") if plan else "{plan}"
            lines.append(Text(words.format(plan=_(plans[plan].name)), theme.SUM))
        line = goal_line(report, ui.content, Type(13))
        if report.known_targets:
            target = report.known_targets[0]
            line = Touch(line, "goal", partial(ui.show, target), Tip(_("Show me")), entity=target)
        lines.append(line)
    story = Text(_("The story so far…"), theme.ASIDE.tinted(theme.LINK))
    return Column([*lines, Touch(story, "story", partial(ui.turn_to, Page.CHRONICLE))], gap=5)


def goal_line(report: GoalReport, content: Content, style: Type) -> Widget:
    mark = _MARKS.get(report.state)
    box = Frame(icon(mark, 12) if mark else Gap(), theme.RECESS, width=16, height=16)
    words = Text(goal_words(report.goal, content), style.tinted(theme.NOTE) if mark else style)
    progress, reason = progress_words(report), obstacle_words(report.goal, report.obstacle)
    lines = [words, Text(reason, theme.SMALL.tinted(theme.BAD)) if reason else None]
    tally = Text(progress, theme.SUM) if progress else None
    return Row([Place(box), Frame(Column(lines, gap=0), grow=True), tally])
