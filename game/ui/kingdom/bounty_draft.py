"""The bounty that the player is drafting, until it is posted."""

from game.content.geometry import Point, centre_of, tile_of
from game.rules.kingdom.commands.bounties import PostBounty, RaiseBounty
from game.rules.kingdom.queries.offers import Quote
from game.ui.kingdom.state import UiState
from game.ui.kingdom.tool_kinds import Posting

_QUOTE_SECONDS = 0.5


def offer_for(ui: UiState, entity: int, spot: Point) -> PostBounty | RaiseBounty:
    # Snap to the tile's centre, so that the quote stays the same within a tile.
    offer = ui.view.fitting_bounty(entity, centre_of(tile_of(spot)))
    if isinstance(offer, RaiseBounty):
        return offer
    gold = max(offer.gold + ui.extra_gold, 1)
    return PostBounty(gold, offer.target) if offer.target else PostBounty(gold, 0, offer.spot)


def offer_in_view(ui: UiState) -> PostBounty | RaiseBounty | None:
    """The selected or drafted bounty, as an offer."""
    if isinstance(ui.tool, Posting):
        entity = ui.tool.target if ui.tool.is_pinned else ui.pointed_entity
        offer = offer_for(ui, entity, ui.tool.spot or ui.pointed_spot)
        lost = ui.tool.target and not ui.place_of(ui.tool.target)
        return None if lost or ui.view.objection(offer) else offer
    offer = offer_for(ui, ui.selected, ui.pointed_spot)
    if isinstance(offer, PostBounty):
        return offer if ui.view.is_known_enemy(offer.target) and not ui.tool else None
    flag = ui.survey.flags[offer.bounty]
    is_its_own = ui.selected and ui.selected in (flag.id, flag.target)
    return RaiseBounty(flag.id, 0) if is_its_own and not ui.tool else None


def quote_in_view(ui: UiState) -> Quote | None:
    """The heroes' answers to that offer. It is slow, so a running game refreshes it seldom."""
    if not (offer := offer_in_view(ui)):
        return None
    flags = [(flag.gold, flag.takers) for flag in ui.survey.flags.values()]
    state = offer, list(ui.heroes), flags, ui.pace.paused and ui.looks
    return ui.steady("quote", state, _QUOTE_SECONDS, lambda: ui.view.quote(offer))


def post_offer(ui: UiState, offer: PostBounty | RaiseBounty) -> None:
    """Issue an offer, and select the resulting bounty."""
    if ui.do(offer):
        ui.tool = None
        ui.select(offer.bounty if isinstance(offer, RaiseBounty) else max(ui.survey.flags))


def pin_or_post(ui: UiState, offer: PostBounty | RaiseBounty) -> None:
    """One click pins the offer, so that the mouse can go to its panel. A second posts it."""
    if isinstance(offer, RaiseBounty) or ui.view.objection(offer):
        post_offer(ui, offer)
    elif (pinned := Posting(offer.target, None if offer.target else offer.spot)) != ui.tool:
        ui.tool = pinned
    else:
        post_offer(ui, offer)
