"""The panels of neutral and other crowns' people and buildings. They show only what can be seen."""

from functools import partial

from game.content.geometry import tile_of
from game.content.stances import Stance
from game.render.palette import crown_colour
from game.rules.kingdom.commands.claims import Claim
from game.rules.kingdom.entities import NEUTRAL, Fog
from game.rules.kingdom.queries.people import UnitReport
from game.rules.kingdom.queries.survey import SeenBuilding, SeenUnit
from game.rules.kingdom.queries.town import BuildingReport
from game.text import _
from game.text.figures import given_name, number
from game.text.kingdom.crowns import crown_name
from game.ui.kingdom.orders import order_button
from game.ui.kingdom.selection.abilities import status_lines
from game.ui.kingdom.selection.bounty import bounty_lines
from game.ui.kingdom.selection.earnings import offer_lines
from game.ui.kingdom.selection.parts import Lines, follow_button, header, health, portrait, prowess
from game.ui.kingdom.stance_lines import stance_line
from game.ui.kingdom.state import UiState
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import coins, fact, heading
from game.ui.kit.layout import Row, Touch
from game.ui.kit.widgets import Text, Widget


def rival_unit_details(ui: UiState, report: UnitReport) -> Lines:
    seen, kind = report.seen, report.seen.type
    role = Text(_(kind.name), theme.SMALL) if seen.name else None
    return [
        _header(ui, seen, given_name(seen.name or kind.name), role),
        health(seen.hp, seen.max_hp),
        *status_lines(ui, seen),
        Row([Row(prowess(ui, report), gap=12, grow=True), follow_button(ui)]),
        _note(_("Serves no crown, and takes no bounty.")) if seen.owner == NEUTRAL else None,
        *bounty_lines(ui, report.bounty),
    ]


def rival_building_details(ui: UiState, report: BuildingReport) -> Lines:
    seen, kind = report.seen, report.seen.type
    x, y = tile_of(seen.footprint.centre)
    about = Text(_(kind.description), theme.SMALL) if seen.owner == NEUTRAL else None
    is_idle = seen.owner == NEUTRAL and not kind.holding
    is_in_sight = ui.survey.fog[y, x] == Fog.IN_SIGHT
    return [
        _header(ui, seen, _(kind.name), about),
        health(seen.hp, seen.max_hp),
        _note(_("It belongs to no crown, and pays no one.")) if is_idle else None,
        None if is_in_sight else Text(_("This is how it was when it was last seen."), theme.SMALL),
        *(_claim_lines(ui, report) if seen.claim_price else ()),
        *bounty_lines(ui, report.bounty),
    ]


def _claim_lines(ui: UiState, report: BuildingReport) -> Lines:
    seen, command = report.seen, Claim(report.seen.id)
    about = _("It becomes yours, with its people and all that belongs with it.")
    lines: Lines = [heading(given_name(seen.name) or _("Price"), coins(seen.claim_price))]
    lines += offer_lines(ui, report)
    if report.income and not seen.type.holding:
        lines.append(fact(_("Income"), _("{gold} a minute").format(gold=number(report.income))))
    tip = Tip(_("Claim it"), about)
    lines.append(order_button(ui, "claim", tip.title, command, tip=tip, key="Enter", main=True))
    if enemies := ui.view.enemies_at_claim(seen.id):
        words = Text(_("An enemy is too near. Deal with it first."), theme.Type(13, theme.BAD))
        show = partial(ui.show, enemies[0])
        lines.append(Touch(words, "too near", show, Tip(_("Show me")), entity=enemies[0]))
    return lines


def _header(ui: UiState, seen: SeenUnit | SeenBuilding, name: str, note: Widget | None) -> Widget:
    stance = ui.view.report_stances().get(seen.owner)
    colour = (*crown_colour(seen.owner), 255) if stance else theme.NOTE
    owner = Text(crown_name(seen.owner), theme.STRONG.tinted(colour))
    beside = owner, stance_line(stance) if stance else None, note
    return header(ui, portrait(seen.type), name, *beside, enemy=stance is Stance.WAR)


def _note(words: str) -> Widget:
    return Text(words, theme.BODY)
