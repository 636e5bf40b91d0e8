"""The panel for whatever is selected."""

from game.play.playback import Playback
from game.rules.kingdom.queries.hints import present_hint
from game.rules.kingdom.queries.people import report_unit
from game.rules.kingdom.queries.town import report_building
from game.text import _
from game.ui.desk import Desk
from game.ui.kit import theme
from game.ui.kit.controls import card, heading
from game.ui.kit.layout import Column, Scroll
from game.ui.kit.widgets import Text, Widget
from game.ui.selection.bounty import bounty_details, posting_details
from game.ui.selection.building import building_details
from game.ui.selection.hero import hero_details
from game.ui.selection.others import chest_details, lair_details, unit_details
from game.ui.tool_kinds import Posting

WIDTH = 296


def selection_panel(desk: Desk) -> Widget | None:
    lines = _lines(desk)
    return card(Scroll(f"selection {desk.selections}", Column(lines)), WIDTH) if lines else None


def _lines(desk: Desk) -> list[Widget | None]:
    if isinstance(desk.tool, Posting):
        return posting_details(desk, desk.tool)
    if desk.tool:
        return _counsel(desk)
    if unit := report_unit(desk.kingdom, desk.selected):
        return hero_details(desk, unit, unit.hero) if unit.hero else unit_details(desk, unit)
    if building := report_building(desk.kingdom, desk.selected):
        return (lair_details if building.seen.type.lair else building_details)(desk, building)
    if flag := desk.survey.flags.get(desk.selected):
        return bounty_details(desk, flag)
    if chest := desk.survey.chests.get(desk.selected):
        return chest_details(desk, chest)
    return _counsel(desk)


def _counsel(desk: Desk) -> list[Widget | None]:
    """The hint that fits or, in a level that has none, the briefing's until a bounty is posted."""
    kingdom, mission = desk.kingdom, desk.kingdom.level.mission
    if mission.hints:
        place = desk.recall(present_hint, kingdom)
        words = "" if place is None else mission.hints[place].text
    else:
        words = "" if kingdom.tally.bounties_posted else mission.hint
    if (
        desk.game.is_over
        or isinstance(desk.game, Playback)
        or not words
        or not desk.settings.small_pop_ups
    ):
        return []
    return [heading(_("Counsel")), Text(_(words), theme.BODY)]
