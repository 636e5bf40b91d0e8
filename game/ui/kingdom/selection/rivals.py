"""The panels of neutral and other crowns' people and buildings. They show only what can be seen."""

from game.content.geometry import tile_of
from game.render.palette import crown_colour
from game.rules.kingdom.entities import NEUTRAL, Fog, Owner
from game.rules.kingdom.queries.people import UnitReport
from game.rules.kingdom.queries.town import BuildingReport
from game.text import _
from game.text.figures import given_name
from game.text.kingdom.crowns import crown_name
from game.ui.kingdom.selection.abilities import status_lines
from game.ui.kingdom.selection.parts import Lines, follow_button, header, health, portrait, prowess
from game.ui.kingdom.selection.relics import relic_lines
from game.ui.kingdom.state import UiState
from game.ui.kit import theme
from game.ui.kit.layout import Row
from game.ui.kit.widgets import Text, Widget


def rival_unit_details(ui: UiState, report: UnitReport) -> Lines:
    seen, kind = report.seen, report.seen.type
    role = Text(_(kind.name), theme.SMALL) if seen.name else None
    return [
        header(ui, portrait(kind), given_name(seen.name or kind.name), role, _crown(seen.owner)),
        health(seen.hp, seen.max_hp),
        *relic_lines(ui, seen.relics),
        *status_lines(ui, seen),
        Row([Row(prowess(ui, report), gap=12, grow=True), follow_button(ui)]),
        _note(_("Serves no crown, and takes no bounty.")) if seen.owner == NEUTRAL else None,
    ]


def rival_building_details(ui: UiState, report: BuildingReport) -> Lines:
    seen, kind = report.seen, report.seen.type
    x, y = tile_of(seen.footprint.centre)
    about = Text(_(kind.description), theme.SMALL) if seen.owner == NEUTRAL else None
    is_in_sight = ui.survey.fog[y, x] == Fog.IN_SIGHT
    return [
        header(ui, portrait(kind), _(kind.name), _crown(seen.owner), about),
        health(seen.hp, seen.max_hp),
        _note(_("It belongs to no crown, and pays no one.")) if seen.owner == NEUTRAL else None,
        None if is_in_sight else Text(_("This is how it was when it was last seen."), theme.SMALL),
    ]


def _crown(owner: Owner) -> Widget:
    colour = theme.NOTE if owner == NEUTRAL else (*crown_colour(owner), 255)
    return Text(crown_name(owner), theme.STRONG.tinted(colour))


def _note(words: str) -> Widget:
    return Text(words, theme.BODY)
