"""The panel for whatever is selected."""

from game.text import _
from game.ui.kingdom.selection.bounty import bounty_details, posting_details
from game.ui.kingdom.selection.building import building_details
from game.ui.kingdom.selection.hero import hero_details
from game.ui.kingdom.selection.keep_away import keep_away_details, planting_details
from game.ui.kingdom.selection.others import chest_details, lair_details, unit_details
from game.ui.kingdom.selection.rivals import rival_building_details, rival_unit_details
from game.ui.kingdom.selection.trainings import training_choice
from game.ui.kingdom.state import UiState
from game.ui.kingdom.tool_kinds import Posting, WarningOff
from game.ui.kit import theme
from game.ui.kit.controls import card, heading
from game.ui.kit.layout import Column, Scroll
from game.ui.kit.widgets import Text, Widget

WIDTH = 296


def selection_panel(ui: UiState) -> Widget | None:
    if choice := training_choice(ui):
        return choice
    lines = _lines(ui)
    return card(Scroll(f"selection {ui.selections}", Column(lines)), WIDTH) if lines else None


def _lines(ui: UiState) -> list[Widget | None]:
    if isinstance(ui.tool, Posting):
        return posting_details(ui, ui.tool)
    if isinstance(ui.tool, WarningOff):
        return planting_details(ui)
    return _counsel(ui) if ui.tool else _selected(ui)


def _selected(ui: UiState) -> list[Widget | None]:
    if unit := ui.view.report_unit(ui.selected):
        if ui.survey.is_foreign(unit.seen):
            return rival_unit_details(ui, unit)
        return hero_details(ui, unit, unit.hero) if unit.hero else unit_details(ui, unit)
    if building := ui.view.report_building(ui.selected):
        if ui.survey.is_foreign(building.seen):
            return rival_building_details(ui, building)
        return (lair_details if building.seen.type.lair else building_details)(ui, building)
    if flag := ui.survey.flags.get(ui.selected):
        return bounty_details(ui, flag)
    if keep_away := ui.survey.keep_aways.get(ui.selected):
        return keep_away_details(ui, keep_away)
    if chest := ui.survey.chests.get(ui.selected):
        return chest_details(ui, chest)
    return _counsel(ui)


def _counsel(ui: UiState) -> list[Widget | None]:
    """The hint that fits or, in a level that has none, the briefing's until a bounty is posted."""
    view, mission = ui.view, ui.view.level.mission
    if mission.hints:
        place = ui.recall(view.present_hint)
        words = "" if place is None else mission.hints[place].text
    else:
        words = "" if view.tally.bounties_posted else mission.hint
    if ui.game.is_over or ui.game.is_replay or not words or not ui.settings.small_pop_ups:
        return []
    return [heading(_("Counsel")), Text(_(words), theme.BODY)]
