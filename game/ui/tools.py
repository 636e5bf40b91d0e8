"""What the tool in hand would do where the mouse points."""

from dataclasses import dataclass, field, replace

from game.content.fields import TICKS_PER_MINUTE
from game.content.geometry import Point, Rect, Tile, tile_line, tile_of
from game.render.focus import Focus, Ghost
from game.rules.kingdom.commands import Command, Refusal, check
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.commands.construction import Build, LayRoad
from game.rules.kingdom.commands.placement import obstacles
from game.rules.kingdom.commands.spells import Cast
from game.rules.kingdom.commands.walls import RaiseWall
from game.rules.kingdom.magic import is_in_range, range_of
from game.rules.kingdom.queries.business import Prospect, trade_prospect
from game.rules.kingdom.queries.land import is_paved
from game.rules.kingdom.queries.layers import Layer
from game.text import _
from game.text.figures import Figures, clock, number, tiles
from game.text.refusals import refusal_words
from game.ui.desk import Desk
from game.ui.kit.bindings import label_of
from game.ui.kit.canvas import Tip
from game.ui.offering import offer_for, offer_in_view
from game.ui.tool_kinds import Casting, Dragging, Placing, Posting


@dataclass
class Preview:
    command: Command | None = None
    focus: Focus = field(default_factory=Focus)
    tip: Tip | None = None
    stays: bool = False
    """It is shown even while the mouse is off the map."""


def preview(desk: Desk) -> Preview:
    match desk.tool:
        case Placing(kind):
            return _building(desk, kind)
        case Dragging(kind, start):
            line = tiles_between(start or desk.pointed_spot, desk.pointed_spot)
            return _wall(desk, kind, line) if kind else _road(desk, line)
        case Posting():
            return _bounty(desk)
        case Casting(spell):
            return _spell(desk, spell)
    return Preview()


def telling_layers(desk: Desk) -> list[Layer]:
    """The layers that bear on where to use the tool in hand."""
    if isinstance(desk.tool, Dragging):
        return [Layer.THREATS if desk.tool.kind else Layer.GOLD]
    if isinstance(desk.tool, Casting):
        return [Layer.SPELLS]
    if not isinstance(desk.tool, Placing):
        return []
    building = desk.content.buildings[desk.tool.kind]
    gold = building.till or building.residents
    wanted = {Layer.SUPPLY: building.has_customers, Layer.GOLD: gold, Layer.THREATS: True}
    wanted[Layer.SPELLS] = bool(building.magic)
    return [layer for layer, matters in wanted.items() if matters]


def tiles_between(start: Point, end: Point) -> tuple[Tile, ...]:
    return tuple(tile_line(tile_of(start), tile_of(end)))


def _building(desk: Desk, kind: str) -> Preview:
    building = desk.content.buildings[kind]
    footprint = Rect.around(desk.pointed_spot, building.size)
    command = Build(kind, (footprint.x, footprint.y))
    tip = _verdict(desk, command, _(building.name), _("Hold Shift to place several."))
    ghost = Ghost(
        building.art,
        footprint,
        allowed=not tip.warning,
        reach=building.weapon.reach if building.weapon else 0,
        obstacles=tuple(obstacles(desk.kingdom, footprint)),
        supply=desk.content.rules.shopping.scare_distance if building.has_customers else 0,
        spell_range=range_of(desk.kingdom, building.magic) if building.magic else 0,
    )
    if building.magic and building.magic.relays and not is_in_range(desk.kingdom, footprint.centre):
        unlinked = _("Out of range: it would do nothing until a chain of spires reached it.")
        ghost, tip = replace(ghost, spell_range=0), replace(tip, warning=tip.warning or unlinked)
    prospect = desk.recall(trade_prospect, desk.kingdom, kind, footprint)
    castle = desk.survey.buildings.get(desk.kingdom.castle)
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
    return distance, pay, time, (_("Gold a minute"), number(rate))


def _wall(desk: Desk, kind: str, line: tuple[Tile, ...]) -> Preview:
    command, types = RaiseWall(kind, line), desk.content.buildings
    tip = _verdict(
        desk, command, _(types[kind].name), "" if line[1:] else _("Click, or drag a line.")
    )
    pieces = command.pieces(desk.kingdom)
    built = [each.footprint[:2] for each in desk.survey.buildings.values() if each.type.wall]
    wanted = (tile for tile in line if tile in pieces or tile not in built)
    plots = tuple((tile, tile in pieces and not tip.warning) for tile in wanted)
    ghosts = () if tip.warning else tuple((tile, types[each].art) for tile, each in pieces.items())
    if pieces and (gaps := sum(tile not in pieces for tile, _fit in plots)):
        tip = replace(tip, figures=(*tip.figures, (_("Tiles left out"), number(gaps))))
    return Preview(command, Focus(road=plots, pieces=ghosts), tip)


def _spell(desk: Desk, name: str) -> Preview:
    spell, command = desk.content.spells[name], Cast(name, desk.pointed_spot)
    tip = _verdict(desk, command, _(spell.name), _("Hold Shift to keep it in hand."))
    return Preview(command, Focus(spell=(command.spot, spell.effect.radius, not tip.warning)), tip)


def _road(desk: Desk, line: tuple[Tile, ...]) -> Preview:
    command = LayRoad(line)
    tip = _verdict(desk, command, _("Road"), "" if line[1:] else _("Drag to lay it."))
    fit = set() if tip.warning else set(command.tiles_to_pave(desk.kingdom))
    shown = (tile for tile in command.tiles if not is_paved(desk.kingdom, tile))
    return Preview(command, Focus(road=tuple((tile, tile in fit) for tile in shown)), tip)


def _bounty(desk: Desk) -> Preview:
    offer = offer_for(desk, desk.pointed_entity, desk.pointed_spot)
    if not isinstance(offer, PostBounty):
        return Preview(offer, tip=_verdict(desk, offer, _("Raise the bounty")))
    pinned = offer_in_view(desk) if desk.tool != Posting() else None
    keys = _("{less} and {more} change the price.").format(less=label_of("Z"), more=label_of("X"))
    advice = _("Click again to post it.") if offer == pinned else _("Click to choose this.")
    tip = _verdict(desk, offer, _("Post a bounty"), f"{advice} {keys}")
    if isinstance(pinned, PostBounty):
        draft = pinned.draft(desk.kingdom, 0)
        flag, on_its_way = (draft.kind, draft.spot), offer.objection(desk.kingdom)
        return Preview(offer, Focus(flag=flag), None if on_its_way else tip, stays=True)
    draft = offer.draft(desk.kingdom, 0)
    return Preview(offer, Focus(flag=None if tip.warning else (draft.kind, draft.spot)), tip)


def _verdict(desk: Desk, command: Command, title: str, help_text: str = "") -> Tip:
    verdict = check(desk.kingdom, command)
    figures = ((_("Price"), number(command.price(desk.kingdom))),)
    warning = refusal_words(verdict) if isinstance(verdict, Refusal) else ""
    return Tip(title, "" if warning else help_text, figures, warning)
