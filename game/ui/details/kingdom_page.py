"""The Kingdom page: where the gold is, why it is not here, and where it has gone."""

from dataclasses import replace
from itertools import groupby

from game.content.units import Role
from game.rules.kingdom import accounts
from game.rules.kingdom.accounts import Entry
from game.rules.kingdom.queries.books import Books, report_books
from game.rules.kingdom.queries.business import Wait, report_till
from game.rules.kingdom.queries.concerns import Concern, Matter, idle_gold, needs_attention
from game.rules.kingdom.queries.crown import report_gold
from game.rules.kingdom.queries.people import report_people
from game.rules.kingdom.queries.town import BuildingReport, report_town
from game.text import _
from game.text.books import concern_words, flow_words, wait_words
from game.text.figures import clock, noun, number, signed
from game.ui.desk import Desk
from game.ui.details.chart import Chart
from game.ui.details.parts import FIGURE, LINE, LINK, account, cell, entry, link, section
from game.ui.details.policy import policy_section
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import art, icon
from game.ui.kit.layout import Column, Frame, Place, Row, Touch
from game.ui.kit.theme import Colour
from game.ui.kit.widgets import Gap, Text, Widget

_ENTRIES_SHOWN = 20
_CONCERN_ICONS = {
    Matter.TILL_FULL: "sack",
    Matter.LOAD_DROPPED: "chest",
    Matter.CARAVAN_LOST: "mule",
    Matter.NO_COLLECTOR: "clock",
    Matter.WAY_SHUNNED: "skull",
    Matter.HERO_RESTLESS: "flee",
    Matter.NOT_SOLD: "shop",
    Matter.CASTLE_UPGRADE: "upgrade",
    Matter.OFF_ROUNDS: "pause",
    Matter.BELOW_THRESHOLD: "coin",
    Matter.UNWANTED_BOUNTY: "slay",
}


def kingdom_page(desk: Desk) -> Widget:
    kingdom = desk.kingdom
    books, town = report_books(kingdom), report_town(kingdom)
    attention = [_concern(desk, it, figure=False) for it in needs_attention(kingdom)]
    idle = [_concern(desk, it, figure=True) for it in idle_gold(kingdom)]
    sections = [
        _split(desk),
        policy_section(desk),
        section(
            _("Needs attention"),
            attention,
            _("Nothing. Trouble with tills, shops and roads is listed here."),
        ),
        _due(desk, town),
        section(
            _("Idle gold"),
            idle,
            _("None. Tills that no one will fetch, and unwanted bounties, come here."),
        ),
        section(_("The treasury"), [_treasury(books), Chart(books.minutes), _chart_key()]),
        section(_("The heroes"), [_heroes(desk, books)]),
        _shops(desk, town),
        _carriers(books),
        section(_("Latest entries"), [_entry(desk, it) for it in _merged(books.entries)]),
    ]
    return Column(sections, gap=12, lazy=True)


def _split(desk: Desk) -> Widget:
    gold = report_gold(desk.kingdom)
    parts = [
        ("coin", _("Spendable"), gold.spendable),
        ("shop", _("In tills"), gold.in_tills),
        ("sack", _("With collectors"), gold.carried),
        ("slay", _("In bounties"), gold.in_bounties),
    ]
    boxes = []
    for place, (picture, words, figure) in enumerate(parts):
        style = theme.Type(18, theme.INK if place else theme.GOLD, bold=True)
        lines = [icon(picture, 24), Text(number(figure), style, 0.5, wrap=False)]
        lines.append(Text(words, theme.Type(12, theme.NOTE), 0.5))
        boxes.append(Frame(Column(lines, gap=0), theme.RECESS, (2, 6), grow=True))
    return Row(boxes, gap=5)


def _concern(desk: Desk, concern: Concern, *, figure: bool) -> Widget:
    picture = icon(_CONCERN_ICONS.get(concern.matter, "warning"))
    building = desk.survey.buildings.get(concern.entity)
    name = desk.name_of(building) if building else ""
    words = Text(concern_words(concern, desk.content, name), LINK, grow=True)
    line = Row([picture, words, Text(number(concern.amount), FIGURE) if figure else None])
    return link(desk, concern.matter, line, concern.entity, concern.at)


