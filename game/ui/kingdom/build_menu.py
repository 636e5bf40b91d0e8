"""What the crown can build, on four pages, with its spells and the bounty tool."""

from dataclasses import replace
from functools import partial
from itertools import chain, repeat

from game.content.catalogue import Content
from game.content.definitions.buildings import BuildingType
from game.content.definitions.modifiers import Group
from game.content.definitions.source import Source
from game.content.definitions.units import Role
from game.rules.kingdom.commands import Refusal, Why
from game.text import _, mark
from game.text.figures import number, tiles, title
from game.text.kingdom.abilities import modifier_figures, trigger_summary
from game.text.kingdom.holdings import per_minute
from game.text.kingdom.magic import exclusion_figures
from game.text.kingdom.refusals import refusal_words
from game.text.kingdom.splendours import guild_figures
from game.ui.kingdom.flag_tools import flag_tools
from game.ui.kingdom.rival_choices import choice_name, lock_words, rivals_among
from game.ui.kingdom.spell_bar import spell_bar
from game.ui.kingdom.state import UiState
from game.ui.kingdom.tool_kinds import Dragging, Placing, Posting, Tool
from game.ui.kit import theme
from game.ui.kit.bindings import label_of
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import DIMMED, art, button, grid, icon, tab
from game.ui.kit.layout import Column, Frame, Pile, Place, Row, Spread, Touch, Unseen
from game.ui.kit.widgets import Gap, Picture, Text, Widget

_KEYS = "123456789"
_PICTURE, _CELL_HEIGHT = 46, 67
_COLUMNS, _LEAST_CELLS = 4, 8
_PAGES = mark("Guilds"), mark("Town"), mark("Defence"), mark("Court")
_GUILDS, _TOWN, _DEFENCE, _COURT = range(4)


def build_menu(ui: UiState) -> Widget:
    def turn_to(page: int) -> None:
        ui.build_page = page

    entries = ui.recall(_entries, ui)
    shown = [each for each in range(len(_PAGES)) if each != _COURT or entries[each]]
    page, content = ui.build_page if ui.build_page in shown else _GUILDS, ui.content
    cells = [
        _choice(ui, kinds, key) if kinds[1:] else _building(ui, kinds[0], key)
        for kinds, key in zip(entries[page], chain(_KEYS, repeat("")), strict=False)
    ]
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
        tab(f"page {each}", _(_PAGES[each]), partial(turn_to, each), each == page, tip=hint)
        for each in shown
    ]
    next_page = Touch(Gap(), action=partial(turn_to, (page + 1) % len(shown)), key="Q")
    hidden = Column([next_page, Touch(Gap(), action=partial(ui.take_tool, Dragging()), key="R")])
    pages = Column([Spread(tabs, gap=2), Unseen(hidden), grid(cells, _COLUMNS)], gap=2)
    return Column([pages, spell_bar(ui), Row([_bounty_tool(ui), flag_tools(ui)], gap=3)], gap=5)


def _entries(ui: UiState) -> list[list[tuple[str, ...]]]:
    """Each page's kinds. Rivals share a place, which goes to the one that is begun."""
    pages: list[list[tuple[str, ...]]] = [[] for _page in _PAGES]
    offered = ui.view.offered_buildings()
    for kinds in dict.fromkeys(rivals_among(ui.content, it, offered) for it in offered):
        locks = ((it, ui.view.lock_on(Source("buildings", it))) for it in kinds)
        left = tuple(it for it, lock in locks if not (lock and lock.why is Why.EXCLUDED))
        page = pages[page_of(ui.content, ui.content.buildings[kinds[0]])]
        page += [left or kinds[:1]] * ((left or kinds[:1]) not in page)
    pages[_COURT].sort(key=lambda it: _rank_at_court(ui.content.buildings[it[0]]))
    return pages


def _rank_at_court(building: BuildingType) -> tuple[bool, bool, int]:
    return not building.for_good, not building.boon, building.needs_seat_level


def page_of(content: Content, building: BuildingType) -> int:
    if building.for_good or _is_a_splendour(building):
        return _COURT
    guards = content.keeps(building, Role.FOLLOWER)
    if building.weapon or building.wall or guards or (building.magic and building.magic.relays):
        return _DEFENCE
    return _GUILDS if building.guild else _TOWN


