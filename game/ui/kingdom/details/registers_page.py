"""The Registers page: lists to filter and search. They give no orders."""

from functools import partial

from game.rules.kingdom.queries.registers import FILTERS, Filter, Record, Register
from game.text import _, mark
from game.text.search import matches
from game.ui.kingdom.details.parts import FIGURE, LINE, cell
from game.ui.kingdom.details.rows import COLUMNS, line_of
from game.ui.kingdom.state import Details, UiState
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import art, button, icon, rule
from game.ui.kit.layout import Column, Frame, Place, Row, Scroll, Touch
from game.ui.kit.lists import LongList, Wrapped
from game.ui.kit.widgets import Gap, Text, Widget

_ROW_HEIGHT, _CELL = 40, 66
_STRIPE = theme.flat((255, 255, 255, 9), 3)
_REGISTERS = {
    Register.HEROES: (mark("Heroes"), mark("Build a guild and hire a hero to fill this page.")),
    Register.GUILDS: (mark("Guilds"), mark("Each guild that you build is listed here.")),
    Register.JOBS: (mark("Jobs"), mark("Building, upgrading and repairs are listed here in turn.")),
    Register.INCOMES: (mark("Incomes"), mark("Each house, shop, guild and post is listed here.")),
}
_FILTERS = {
    None: mark("All"),
    Filter.IDLE: mark("Idle"),
    Filter.ON_A_BOUNTY: mark("On a bounty"),
    Filter.WOUNDED: mark("Wounded"),
    Filter.RESTLESS: mark("Thinking of leaving"),
    Filter.GUILDLESS: mark("Without a guild"),
    Filter.WITH_ROOM: mark("With room"),
    Filter.FULL: mark("Full"),
    Filter.MONSTERS_NEAR: mark("Monsters near"),
    Filter.BUILDING: mark("Building"),
    Filter.UPGRADING: mark("Upgrading"),
    Filter.DAMAGED: mark("Damaged"),
    Filter.PAUSED: mark("Paused"),
    Filter.WITH_GOLD: mark("Tills with gold"),
    Filter.OFF_ROUNDS: mark("Off the rounds"),
    Filter.SHOP_BESET: mark("Shops with monsters near"),
}


def registers_page(ui: UiState) -> Widget:
    state, register = ui.details, ui.details.register
    records = ui.recall(ui.view.read_register, register)
    found = ui.recall(_search, ui, register, state.search.strip(), state.sort_column)
    shown = [record for record in found if not state.filter or state.filter in record.passes]
    rows: Widget = LongList(len(shown), _ROW_HEIGHT, lambda place: _row(ui, place, shown[place]))
    if not shown:
        words = _("Nothing matches. Try another filter, or clear the search.")
        rows = Place(
            Text(words if records else _(_REGISTERS[register][1]), theme.ASIDE, 0.5), down=0.1
        )
    titles = [_column_title(ui, *column) for column in enumerate(COLUMNS[register])]
    hint = Text(_("Click to see it; double-click to open it."), theme.ASIDE, wrap=False, grow=True)
    lines = [
        Row([_register(ui, each) for each in Register], gap=4),
        _search_box(ui),
        Wrapped([_filter(ui, each, found) for each in (None, *FILTERS[register])], gap=4),
        Row([hint, *titles, Gap(8)]),
        rule(),
        Scroll(f"register {register} {state.filter} {state.search}", rows, grow=True, gutter=True),
    ]
    return Column(lines, grow=True)


def _search(ui: UiState, register: Register, query: str, sort_column: int | None) -> list[Record]:
    records = ui.recall(ui.view.read_register, register)
    if not query and sort_column is None:
        return records
    lines = [(line_of(ui, register, record), record) for record in records]
    if sort_column is not None:
        lines.sort(key=lambda pair: -pair[0].figures[sort_column].value)
    return [record for line, record in lines if matches(query, f"{line.title} {line.note}")]


def _column_title(ui: UiState, column: int, title: str) -> Widget:
    """A column's title, which sorts the list. Jobs cannot be sorted: they keep the crew's order."""
    state = ui.details
    chosen = state.sort_column == column
    words = cell(_(title), _CELL, theme.SMALL.tinted(theme.GOLD) if chosen else theme.SMALL)
    sort = partial(setattr, state, "sort_column", None if chosen else column)
    if state.register is Register.JOBS:
        return words
    return Touch(words, f"sort {column}", sort, Tip(_("Sort by this, the highest first")))


def _register(ui: UiState, register: Register) -> Widget:
    def choose() -> None:
        # The next keys go to the search, and not to hotkeys.
        ui.details = Details(ui.details.page, register, typing=True)

    lit = register is ui.details.register
    return button(register, _(_REGISTERS[register][0]), choose, lit=lit, grow=True, pad=(4, 4))


def _filter(ui: UiState, choice: Filter | None, records: list[Record]) -> Widget:
    count = sum(not choice or choice in record.passes for record in records)
    style = LINE if count else LINE.tinted(theme.FAINT)
    face = Row([Text(_(_FILTERS[choice]), style, wrap=False), Text(str(count), theme.SMALL)], gap=5)
    choose, lit = partial(setattr, ui.details, "filter", choice), choice is ui.details.filter
    return button(f"filter {choice or 'all'}", face, choose, lit=lit, pad=(7, 2))


def _search_box(ui: UiState) -> Widget:
    state = ui.details

    def focus() -> None:
        state.typing = True

    def clear() -> None:
        state.search = ""

    words = Text(state.search, theme.BODY, wrap=False)
    if not (state.search or state.typing):
        words = Text(_("Search"), theme.ASIDE, wrap=False)
    caret = Frame(Gap(1, 16, theme.flat(theme.GOLD)), pad=(0, 2)) if state.typing else None
    cross = Touch(icon("cross", 14), "clear search", clear) if state.search else None
    line = Row([icon("search"), Row([words, caret], gap=1, grow=True), cross])
    box = Frame(line, theme.FOCUSED if state.typing else theme.RECESS, (8, 4), height=28)
    return Touch(box, "search", focus, None if state.typing else Tip(_("Search")), key="F3")


def _row(ui: UiState, place: int, record: Record) -> Widget:
    line = line_of(ui, ui.details.register, record)
    note = Text(
        line.note, theme.SMALL.tinted(theme.BAD) if line.worrying else theme.SMALL, wrap=False
    )
    words = Column([Text(line.title, FIGURE, wrap=False), note], gap=-1, grow=True)
    cells = [cell(line.figures[0].text, _CELL, LINE), cell(line.figures[1].text, _CELL)]
    marked = line.entity and line.entity == (ui.selected or ui.marked)
    skin = theme.BUTTON_LIT if marked else None if place % 2 else _STRIPE
    row = Frame(Row([art(*line.picture, 32), words, *cells]), skin, (4, 3))
    show, open_it = (partial(it, line.entity, line.at) for it in (ui.point_out, ui.visit))
    return Touch(row, f"row {place}", show, entity=line.entity, double=open_it)
