"""The pages of trainings and enchantments, and the rules of tourneys, fairs and the great work."""

from collections.abc import Iterator

from game.content.catalogue import Content
from game.content.definitions.buildings import BuildingType
from game.content.definitions.knacks import Knack
from game.content.definitions.splendours import Fairground, Lists
from game.rules.kingdom.ai.pursuits import PURSUITS
from game.text import _
from game.text.figures import Figures, distance, given, number, percent
from game.text.handbook.abilities import trigger_sections
from game.text.handbook.page import Address, Chapter, Link, Page, Section
from game.text.handbook.parts import from_level, gold, span, unit_links, weapon_figures
from game.text.handbook.topic import buildings_with, see_topics, topic
from game.text.kingdom.abilities import modifier_figures
from game.text.kingdom.splendours import answer_words, marvel_figures


def knack_pages(content: Content) -> Iterator[Page]:
    levels = [level.trainings for it in content.buildings.values() for level in it.levels]
    for key, training in content.trainings.items():
        rivals = dict.fromkeys(it for pair in levels if key in pair for it in pair if it != key)
        sections = [
            *_knack_sections(content, training, answer_words(training)),
            Section(_("Shuts out"), links=[Link(Address(Chapter.TRAININGS, it)) for it in rivals]),
            see_topics("trainings"),
        ]
        yield _page(Address(Chapter.TRAININGS, key), training, sections)
    for key, power in content.enchantments.items():
        sections = [*_knack_sections(content, power), see_topics("enchantments")]
        yield _page(Address(Chapter.ENCHANTMENTS, key), power, sections)


def splendour_sections(content: Content, building: BuildingType) -> list[Section]:
    """Those of a building's page."""
    levels = list(enumerate(building.levels, start=1))
    trainings = [
        Link(Address(Chapter.TRAININGS, it), from_level(level))
        for level, terms in levels
        for it in terms.trainings
    ]
    sections = [Section(_("Trainings"), links=trainings, converse=_("Taught at"))]
    for level, marvel in ((at, content.marvels[it.marvel]) for at, it in levels if it.marvel):
        name = f"{level}. {_(marvel.name)}"
        sections += [Section(name, [_(marvel.description)], marvel_figures(content, marvel))]
    if lists := building.tourney:
        laurels = [Link(Address(Chapter.STATUSES, lists.laurels))] if lists.laurels else []
        sections += [Section(_("Tourney"), figures=_tourney_figures(lists), links=laurels)]
    if fair := building.fair:
        thieves = unit_links(content, filter(None, [fair.thief]))
        sections += [Section(_("A fair"), figures=_fair_figures(fair), links=thieves)]
    if terms := building.enchanter:
        wares = [Link(Address(Chapter.ENCHANTMENTS, it)) for it in terms.wares]
        prices = ((_("A hero pays"), " / ".join(map(number, terms.prices))),)
        sections += [Section(_("Powers"), figures=prices, links=wares, converse=_("Sold at"))]
    return sections


def trainings(content: Content) -> Page:
    about = _("Each upgrade of a guild teaches one of two trainings, and shuts out the other.")
    lines = [
        _("All its heroes learn the one that you choose, now and later."),
        _(
            "A guild teaches only up to a level. Its heroes keep what they earn beyond that, and "
            "rise as soon as it is upgraded."
        ),
        _("Each guild makes every further one dearer. Shrines and quarters do not count."),
        _("Choose by the enemies that you have seen. Two guilds of one class can choose apart."),
        _("A hero whose guild falls keeps its training, until another teaches it otherwise."),
    ]
    return topic("trainings", "training", _("Trainings"), about, Section("", lines))


def revels(content: Content) -> Page:
    about = _("A tourney turns gold into experience. A fair turns gold into more gold, at a risk.")
    tourney = [
        _("Heroes choose whether to come. A larger purse draws more, and teaches more."),
        _("Those who enter leave their work until they are beaten. The champion takes all."),
        _("No one is hurt. If fewer than two come, the purse is returned."),
    ]
    fair = [
        _("Villagers walk to it from the houses round about, and each hero comes once."),
        _("Its till must be emptied by collectors. No one buys while an enemy is near."),
        _("Each fair draws more thieves than the last. A tower or a guard will catch them."),
    ]
    places = buildings_with(
        content, lambda it: _("Tourney") if it.tourney else _("A fair") if it.fair else ""
    )
    sections = Section(_("Tourney"), tourney), Section(_("A fair"), fair), places
    return topic("revels", "tourney", _("Tourneys and fairs"), about, *sections)


def enchantments(content: Content) -> Page:
    about = _("A hero who has gold to spare buys a power, and the crown takes its share.")
    lines = [
        _("Each hero picks for itself, and can have one for each level of the enchanter."),
        _("So a generous bounty or purse is not lost: it comes back as a stronger hero."),
        _("A light circles its bearer. A power outlasts death, but not the mission."),
    ]
    places = buildings_with(content, lambda it: _("Powers") if it.enchanter else "")
    return topic(
        "enchantments", "enchantment", _("Enchantments"), about, Section("", lines), places
    )


def _page(address: Address, knack: Knack, sections: list[Section]) -> Page:
    return Page(address, _(knack.name), _(knack.description), knack.art, sections)


def _knack_sections(content: Content, knack: Knack, *lines: str) -> list[Section]:
    callings = [_(PURSUITS[it].calling) for it in knack.character.callings]
    figures = weapon_figures(knack.weapon) + modifier_figures(content, knack.modifiers)
    skills = [Link(Address(Chapter.SKILLS, it)) for it in knack.skills]
    return [
        Section("", [*filter(None, (*lines, *callings))], figures),
        *trigger_sections(content, knack.triggers),
        Section(_("Skills"), links=skills, converse=_("Comes from")),
    ]


def _tourney_figures(lists: Lists) -> Figures:
    gains = (it * lists.experience_percent // 100 for it in lists.purses)
    return (
        (_("The prize"), " / ".join(map(number, lists.purses))),
        (_("Experience for each bout"), " / ".join(map(number, gains))),
        (_("Room for heroes"), number(lists.places)),
        (_("Heroes gather"), span(lists.gathering_seconds)),
        (_("Ready again in"), span(lists.rest_seconds)),
    )


def _fair_figures(fair: Fairground) -> Figures:
    return given(
        (_("Price"), fair.price, gold(fair.price)),
        (_("Lasts"), fair.seconds, span(fair.seconds)),
        (_("Income a minute"), fair.income, gold(fair.income)),
        (_("More for each villager"), fair.income_per_villager, gold(fair.income_per_villager)),
        (_("Villagers come from"), fair.income_per_villager, distance(fair.draws_from)),
        (_("Each hero spends, of its purse"), fair.hero_percent, percent(fair.hero_percent)),
        (_("Ready again in"), fair.rest_seconds, span(fair.rest_seconds)),
    )
