"""A button for each of the crown's spells."""

from functools import partial

from game.content.definitions.modifiers import Group
from game.content.definitions.source import Source
from game.rules.kingdom.commands import Refusal, Why
from game.text import _
from game.text.figures import number, seconds
from game.text.kingdom.magic import ability_figures, exclusion_figures
from game.text.kingdom.refusals import refusal_words
from game.ui.kingdom.state import UiState
from game.ui.kingdom.tool_kinds import Casting
from game.ui.kit import theme
from game.ui.kit.bindings import label_of
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import DIMMED, button, grid, icon
from game.ui.kit.layout import Column, Frame, Pile, Place
from game.ui.kit.widgets import Text, Widget

_KEYS = "TYIOP"


def spell_bar(ui: UiState) -> Widget | None:
    names = ui.view.open_spells()
    cells = [_spell(ui, name, _KEYS[place : place + 1]) for place, name in enumerate(names)]
    return grid(cells, columns=len(_KEYS), gap=3) if cells else None


def _spell(ui: UiState, name: str, key: str) -> Widget:
    spell, wait = ui.content.spells[name], ui.view.ticks_to_wait(name)
    price, source = ui.view.price_for(Group.SPELLS, name, spell.price), Source("spells", name)
    short, lock = price - ui.recall(ui.view.report_gold).spendable, ui.view.lock_on(source)
    refusal = lock or (Refusal(Why.NO_GOLD, short) if short > 0 else None)
    warning = refusal_words(refusal) if refusal else ""
    figures = ability_figures(ui.content, spell) + exclusion_figures(ui.content, source)
    tip = Tip(_(spell.name), _(spell.description), figures, warning)
    picture = icon(spell.art, 28, DIMMED if warning or wait else theme.WHITE)
    colour = theme.NOTE if wait else theme.BAD if warning else theme.GOLD
    figure = Text(
        seconds(wait) if wait else number(price),
        theme.Type(12, colour, bold=True),
        0.5,
        wrap=False,
    )
    cap = Place(
        Frame(Text(label_of(key), theme.Type(11, theme.NOTE), shadow=True), pad=(1, 0)), 0, 0
    )
    face, tool = Column([Pile([picture, cap]), figure], gap=-1), Casting(name)
    take = None if lock else partial(ui.take_tool, tool)
    return button(f"spell {name}", face, take, tip=tip, key=key, lit=ui.tool == tool, pad=(1, 1))
