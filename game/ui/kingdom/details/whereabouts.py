"""The top of the Kingdom page: the gold that has not reached the treasury, and why."""

from game.content.definitions.units import Role
from game.rules.kingdom.queries.business import Wait
from game.rules.kingdom.queries.concerns import Concern, Matter
from game.rules.kingdom.queries.town import BuildingReport
from game.text import _
from game.text.figures import number
from game.text.kingdom.books import concern_words, wait_words
from game.ui.kingdom.details.parts import FIGURE, LINK, building_line, cell, link, section
from game.ui.kingdom.state import UiState
from game.ui.kit import theme
from game.ui.kit.controls import art, icon
from game.ui.kit.layout import Column, Frame, Row
from game.ui.kit.lists import LongList
from game.ui.kit.widgets import Text, Widget

_CONCERN_ICONS = {
    Matter.TILL_FULL: "sack",
    Matter.LOAD_DROPPED: "chest",
    Matter.CARAVAN_LOST: "mule",
    Matter.NO_COLLECTOR: "clock",
    Matter.WAY_SHUNNED: "skull",
    Matter.HERO_RESTLESS: "flee",
    Matter.GUILD_OUTGROWN: "level_up",
    Matter.NOT_SOLD: "shop",
    Matter.CASTLE_UPGRADE: "upgrade",
    Matter.OFF_ROUNDS: "pause",
    Matter.BELOW_THRESHOLD: "coin",
    Matter.UNWANTED_BOUNTY: "slay",
}


def gold_split(ui: UiState) -> Widget:
    gold = ui.view.report_gold()
    parts = [
        ("coin", _("Spendable"), gold.spendable),
        ("shop", _("In tills"), gold.in_tills),
        ("sack", _("With collectors"), gold.carried),
        ("slay", _("In bounties"), gold.in_bounties),
    ]
    boxes = []
    for place, (picture, words, figure) in enumerate(parts):
        style = theme.Type(18, theme.INK if place else theme.GOLD, bold=True)
        lines = [icon(picture, 24), Text(number(figure), style, 0.5, wrap=False)]
        lines.append(Text(words, theme.Type(12, theme.NOTE), 0.5))
        boxes.append(Frame(Column(lines, gap=0), theme.RECESS, (2, 6), grow=True))
    return Row(boxes, gap=5)


def whereabouts(ui: UiState, town: list[BuildingReport]) -> list[Widget]:
    attention = [_concern(ui, it, figure=False) for it in ui.view.needs_attention()]
    all_well = _("Nothing. Trouble with tills, shops and roads is listed here.")
    idle = ui.view.idle_gold()
    idle_lines = LongList(len(idle), 21, lambda place: _concern(ui, idle[place], figure=True))
    none_idle = _("None. Tills that no one will fetch, and unwanted bounties, come here.")
    return [
        section(_("Needs attention"), attention, all_well),
        _not_home_yet(ui, town),
        section(_("Idle gold"), [idle_lines] if idle else [], none_idle),
    ]


def _concern(ui: UiState, concern: Concern, *, figure: bool) -> Widget:
    picture = icon(_CONCERN_ICONS.get(concern.matter, "warning"))
    building = ui.survey.buildings.get(concern.entity)
    name = ui.name_of(building) if building else ""
    words = Text(concern_words(concern, ui.content, name), LINK, wrap=not figure, grow=True)
    line = Row([picture, words, Text(number(concern.amount), FIGURE) if figure else None])
    return link(ui, concern.matter, line, concern.entity, concern.at)


def _not_home_yet(ui: UiState, town: list[BuildingReport]) -> Widget:
    """Each loaded collector, and each till but the small ones, with what it is waiting for."""
    lines = []
    for person in ui.view.report_people(Role.COLLECTOR):
        if person.gold:
            seen, doing = person.seen, Text(ui.doing(person), LINK, wrap=False, grow=True)
            line = Row([art(seen.type.art, "icon", 20), doing, cell(number(person.gold), 34)])
            lines.append(link(ui, "carried", line, seen.id, seen.at))
    for report in sorted((it for it in town if it.till), key=lambda it: -it.till):
        till = ui.view.report_till(report.seen.id)
        if till and till.wait is not Wait.BELOW_THRESHOLD:
            style = theme.SMALL.tinted(theme.BAD) if till.wait.is_trouble else theme.SMALL
            why = Text(wait_words(till.wait, ui.view.policy.threshold), style, wrap=False)
            lines.append(building_line(ui, "due", report, [why, cell(number(report.till), 34)]))
    return section(_("Not home yet"), lines, _("No till holds enough for a trip."))