def _is_a_splendour(building: BuildingType) -> bool:
    marvels = any(it.marvel for it in building.levels)
    return bool(marvels or building.tourney or building.fair or building.enchanter)


def _building(ui: UiState, kind: str, key: str) -> Widget:
    building = ui.content.buildings[kind]
    figures = []
    if guild := building.guild:
        each = ui.view.price_for(Group.HEROES, guild.hero, guild.price)
        figures.append((title(ui.content, guild.hero), _("{gold} each").format(gold=each)))
        figures += guild_figures(ui.content, building)
        first = ui.view.price_for(Group.BUILDINGS, kind, building.levels[0].price)
        if ui.view.price_of_next(kind) > first:
            figures.append((_("Price, but for your other guilds"), number(first)))
    if income := building.levels[0].income:
        figures.append((_("Income"), _("{gold} a minute").format(gold=number(income))))
    if custom := building.levels[0].per_house:
        figures.append((_("More for the first house"), per_minute(custom)))
    if trade := building.trade:
        figures.append((_("From the castle, at least"), tiles(trade.least_distance)))
    if magic := building.magic:
        figures.append((_("Spell range"), tiles(magic.range)))
    figures += [
        (_(ui.content.marvels[it.marvel].name), number(it.price))
        for it in building.levels
        if it.marvel
    ]
    figures += modifier_figures(ui.content, building.modifiers)
    figures += trigger_summary(ui.content, building.triggers)
    figures += exclusion_figures(ui.content, Source("buildings", kind))
    about = building.boon.description if building.boon else building.description
    tip = Tip(_(building.name), _(about), tuple(figures), lock_words(ui, kind))
    picture, price = art(building.art, "icon", _PICTURE), ui.view.price_of_next(kind)
    tool = Dragging(kind) if building.wall else Placing(kind)
    return _cell(ui, f"build {kind}", tool, picture, price, tip, key)


def _choice(ui: UiState, kinds: tuple[str, ...], key: str) -> Widget:
    """It lays the rivals side by side, even while they are locked, so that one can plan."""
    types = [ui.content.buildings[it] for it in kinds]
    locks = [lock_words(ui, it) for it in kinds]
    about = _("You can have only one, and the choice is for good.")
    tip = Tip(choice_name(ui.content, kinds), about, warning=locks[0] * all(locks))
    tint = (*DIMMED[:3], 110) if all(locks) else theme.WHITE
    size, last = _PICTURE * 0.62, len(types) - 1
    signs = [
        Place(
            icon(it.boon.art, size, tint) if it.boon else art(it.art, "icon", size, tint),
            1 - at / last,
            at / last,
        )
        for at, it in enumerate(types)
    ]
    price = min(map(ui.view.price_of_next, kinds))
    is_short = price > ui.recall(ui.view.report_gold).spendable
    colour = theme.FAINT if all(locks) else theme.BAD if is_short else theme.GOLD
    face = _face(Pile([Gap(_PICTURE, _PICTURE), *signs]), price, colour, key)
    lit = ui.rivals_shown == kinds or (isinstance(ui.tool, Placing) and ui.tool.kind in kinds)
    show = partial(ui.show_sheet, () if ui.rivals_shown == kinds else kinds)
    return button(f"choice {kinds[0]}", face, show, tip=tip, key=key, lit=lit, pad=(1, 2))


def _face(picture: Widget, price: int, colour: theme.Colour, key: str) -> Widget:
    cap = Place(Frame(Text(label_of(key), theme.Type(11, theme.NOTE)), pad=(3, 0)), 0, 0)
    figure = Text(number(price), theme.Type(13, colour, bold=True), align=0.5, wrap=False)
    return Column([Pile([picture, cap]), figure], gap=0)


def _cell(
    ui: UiState, name: str, tool: Tool, picture: Picture, price: int, tip: Tip, key: str
) -> Widget:
    """A tool's button. An unaffordable tool can be picked up, to use once there is gold."""
    short = price - ui.recall(ui.view.report_gold).spendable
    colour = theme.BAD if short > 0 else theme.GOLD
    action = None if tip.warning else partial(ui.take_tool, tool)
    if not action:
        picture.tint, colour = (*DIMMED[:3], 110), theme.FAINT
    elif short > 0:
        picture.tint = DIMMED
        tip = replace(tip, warning=refusal_words(Refusal(Why.NO_GOLD, short)))
    face = _face(picture, price, colour, key)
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
