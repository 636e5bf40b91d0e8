"""What the tool in hand would do where the mouse points."""

from dataclasses import dataclass, field, replace

from game.content.fields import TICKS_PER_MINUTE
from game.content.geometry import Point, Rect, Tile, tile_line, tile_of
from game.render.kingdom.focus import Focus, Ghost
from game.rules.kingdom.commands import Command, Refusal
from game.rules.kingdom.commands.bounties import PostBounty, PostRally
from game.rules.kingdom.commands.construction import Build, LayRoad
from game.rules.kingdom.commands.spells import Cast
from game.rules.kingdom.commands.walls import RaiseWall
from game.rules.kingdom.queries.business import Prospect
from game.rules.kingdom.queries.layers import Layer
from game.text import _
from game.text.figures import Figures, clock, given, number, tiles
from game.text.kingdom.holdings import forecast_figures
from game.text.kingdom.refusals import refusal_words
from game.ui.kingdom.bounty_draft import offer_for, offer_in_view, quote_in_view
from game.ui.kingdom.keep_away_draft import flag_in_hand, flag_quote_in_view
from game.ui.kingdom.state import UiState
from game.ui.kingdom.tool_kinds import Casting, Dragging, Placing, Posting, WarningOff
from game.ui.kit.bindings import label_of
from game.ui.kit.canvas import Tip


@dataclass
class Preview:
    command: Command | None = None
    focus: Focus = field(default_factory=Focus)
    tip: Tip | None = None
    stays: bool = False
    """Whether it is shown even while the mouse is off the map."""


def preview(ui: UiState) -> Preview:
    match ui.tool:
        case Placing(kind):
            return _building(ui, kind)
        case Dragging(kind, start):
            line = tiles_between(start or ui.pointed_spot, ui.pointed_spot)
            return _wall(ui, kind, line) if kind else _road(ui, line)
        case Posting():
            return _bounty(ui)
        case WarningOff():
            return _keep_away(ui)
        case Casting(spell):
            return _spell(ui, spell)
    return Preview()


def telling_layers(ui: UiState) -> list[Layer]:
    """The layers that bear on where to use the tool in hand."""
    if isinstance(ui.tool, Dragging):
        return [Layer.THREATS if ui.tool.kind else Layer.GOLD]
    if isinstance(ui.tool, Casting) or (not ui.tool and _is_a_herald_in_view(ui)):
        return [Layer.SPELLS]
    if not isinstance(ui.tool, Placing):
        return []
    building = ui.content.buildings[ui.tool.kind]
    gold = bool(building.till or building.residents)
    wanted = {Layer.SUPPLY: building.has_customers, Layer.GOLD: gold, Layer.THREATS: True}
    wanted[Layer.SUPPLY] |= building.draws_on_houses or bool(building.households)
    wanted[Layer.HOLDINGS] = building.weapon is not None
    wanted[Layer.SPELLS] = bool(building.magic)
    return [layer for layer, matters in wanted.items() if matters]


def _is_a_herald_in_view(ui: UiState) -> bool:
    """Whether a herald is selected, or the bounty that he serves, or its target."""
    served = (it for it in ui.survey.flags.values() if it.herald and ui.selected)
    return any(ui.selected in (it.herald, it.id, it.target) for it in served)


def tiles_between(start: Point, end: Point) -> tuple[Tile, ...]:
    return tuple(tile_line(tile_of(start), tile_of(end)))


def _building(ui: UiState, kind: str) -> Preview:
    building = ui.content.buildings[kind]
    footprint = Rect.around(ui.pointed_spot, building.size)
    command = Build(kind, (footprint.x, footprint.y))
    tip = _verdict(ui, command, _(building.name), _("Hold Shift to place several."))
    ghost = Ghost(
        building.art,
        footprint,
        allowed=not tip.warning,
        reach=building.weapon.reach if building.weapon else 0,
        obstacles=tuple(ui.view.obstacles(footprint)),
        supply=ui.content.rules.shopping.scare_distance if building.has_customers else 0,
        spell_range=ui.view.range_of(building.magic) if building.magic else 0,
    )
    if building.magic and building.magic.relays and not ui.view.is_in_range(footprint.centre):
        unlinked = _("Out of range: it would do nothing until a chain of spires reached it.")
        ghost, tip = replace(ghost, spell_range=0), replace(tip, warning=tip.warning or unlinked)
    if building.levels[0].earns or building.households:
        forecast = ui.recall(ui.view.forecast_income, kind, footprint)
        ring = ui.content.rules.markets.radius if building.draws_on_houses else ghost.supply
        ghost = replace(ghost, supply=ring, links=forecast.links)
        tip = replace(tip, figures=tip.figures + forecast_figures(building, forecast))
    prospect = ui.recall(ui.view.trade_prospect, kind, footprint)
    castle = ui.survey.buildings.get(ui.view.castle)
    if prospect and building.trade and castle:
        limit = castle.footprint.door, building.trade.least_distance
        ghost = replace(ghost, route=prospect.road, keep_out=limit)
        tip = replace(tip, figures=tip.figures + _trade_figures(prospect, limit[1]))
    return Preview(command, Focus(ghost=ghost), tip)


