"""Where the player is in the handbook, and the ways to move through it."""

from game.text.handbook import Handbook
from game.text.handbook.page import Address, Chapter, Page

_LONGEST_SEARCH = 40


class Reader:
    def __init__(self, book: Handbook) -> None:
        self.book = book
        self.page = next(iter(book.pages.values()))
        self.query = ""
        self.focus: int | None = None
        """The index of the link that is selected by keyboard."""
        self.trail: list[tuple[Address, str]] = []
        """The history for going back: the page and the search before each followed link."""
        self._found: list[Page] = []

    @property
    def is_searching(self) -> bool:
        return bool(self.query.strip())

    @property
    def listed(self) -> list[Page]:
        return self._found if self.is_searching else self.book.chapters[self.page.address.chapter]

    def show(self, page: Page) -> None:
        self.page, self.focus = page, None

    def open_chapter(self, chapter: Chapter) -> None:
        self.query = ""
        self.show(self.book.chapters[chapter][0])

    def search(self, query: str) -> None:
        self.query = query[:_LONGEST_SEARCH]
        self._found = self.book.search(self.query) if self.is_searching else []
        self.show(self._found[0] if self._found else self.page)

    def follow(self, address: Address) -> None:
        self.trail.append((self.page.address, self.query))
        self.query = ""
        self.show(self.book.pages[address])

    def go_back(self) -> None:
        if self.trail:
            address, query = self.trail.pop()
            self.search(query)
            self.show(self.book.pages[address])

    def step_page(self, step: int) -> None:
        if listed := self.listed:
            self.show(listed[(listed.index(self.page) + step) % len(listed)])

    def step_chapter(self, step: int) -> None:
        chapters = list(self.book.chapters)
        place = chapters.index(self.page.address.chapter)
        self.open_chapter(chapters[(place + step) % len(chapters)])

    def step_focus(self, step: int) -> None:
        if self.listed and (count := len(self.page.links)):
            self.focus = (min(step, 0) if self.focus is None else self.focus + step) % count

    def follow_focus(self) -> None:
        if self.focus is not None:
            self.follow(self.page.links[self.focus].to)
