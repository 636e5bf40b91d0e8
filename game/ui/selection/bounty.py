"""The panels for a bounty that is posted, and for one that is about to be."""

from functools import partial

from game.rules.kingdom.commands.bounties import CancelBounty, PostBounty, RaiseBounty
from game.rules.kingdom.queries.offers import Quote, quote
from game.rules.kingdom.queries.survey import Flag
from game.text import _
from game.text.figures import number, signed
from game.text.people import bounty_words
from game.ui.desk import Desk, Posting
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import button, coins, heading, icon
from game.ui.kit.layout import Column, Place, Row
from game.ui.kit.widgets import Text, Widget
from game.ui.orders import order_button
from game.ui.selection.parts import Lines, header, person_link

_REWARD = theme.Type(22, theme.GOLD, bold=True)


def offer_in_view(desk: Desk) -> PostBounty | RaiseBounty | None:
    """The bounty that the player is looking at or thinking of, as an offer."""
    if isinstance(desk.tool, Posting):
        offer = desk.offer_for(desk.pointed_entity, desk.pointed_spot)
        return None if offer.objection(desk.kingdom) else offer
    offer = desk.offer_for(desk.selected, desk.pointed_spot)
    if isinstance(offer, RaiseBounty):
        return RaiseBounty(offer.bounty, 0)
    return offer if offer.target else None


def bounty_details(desk: Desk, flag: Flag) -> Lines:
    name = bounty_words(flag.kind, flag.subject, desk.content)
    return [
        header(desk, icon(flag.kind, 76), name, coins(flag.gold, _REWARD)),
        *_posted(desk, flag),
    ]


def posting_details(desk: Desk) -> Lines:
    offer = offer_in_view(desk)
    if offer is None:
        words = _("Point at a monster, a lair, or land that is out of sight, and click to post.")
        extra = signed(desk.extra_steps * desk.content.rules.bounties.step)
        label = _("Usual {extra}").format(extra=extra) if desk.extra_steps else _("Usual")
        price = _stepper(desk, Text(label, theme.SUM, wrap=False), can_lower=desk.extra_steps > 0)
        return [header(desk, icon("slay", 76), _("Post a bounty"), price), Text(words, theme.SMALL)]
    terms = quote(desk.kingdom, offer)
    name = bounty_words(terms.kind, terms.subject, desk.content)
    price = _price(desk, offer) if isinstance(offer, PostBounty) else coins(terms.gold, _REWARD)
    return [header(desk, icon(terms.kind, 76), name, price), *_would_go(desk, terms)]


def enemy_bounty(desk: Desk, bounty: int) -> Lines:
    """The part of a monster's or a lair's panel that deals with the price on it."""
    if flag := desk.survey.flags.get(bounty):
        return [heading(_("Bounty"), coins(flag.gold)), *_posted(desk, flag)]
    offer = offer_in_view(desk)
    if not isinstance(offer, PostBounty):
        return []
    post = partial(desk.post, offer)
    return [
        heading(_("Bounty")),
        _price(desk, offer),
        order_button(desk, "post", _("Post it"), offer, key="Enter", main=True, action=post),
        *_would_go(desk, quote(desk.kingdom, offer)),
    ]


def _price(desk: Desk, offer: PostBounty) -> Widget:
    figure = coins(offer.gold, theme.Type(17, theme.GOLD, bold=True))
    return _stepper(desk, figure, can_lower=offer.gold > desk.content.rules.bounties.step)


def _stepper(desk: Desk, figure: Widget, *, can_lower: bool) -> Widget:
    def change(steps: int) -> None:
        desk.extra_steps += steps

    lower = partial(change, -1) if can_lower else None
    less = button("offer less", "−", lower, tip=Tip(_("Offer less")), key="Z")
    more = button("offer more", "+", partial(change, 1), tip=Tip(_("Offer more")), key="X")
    return Row([less, Place(figure, grow=True), more], gap=2)


def _posted(desk: Desk, flag: Flag) -> Lines:
    step, terms = desk.content.rules.bounties.step, quote(desk.kingdom, RaiseBounty(flag.id, 0))
    raises = [
        order_button(desk, "raise", _("Raise by"), RaiseBounty(flag.id, step), key="X", main=True)
    ]
    if not terms.willing and terms.enough and terms.enough > flag.gold + step:
        enough = RaiseBounty(flag.id, terms.enough - flag.gold)
        raises.append(order_button(desk, "raise enough", _("Make it enough"), enough))
    back = [(_("Back to the treasury"), number(flag.gold - flag.forfeit))]
    back += [(_("To those who set out"), number(flag.forfeit))] if flag.forfeit else []
    tip, cancel = Tip(_("Call it off"), figures=tuple(back)), CancelBounty(flag.id)
    return [
        *raises,
        order_button(desk, "call off", tip.title, cancel, tip=tip, key="Del"),
        *_heroes(desk, _("Taking it"), terms),
    ]


def _would_go(desk: Desk, terms: Quote) -> Lines:
    return _heroes(desk, _("Who would go"), terms)


def _heroes(desk: Desk, title: str, terms: Quote) -> Lines:
    heroes = list(desk.heroes.values())
    count = Text(f"{len(terms.willing)} / {len(heroes)}", theme.SMALL)
    if terms.willing:
        links = [person_link(desk, hero) for hero in heroes if hero.seen.id in terms.willing]
        return [heading(title, count), Column(links, gap=3)]
    if not heroes:
        words = _("You have no heroes. Build a guild and hire some.")
    elif terms.enough:
        words = _("No one, at this price. {gold} gold would do.").format(gold=number(terms.enough))
    else:
        words = _("No one, at any price: it is too dangerous, or they have other needs just now.")
    return [heading(title, count), Text(words, theme.BODY.tinted(theme.BAD))]
