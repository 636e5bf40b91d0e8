"""Buildings that shut each other out for good, side by side, for the player to choose from."""

from collections.abc import Sequence
from functools import partial

from game.content.catalogue import Content
from game.content.definitions.buildings import BuildingType, Guild
from game.content.definitions.modifiers import Group
from game.content.definitions.source import Source
from game.rules.kingdom.commands import Refusal, Why
from game.text import _
from game.text.figures import Figures, number, sentence, title
from game.text.kingdom.changes import kingdom_changes
from game.text.kingdom.refusals import refusal_words
from game.ui.kingdom.selection.boons import boon_line
from game.ui.kingdom.sheet import sheet
from game.ui.kingdom.spell_bar import price_of, spell_tip
from game.ui.kingdom.state import UiState
from game.ui.kingdom.tool_kinds import Placing
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import art, button, coins, grid, heading, icon, portrait_of
from game.ui.kit.layout import Children, Column, Frame, Place, Row, Scroll, Touch
from game.ui.kit.widgets import Text, Widget

_COLUMN, _MOST_ACROSS, _GAP = 430, 3, 16
_PICTURE = 36


def rivals_among(content: Content, kind: str, offered: Sequence[str]) -> tuple[str, ...]:
    """A building that is chosen for good, with those on offer that it would shut out."""
    if not content.buildings[kind].for_good:
        return (kind,)
    rivals = content.unlocks.rivals_of(Source("buildings", kind))
    return tuple(it for it in offered if it == kind or Source("buildings", it) in rivals)


def choice_name(content: Content, kinds: Sequence[str]) -> str:
    def brief(building: BuildingType) -> str:
        hero = content.units[building.guild.hero] if building.guild else None
        return _((building.boon or hero or building).name)

    *first, last = (brief(content.buildings[it]) for it in kinds)
    return _("{these} or {that}").format(these=", ".join(first), that=last)


def lock_words(ui: UiState, kind: str) -> str:
    lock, level = ui.view.lock_on_building(kind), ui.content.buildings[kind].needs_seat_level
    if lock and lock.why is Why.CASTLE_TOO_LOW:
        return _("It needs a castle of level {level}.").format(level=level)
    return refusal_words(lock) if lock else ""


def rivals_panel(ui: UiState, room: float) -> Widget:
    """Each part is a row across all the rivals, so that like stands beside like."""
    kinds = ui.rivals_shown
    across = min(len(kinds), _MOST_ACROSS)
    parts = ([part(ui, it) for it in kinds] for part in (_head, _gifts, _hero, _spells))
    rows = [row for row in parts if any(row)]
    ends = [_commitment(ui, it) for it in kinds]
    if len(kinds) > across:
        rows, ends = [[Column(it) for it in zip(*rows, ends, strict=True)]], []
    table = Column([grid([it or Column([]) for it in row], across, _GAP) for row in rows], gap=4)
    body = [Scroll("rivals", table, grow=True), grid(ends, across, _GAP) if ends else None]
    note = _("You can have only one, and the choice is for good.")
    return sheet(ui, choice_name(ui.content, kinds), note, body, min(room, _COLUMN * across))


def _head(ui: UiState, kind: str) -> Widget | None:
    building = ui.content.buildings[kind]
    words = [Text(_(building.name), theme.TITLE), Text(_(building.description), theme.SMALL)]
    return Row([Place(art(building.art, "icon", 60), down=0), Column(words, 0, grow=True)], gap=8)


def _gifts(ui: UiState, kind: str) -> Widget | None:
    building, lines = ui.content.buildings[kind], []
    if boon := building.boon:
        lines.append(boon_line(ui, boon, _PICTURE, f"boon {kind}"))
    rest = [_entry(art(it.art, "icon", _PICTURE), it) for it in _brought(ui.content, building)]
    changes = kingdom_changes(ui.content, building.modifiers)
    facts = [Text(sentence(changes), theme.BODY)] if changes else []
    return _section(_("Boon") if boon else _("Brings"), [*lines, *facts, *rest])


def _brought(content: Content, building: BuildingType) -> list[BuildingType]:
    kinds = (building.quarter.brings if building.quarter else "", *building.grants)
    return [content.buildings[it] for it in kinds if it in content.buildings]


def _hero(ui: UiState, kind: str) -> Widget | None:
    if not (guild := ui.content.buildings[kind].guild):
        return None
    hero, price = (
        ui.content.units[guild.hero],
        ui.view.price_for(Group.HEROES, guild.hero, guild.price),
    )
    line = _line(portrait_of(hero.art, _PICTURE), _(hero.name), _(hero.description), price)
    tip = Tip(_(hero.name), figures=_hero_figures(ui.content, guild))
    return _section(_("Hires"), [Touch(line, f"class {kind}", tip=tip)])


def _hero_figures(content: Content, guild: Guild) -> Figures:
    hero = content.units[guild.hero]
    return (
        (_("Room for heroes"), number(guild.capacity)),
        (_("Health"), number(hero.hp)),
        (_("Attack"), number(hero.weapon.attack if hero.weapon else 0)),
        (_("Defence"), number(hero.defence)),
    )


def _spells(ui: UiState, kind: str) -> Widget | None:
    lines = []
    for name in (it.id for it in ui.recall(ui.view.spellbook) if it.granter == kind):
        spell = ui.content.spells[name]
        picture, price = icon(spell.art, _PICTURE), price_of(ui, name)
        line = _line(picture, _(spell.name), _(spell.description), price)
        lines.append(Touch(line, f"granted {name}", tip=spell_tip(ui, name)))
    return _section(_("Spells"), lines)


def _commitment(ui: UiState, kind: str) -> Widget:
    rivals = ", ".join(title(ui.content, it) for it in ui.rivals_shown if it != kind)
    loss = Text(f"{_('Shuts out')}: {rivals}", theme.SMALL.tinted(theme.BAD), 0.5)
    price, lock = ui.view.price_of_next(kind), lock_words(ui, kind)
    short = price - ui.recall(ui.view.report_gold).spendable
    warning = lock or (refusal_words(Refusal(Why.NO_GOLD, short)) if short > 0 else "")
    label = Text(lock or _("Choose a site"), theme.STRONG.tinted(theme.NOTE if lock else theme.INK))
    face = Place(
        Row([coins(price, theme.SUM.tinted(theme.BAD if short > 0 else theme.GOLD)), label], 10)
    )
    take = None if lock else partial(ui.take_tool, Placing(kind))
    tip = Tip(title(ui.content, kind), warning=warning) if warning else None
    key = str(ui.rivals_shown.index(kind) + 1)
    choose = button(f"build {kind}", face, take, tip=tip, key=key, main=True, pad=(8, 7))
    return Place(Frame(Column([loss, choose], gap=3), width=_COLUMN), down=1)


def _entry(picture: Widget, building: BuildingType) -> Widget:
    return _line(picture, _(building.name), _(building.description), 0)


def _line(picture: Widget, name: str, about: str, price: int) -> Widget:
    head = Row([Text(name, theme.STRONG, grow=True), coins(price) if price else None])
    words = Column([head, Text(about, theme.SMALL)], gap=0, grow=True)
    return Row([Place(picture, down=0), words], gap=8)


def _section(name: str, lines: Children) -> Widget | None:
    return Column([heading(name), *lines], gap=3) if lines else None
