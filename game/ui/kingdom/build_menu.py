"""What the crown can build, on three pages, with its spells and the bounty tool."""

from dataclasses import replace
from functools import partial

from game.content.catalogue import Content
from game.content.definitions.buildings import BuildingType
from game.content.definitions.modifiers import Group
from game.content.definitions.source import Source
from game.content.definitions.units import Role
from game.rules.kingdom.commands import Refusal, Why
from game.text import _, mark
from game.text.figures import number, tiles, title
from game.text.kingdom.abilities import modifier_figures, trigger_summary
from game.text.kingdom.magic import exclusion_figures
from game.text.kingdom.refusals import refusal_words
from game.ui.kingdom.flag_tools import flag_tools
from game.ui.kingdom.spell_bar import spell_bar
from game.ui.kingdom.state import UiState
from game.ui.kingdom.tool_kinds import Dragging, Placing, Posting, Tool
from game.ui.kit import theme
from game.ui.kit.bindings import label_of
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import DIMMED, art, button, grid, icon, tab
from game.ui.kit.layout import Column, Frame, Pile, Place, Row, Touch, Unseen
from game.ui.kit.widgets import Gap, Picture, Text, Widget

_KEYS = "1234567890"
_PICTURE, _CELL_HEIGHT = 46, 67
_COLUMNS, _LEAST_CELLS = 4, 8
_PAGES = mark("Guilds"), mark("Town"), mark("Defence")
_GUILDS, _TOWN, _DEFENCE = range(3)


def build_menu(ui: UiState) -> Widget:
    def turn_to(page: int) -> None:
        ui.build_page = page % len(_PAGES)

    page, content = ui.build_page, ui.content
    kinds = [
        it for it in ui.view.offered_buildings() if page_of(content, content.buildings[it]) == page
    ]
    cells = [_building(ui, kind, _KEYS[place : place + 1]) for place, kind in enumerate(kinds)]
    tip = Tip(
        _("Road"), _("Drag to lay it. Everyone walks faster on a road. The price is a tile's.")
    )
    road = _cell(
        ui,
        "build road",
        Dragging(),
        icon("road", _PICTURE),
        content.rules.works.road_price,
        tip,
        "R",
    )
    cells += [road] if page == _DEFENCE else []
    # Every page is as tall as the others, so that nothing below moves.
    cells += [Gap(height=_CELL_HEIGHT)] * (_LEAST_CELLS - len(cells))
    hint = Tip(_("What to build"), _("{key} turns to the next page.").format(key=label_of("Q")))
    tabs = [
        tab(f"page {each}", _(name), partial(turn_to, each), each == page, tip=hint)
        for each, name in enumerate(_PAGES)
    ]
    next_page = Touch(Gap(), action=partial(turn_to, page + 1), key="Q")
    hidden = Column([next_page, Touch(Gap(), action=partial(ui.take_tool, Dragging()), key="R")])
    pages = Column([Row(tabs, gap=2), Unseen(hidden), grid(cells, _COLUMNS)], gap=2)
    return Column([pages, spell_bar(ui), Row([_bounty_tool(ui), flag_tools(ui)], gap=3)], gap=5)


def page_of(content: Content, building: BuildingType) -> int:
    guards = content.keeps(building, Role.FOLLOWER)
    if building.weapon or building.wall or guards or (building.magic and building.magic.relays):
        return _DEFENCE
    return _GUILDS if building.guild else _TOWN


def _building(ui: UiState, kind: str, key: str) -> Widget:
    building = ui.content.buildings[kind]
    figures = []
    if guild := building.guild:
        each = ui.view.price_for(Group.HEROES, guild.hero, guild.price)
        figures.append((title(ui.content, guild.hero), _("{gold} each").format(gold=each)))
    if income := building.levels[0].income:
        figures.append((_("Income"), _("{gold} a minute").format(gold=number(income))))
    if trade := building.trade:
        figures.append((_("From the castle, at least"), tiles(trade.least_distance)))
    if magic := building.magic:
        figures.append((_("Spell range"), tiles(magic.range)))
    figures += modifier_figures(ui.content, building.modifiers)
    figures += trigger_summary(ui.content, building.triggers)
    figures += exclusion_figures(ui.content, Source("buildings", kind))
    tip = Tip(_(building.name), _(building.description), tuple(figures))
    if lock := ui.view.lock_on_building(kind):
        needs = _("It needs a castle of level {level}.").format(level=building.needs_seat_level)
        tip = replace(tip, warning=needs if lock.why is Why.CASTLE_TOO_LOW else refusal_words(lock))
    picture, price = art(building.art, "icon", _PICTURE), ui.view.price_of_next(kind)
    tool = Dragging(kind) if building.wall else Placing(kind)
    return _cell(ui, f"build {kind}", tool, picture, price, tip, key)


def _cell(
    ui: UiState, name: str, tool: Tool, picture: Picture, price: int, tip: Tip, key: str
) -> Widget:
    """A tool's button. An unaffordable tool can be picked up, to use once there is gold."""
    short = price - ui.recall(ui.view.report_gold).spendable
    figure = theme.Type(13, theme.BAD if short > 0 else theme.GOLD, bold=True)
    action = None if tip.warning else partial(ui.take_tool, tool)
    if not action:
        picture.tint, figure = (*DIMMED[:3], 110), figure.tinted(theme.FAINT)
    elif short > 0:
        picture.tint = DIMMED
        tip = replace(tip, warning=refusal_words(Refusal(Why.NO_GOLD, short)))
    cap = Place(Frame(Text(label_of(key), theme.Type(11, theme.NOTE)), pad=(3, 0)), 0, 0)
    face = Column([Pile([picture, cap]), Text(number(price), figure, align=0.5, wrap=False)], gap=0)
    lit = tool == (replace(ui.tool, start=None) if isinstance(ui.tool, Dragging) else ui.tool)
    return button(name, face, action, tip=tip, key=key, lit=lit, pad=(1, 2))


def _bounty_tool(ui: UiState) -> Widget:
    tip = Tip(
        _("Post a bounty"),
        _(
            "Heroes take no orders, but they do take gold. Point at a monster, a lair, the dark, "
            "or something of yours to be guarded, to see who would go. A right click on the map "
            "posts the usual price at once."
        ),
    )
    face = Place(Row([icon("slay", 20), Text(_("Post a bounty"), theme.STRONG)]))
    action, lit = (
        partial(ui.take_tool, Posting()),
        isinstance(ui.tool, Posting) and not ui.tool.is_rally,
    )
    return button("bounty tool", face, action, tip=tip, key="B", lit=lit, grow=True, pad=(2, 5))
