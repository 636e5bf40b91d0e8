"""Holdings and markets: their topics, and their parts of a building's page."""

from game.content.catalogue import Content
from game.content.definitions.buildings import BuildingType
from game.content.definitions.holdings import Holding
from game.rules.kingdom.economy.catchment import worth_of
from game.text import _
from game.text.figures import distance, given, number, percent, signed
from game.text.handbook.page import Page, Section
from game.text.handbook.parts import gold, span, unit_links
from game.text.handbook.topic import buildings_with, see_topics, topic

_HOUSEHOLDS_SHOWN = 1, 2, 4, 8


def holdings(content: Content) -> Page:
    rules = content.rules.holdings
    about = _("The best incomes lie far from the castle. Find them, clear them and claim them.")
    lines = [
        _("Its gold waits in a till out there. A tax office beside it saves the long walk."),
        _(
            "While it is yours it draws raids, each announced and each stronger than the last. "
            "Towers, walls, a guard bounty or a guild nearby will hold it."
        ),
        _(
            "If it is beaten down it is overrun: it loses its levels, its till is spilt, and the "
            "raiders stay. Slay them, and it can be claimed again for less."
        ),
    ]
    figures = (
        (_("Warning of a raid"), span(rules.warning_seconds)),
        (_("Price of winning it back"), percent(rules.regain_percent)),
    )
    kinds = buildings_with(content, lambda it: gold(it.holding.price) if it.holding else "")
    sections = Section("", lines, figures), kinds, see_topics("markets", "collectors")
    return topic("holdings", "holding", _("Holdings"), about, *sections)


def markets(content: Content) -> Page:
    rules = content.rules.markets
    about = _("A market earns from the houses that touch its ring.")
    lines = [
        _("Each further house brings less than the last, so a few are better than a carpet."),
        _("Markets whose rings hold the same houses share them, and gain nothing by it."),
        _("While you place a market or a house, its ghost shows what it would add."),
    ]
    figures = ((_("The ring reaches"), distance(rules.radius)),)
    rows = [(number(it), percent(round(100 * worth_of(rules, it)))) for it in _HOUSEHOLDS_SHOWN]

    def part(building: BuildingType) -> str:
        if building.draws_on_houses:
            return _("{gold} a minute").format(gold=gold(building.levels[0].per_house))
        return " / ".join(map(number, building.households))

    sections = (
        Section("", lines, figures),
        Section(table=[(_("Households"), _("Worth, against one")), *rows]),
        buildings_with(content, part),
    )
    return topic("markets", "shop", _("Markets and houses"), about, *sections)


def holding_sections(content: Content, holding: Holding) -> list[Section]:
    hero, caravan = (holding.toll.hero, holding.toll.caravan) if holding.toll else (0, 0)
    terms = given(
        (_("Price of a claim"), holding.price, gold(holding.price)),
        (_("Toll for a hero"), hero, gold(hero)),
        (_("Toll for a caravan"), caravan, gold(caravan)),
        (_("Grows if left in peace for"), holding.grows_seconds, span(holding.grows_seconds)),
    )
    sections = [Section(_("A holding"), figures=terms)]
    if raids := holding.raids:
        deeper = f"{signed(raids.percent_per_level)}%"
        figures = given(
            (_("The first comes after"), True, span(raids.first_seconds)),
            (_("Then one every"), True, span(raids.every_seconds)),
            (_("Strength at first"), True, number(raids.strength)),
            (_("More each time"), raids.growth, signed(raids.growth)),
            (_("For each further level"), raids.percent_per_level, deeper),
        )
        sections.append(
            Section(_("Raids"), figures=figures, links=unit_links(content, raids.units))
        )
    return sections
