"""The rules of the peoples, and of the heroes who carry the crown's gold."""

from game.content.catalogue import Content
from game.content.definitions.buildings import BuildingType
from game.content.definitions.units import UnitType
from game.text import _
from game.text.figures import Figures, given, number, percent
from game.text.handbook.page import Link, Page, Section
from game.text.handbook.parts import building_address, duration, gold, span, unit_address
from game.text.handbook.topic import see_topics, topic


def peoples(content: Content) -> Page:
    about = _(
        "You can invite one people by building its quarter, and the others then refuse. Each "
        "brings a class of hero, and bends your economy for good and ill."
    )
    springing = _(
        "What a people brings springs up beside its quarter, so choose the place with care. It "
        "cannot be demolished while the quarter stands."
    )
    quarters = [
        Link(building_address(content, kind))
        for kind, it in content.buildings.items()
        if it.quarter
    ]
    sections = Section(_("Quarters"), [springing], links=quarters), see_topics("loads", "heroes")
    return topic("peoples", "recruit", _("Peoples"), about, *sections)


def loads(content: Content) -> Page:
    rules = content.rules.vocations
    about = _(
        "Some heroes gather gold for the crown: tills, hoards, or the purses of the dead. "
        "It is a load, which they cannot spend. It is yours once they have walked it to the castle "
        "or a tax office. A thief can take it on the way, and it falls where its bearer dies."
    )
    hoards = _(
        "What is stolen from a hoard is not there when the lair falls. A hoard fills up again, so "
        "a lair that is left standing can be robbed for ever."
    )
    burglary = (
        (_("Taken at a time"), gold(rules.burglary_gold)),
        (_("Regained in a minute"), gold(rules.hoard_refill)),
        (_("Chance of being seen"), percent(rules.caught_percent)),
    )
    locks = _("No rogue or monster can rob a till that a hero on the beat has locked.")
    beat = (
        (_("A lock holds for"), duration(rules.lock_ticks)),
        (_("Arrears, on top of its income"), percent(rules.arrears_percent)),
    )
    sections = Section(_("Hoards"), [hoards], burglary), Section(_("Locked tills"), [locks], beat)
    return topic("loads", "sack", _("Heroes' loads"), about, *sections, see_topics("peoples"))


def upkeep_figures(content: Content, unit: UnitType) -> Figures:
    hero, between = unit.hero, duration(content.rules.vocations.meal_ticks)
    return given(
        (_("Pays in shops"), hero.prices_percent != 100, percent(hero.prices_percent)),
        (_("A meal, from the treasury"), hero.meal_price, gold(hero.meal_price)),
        (_("Eats every"), hero.meal_price, between),
    )


def quarter_sections(content: Content, building: BuildingType) -> list[Section]:
    sections, rules = [], content.rules.vocations
    if (quarter := building.quarter) and quarter.brings:
        links = [Link(building_address(content, quarter.brings))]
        figures = _pace(quarter.every_seconds, quarter.most)
        sections.append(
            Section(
                _("Springs up beside it"), [], figures, links=links, converse=_("Springs up beside")
            )
        )
    if vermin := building.vermin:
        links = [Link(unit_address(content, vermin.unit))]
        figures = _pace(vermin.every_seconds, vermin.most)
        sections.append(Section(_("Brood"), [], figures, links=links, converse=_("Bred at")))
    if building.gaming:
        odds = (
            (_("Share of a purse that is staked"), percent(rules.stake_percent)),
            (_("Chance of doubling it"), percent(rules.winning_percent)),
        )
        sections.append(Section(_("Gaming"), figures=odds))
    return sections


def _pace(seconds: int, most: int) -> Figures:
    return (_("One every"), span(seconds)), (_("Most at once"), number(most))
