"""What the crown can build, and the bounty tool."""

from dataclasses import replace
from functools import partial

from game.rules.kingdom.commands import Refusal, Why
from game.rules.kingdom.commands.construction import is_unlocked, offered_buildings, price_of_next
from game.rules.kingdom.queries.crown import report_gold
from game.text import _
from game.text.figures import number, tiles, title
from game.text.refusals import refusal_words
from game.ui.desk import Desk, Paving, Placing, Posting, Tool
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import DIMMED, art, button, grid, heading, icon
from game.ui.kit.layout import Column, Frame, Pile, Place, Row
from game.ui.kit.widgets import Picture, Text, Widget

_KEYS = "1234567890TYIOP"
_PICTURE = 46


def build_menu(desk: Desk) -> Widget:
    cells = [
        _building(desk, kind, _KEYS[place : place + 1])
        for place, kind in enumerate(offered_buildings(desk.kingdom))
    ]
    tip = Tip(
        _("Road"), _("Drag to lay it. Everyone walks faster on a road. The price is a tile's.")
    )
    price = desk.content.rules.works.road_price
    cells.append(_cell(desk, "build road", Paving(), icon("road", _PICTURE), price, tip, "R"))
    return Column([heading(_("Build")), grid(cells, columns=4), _bounty_tool(desk)], gap=5)


def _building(desk: Desk, kind: str, key: str) -> Widget:
    building = desk.content.buildings[kind]
    figures = []
    if guild := building.guild:
        figures.append((title(desk.content, guild.hero), _("{gold} each").format(gold=guild.price)))
    if income := building.levels[0].income:
        figures.append((_("Income"), _("{gold} a minute").format(gold=number(income))))
    if trade := building.trade:
        figures.append((_("From the castle, at least"), tiles(trade.least_distance)))
    tip = Tip(_(building.name), _(building.description), tuple(figures))
    if not is_unlocked(desk.kingdom, kind):
        needs = _("It needs a castle of level {level}.").format(level=building.needs_seat_level)
        tip = replace(tip, warning=needs)
    picture, price = art(building.art, "icon", _PICTURE), price_of_next(desk.kingdom, kind)
    return _cell(desk, f"build {kind}", Placing(kind), picture, price, tip, key)


def _cell(
    desk: Desk, name: str, tool: Tool, picture: Picture, price: int, tip: Tip, key: str
) -> Widget:
    """What is too dear can still be picked up, to be placed the moment that the gold is in."""
    short = price - desk.recall(report_gold, desk.kingdom).spendable
    figure = theme.Type(13, theme.BAD if short > 0 else theme.GOLD, bold=True)
    action = None if tip.warning else partial(desk.take_tool, tool)
    if not action:
        picture.tint, figure = (*DIMMED[:3], 110), figure.tinted(theme.FAINT)
    elif short > 0:
        picture.tint = DIMMED
        tip = replace(tip, warning=refusal_words(Refusal(Why.NO_GOLD, short)))
    cap = Place(Frame(Text(key, theme.Type(11, theme.NOTE)), pad=(3, 0)), 0, 0)
    face = Column([Pile([picture, cap]), Text(number(price), figure, align=0.5, wrap=False)], gap=0)
    lit = desk.tool == tool or (isinstance(tool, Paving) and isinstance(desk.tool, Paving))
    return button(name, face, action, tip=tip, key=key, lit=lit, pad=(1, 2))


def _bounty_tool(desk: Desk) -> Widget:
    tip = Tip(
        _("Post a bounty"),
        _(
            "Heroes take no orders, but they do take gold. Point at a monster, a lair or the dark "
            "to see who would go. A right click on the map posts the usual price at once."
        ),
    )
    face = Place(Row([icon("slay", 20), Text(_("Post a bounty"), theme.STRONG)]))
    action, lit = partial(desk.take_tool, Posting()), desk.tool == Posting()
    return button("bounty tool", face, action, tip=tip, key="B", lit=lit)
