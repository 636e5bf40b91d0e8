"""The handbook's pages, written from the content, so that its figures are the game's own."""

from game.content.catalogue import Content
from game.content.realm.catalogue import RealmContent
from game.text import _
from game.text.handbook import (
    charters,
    crowns,
    economy,
    fights,
    magic,
    missions,
    peoples,
    petitions,
    quests,
    splendours,
    threats,
    war,
)
from game.text.handbook.abilities import status_pages
from game.text.handbook.buildings import building_pages
from game.text.handbook.faiths import faiths
from game.text.handbook.families import family_pages
from game.text.handbook.holdings import holdings, markets
from game.text.handbook.page import Address, Chapter, Link, Page, Section
from game.text.handbook.realm import realm_pages
from game.text.handbook.units import trait_pages, unit_pages
from game.text.search import matches

_TOPICS = (
    war.heroes,
    war.bounties,
    war.expeditions,
    war.flags,
    economy.tills,
    economy.collectors,
    peoples.loads,
    peoples.peoples,
    markets,
    holdings,
    economy.trade,
    economy.works,
    economy.walls,
    economy.spell_range,
    faiths,
    splendours.trainings,
    splendours.revels,
    splendours.enchantments,
    war.combat,
    war.bosses,
    fights.reading_a_fight,
    threats.raids_and_waves,
    missions.victory,
    missions.audiences,
    petitions.petitions,
    missions.campaigns,
    crowns.other_crowns,
    crowns.claims,
    crowns.debts,
    missions.finds,
    quests.relics,
    quests.escorts,
    charters.charters,
    economy.luck,
    missions.difficulty,
    missions.setbacks,
)
_WRITERS = (
    unit_pages,
    trait_pages,
    family_pages,
    splendours.knack_pages,
    building_pages,
    magic.item_pages,
    quests.relic_pages,
    magic.skill_pages,
    status_pages,
    magic.spell_pages,
    magic.research_pages,
    charters.charter_pages,
    magic.event_pages,
    petitions.petition_pages,
)


class Handbook:
    def __init__(self, content: Content, realm: RealmContent | None = None) -> None:
        pages = [page for write in _WRITERS for page in write(content)]
        pages += [write(content) for write in _TOPICS]
        pages += realm_pages(realm) if realm else []
        in_order = sorted(pages, key=lambda page: list(Chapter).index(page.address.chapter))
        self.pages = {page.address: page for page in in_order}
        self.chapters: dict[Chapter, list[Page]] = {}
        """Only those that have pages."""
        for page in in_order:
            self.chapters.setdefault(page.address.chapter, []).append(page)
        for page in pages:
            for section in filter(lambda it: it.converse, page.sections.copy()):
                for link in section.links:
                    self._link_back(link.to, section.converse, Link(page.address, link.note))
        for page in pages:
            page.sections.sort(key=lambda it: it.title == _("See also"))

    def search(self, query: str) -> list[Page]:
        """The closest titles first, then the pages that speak of it or link to it."""
        found = [page for page in self.pages.values() if matches(query, self._words_on(page))]
        return sorted(found, key=lambda it: _remoteness(query, it))

    def _words_on(self, page: Page) -> str:
        return " ".join([page.prose, *(self.pages[link.to].title for link in page.links)])

    def _link_back(self, address: Address, title: str, link: Link) -> None:
        sections = self.pages[address].sections
        section = next((it for it in sections if it.title == title), None)
        if section is None:
            sections.append(Section(title, links=[link]))
        elif all(each.to != link.to for each in section.links):
            section.links.append(link)


def _remoteness(query: str, page: Page) -> tuple[int, int]:
    if matches(query, page.title):
        return 0, len(page.title)
    return 1 if matches(query, page.about) else 2, 0
