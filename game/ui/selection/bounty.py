"""The panels for a bounty that is posted, and for one that is about to be."""

from functools import partial

from game.content.units import BountyKind
from game.rules.kingdom.commands.bounties import CancelBounty, PostBounty, RaiseBounty
from game.rules.kingdom.queries.survey import Flag
from game.text import _
from game.text.figures import clock, number, signed
from game.text.people import bounty_words
from game.ui.desk import Desk
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import button, coins, gauge, heading, icon
from game.ui.kit.layout import Place, Row
from game.ui.kit.widgets import Text, Widget
from game.ui.offering import offer_in_view, post_offer, quote_in_view
from game.ui.orders import order_button
from game.ui.selection.answers import answer_lines
from game.ui.selection.expedition import expedition_lines
from game.ui.selection.parts import Lines, header
from game.ui.tool_kinds import Posting

_REWARD = theme.Type(22, theme.GOLD, bold=True)


def bounty_details(desk: Desk, flag: Flag) -> Lines:
    name = bounty_words(flag.kind, flag.subject, desk.content)
    return [
        header(desk, icon(flag.kind, 76), name, coins(flag.gold, _REWARD)),
        *_posted(desk, flag),
    ]


def posting_details(desk: Desk, tool: Posting) -> Lines:
    offer, terms = offer_in_view(desk), quote_in_view(desk)
    if not (offer and terms):
        words = _(
            "Point at a monster, a lair, land that is out of sight, or a building or caravan to be "
            "guarded, and click."
        )
        extra = _("Usual {extra}").format(extra=signed(desk.extra_gold))
        label = Text(extra if desk.extra_gold else _("Usual"), theme.SUM, wrap=False)
        price = _stepper(desk, label, can_lower=desk.extra_gold > 0)
        return [header(desk, icon("slay", 76), _("Post a bounty"), price), Text(words, theme.SMALL)]
    name = bounty_words(terms.kind, terms.subject, desk.content)
    price = _price(desk, offer) if isinstance(offer, PostBounty) else coins(terms.gold, _REWARD)
    watch = _("It is won by standing guard for {time}.").format(
        time=clock(desk.content.rules.bounties.watch_ticks)
    )
    return [
        header(
            desk,
            icon(terms.kind, 76),
            name,
            price,
            Text(watch, theme.SMALL) if terms.kind is BountyKind.GUARD else None,
        ),
        _post_button(desk, offer) if tool.is_pinned else None,
        *answer_lines(desk, _("Who would go")),
    ]


def bounty_lines(desk: Desk, bounty: int) -> Lines:
    """The part of a monster's or a lair's panel that deals with the price on it."""
    if flag := desk.survey.flags.get(bounty):
        return [heading(_("Bounty"), coins(flag.gold)), *_posted(desk, flag)]
    offer = offer_in_view(desk)
    if not isinstance(offer, PostBounty):
        return []
    lines: Lines = [heading(_("Bounty")), _price(desk, offer), _post_button(desk, offer)]
    return [*lines, *answer_lines(desk, _("Who would go"))]


def guard_button(desk: Desk, ward: int, bounty: int) -> Widget:
    """For a building or a caravan: it leads to the bounty on it, or to posting one."""
    if flag := desk.survey.flags.get(bounty):
        label = _("Guard bounty: {gold}").format(gold=number(flag.gold))
        action = partial(desk.select, bounty)
    else:
        label, action = _("Pay for a guard"), partial(desk.take_tool, Posting(ward))
    face = Place(Row([icon("guard"), Text(label, theme.Type(13), wrap=False)]))
    tip = Tip(label, _("Heroes who take this bounty stand by, and fight whatever comes."))
    return button("guard", face, action, tip=tip, key="G", pad=(8, 3))


def _post_button(desk: Desk, offer: PostBounty | RaiseBounty) -> Widget:
    post = partial(post_offer, desk, offer)
    return order_button(desk, "post", _("Post it"), offer, key="Enter", main=True, action=post)


def _price(desk: Desk, offer: PostBounty) -> Widget:
    figure = coins(offer.gold, theme.Type(17, theme.GOLD, bold=True))
    return _stepper(desk, figure, can_lower=offer.gold > desk.content.rules.bounties.step)


def _stepper(desk: Desk, figure: Widget, *, can_lower: bool) -> Widget:
    def change(steps: int) -> None:
        desk.extra_gold += steps * desk.content.rules.bounties.step

    lower = partial(change, -1) if can_lower else None
    less = button("offer less", "−", lower, tip=Tip(_("Offer less")), key="Z")
    more = button("offer more", "+", partial(change, 1), tip=Tip(_("Offer more")), key="X")
    return Row([less, Place(figure, grow=True), more], gap=2)


def _posted(desk: Desk, flag: Flag) -> Lines:
    rules, terms = desk.content.rules.bounties, quote_in_view(desk)
    step = RaiseBounty(flag.id, max(flag.gold // 5 // rules.step, 1) * rules.step)
    lost = _("Out of sight. Heroes go to where it was last seen, and search from there.")
    lines: Lines = [
        Text(lost, theme.SMALL) if flag.out_of_sight else None,
        order_button(desk, "raise", _("Raise by"), step, key="X", main=True),
    ]
    needed = terms.enough_for_a_band if terms and (terms.too_few or not terms.willing) else None
    if needed and needed > flag.gold:
        enough = RaiseBounty(flag.id, needed - flag.gold)
        lines.append(order_button(desk, "raise enough", _("Make it enough"), enough))
    back = [(_("Back to the treasury"), number(flag.gold - flag.forfeit))]
    back += [(_("To those who set out"), number(flag.forfeit))] if flag.forfeit else []
    tip, cancel = Tip(_("Call it off"), figures=tuple(back)), CancelBounty(flag.id)
    lines.append(order_button(desk, "call off", tip.title, cancel, tip=tip, key="Del"))
    if flag.kind is BountyKind.GUARD:
        left = clock(rules.watch_ticks - flag.watched)
        lines.append(gauge(_("Watch"), flag.watched, rules.watch_ticks, theme.BLUE, left))
    expedition = expedition_lines(desk, flag.id)
    return [*lines, *expedition, *answer_lines(desk, None if expedition else _("Taking it"))]
