"""The panels for a bounty that is posted, and for one that is about to be."""

from functools import partial

from game.content.definitions.units import ON_ENEMIES, WATCHES, BountyKind
from game.rules.kingdom.commands import Why
from game.rules.kingdom.commands.bounties import CancelBounty, PostBounty, RaiseBounty
from game.rules.kingdom.commands.heralds import HireHerald
from game.rules.kingdom.queries.survey import Flag
from game.text import _
from game.text.figures import clock, number, signed
from game.text.kingdom.people import bounty_words
from game.ui.kingdom.bounty_draft import offer_in_view, post_offer, quote_in_view
from game.ui.kingdom.orders import order_button
from game.ui.kingdom.selection.abilities import enemy_lines
from game.ui.kingdom.selection.answers import answer_lines
from game.ui.kingdom.selection.expedition import chance_gauge, expedition_lines
from game.ui.kingdom.selection.guild_choice import guild_choice
from game.ui.kingdom.selection.magic import spell_range_words
from game.ui.kingdom.selection.parts import Lines, header, person_link, price_stepper
from game.ui.kingdom.selection.relics import relic_lines
from game.ui.kingdom.state import UiState
from game.ui.kingdom.tool_kinds import Posting
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import button, coins, gauge, heading, icon
from game.ui.kit.layout import Place, Row
from game.ui.kit.widgets import Text, Widget

_REWARD = theme.Type(22, theme.GOLD, bold=True)


def bounty_details(ui: UiState, flag: Flag) -> Lines:
    name = bounty_words(flag.kind, flag.subject, ui.content)
    return [
        header(ui, icon(flag.kind, 76), name, coins(flag.gold, _REWARD)),
        *_posted(ui, flag),
        *_quarry_lines(ui, flag.kind, flag.subject),
    ]


def posting_details(ui: UiState, tool: Posting) -> Lines:
    offer, terms = offer_in_view(ui), quote_in_view(ui)
    if not (offer and terms):
        words = _(
            "Point at a monster, a lair, land that is out of sight, or a building or caravan to be "
            "guarded, and click."
        )
        picture, name = "slay", _("Post a bounty")
        if tool.is_rally:
            picture, name, words = (
                "rally",
                _("Rally flag"),
                _("Point at land that has been seen, and click."),
            )
        extra = _("Usual {extra}").format(extra=signed(ui.extra_gold))
        label = Text(extra if ui.extra_gold else _("Usual"), theme.SUM, wrap=False)
        price = price_stepper(ui, label, can_lower=ui.extra_gold > 0)
        return [header(ui, icon(picture, 76), name, price), Text(words, theme.SMALL)]
    name = bounty_words(terms.kind, terms.subject, ui.content)
    price = _price(ui, offer) if isinstance(offer, PostBounty) else coins(terms.gold, _REWARD)
    watch = _("It is won by standing guard for {time}.").format(
        time=clock(ui.content.rules.bounties.ticks_to_stand(terms.kind))
    )
    if isinstance(offer, PostBounty) and ui.view.draft(offer).is_an_escort:
        watch = _("It is paid when the traveller arrives.")
    return [
        header(
            ui,
            icon(terms.kind, 76),
            name,
            price,
            Text(watch, theme.SMALL) if terms.kind in WATCHES else None,
        ),
        prospect_line(ui),
        _post_button(ui, offer) if tool.is_pinned else None,
        *_quarry_lines(ui, terms.kind, terms.subject),
        guild_choice(ui) if tool.is_pinned else None,
        *answer_lines(ui, _("Who would go")),
    ]


def prospect_line(ui: UiState) -> Widget | None:
    """How those who would take the offer in view would fare."""
    if not (terms := quote_in_view(ui)) or terms.chance is None:
        return None
    return chance_gauge(_("Chance, at this price"), terms.chance)


def bounty_lines(ui: UiState, bounty: int) -> Lines:
    """The part of a monster's or a lair's panel that deals with the price on it."""
    if flag := ui.survey.flags.get(bounty):
        return [heading(_("Bounty"), coins(flag.gold)), *_posted(ui, flag)]
    offer = offer_in_view(ui)
    if not isinstance(offer, PostBounty):
        return []
    lines: Lines = [
        heading(_("Bounty")),
        _price(ui, offer),
        _post_button(ui, offer),
        guild_choice(ui),
    ]
    return [*lines, *answer_lines(ui, _("Who would go"))]


