"""The rest of the Kingdom page: where the gold has come from and gone."""

from dataclasses import replace
from itertools import groupby
from operator import attrgetter

from game.rules.kingdom.entities import accounts
from game.rules.kingdom.entities.accounts import Entry
from game.rules.kingdom.queries.books import Books
from game.rules.kingdom.queries.town import BuildingReport
from game.text import _
from game.text.figures import clock, noun, number, signed
from game.text.kingdom.books import flow_words
from game.ui.kingdom.details.chart import Chart
from game.ui.kingdom.details.parts import FIGURE, LINE, account, building_line, cell, entry, section
from game.ui.kingdom.state import UiState
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import icon
from game.ui.kit.layout import Column, Place, Row, Touch
from game.ui.kit.theme import Colour
from game.ui.kit.widgets import Gap, Text, Widget

_ENTRIES_SHOWN = 20


def accounts_of(ui: UiState, town: list[BuildingReport]) -> list[Widget]:
    books = ui.view.report_books()
    return [
        section(_("The treasury"), [_treasury(books), Chart(books.minutes), _chart_key()]),
        section(_("The heroes"), [_heroes(ui, books)]),
        _shops(ui, town),
        _carriers(books),
        section(_("Latest entries"), [_entry(ui, it) for it in _merged(books.entries)]),
    ]


def _treasury(books: Books) -> Widget:
    income = account(_("Income"), books.income, theme.GOOD, _("No taxes have come home yet."))
    spending = account(_("Spending"), books.spending, theme.BAD, _("Nothing yet."))
    balance = books.founding + sum(books.income.values()) - sum(books.spending.values())
    opening = entry(flow_words(accounts.Flow.FOUNDING), books.founding)
    return Column([opening, Row([income, spending], gap=24), entry(_("Balance"), balance, FIGURE)])


def _chart_key() -> Widget:
    def key(words: str, colour: Colour) -> Widget:
        return Row([Place(Gap(9, 9, theme.flat(colour, 2))), Text(words, theme.SMALL)], gap=4)

    keys = [key(_("Income"), theme.GOOD), key(_("Spending"), theme.BAD)]
    return Place(Row([Text(_("Minute by minute:"), theme.SMALL), *keys], gap=12))


def _heroes(ui: UiState, books: Books) -> Widget:
    earned = account(_("Earned"), books.hero_income, theme.GOOD, _("No loot or reward yet."))
    spent = account(_("Spent"), books.hero_spending, theme.BAD, _("They need shops to spend in."))
    purses = ui.view.report_gold().with_heroes
    rest = sum(books.hero_income.values()) - sum(books.hero_spending.values()) - purses
    gone = entry(_("The crown's share of loot, and purses lost with their owners"), rest)
    return Column([Row([earned, spent], gap=24), gone, entry(_("In their purses"), purses, FIGURE)])


def _shops(ui: UiState, town: list[BuildingReport]) -> Widget:
    lines = []
    for report in sorted(town, key=lambda it: -it.revenue):
        if report.seen.level and (report.seen.type.has_customers or report.trip_pay):
            cells = [cell(number(report.till), 60, LINE), cell(number(report.revenue), 70)]
            lines.append(building_line(ui, "shop", report, cells))
    titles = Row([cell(title, 70, theme.SMALL) for title in (_("In the till"), _("Revenue"))])
    about = _("All that it has taken. Of what heroes spend, the crown gets only its share.")
    extra = Touch(titles, tip=Tip(_("Revenue"), about)) if lines else None
    empty = _("Build a market, smithy, tavern or library.")
    return section(_("Shops and posts"), lines, empty, extra)


def _carriers(books: Books) -> Widget:
    lines = [
        entry(_("Caravan trips completed"), books.caravan_trips, picture=icon("mule")),
        entry(_("Caravans lost"), books.caravans_lost, picture=icon("skull")),
        entry(_("Collectors lost"), books.collectors_lost, picture=icon("skull")),
        entry(_("Workers lost"), books.workers_lost, picture=icon("skull")),
        entry(_("Gold lost from full and fallen tills"), books.gold_lost, picture=icon("sack")),
    ]
    return section(_("Trips and losses"), lines)


def _merged(entries: list[Entry]) -> list[Entry]:
    """Merge consecutive entries of one kind, such as a battle's loot, into one line."""
    runs = (list(run) for _kind, run in groupby(entries, attrgetter("flow", "subject")))
    lines = [replace(run[0], gold=sum(item.gold for item in run)) for run in runs]
    return lines[:_ENTRIES_SHOWN]


def _entry(ui: UiState, item: Entry) -> Widget:
    outgoing = item.flow in accounts.SPENDING + accounts.HERO_SPENDING
    of_heroes = item.flow in accounts.HERO_INCOME + accounts.HERO_SPENDING
    colour = theme.NOTE if of_heroes else theme.BAD if outgoing else theme.GOOD
    about = [flow_words(item.flow), noun(ui.content, item.subject)]
    words = Text(": ".join(filter(None, about)), LINE, wrap=False, grow=True)
    whose = Text(_("heroes") if of_heroes else _("the treasury"), theme.SMALL)
    figure = cell(signed(-item.gold if outgoing else item.gold), 60, FIGURE.tinted(colour))
    return Row([cell(clock(item.tick), 48, theme.SMALL), words, whose, figure], gap=10)
