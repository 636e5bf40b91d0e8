"""The parts of a building's panel that deal with gold: its till, its wares and its customers."""

from functools import partial

from game.content.definitions.buildings import Lodging, Shop
from game.content.definitions.modifiers import Stat
from game.content.definitions.units import Role
from game.content.fields import TICKS_PER_SECOND
from game.rules.kingdom.commands.taxes import SetOnRounds, SetUrgent
from game.rules.kingdom.entities import Customer
from game.rules.kingdom.queries.business import CustomReport
from game.rules.kingdom.queries.town import BuildingReport
from game.text import _
from game.text.figures import clock, given_name, number, tiles
from game.text.kingdom.abilities import source_figures
from game.text.kingdom.books import wait_words
from game.text.kingdom.magic import effect_words
from game.ui.kingdom.selection.parts import Lines, person_link
from game.ui.kingdom.state import Page, UiState
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import DIMMED, coins, fact, gauge, heading, icon, switch
from game.ui.kit.layout import Column, Frame, Row, Touch
from game.ui.kit.widgets import Text, Widget


def till_lines(ui: UiState, report: BuildingReport) -> Lines:
    seen, till = report.seen, ui.view.report_till(report.seen.id)
    assert till
    about = _(
        "The crown's {share}% of what heroes spend or loot waits here. What does not fit is lost."
    )
    tip = Tip(_("Till"), about.format(share=ui.view.report_gold().share_percent))
    level = gauge(_("Till"), report.till, ui.view.till_capacity, theme.GOLD)
    colour = theme.BAD if till.wait.is_trouble else theme.LINK if till.collector else theme.NOTE
    why: Widget = Text(wait_words(till.wait, ui.view.policy.threshold), theme.Type(13, colour))
    if till.collector:
        why = Touch(why, "collector", partial(ui.show, till.collector), entity=till.collector)
    rounds = Tip(
        _("On the rounds"), _("Off the rounds, no collector comes and the till overflows.")
    )
    urgent = Tip(_("Empty it first"), _("The next free collector comes here, whatever it holds."))
    toggle_rounds = partial(ui.do, SetOnRounds(seen.id, report.off_rounds))
    toggle_urgent = partial(ui.do, SetUrgent(seen.id, not report.urgent))
    switches = [
        switch("on rounds", rounds.title, toggle_rounds, on=not report.off_rounds, tip=rounds),
        switch("urgent", urgent.title, toggle_urgent, on=report.urgent, tip=urgent),
    ]
    return [
        Column([Touch(level, tip=tip), why], gap=2),
        fact(_("Locked against thieves"), clock(till.locked_ticks)) if till.locked_ticks else None,
        Row([Frame(each, grow=True) for each in switches], gap=2),
    ]


def collection_lines(ui: UiState, report: BuildingReport) -> Lines:
    """The panel's lines for a building that houses tax collectors."""
    if not ui.content.keeps(report.seen.type, Role.COLLECTOR):
        return []
    people = filter(None, (ui.view.report_unit(each) for each in report.residents))
    facts = [
        fact(_("Waiting in all tills"), coins(ui.view.report_gold().in_tills)),
        fact(_("Being carried here"), coins(sum(person.gold for person in people))),
    ]
    books = Text(_("Accounts and collectors' orders"), theme.Type(13, theme.LINK))
    return [Column([*facts, Touch(books, "accounts", partial(ui.turn_to, Page.KINGDOM))], gap=1)]


def figure_lines(ui: UiState, report: BuildingReport) -> Lines:
    seen = report.seen
    rate = fact(_("Income"), _("{gold} a minute").format(gold=number(report.income)))
    sources = source_figures(ui.content, report.modifiers, Stat.INCOME)
    income = Touch(rate, tip=Tip(_("Income"), figures=sources)) if sources else rate
    facts = [
        income if report.income else None,
        fact(_("Pay for a trip"), coins(report.trip_pay)) if report.trip_pay else None,
        fact(_("Revenue so far"), coins(report.revenue)) if report.revenue else None,
        fact(_("To the castle"), tiles(report.distance)),
    ]
    return [] if seen.type.seat else [Column(facts, gap=1)]


