"""The parts of a panel that show statuses, triggers and resistances."""

from game.content.definitions.buildings import BuildingType
from game.content.definitions.effects import Trigger
from game.content.definitions.units import UnitType
from game.rules.kingdom.combat.effects.damage import DAMAGE_NAMES
from game.rules.kingdom.entities import FOR_EVER
from game.rules.kingdom.queries.survey import SeenStatus, SeenUnit
from game.text import _
from game.text.figures import percent, seconds
from game.text.kingdom.abilities import (
    facts_of,
    flag_words,
    status_figures,
    trigger_figures,
    trigger_summary,
    when_words,
)
from game.ui.kingdom.selection.parts import Lines
from game.ui.kingdom.state import UiState
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import icon
from game.ui.kit.layout import Column, Row, Touch
from game.ui.kit.widgets import Text, Widget


def status_lines(ui: UiState, unit: SeenUnit) -> Lines:
    return [Column([_status(ui, it) for it in unit.statuses], gap=2)] if unit.statuses else []


def ability_lines(ui: UiState, kind: UnitType | BuildingType) -> Lines:
    """What a kind of unit or building does by itself, and what harms it more or less."""
    rows: Lines = [_trigger(ui, index, it) for index, it in enumerate(kind.triggers)]
    for label, shares in ((_("Resists"), kind.resists), (_("Weak to"), kind.weak_to)):
        kinds = ", ".join(f"{_(DAMAGE_NAMES[it])} {percent(by)}" for it, by in shares.items())
        rows += [Text(f"{label}: {kinds}", theme.SMALL)] if kinds else []
    if isinstance(kind, UnitType) and kind.flies:
        rows.append(Text(_("It flies: only missiles and magic reach it."), theme.SMALL))
    return [Column(rows, gap=2)] if rows else []


def _status(ui: UiState, seen: SeenStatus) -> Widget:
    status, is_a_phase = seen.type, seen.id not in ui.content.statuses
    about = " ".join([_(status.description), *flag_words(status)]).strip()
    figures = status_figures(ui.content, status, seen.strength)
    tip = Tip(
        _(status.name), about, figures + trigger_summary(ui.content, status.triggers, seen.strength)
    )
    name = _(status.description if is_a_phase and status.description else status.name)
    name += f" × {seen.strength}" if seen.strength > 1 and not figures else ""
    style = theme.STRONG.tinted(theme.BAD if status.harmful or is_a_phase else theme.GOOD)
    left = (
        None
        if seen.until >= FOR_EVER
        else Text(seconds(seen.until - ui.survey.tick), theme.SMALL, wrap=False)
    )
    return Touch(
        Row([icon(status.art, 20), Text(name, style, grow=True), left]),
        f"status {seen.id}",
        tip=tip,
    )


def _trigger(ui: UiState, index: int, trigger: Trigger) -> Widget:
    when, figures = when_words(trigger), trigger_figures(ui.content, trigger)
    first = next(facts_of(trigger.effects), None)
    does = [figures[0][1] if first.link else " ".join(figures[0])] if first else []
    words = Text(": ".join([when, *does]), theme.SMALL.tinted(theme.GOLD))
    return Touch(words, f"trigger {index}", tip=Tip(when, figures=figures))
