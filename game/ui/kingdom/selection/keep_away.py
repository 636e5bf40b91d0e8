"""The panels for a keep-away flag that is planted, and for one that is about to be."""

from functools import partial

from game.rules.kingdom.commands.keep_away import RaiseKeepAway, RemoveKeepAway
from game.rules.kingdom.queries.keep_away import Defiance, FlagQuote
from game.rules.kingdom.queries.survey import SeenKeepAway
from game.text import _
from game.text.figures import clock, number
from game.text.kingdom.people import option_words
from game.ui.kingdom.keep_away_draft import flag_in_hand, flag_quote_in_view
from game.ui.kingdom.orders import order_button
from game.ui.kingdom.selection.answers import hero_links, price_button, refusal_row
from game.ui.kingdom.selection.parts import Lines, header, price_stepper
from game.ui.kingdom.state import UiState
from game.ui.kit import theme
from game.ui.kit.canvas import Action, Tip
from game.ui.kit.controls import coins, gauge, heading, icon
from game.ui.kit.layout import Column
from game.ui.kit.widgets import Text, Widget


def planting_details(ui: UiState) -> Lines:
    offer, terms = flag_in_hand(ui), flag_quote_in_view(ui)
    figure = coins(offer.gold, theme.Type(17, theme.GOLD, bold=True))
    price = price_stepper(ui, figure, can_lower=offer.gold > ui.content.rules.keep_away.least)
    about = Text(_("Those who heed it share the gold."), theme.SMALL)
    return [
        header(ui, icon("keep_away", 76), _("Keep-away flag"), price, about),
        *(_answers(ui, terms, _("Would heed it"), _("Would not")) if terms else []),
    ]


def keep_away_details(ui: UiState, flag: SeenKeepAway) -> Lines:
    rules, terms, left = ui.content.rules, flag_quote_in_view(ui), flag.until - ui.survey.tick
    gold = coins(flag.gold, theme.Type(22, theme.GOLD, bold=True))
    step = RaiseKeepAway(flag.id, rules.bounties.step)
    lines: Lines = [
        header(ui, icon("keep_away", 76), _("Keep-away flag"), gold),
        gauge(_("Time left"), left, rules.keep_away.ticks, theme.BLUE, clock(left)),
        order_button(ui, "raise", _("Raise by"), step, key="X", main=True),
    ]
    if terms and terms.enough > flag.gold:
        enough = RaiseKeepAway(flag.id, terms.enough - flag.gold)
        lines.append(order_button(ui, "raise enough", _("Make it enough"), enough))
    payee = _("To those who heeded it") if flag.heeded_by else _("Back to the treasury")
    tip = Tip(_("Take it down"), figures=((payee, number(flag.gold)),))
    lines.append(
        order_button(ui, "call off", tip.title, RemoveKeepAway(flag.id), tip=tip, key="Del")
    )
    return [*lines, *(_answers(ui, terms, _("Heeding it"), _("Defying it")) if terms else [])]


def _answers(ui: UiState, terms: FlagQuote, heeding: str, defying: str) -> Lines:
    if not (terms.heeding or terms.defiant):
        return [Text(_("No hero is in its ring, or bound there."), theme.SMALL)]
    lines: Lines = [heading(heeding), hero_links(ui, terms.heeding)] if terms.heeding else []
    if terms.defiant:
        rows = Column([_defiance(ui, terms, it) for it in terms.defiant], gap=3)
        lines += [heading(defying, Text(_("Would leave for"), theme.SMALL)), rows]
    return lines


def _defiance(ui: UiState, terms: FlagQuote, defiance: Defiance) -> Widget:
    """A hero who stays, what for, and its price. Clicking that offers the sum."""
    doing, price = option_words(defiance.rather, ui.content), defiance.price
    figure: Widget = Text(_("no sum"), theme.ASIDE, wrap=False)
    if price:
        more = price - terms.gold
        meet: Action = partial(setattr, ui, "extra_gold", price - ui.content.rules.keep_away.usual)
        if not ui.tool:
            meet = partial(ui.do, RaiseKeepAway(ui.selected, more))
        tip = Tip(_("Offer {gold}").format(gold=number(price)))
        figure = price_button(defiance.hero, price, meet, tip)
    why = _("This is worth more points to it than the flag takes off.")
    return refusal_row(ui, defiance.hero, doing, why, figure)