def guard_button(ui: UiState, ward: int, bounty: int) -> Widget:
    """A button that opens the guard bounty on a building or a walker, or drafts one."""
    if flag := ui.survey.flags.get(bounty):
        label = _("Guard bounty: {gold}").format(gold=number(flag.gold))
        action = partial(ui.select, bounty)
    else:
        label, action = _("Pay for a guard"), partial(ui.take_tool, Posting(ward))
    face = Place(Row([icon("guard"), Text(label, theme.Type(13), wrap=False)]))
    tip = Tip(label, _("Heroes who take this bounty stand by, and fight whatever comes."))
    return button("guard", face, action, tip=tip, key="G", pad=(8, 3))


def _quarry_lines(ui: UiState, kind: BountyKind, subject: str) -> Lines:
    if kind is BountyKind.FETCH:
        return relic_lines(ui, [subject])
    return enemy_lines(ui, subject) if kind in ON_ENEMIES and subject else []


def _post_button(ui: UiState, offer: PostBounty | RaiseBounty) -> Widget:
    post = partial(post_offer, ui, offer)
    return order_button(ui, "post", _("Post it"), offer, key="Enter", main=True, action=post)


def _price(ui: UiState, offer: PostBounty) -> Widget:
    figure = coins(offer.gold, theme.Type(17, theme.GOLD, bold=True))
    return price_stepper(ui, figure, can_lower=offer.gold > ui.content.rules.bounties.step)


def _herald(ui: UiState, flag: Flag) -> Widget | None:
    """The bounty's herald, or a button that hires one."""
    if herald := ui.view.report_unit(flag.herald):
        return person_link(ui, herald)
    hire = HireHerald(flag.id)
    if ui.view.objection(hire) in (Why.NOT_OFFERED, Why.NO_FIGHT):
        return None
    about = _("He follows behind the line. While he lives, you can cast spells round him.")
    reach = spell_range_words(ui, ui.view.heralds_range())
    tip = Tip(_("Send a herald"), about, ((_("Spell range"), reach),))
    return order_button(ui, "herald", tip.title, hire, tip=tip, key="H")


def _posted(ui: UiState, flag: Flag) -> Lines:
    rules, terms = ui.content.rules.bounties, quote_in_view(ui)
    step = RaiseBounty(flag.id, max(flag.gold // 5 // rules.step, 1) * rules.step)
    lost = _("Out of sight. Heroes go to where it was last seen, and search from there.")
    lines: Lines = [
        Text(lost, theme.SMALL) if flag.out_of_sight else None,
        order_button(ui, "raise", _("Raise by"), step, key="X", main=True),
    ]
    needed = terms.enough_for_a_band if terms and (terms.too_few or not terms.willing) else None
    if needed and needed > flag.gold:
        enough = RaiseBounty(flag.id, needed - flag.gold)
        lines.append(order_button(ui, "raise enough", _("Make it enough"), enough))
    lines += (expedition := expedition_lines(ui, flag.id))
    back = [(_("Back to the treasury"), number(flag.gold - flag.forfeit))]
    back += [(_("To those who set out"), number(flag.forfeit))] if flag.forfeit else []
    tip, cancel = Tip(_("Call it off"), figures=tuple(back)), CancelBounty(flag.id)
    lines.append(order_button(ui, "call off", tip.title, cancel, tip=tip, key="Del"))
    lines += [_herald(ui, flag), guild_choice(ui, flag)]
    if flag.is_an_escort:
        lines.append(Text(_("It is paid when the traveller arrives."), theme.SMALL))
    elif flag.kind in WATCHES:
        watch = rules.ticks_to_stand(flag.kind)
        lines.append(
            gauge(_("Watch"), flag.watched, watch, theme.BLUE, clock(watch - flag.watched))
        )
    return [*lines, *answer_lines(ui, None if expedition else _("Taking it"))]
