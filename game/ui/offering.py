"""The bounty that the player is thinking of, from the first look to its posting."""

from game.content.geometry import Point, centre_of, tile_of
from game.rules.kingdom.commands.bounties import PostBounty, RaiseBounty, known_enemy
from game.rules.kingdom.queries.offers import Quote, fitting_bounty, quote
from game.ui.desk import Desk
from game.ui.tool_kinds import Posting

_QUOTE_SECONDS = 0.5


def offer_for(desk: Desk, entity: int, spot: Point) -> PostBounty | RaiseBounty:
    # To the middle of the tile, so that a quote holds while the mouse stays on it.
    offer = fitting_bounty(desk.kingdom, entity, centre_of(tile_of(spot)))
    if isinstance(offer, RaiseBounty):
        return offer
    gold = max(offer.gold + desk.extra_gold, 1)
    return PostBounty(gold, offer.target) if offer.target else PostBounty(gold, 0, offer.spot)


def offer_in_view(desk: Desk) -> PostBounty | RaiseBounty | None:
    """The bounty that the player is looking at or thinking of, as an offer."""
    if isinstance(desk.tool, Posting):
        entity = desk.tool.target if desk.tool.is_pinned else desk.pointed_entity
        offer = offer_for(desk, entity, desk.tool.spot or desk.pointed_spot)
        lost = desk.tool.target and not desk.place_of(desk.tool.target)
        return None if lost or offer.objection(desk.kingdom) else offer
    offer = offer_for(desk, desk.selected, desk.pointed_spot)
    if isinstance(offer, PostBounty):
        return offer if known_enemy(desk.kingdom, offer.target) and not desk.tool else None
    flag = desk.survey.flags[offer.bounty]
    is_its_own = desk.selected and desk.selected in (flag.id, flag.target)
    return RaiseBounty(flag.id, 0) if is_its_own and not desk.tool else None


def quote_in_view(desk: Desk) -> Quote | None:
    """Asking every hero is dear, so while the game runs it is done only now and then."""
    if not (offer := offer_in_view(desk)):
        return None
    flags = [(flag.gold, flag.takers) for flag in desk.survey.flags.values()]
    state = offer, list(desk.heroes), flags, desk.pace.paused and desk.looks
    return desk.steady("quote", state, _QUOTE_SECONDS, lambda: quote(desk.kingdom, offer))


def post_offer(desk: Desk, offer: PostBounty | RaiseBounty) -> None:
    """Make an offer, and show the bounty that comes of it."""
    if desk.do(offer):
        desk.tool = None
        desk.select(offer.bounty if isinstance(offer, RaiseBounty) else max(desk.survey.flags))


def pin_or_post(desk: Desk, offer: PostBounty | RaiseBounty) -> None:
    """One click pins the offer, so that the mouse can go to its panel. A second posts it."""
    if isinstance(offer, RaiseBounty) or offer.objection(desk.kingdom):
        post_offer(desk, offer)
    elif (pinned := Posting(offer.target, None if offer.target else offer.spot)) != desk.tool:
        desk.tool = pinned
    else:
        post_offer(desk, offer)
