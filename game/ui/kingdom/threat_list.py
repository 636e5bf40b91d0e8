"""The list of known raids and waves, with the next wave and the button that calls it."""

from functools import partial

from game.rules.kingdom.queries.threats import NextWave, ThreatReport
from game.text import _
from game.text.figures import clock, number
from game.text.kingdom.threats import timing_words, verdict_words
from game.ui.kingdom.state import UiState
from game.ui.kingdom.threat_gauges import (
    balance,
    call_button,
    dial,
    garrison,
    is_outmatched,
    might_together,
    peril_colour,
    threat_tip,
    title_of,
)
from game.ui.kit import theme
from game.ui.kit.controls import art, icon
from game.ui.kit.layout import Column, Place, Row, Touch
from game.ui.kit.lists import Wrapped
from game.ui.kit.widgets import Text, Widget

_TITLE = theme.Type(13, bold=True)


def threat_list(ui: UiState) -> Widget:
    threats, wave = ui.recall(ui.view.report_threats), ui.recall(ui.view.report_next_wave)
    worst_first = sorted(enumerate(threats), key=lambda it: -it[1].might)
    rows = [_threat(ui, place, it) for place, it in worst_first]
    if total := might_together(ui):
        heading = Text(_("All attacks together"), _TITLE)
        rows.insert(0, _entry(icon("warning", 27), [heading, *_strength(ui, total)]))
    if is_outmatched(ui) and (town := garrison(ui)).abroad > town.heroes:
        rows.insert(0, Text(_("Most of your heroes are away."), theme.SMALL.tinted(theme.BAD)))
    if wave and not wave.is_reported:
        rows.append(_next_wave(ui, wave))
    if wave and (wave.prize or not wave.is_reported):
        rows.append(call_button(ui, wave))
    return Column(rows or [Text(_("No raid or wave is known of."), theme.SMALL)], gap=8)


def _threat(ui: UiState, place: int, threat: ThreatReport) -> Widget:
    kinds: list[Widget] = [
        Row([art(ui.content.units[kind].art, "icon", 22), Text(number(count), _TITLE)], gap=1)
        for kind, count in threat.units
    ]
    prize = _("Prize: {gold} gold").format(gold=number(threat.prize))
    lines = [
        Text(title_of(ui, threat), _TITLE),
        Text(timing_words(threat), theme.SMALL.tinted(theme.GOLD)),
        *([Wrapped(kinds, gap=5), *_strength(ui, threat.might, threat.ward)] if kinds else []),
        Text(prize, theme.SMALL) if threat.prize else None,
    ]
    show = partial(ui.visit, threat.lair, threat.origin) if threat.origin else None
    row = _entry(dial(threat.heading, 27), lines)
    return Touch(row, f"listed threat {place}", show, threat_tip(ui, threat), entity=threat.lair)


def _next_wave(ui: UiState, wave: NextWave) -> Widget:
    title = _("The next wave comes in {time}").format(time=clock(wave.ticks_left))
    return _entry(icon("wave", 27), [Text(title, _TITLE), *_strength(ui, wave.might)])


def _entry(picture: Widget, lines: list[Widget | None]) -> Widget:
    return Row([Place(picture, down=0), Column(lines, gap=1, grow=True)])


def _strength(ui: UiState, might: float, ward: int = 0) -> list[Widget]:
    style = theme.SMALL.tinted(peril_colour(ui, might, ward))
    return [Text(verdict_words(might, garrison(ui, ward)), style), balance(ui, might, ward)]
