"""The open handbook: its chapters, a list of pages, and the page itself."""

from functools import partial

from game.text import _, mark
from game.text.handbook.page import Chapter, Page
from game.ui.handbook.page import page_widget
from game.ui.handbook.reader import Reader
from game.ui.kit import theme
from game.ui.kit.canvas import Action, Tip
from game.ui.kit.controls import art, button, icon, icon_button, rule
from game.ui.kit.layout import Column, Frame, Place, Row, Scroll, Touch
from game.ui.kit.lists import LongList
from game.ui.kit.widgets import Gap, Text, Widget

LIST, PAGE = "handbook list", "handbook page"
"""The names of the two parts that scroll."""
ROW_HEIGHT = 40
_CHAPTERS_WIDTH, _LIST_WIDTH = 164, 226
_CHAPTERS = {
    Chapter.RULES: ("ledger", mark("Rules")),
    Chapter.HEROES: ("recruit", mark("Heroes")),
    Chapter.TRAITS: ("heart", mark("Traits")),
    Chapter.SKILLS: ("fireball", mark("Skills")),
    Chapter.STATUSES: ("frost", mark("Statuses")),
    Chapter.BUILDINGS: ("hammer", mark("Buildings")),
    Chapter.FOLK: ("mule", mark("Townsfolk")),
    Chapter.ITEMS: ("healing_potion", mark("Items")),
    Chapter.TRAININGS: ("training", mark("Trainings")),
    Chapter.ENCHANTMENTS: ("enchantment", mark("Enchantments")),
    Chapter.RELICS: ("relic", mark("Relics")),
    Chapter.SPELLS: ("wand", mark("Spells")),
    Chapter.RESEARCH: ("research", mark("Research")),
    Chapter.FAMILIES: ("horn", mark("Families")),
    Chapter.MONSTERS: ("skull", mark("Monsters")),
    Chapter.LAIRS: ("destroy", mark("Lairs")),
    Chapter.CHARTERS: ("charter", mark("Charters")),
    Chapter.EVENTS: ("clover", mark("Random events")),
    Chapter.PETITIONS: ("petition", mark("Petitions")),
    Chapter.REALM: ("explore", mark("The realm")),
}
_KEYS = (
    (mark("Left, Right"), mark("Chapter")),
    (mark("Up, Down"), mark("Page")),
    (mark("PgUp, PgDn"), mark("Scroll")),
    (mark("Tab, Enter"), mark("Follow a link")),
    (mark("Backspace"), mark("Back")),
)


def handbook(reader: Reader, close: Action) -> Widget:
    chapters = Column([_chapter(reader, each) for each in reader.book.chapters], gap=2)
    listed = reader.listed
    rows = LongList(len(listed), ROW_HEIGHT, lambda place: _entry(reader, listed[place]))
    nothing = Text(_("Nothing matches. Try fewer or shorter words."), theme.ASIDE, 0.5)
    page = Scroll(PAGE, page_widget(reader), gutter=True) if listed else Place(nothing, down=0.3)
    columns = [
        Frame(chapters, width=_CHAPTERS_WIDTH),
        Frame(Scroll(LIST, rows), theme.RECESS, (4, 4), width=_LIST_WIDTH),
        Frame(page, pad=(4, 0), grow=True),
    ]
    body = Row(columns, gap=10, grow=True)
    return Column([_top(reader, close), rule(), body, rule(), _keys()], gap=8)


def _top(reader: Reader, close: Action) -> Widget:
    title = Text(_("Handbook"), theme.Type(24, theme.GOLD, bold=True), wrap=False)
    back = button("back", _("Back"), reader.go_back if reader.trail else None)
    parts = [
        Frame(title, width=_CHAPTERS_WIDTH),
        _search_box(reader),
        Frame(Place(back), pad=(4, 0)),
        Gap(grow=True),
        icon_button("close", "cross", close, Tip(_("Close")), key="Esc"),
    ]
    return Row(parts, gap=10)


def _search_box(reader: Reader) -> Widget:
    """The search box. It always has the keyboard's focus."""
    caret = Place(Gap(1, 16, theme.flat(theme.GOLD)))
    typed: list[Widget] = [caret, Text(_("Type to search"), theme.ASIDE, wrap=False)]
    clear = None
    if reader.query:
        typed = [Text(reader.query, wrap=False), caret]
        clear = Touch(icon("cross", 14), "clear search", partial(reader.search, ""))
    line = Row([icon("search"), Row(typed, gap=2, grow=True), clear])
    return Frame(line, theme.FOCUSED, (8, 4), width=_LIST_WIDTH)


def _chapter(reader: Reader, chapter: Chapter) -> Widget:
    picture, name = _CHAPTERS[chapter]
    chosen = bool(reader.listed) and chapter is reader.page.address.chapter
    words = Text(_(name), theme.Type(15, theme.GOLD if chosen else theme.INK, bold=True), grow=True)
    face = Row([icon(picture, 24), words], gap=8)
    framed = Frame(face, theme.BUTTON_LIT if chosen else None, (7, 5))
    return Touch(framed, f"chapter {chapter}", partial(reader.open_chapter, chapter))


def _entry(reader: Reader, page: Page) -> Widget:
    chapter, key = page.address
    chosen = page is reader.page
    note = _(_CHAPTERS[chapter][1]) if reader.is_searching else page.subtitle
    lines = [
        Text(page.title, theme.BODY.tinted(theme.GOLD if chosen else theme.INK), wrap=False),
        Text(note, theme.SMALL, wrap=False) if note else None,
    ]
    face = Row([art(*page.icon, 32), Place(Column(lines, gap=-2), across=0, grow=True)], gap=8)
    framed = Frame(face, theme.BUTTON_LIT if chosen else None, (5, 3))
    return Touch(framed, f"entry {chapter} {key}", partial(reader.show, page))


def _keys() -> Widget:
    style = theme.SMALL.tinted(theme.RIM)
    hints = [Row([Text(_(keys), style), Text(_(does), theme.SMALL)]) for keys, does in _KEYS]
    return Place(Row(hints, gap=22))
