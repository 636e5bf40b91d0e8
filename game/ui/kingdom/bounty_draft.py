"""The bounty that the player is drafting, until it is posted."""

from dataclasses import replace

from game.content.definitions.units import BountyKind
from game.content.geometry import Point, centre_of, tile_of
from game.rules.kingdom.commands.bounties import PostBounty, PostRally, RaiseBounty
from game.rules.kingdom.queries.offers import Quote
from game.text import _
from game.text.figures import number
from game.text.kingdom.news import News
from game.ui.kingdom.state import UiState
from game.ui.kingdom.tool_kinds import Posting

QUOTE_SECONDS = 0.5


def offer_for(ui: UiState, entity: int, spot: Point) -> PostBounty | RaiseBounty:
    # Snap to the tile's centre, so that the quote stays the same within a tile.
    spot, flag = centre_of(tile_of(spot)), ui.survey.flags.get(entity)
    offer = ui.view.fitting_bounty(entity, spot)
    is_on_a_rally = flag and flag.kind is BountyKind.RALLY
    if isinstance(ui.tool, Posting) and ui.tool.is_rally and not is_on_a_rally:
        offer = PostRally(ui.content.rules.bounties.usual_price(BountyKind.RALLY), 0, spot)
    if isinstance(offer, RaiseBounty):
        return offer
    gold, spot = max(offer.gold + ui.extra_gold, 1), (0.0, 0.0) if offer.target else offer.spot
    return replace(offer, gold=gold, spot=spot, classes=ui.bounty_classes)


def offer_in_view(ui: UiState) -> PostBounty | RaiseBounty | None:
    """The selected or drafted bounty, as an offer."""
    if isinstance(ui.tool, Posting):
        entity = ui.tool.target if ui.tool.is_pinned else ui.pointed_entity
        offer = offer_for(ui, entity, ui.tool.spot or ui.pointed_spot)
        lost = ui.tool.target and not ui.place_of(ui.tool.target)
        return None if lost or ui.view.objection(offer) else offer
    offer = offer_for(ui, ui.selected, ui.pointed_spot)
    if isinstance(offer, PostBounty):
        is_wanted = ui.view.is_known_enemy(offer.target) or offer.target in ui.survey.chests
        return offer if is_wanted and not ui.tool else None
    flag = ui.survey.flags[offer.bounty]
    is_its_own = ui.selected and ui.selected in (flag.id, flag.target)
    return RaiseBounty(flag.id, 0) if is_its_own and not ui.tool else None


def quote_in_view(ui: UiState) -> Quote | None:
    """The heroes' answers to that offer. It is slow, so a running game refreshes it seldom."""
    if not (offer := offer_in_view(ui)):
        return None
    flags = [(flag.gold, flag.takers, flag.classes) for flag in ui.survey.flags.values()]
    state = (
        offer,
        list(ui.heroes),
        flags,
        list(ui.survey.keep_aways.values()),
        ui.pace.paused and ui.looks,
    )
    return ui.steady("quote", state, QUOTE_SECONDS, lambda: ui.view.quote(offer))


def post_offer(ui: UiState, offer: PostBounty | RaiseBounty) -> None:
    """Issue an offer, and select the resulting bounty."""
    if ui.do(offer):
        ui.tool = None
        ui.select(offer.bounty if isinstance(offer, RaiseBounty) else max(ui.survey.flags))


def post_what_can_be_afforded(ui: UiState, offer: PostBounty | RaiseBounty) -> None:
    """With too little gold for an offer, post all that there is, and say so."""
    gold = ui.view.report_gold().spendable
    if ui.view.objection(offer) or not 0 < gold < offer.gold:
        post_offer(ui, offer)
        return
    post_offer(ui, replace(offer, gold=gold))
    if ui.view.report_gold().spendable < gold:
        words = _("The treasury held only {gold} gold, and all of it is offered.")
        ui.notices.post(News(words.format(gold=number(gold)), "coin"))


def pin_or_post(ui: UiState, offer: PostBounty | RaiseBounty) -> None:
    """One click pins the offer, so that the mouse can go to its panel. A second posts it."""
    if isinstance(offer, RaiseBounty) or ui.view.objection(offer):
        post_offer(ui, offer)
        return
    pinned = Posting(
        offer.target, None if offer.target else offer.spot, isinstance(offer, PostRally)
    )
    if pinned != ui.tool:
        ui.tool = pinned
    else:
        post_offer(ui, offer)