def ware_lines(ui: UiState, level: int, shop: Shop) -> Lines:
    rows = []
    items = [ui.content.items[ware] for ware in shop.wares]
    for item in sorted(items, key=lambda it: it.shop_level):
        sold, tiers = item.shop_level <= level, min(level, item.limit) if item.tiered else 1
        name = Text(_(item.name), theme.Type(13, theme.INK if sold else theme.FAINT), grow=True)
        prices = " / ".join(number(item.price * tier) for tier in range(1, tiers + 1))
        later = _("at level {level}").format(level=item.shop_level)
        price = Text(prices, theme.SUM) if sold else Text(later, theme.ASIDE)
        row = Row([icon(item.art, 20, theme.WHITE if sold else DIMMED), name, price])
        rows.append(Touch(row, tip=Tip(_(item.name), effect_words(item))))
    rules = ui.content.rules.shopping
    habit = _(
        "Heroes come to the nearest shop that has something new for them, and step in unasked "
        "when they stop within {near:g} tiles. A monster within {scare:g} scares them off."
    ).format(near=rules.unprompted_distance, scare=rules.scare_distance)
    title = Touch(heading(_("Sold to heroes")), tip=Tip(_("Sold to heroes"), habit))
    return [title, Column(rows, gap=3)]


def lodging_lines(ui: UiState, report: BuildingReport, lodging: Lodging) -> Lines:
    custom, feast = ui.view.report_custom(report.seen.id), report.seen.type.feast_price
    assert custom
    free = _("{free} of {rooms} free").format(free=custom.free_beds, rooms=lodging.rooms)
    rows = [_offer("bed", _("A bed ({free})").format(free=free), lodging.price)]
    rows += [_offer("tankard", _("A feast"), feast)] if feast else []
    return [heading(_("Sold to heroes")), Column(rows, gap=3)]


def custom_lines(ui: UiState, report: BuildingReport) -> Lines:
    custom = ui.view.report_custom(report.seen.id)
    assert custom
    coming = [person_link(ui, ui.heroes[each]) for each in custom.on_the_way]
    latest = [_customer(ui, customer) for customer in custom.latest]
    scared = Text(_("A monster is scaring customers off."), theme.STRONG.tinted(theme.BAD))
    no_one = Text(_("None yet. Heroes go to the nearest that has something new."), theme.ASIDE)
    lines: Lines = [heading(_("Custom")), scared if report.beset else None, _counts(custom)]
    lines += [heading(_("On the way")), Column(coming, gap=3)] if coming else []
    return [*lines, heading(_("Latest customers")), Column(latest or [no_one], gap=1)]


def _offer(picture: str, words: str, price: int) -> Widget:
    name = Text(words, theme.Type(13), grow=True)
    return Row([icon(picture, 20), name, Text(number(price), theme.SUM)])


def _counts(custom: CustomReport) -> Widget:
    seconds = _("{count} s").format(count=round(custom.mean_travel_ticks / TICKS_PER_SECOND))
    facts = [
        fact(_("Spent by heroes"), coins(custom.spent)),
        fact(_("Visits"), number(custom.visits)),
        fact(_("Mean walk here"), seconds) if custom.visits else None,
        fact(_("Times attacked"), number(custom.attacks)),
    ]
    return Column(facts, gap=1)


def _customer(ui: UiState, customer: Customer) -> Widget:
    alive = customer.hero in ui.heroes
    name = Text(
        given_name(customer.name), theme.Type(13, theme.LINK if alive else theme.INK), grow=True
    )
    when = Frame(Text(clock(customer.tick), theme.SMALL, align=1, wrap=False), width=44)
    row = Row([when, name, Text(number(customer.gold), theme.Type(13, bold=True))])
    return Touch(row, "customer", partial(ui.show, customer.hero) if alive else None)
