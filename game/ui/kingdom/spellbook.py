"""The spellbook: every spell by what opens it, and the bar to arrange them on."""

from functools import partial

from game.content.definitions.source import Source
from game.rules.kingdom.queries.magic import SpellEntry
from game.text import _
from game.text.figures import number, seconds, title
from game.text.kingdom.refusals import refusal_words
from game.ui.kingdom.sheet import sheet
from game.ui.kingdom.spell_bar import bar_of, price_of, spell_tip, with_key
from game.ui.kingdom.spell_slots import KEYS, moved
from game.ui.kingdom.state import UiState
from game.ui.kingdom.tool_kinds import Casting
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import DIMMED, button, grid, heading, icon, rule
from game.ui.kit.layout import Column, Frame, Place, Row, Scroll
from game.ui.kit.widgets import Gap, Text, Widget

_WIDTH = 900
_ACROSS = 3
_SLOT = 36


def spellbook(ui: UiState, room: float) -> Widget:
    chapters: dict[str, list[SpellEntry]] = {}
    for entry in ui.recall(ui.view.spellbook):
        chapters.setdefault(entry.granter, []).append(entry)
    own = chapters.pop("", [])
    parts = [
        grid([_spell(ui, it) for it in own], 2 * _ACROSS) if own else None,
        grid([_chapter(ui, *it) for it in chapters.items()], 2, gap=10) if chapters else None,
    ]
    pages = Scroll("spellbook", Column(parts, gap=8), grow=True)
    note = _("Pick a spell, and then its place on the bar.")
    return sheet(ui, _("Spellbook"), note, [pages, rule(), _bar(ui)], min(room, _WIDTH))


def _chapter(ui: UiState, kind: str, entries: list[SpellEntry]) -> Widget:
    boon, name = ui.content.buildings[kind].boon, title(ui.content, kind)
    state = Text(_state(ui, kind, entries), theme.SMALL, wrap=False)
    head = [icon(boon.art, 20) if boon else None, Frame(heading(name, state), grow=True)]
    return Column([Row(head), grid([_spell(ui, it) for it in entries], _ACROSS)], gap=2)


def _state(ui: UiState, kind: str, entries: list[SpellEntry]) -> str:
    if any(it.is_open for it in entries):
        return ""
    if all(it.is_lost for it in entries):
        return _("Shut out")
    level, castle = ui.content.buildings[kind].needs_seat_level, ui.view.castle
    if castle and ui.survey.buildings[castle].level < level:
        return _("At castle level {level}").format(level=level)
    return _("Build it to open these")


def _spell(ui: UiState, entry: SpellEntry) -> Widget:
    name, spell, wait = entry.id, ui.content.spells[entry.id], ui.view.ticks_to_wait(entry.id)
    lock = ui.view.lock_on(Source("buildings", entry.granter)) if entry.is_lost else None
    lock = lock or ui.view.lock_on(Source("spells", name))
    ink, gold = (theme.INK, theme.GOLD) if entry.is_open else (theme.FAINT, theme.FAINT)
    figure = seconds(wait) if wait else number(price_of(ui, name))
    picture = icon(spell.art, 30, theme.WHITE if entry.is_open else (*DIMMED[:3], 110))
    top = Place(Row([picture, Text(figure, theme.SUM.tinted(gold), wrap=False)]))
    face = Column([top, Text(_(spell.name), theme.SMALL.tinted(ink), 0.5, wrap=False)], gap=0)
    pick = partial(setattr, ui, "picked_spell", name) if entry.is_open else None
    tip = spell_tip(ui, name, refusal_words(lock) if lock else "")
    return button(f"book {name}", face, pick, tip=tip, lit=name == ui.picked_spell, pad=(3, 4))


def _bar(ui: UiState) -> Widget:
    bar = bar_of(ui)
    picked = ui.picked_spell if ui.picked_spell in ui.recall(ui.view.open_spells) else ""

    def put(place: int) -> None:
        ui.settings.spell_places = moved(bar, ui.settings.spell_places, picked, place)
        ui.picked_spell = ""
        ui.keep_settings()

    def slot(place: int, name: str) -> Widget:
        key = KEYS[place]
        picture = icon(ui.content.spells[name].art, _SLOT) if name else Gap(_SLOT, _SLOT)
        pick = partial(setattr, ui, "picked_spell", name) if name else None
        tip = Tip(_("Put it here")) if picked else spell_tip(ui, name) if name else None
        action, face = partial(put, place) if picked else pick, with_key(picture, key)
        lit = bool(picked)
        return button(f"slot {place}", face, action, tip=tip, key=key * lit, lit=lit, pad=(2, 2))

    take = partial(ui.take_tool, Casting(picked)) if picked else None
    cast = button("cast picked", _("Cast"), take, key="Enter", main=True, pad=(22, 5))
    return Row([*(slot(*it) for it in enumerate(bar)), Gap(grow=True), cast], gap=4)
