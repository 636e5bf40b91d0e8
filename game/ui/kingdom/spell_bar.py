"""The bar of spells, as the player has arranged it, and the button of the spellbook."""

from dataclasses import replace
from functools import partial

from game.content.definitions.modifiers import Group
from game.content.definitions.source import Source
from game.rules.kingdom.commands import Refusal, Why
from game.text import _
from game.text.figures import number, seconds
from game.text.kingdom.magic import ability_figures, exclusion_figures
from game.text.kingdom.refusals import refusal_words
from game.ui.kingdom.spell_slots import FIRST_ROW, KEYS, arranged
from game.ui.kingdom.state import UiState
from game.ui.kingdom.tool_kinds import Casting
from game.ui.kit import theme
from game.ui.kit.bindings import SHIFT, label_of
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import DIMMED, arrow, button, grid, icon
from game.ui.kit.layout import Column, Frame, Pile, Place, Row
from game.ui.kit.widgets import Gap, Text, Widget

BOOK_KEY = "0"
_CAP = theme.flat((*theme.DARK[:3], 170), 3)


def spell_bar(ui: UiState) -> Widget | None:
    """A level with only a few spells, none of them locked, has no need of the book."""
    book, bar = ui.recall(ui.view.spellbook), bar_of(ui)
    cells = [_spell(ui, name, KEYS[place]) if name else Gap() for place, name in enumerate(bar)]
    if len(book) > FIRST_ROW or not all(it.is_open for it in book):
        cells.insert(FIRST_ROW, _book(ui))
    return grid(cells, columns=min(len(cells), FIRST_ROW + 1), gap=2) if book else None


def bar_of(ui: UiState) -> list[str]:
    return arranged(ui.recall(ui.view.open_spells), ui.settings.spell_places)


def price_of(ui: UiState, name: str) -> int:
    return ui.view.price_for(Group.SPELLS, name, ui.content.spells[name].price)


def spell_tip(ui: UiState, name: str, warning: str = "") -> Tip:
    spell = ui.content.spells[name]
    figures = (_("Price"), number(price_of(ui, name))), *ability_figures(ui.content, spell)
    figures += exclusion_figures(ui.content, Source("spells", name))
    return Tip(_(spell.name), _(spell.description), figures, warning)


def with_key(picture: Widget, key: str) -> Widget:
    shift = replace(arrow(is_up=True), width=7, height=7) if key.startswith(SHIFT) else None
    letter = Text(label_of(key.removeprefix(SHIFT)), theme.Type(11), wrap=False)
    cap = Frame(Row([shift and Place(shift), letter], gap=0), _CAP, pad=(1, -2))
    return Pile([picture, Place(cap, 0, 0) if key else None])


def _spell(ui: UiState, name: str, key: str) -> Widget:
    wait, price = ui.view.ticks_to_wait(name), price_of(ui, name)
    short = price - ui.recall(ui.view.report_gold).spendable
    warning = refusal_words(Refusal(Why.NO_GOLD, short)) if short > 0 else ""
    picture = icon(ui.content.spells[name].art, 28, DIMMED if warning or wait else theme.WHITE)
    colour = theme.NOTE if wait else theme.BAD if warning else theme.GOLD
    words, style = seconds(wait) if wait else number(price), theme.Type(12, colour, bold=True)
    face = Column([with_key(picture, key), Text(words, style, 0.5, wrap=False)], gap=-1)
    tool, tip = Casting(name), spell_tip(ui, name, warning)
    take = partial(ui.take_tool, tool)
    return button(f"spell {name}", face, take, tip=tip, key=key, lit=ui.tool == tool, pad=(0, 1))


def _book(ui: UiState) -> Widget:
    tip = Tip(_("Spellbook"), _("Every spell, what opens it, and its place on this bar."))
    face = with_key(icon("lesson", 28), BOOK_KEY)
    turn = partial(ui.show_sheet, spellbook=not ui.spellbook_shown)
    return button(
        "spellbook", face, turn, tip=tip, key=BOOK_KEY, lit=ui.spellbook_shown, pad=(0, 1)
    )
