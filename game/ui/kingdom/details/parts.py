"""The sections and rows that the Details pages share."""

from collections.abc import Mapping

from game.content.geometry import Point
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.queries.town import BuildingReport
from game.text import _
from game.text.figures import number
from game.text.kingdom.books import flow_words
from game.ui.kingdom.state import UiState
from game.ui.kit import theme
from game.ui.kit.controls import art, heading, rule
from game.ui.kit.layout import Children, Column, Frame, Row, Touch
from game.ui.kit.theme import Colour, Type
from game.ui.kit.widgets import Gap, Text, Widget

LINE = Type(13)
LINK = Type(13, theme.LINK)
FIGURE = Type(13, bold=True)


def section(title: str, lines: Children, empty: str = "", extra: Widget | None = None) -> Widget:
    """A titled section. With no lines it shows `empty`, which says what would appear there."""
    shown = [line for line in lines if line] or [Text(empty, theme.ASIDE)]
    return Column([heading(title, extra), *shown], gap=3, lazy=True)


def cell(text: str, width: float, style: Type = FIGURE) -> Widget:
    """A right-aligned figure in a column of fixed width."""
    return Frame(Text(text, style, align=1, wrap=False), width=width)


def entry(words: str, figure: int, style: Type = LINE, picture: Widget | None = None) -> Widget:
    return Row([picture, Text(words, style, grow=True), Text(number(figure), FIGURE)])


def link(ui: UiState, name: str, line: Widget, entity: int, at: Point) -> Widget:
    return Touch(line, f"{name} {entity}", lambda: ui.visit(entity, at), entity=entity)


def account(title: str, flows: Mapping[Flow, int], colour: Colour, empty: str) -> Widget:
    """One side of a pair of accounts. Its total sits at the foot, level with the other's."""
    lines = [entry(flow_words(flow), gold) for flow, gold in flows.items()]
    total = Text(number(sum(flows.values())), FIGURE.tinted(colour))
    foot = Row([Text(_("In all"), FIGURE, grow=True), total])
    top = Column([Text(title, FIGURE.tinted(colour)), *(lines or [Text(empty, theme.ASIDE)])], 1)
    return Column([top, Gap(grow=True), rule(), foot], gap=2, grow=True)


def building_line(ui: UiState, name: str, report: BuildingReport, cells: list[Widget]) -> Widget:
    seen = report.seen
    title = Text(ui.name_of(seen), LINK, wrap=False, grow=True)
    line = Row([art(seen.type.art, "icon", 20), title, *cells])
    return link(ui, name, line, seen.id, seen.footprint.centre)
