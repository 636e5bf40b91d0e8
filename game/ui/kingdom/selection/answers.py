"""Who takes the bounty in view, and the reason and the price of each who does not."""

from collections.abc import Sequence
from functools import partial

from game.rules.kingdom.commands.bounties import PostBounty, RaiseBounty
from game.rules.kingdom.queries.offers import Answer, Objection, Quote
from game.rules.kingdom.queries.people import UnitReport
from game.text import _
from game.text.figures import given_name, number
from game.text.kingdom.answers import answer_words, is_for_now, objection_words, turnout_words
from game.text.kingdom.people import name_and_rank
from game.ui.kingdom.bounty_draft import offer_in_view, quote_in_view
from game.ui.kingdom.selection.parts import Lines
from game.ui.kingdom.state import UiState
from game.ui.kit import theme
from game.ui.kit.canvas import Action, Tip
from game.ui.kit.controls import art, button, coins, grid, heading
from game.ui.kit.layout import Column, Place, Row, Touch
from game.ui.kit.widgets import Text, Widget

_NAME = theme.Type(13, bold=True)


def answer_lines(ui: UiState, title: str | None) -> Lines:
    """The heroes' answers to a bounty. Without a title, those who accept are left out."""
    if not (terms := quote_in_view(ui)):
        return []
    lines: Lines = []
    if title:
        count = Text(f"{len(terms.willing)} / {len(ui.heroes)}", theme.SMALL)
        links = hero_links(ui, terms.willing) if terms.willing else _no_one(ui, terms)
        lines += [heading(title, count), links]
    if forecast := turnout_words(terms):
        lines.append(Text(forecast, theme.BODY.tinted(theme.BAD if terms.too_few else theme.NOTE)))
    refusals = sorted(
        (it for it in terms.answers if it.objection not in (None, Objection.NOT_INVITED)),
        key=lambda it: (not it.price, it.price),
    )
    if refusals:
        rows = Column([_refusal(ui, terms, answer) for answer in refusals], gap=3)
        lines += [heading(_("Why not"), Text(_("Would go for"), theme.SMALL)), rows]
    return lines


def hero_links(ui: UiState, heroes: Sequence[int]) -> Widget:
    return grid([_taker(ui, ui.heroes[hero]) for hero in heroes], columns=3, gap=2)


def refusal_row(ui: UiState, hero: int, reason: str, explanation: str, price: Widget) -> Widget:
    report = ui.heroes[hero]
    name = Text(given_name(report.seen.name), _NAME, wrap=False)
    words = Column([name, Text(reason, theme.SMALL)], gap=-2, grow=True)
    tip = Tip(name_and_rank(report, ui.content), explanation)
    who = Row([art(report.seen.type.art, "icon", 30), words])
    link = Touch(who, f"refuser {hero}", partial(ui.show, hero), tip, entity=hero, grow=True)
    return Row([link, Place(price)], gap=4)


def price_button(hero: int, price: int, meet: Action, tip: Tip) -> Widget:
    face = coins(price, theme.Type(13, theme.GOLD, bold=True))
    return button(f"price {hero}", face, meet, tip=tip, pad=(5, 2))


def _taker(ui: UiState, report: UnitReport) -> Widget:
    seen = report.seen
    name = Text(given_name(seen.name), theme.Type(13, theme.GOOD), wrap=False, grow=True)
    tip = Tip(name_and_rank(report, ui.content), ui.doing(report))
    row = Row([art(seen.type.art, "icon", 24), name], gap=2)
    return Touch(row, f"person {seen.id}", partial(ui.show, seen.id), tip, entity=seen.id)


def _no_one(ui: UiState, terms: Quote) -> Widget:
    if not ui.heroes:
        words = _("You have no heroes. Build a guild and hire some.")
    elif terms.enough:
        words = _("No one just now. {gold} gold would send someone at once.")
        words = words.format(gold=number(terms.enough))
    else:
        words = _("No one, at any price, just now.")
    return Text(words, theme.BODY.tinted(theme.BAD))


def _refusal(ui: UiState, terms: Quote, answer: Answer) -> Widget:
    hero = ui.heroes[answer.hero].hero
    level = hero.level if hero else 1
    words = objection_words(answer, level, ui.content), answer_words(answer, level, ui.content)
    return refusal_row(ui, answer.hero, *words, _price(ui, terms, answer))


def _price(ui: UiState, terms: Quote, answer: Answer) -> Widget:
    """A hero's asking price. Clicking it offers that sum."""
    price, offer = answer.price, offer_in_view(ui)
    if price is None:
        return Text(_("later") if is_for_now(answer) else _("no sum"), theme.ASIDE, wrap=False)

    def meet() -> None:
        if isinstance(offer, PostBounty):
            ui.extra_gold += price - offer.gold
        elif offer:
            ui.do(RaiseBounty(offer.bounty, price - terms.gold + offer.gold))

    shared = _("The more heroes have taken a bounty first, the more the next one asks.")
    label = _("Offer {gold}") if isinstance(offer, PostBounty) else _("Raise the bounty to {gold}")
    tip = Tip(label.format(gold=number(price)), shared)
    return price_button(answer.hero, price, meet, tip)
