"""The top bar's chips: one for each known raid or wave, and one for the next wave."""

from functools import partial

from game.rules.kingdom.queries.threats import NextWave, ThreatReport
from game.text import _
from game.text.figures import clock, number
from game.ui.kingdom.state import UiState
from game.ui.kingdom.threat_gauges import balance, dial, threat_tip, wave_tip
from game.ui.kit import theme
from game.ui.kit.controls import art, icon
from game.ui.kit.layout import Column, Frame, Place, Row, Touch
from game.ui.kit.lists import AsManyAsFit
from game.ui.kit.widgets import Text, Widget

_MOST_CHIPS, _MOST_KINDS = 6, 2
_URGENT = theme.Skin((92, 34, 38, 255), (58, 24, 32, 255), theme.BAD)
_PAD = 5, 2


def threat_bar(ui: UiState) -> Widget:
    threats, wave = ui.recall(ui.view.report_threats), ui.recall(ui.view.report_next_wave)
    chips = [_threat(ui, place, it) for place, it in enumerate(threats[:_MOST_CHIPS])]
    if wave and not wave.is_reported:
        chips.append(_next_wave(ui, wave))
    return AsManyAsFit([] if ui.game.is_over else [Place(it) for it in chips], gap=4, grow=True)


def _threat(ui: UiState, place: int, threat: ThreatReport) -> Widget:
    def show() -> None:
        ui.open_list("threats")
        ui.visit(0, threat.origin)

    faces = [art(ui.content.units[kind].art, "icon", 20) for kind, _n in threat.units[:_MOST_KINDS]]
    total = sum(count for _kind, count in threat.units)
    time = Text(clock(threat.ticks_left), theme.SUM, wrap=False)
    line = [
        Row(faces, gap=-4) if faces else None,
        Text(number(total) if total else "?", theme.STRONG, wrap=False),
        Frame(time, pad=(2, 0)) if threat.ticks_left else icon("weapon", 16),
    ]
    facts = Column(
        [Row(line, gap=3), balance(ui, threat.might, threat.ward) if total else None], gap=1
    )
    chip = Frame(Row([dial(threat.heading, 27), Place(facts)], gap=4), _URGENT, _PAD)
    return Touch(chip, f"threat {place}", show, threat_tip(ui, threat))


def _next_wave(ui: UiState, wave: NextWave) -> Widget:
    time = Text(clock(wave.ticks_left), theme.SUM, wrap=False)
    line = Row([Text(_("Wave in"), theme.SMALL, wrap=False), time], gap=4)
    facts = Column([line, balance(ui, wave.might)], gap=1)
    chip = Frame(Row([icon("wave", 24), facts], gap=4), theme.RECESS, _PAD)
    tip = wave_tip(ui, wave, _("The next wave"), _("Click to see about calling it early."))
    return Touch(chip, "next wave", partial(ui.open_list, "threats"), tip)