def _due(desk: Desk, town: list[BuildingReport]) -> Widget:
    """Each loaded collector, and each till but the small ones, with what it is waiting for."""
    lines = []
    for person in report_people(desk.kingdom, Role.COLLECTOR):
        if person.gold:
            seen, doing = person.seen, Text(desk.doing(person), LINK, wrap=False, grow=True)
            line = Row([art(seen.type.art, "icon", 20), doing, cell(number(person.gold), 34)])
            lines.append(link(desk, "carried", line, seen.id, seen.at))
    for report in sorted((it for it in town if it.till), key=lambda it: -it.till):
        till = report_till(desk.kingdom, report.seen.id)
        if till and till.wait is not Wait.BELOW_THRESHOLD:
            blocked = till.wait in (Wait.WAY_UNSAFE, Wait.OUT_OF_REACH)
            style = theme.SMALL.tinted(theme.BAD) if blocked else theme.SMALL
            why = Text(wait_words(till.wait, desk.kingdom.policy.threshold), style, wrap=False)
            lines.append(_building(desk, "due", report, [why, cell(number(report.till), 34)]))
    return section(_("Not home yet"), lines, _("No till holds enough for a trip."))


def _building(desk: Desk, name: str, report: BuildingReport, cells: list[Widget]) -> Widget:
    seen = report.seen
    title = Text(desk.name_of(seen), LINK, wrap=False, grow=True)
    line = Row([art(seen.type.art, "icon", 20), title, *cells])
    return link(desk, name, line, seen.id, seen.footprint.centre)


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


def _heroes(desk: Desk, books: Books) -> Widget:
    earned = account(_("Earned"), books.hero_income, theme.GOOD, _("No loot or reward yet."))
    spent = account(_("Spent"), books.hero_spending, theme.BAD, _("They need shops to spend in."))
    purses = report_gold(desk.kingdom).with_heroes
    rest = sum(books.hero_income.values()) - sum(books.hero_spending.values()) - purses
    gone = entry(_("The crown's share of loot, and purses lost with their owners"), rest)
    return Column([Row([earned, spent], gap=24), gone, entry(_("In their purses"), purses, FIGURE)])


def _shops(desk: Desk, town: list[BuildingReport]) -> Widget:
    open_shops = (
        it for it in town if it.seen.level and (it.seen.type.has_customers or it.trip_pay)
    )
    lines = [
        _building(
            desk,
            "shop",
            report,
            [cell(number(report.till), 60, LINE), cell(number(report.revenue), 70)],
        )
        for report in sorted(open_shops, key=lambda it: -it.revenue)
    ]
    titles: Widget = Row(
        [cell(_("In the till"), 70, theme.SMALL), cell(_("Revenue"), 70, theme.SMALL)]
    )
    about = _("All that it has taken. Of what heroes spend, the crown gets only its share.")
    titles = Touch(titles, tip=Tip(_("Revenue"), about))
    empty = _("Build a market, smithy, tavern or library.")
    return section(_("Shops and posts"), lines, empty, titles if lines else None)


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
    """A run of one flow, such as the loot of a battle, takes one line."""
    runs = (
        list(run) for _flow, run in groupby(entries, key=lambda item: (item.flow, item.subject))
    )
    lines = [replace(run[0], gold=sum(item.gold for item in run)) for run in runs]
    return lines[:_ENTRIES_SHOWN]


def _entry(desk: Desk, item: Entry) -> Widget:
    outgoing = item.flow in accounts.SPENDING + accounts.HERO_SPENDING
    of_heroes = item.flow in accounts.HERO_INCOME + accounts.HERO_SPENDING
    colour = theme.NOTE if of_heroes else theme.BAD if outgoing else theme.GOOD
    about = [flow_words(item.flow), noun(desk.content, item.subject)]
    words = Text(": ".join(filter(None, about)), LINE, wrap=False, grow=True)
    whose = Text(_("heroes") if of_heroes else _("the treasury"), theme.SMALL)
    figure = cell(signed(-item.gold if outgoing else item.gold), 60, FIGURE.tinted(colour))
    return Row([cell(clock(item.tick), 48, theme.SMALL), words, whose, figure], gap=10)
