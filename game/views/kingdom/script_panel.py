"""The panel that shows a level's flags, goals and events under `--watch`."""

from collections.abc import Callable
from functools import partial

from game.content.campaigns.files import CampaignFile
from game.content.catalogue import Content
from game.modding.script_report import EventState, ScriptReport
from game.modding.watcher import Watcher
from game.rules.kingdom.entities import GoalState
from game.text import _, mark
from game.text.figures import number
from game.text.kingdom.goals import goal_words
from game.ui.kingdom import sidebar
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import button, card, heading
from game.ui.kit.layout import Column, Flow, Row, Scroll, Touch
from game.ui.kit.widgets import Text, Widget

_GOAL_STATES = {
    GoalState.OPEN: (mark("in hand"), theme.INK),
    GoalState.MET: (mark("met"), theme.GOOD),
    GoalState.FAILED: (mark("failed"), theme.BAD),
    GoalState.UNSET: (mark("not set"), theme.FAINT),
}


def script_panel(
    report: ScriptReport,
    content: Content,
    watcher: Watcher,
    jump: Callable[[CampaignFile, str], object],
    show_map: Callable[[CampaignFile], object],
) -> Widget:
    flags = [
        _row(name, number(it), theme.GOLD if it else theme.NOTE)
        for name, it in report.flags.items()
    ]
    goals = [
        _row(goal.name or goal_words(goal, content), _(_GOAL_STATES[it][0]), _GOAL_STATES[it][1])
        for goal, it in report.goals
    ]
    sections = {
        _("Script flags"): flags,
        _("Goals"): goals,
        _("Script events"): [*map(_event, report.events)],
    }
    lines: list[Widget] = []
    for name, rows in sections.items():
        lines += [heading(name), *(rows or [Text("—", theme.SMALL)])]
    for file in watcher.campaigns:
        chart = button(f"map {file.key}", _("Map"), partial(show_map, file), pad=(8, 1))
        missions = [
            button(
                f"jump {it}",
                it,
                partial(jump, file, it),
                lit=watcher.is_watching(file.maps[it]),
                pad=(6, 2),
            )
            for it in file.futures.in_playable_order()
        ]
        about = Text(_("Jump to a mission, with the flags as they are."), theme.SMALL)
        lines += [heading(file.path.stem, chart), about, Flow(missions, gap=3)]
    return card(Scroll("script", Column(lines, gap=1, lazy=True)), sidebar.WIDTH, pad=10)


def _event(it: EventState) -> Widget:
    line = _("line {line}").format(line=it.line)
    name = it.name or f"{line}: {it.gist}"
    tip = Tip(f"{line}: {it.name}" if it.name else line, f"when: {it.when}")
    if it.is_under_way:
        return _row(name, _("under way"), theme.GOLD, tip)
    if it.times:
        return _row(name, _("fired") + f" ×{it.times}" * (it.times > 1), theme.GOOD, tip)
    return _row(name, _("not yet"), theme.FAINT, tip)


def _row(name: str, state: str, colour: theme.Colour, tip: Tip | None = None) -> Widget:
    """A long name is cut short, so its tooltip gives it whole."""
    label = Text(name, theme.Type(13), wrap=False, grow=True)
    row = Row([label, Text(state, theme.Type(13, colour, bold=True), wrap=False)])
    return Touch(row, tip=tip or Tip(name))