def _trade_figures(prospect: Prospect, least: float) -> Figures:
    distance = _("To the castle"), tiles(prospect.distance)
    if prospect.distance < least:
        return distance, (_("At least"), tiles(least))
    pay = _("Pay for a trip"), number(prospect.pay)
    if not prospect.trip_ticks:
        return distance, pay
    rate = prospect.pay * TICKS_PER_MINUTE // prospect.trip_ticks
    time = _("There and back"), clock(prospect.trip_ticks)
    safe = _("Once its road has proved safe"), number(rate * (100 + prospect.premium) // 100)
    return distance, pay, time, (_("Gold a minute"), number(rate)), *[safe] * bool(prospect.premium)


def _wall(ui: UiState, kind: str, line: tuple[Tile, ...]) -> Preview:
    command, types = RaiseWall(kind, line), ui.content.buildings
    tip = _verdict(
        ui, command, _(types[kind].name), "" if line[1:] else _("Click, or drag a line.")
    )
    pieces = ui.view.pieces(command)
    built = [each.footprint[:2] for each in ui.survey.buildings.values() if each.type.wall]
    wanted = (tile for tile in line if tile in pieces or tile not in built)
    plots = tuple((tile, tile in pieces and not tip.warning) for tile in wanted)
    ghosts = () if tip.warning else tuple((tile, types[each].art) for tile, each in pieces.items())
    if pieces and (gaps := sum(tile not in pieces for tile, _fit in plots)):
        tip = replace(tip, figures=(*tip.figures, (_("Tiles left out"), number(gaps))))
    return Preview(command, Focus(road=plots, pieces=ghosts), tip)


def _spell(ui: UiState, name: str) -> Preview:
    spell, command = ui.content.spells[name], Cast(name, ui.pointed_spot)
    tip = _verdict(ui, command, _(spell.name), _("Hold Shift to keep it in hand."))
    return Preview(
        command,
        Focus(spell=(command.spot, max(it.radius for it in spell.effects) or 1, not tip.warning)),
        tip,
    )


def _road(ui: UiState, line: tuple[Tile, ...]) -> Preview:
    command = LayRoad(line)
    tip = _verdict(ui, command, _("Road"), "" if line[1:] else _("Drag to lay it."))
    fit = set() if tip.warning else set(ui.view.tiles_to_pave(command))
    shown = (tile for tile in command.tiles if not ui.view.is_paved(tile))
    return Preview(command, Focus(road=tuple((tile, tile in fit) for tile in shown)), tip)


def _bounty(ui: UiState) -> Preview:
    offer = offer_for(ui, ui.pointed_entity, ui.pointed_spot)
    if not isinstance(offer, PostBounty):
        return Preview(offer, tip=_verdict(ui, offer, _("Raise the bounty")))
    pinned = offer_in_view(ui) if isinstance(ui.tool, Posting) and ui.tool.is_pinned else None
    advice = _("Click again to post it.") if offer == pinned else _("Click to choose this.")
    name = _("Rally flag") if isinstance(offer, PostRally) else _("Post a bounty")
    tip = _verdict(ui, offer, name, f"{advice} {_price_keys()}")
    if isinstance(offer, PostRally) and offer == offer_in_view(ui) and (terms := quote_in_view(ui)):
        tip = replace(tip, figures=(*tip.figures, (_("Would come"), number(len(terms.willing)))))
    if isinstance(pinned, PostBounty):
        on_its_way = ui.view.objection(offer)
        return Preview(offer, _drafted(ui, pinned), None if on_its_way else tip, stays=True)
    return Preview(offer, Focus() if tip.warning else _drafted(ui, offer), tip)


def _drafted(ui: UiState, offer: PostBounty) -> Focus:
    draft, radius = ui.view.draft(offer), ui.content.rules.bounties.rally_radius
    rally = (draft.spot, radius) if isinstance(offer, PostRally) else None
    return Focus(flag=(draft.kind, draft.spot), rally=rally)


def _keep_away(ui: UiState) -> Preview:
    offer, terms = flag_in_hand(ui), flag_quote_in_view(ui)
    advice = _("Click to plant it.")
    tip = _verdict(ui, offer, _("Keep-away flag"), f"{advice} {_price_keys()}")
    if not terms:
        return Preview(offer, tip=tip)
    heed = _("Would heed it"), number(len(terms.heeding))
    stay = given(
        (_("Would not"), terms.defiant, number(len(terms.defiant))),
        (_("Enough to sway them"), terms.enough > terms.gold, number(terms.enough)),
    )
    ring = offer.spot, ui.content.rules.keep_away.radius
    return Preview(offer, Focus(keep_away=ring), replace(tip, figures=(*tip.figures, heed, *stay)))


def _price_keys() -> str:
    return _("{less} and {more} change the price.").format(less=label_of("Z"), more=label_of("X"))


def _verdict(ui: UiState, command: Command, title: str, help_text: str = "") -> Tip:
    verdict = ui.view.check(command)
    figures = ((_("Price"), number(ui.view.price(command))),)
    warning = refusal_words(verdict) if isinstance(verdict, Refusal) else ""
    return Tip(title, "" if warning else help_text, figures, warning)
