"""The parts of a building's panel for research, spell range and raising the dead."""

import math

from game.content.definitions.buildings import Magic
from game.content.definitions.source import Source
from game.content.fields import TICKS_PER_SECOND
from game.rules.kingdom.commands.research import CancelResearch, StartResearch
from game.rules.kingdom.commands.temple import Resurrect
from game.rules.kingdom.entities import Grave
from game.rules.kingdom.queries.town import BuildingReport
from game.text import _
from game.text.figures import clock, given_name, tiles
from game.text.kingdom.magic import exclusion_figures, research_figures
from game.text.kingdom.people import deed_words, level_words
from game.ui.kingdom.orders import order_button
from game.ui.kingdom.selection.parts import Lines
from game.ui.kingdom.state import UiState
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import art, fact, gauge, heading, icon
from game.ui.kit.layout import Column, Place, Row, Touch
from game.ui.kit.widgets import Text, Widget

_NAME = theme.Type(13, bold=True)


def research_lines(ui: UiState, report: BuildingReport) -> Lines:
    rows = [_research(ui, report, name) for name in report.seen.type.research]
    return [heading(_("Research")), Column(rows, gap=4)]


def _research(ui: UiState, report: BuildingReport, name: str) -> Widget:
    research, hall = ui.content.research[name], report.seen.id
    figures = research_figures(ui.content, name)
    figures += exclusion_figures(ui.content, Source("research", name))
    tip = Tip(_(research.name), _(research.description), figures)
    picture = icon(research.art, 24)
    if name in ui.view.researched:
        return Touch(
            Row([picture, Text(_(research.name), _NAME, grow=True), icon("tick")]), tip=tip
        )
    if name != report.research:
        start = order_button(
            ui, f"research {name}", _(research.name), StartResearch(hall, name), tip=tip
        )
        start.grow = True
        return Row([picture, start])
    ticks, left = research.seconds * TICKS_PER_SECOND, report.research_done_at - ui.survey.tick
    bar = Touch(
        gauge(_(research.name), ticks - left, ticks, theme.BLUE, clock(left)), tip=tip, grow=True
    )
    refund = Tip(_("Cancel"), _("The whole price is returned."))
    return Row(
        [
            picture,
            bar,
            order_button(ui, "cancel research", refund.title, CancelResearch(hall), tip=refund),
        ]
    )


def magic_lines(ui: UiState, report: BuildingReport, magic: Magic) -> Lines:
    if any(beacon.id == report.seen.id for beacon in ui.view.beacons()):
        return [fact(_("Spell range"), spell_range_words(ui, ui.view.range_of(magic)))]
    words = _("It is not linked: it stands outside the range of the castle and every other source.")
    return [Text(words, theme.STRONG.tinted(theme.BAD))]


def temple_lines(ui: UiState, report: BuildingReport) -> Lines:
    rows = [_grave(ui, report.seen.id, grave) for grave in ui.view.graves[::-1]]
    none = Text(_("No one. A hero who falls can be raised here, with level and gear."), theme.ASIDE)
    return [heading(_("The fallen")), Column(rows, gap=4) if rows else none]


def _grave(ui: UiState, temple: int, grave: Grave) -> Widget:
    hero = grave.hero
    rank = level_words(hero.level, grave.kind, ui.content)
    words = Column(
        [Text(given_name(hero.name), _NAME, wrap=False), Text(rank, theme.SMALL, wrap=False)],
        gap=-2,
        grow=True,
    )
    end = deed_words(hero.story[-1], ui.content)
    tip = Tip(_("Raise {name}").format(name=given_name(hero.name)), f"{clock(grave.tick)}  {end}")
    order = order_button(ui, f"raise {grave.id}", _("Raise"), Resurrect(temple, grave.id), tip=tip)
    return Row([art(ui.content.units[grave.kind].art, "icon", 30), words, Place(order)])


def spell_range_words(ui: UiState, reach: float) -> str:
    bounds = ui.view.level.bounds
    return _("the whole land") if reach >= math.hypot(bounds.width, bounds.height) else tiles(reach)
