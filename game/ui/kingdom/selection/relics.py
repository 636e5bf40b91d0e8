"""The part of a panel that shows the relics that something holds."""

from collections.abc import Sequence

from game.text import _
from game.text.figures import given_name, title
from game.text.kingdom.abilities import modifier_figures, trigger_summary
from game.ui.kingdom.selection.parts import Lines
from game.ui.kingdom.state import UiState
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import icon
from game.ui.kit.layout import Column, Place, Row, Touch
from game.ui.kit.widgets import Text, Widget


def relic_lines(ui: UiState, relics: Sequence[str]) -> Lines:
    return [Column([_relic(ui, it) for it in relics], gap=2)] if relics else []


def _relic(ui: UiState, name: str) -> Widget:
    content, relic = ui.content, ui.content.relics[name]
    figures = modifier_figures(content, relic.modifiers) + trigger_summary(content, relic.triggers)
    classes = ", ".join(title(content, it) for it in relic.classes)
    only = Text(_("Only for: {classes}").format(classes=classes), theme.SMALL) if classes else None
    words = Column([Text(given_name(relic.name), theme.STRONG.tinted(theme.GOLD)), only], gap=0)
    tip = Tip(given_name(relic.name), _(relic.description), figures)
    return Touch(Row([icon(relic.art, 28), Place(words, 0, grow=True)]), f"relic {name}", tip=tip)
