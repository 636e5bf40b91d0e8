"""One page of the handbook, laid out."""

from collections.abc import Iterator
from functools import partial
from itertools import count

from game.text.handbook.page import Chapter, Link, Page, Section
from game.ui.handbook.reader import Reader
from game.ui.kit import theme
from game.ui.kit.controls import art, button, fact, grid, heading, icon, portrait_of
from game.ui.kit.layout import Column, Frame, Place, Row
from game.ui.kit.widgets import Text, Widget

LINK_HEIGHT = 44
_PORTRAIT = 132
_EMBLEM = 92
_HOSTILE = (Chapter.FAMILIES, Chapter.MONSTERS, Chapter.LAIRS)
_SHADE = theme.flat((255, 255, 255, 11), 4)
_PROSE = theme.Type(15)


def page_widget(reader: Reader) -> Widget:
    places = count()
    sections = [_section(reader, section, places) for section in reader.page.sections]
    return Column([_header(reader.page), *sections], gap=10)


def _header(page: Page) -> Widget:
    side = _PORTRAIT if page.has_portrait else _EMBLEM
    picture = (
        portrait_of(page.portrait, side - 10, page.art) if page.has_portrait else icon(page.art, 68)
    )
    skin = theme.ENEMY_PORTRAIT if page.address.chapter in _HOSTILE else theme.PORTRAIT
    words = [
        Text(page.subtitle, theme.STRONG.tinted(theme.BAD)) if page.subtitle else None,
        Text(page.title, theme.Type(26, theme.GOLD, bold=True)),
        Text(page.about, theme.Type(16, italic=True)) if page.about else None,
    ]
    framed = Place(Frame(picture, skin, width=side, height=side), down=0)
    return Row([framed, Place(Column(words, gap=2), across=0, grow=True)], gap=16)


def _section(reader: Reader, section: Section, places: Iterator[int]) -> Widget:
    figures = [Frame(fact(*figure), _SHADE, (8, 3)) for figure in section.figures]
    links = [_link(reader, link, next(places)) for link in section.links]
    parts = [
        heading(section.title) if section.title else None,
        *(Text(line, _PROSE) for line in section.lines),
        _table(section.table) if section.table else None,
        grid(links, columns=2) if links else None,
        grid(figures, columns=2) if figures else None,
    ]
    return Column(parts, gap=6)


def _table(rows: list[tuple[str, ...]]) -> Widget:
    lines: list[Widget] = []
    for place, (first, *rest) in enumerate(rows):
        style = theme.BODY if place else theme.SMALL
        cells = [Text(first, theme.STRONG if place else style, grow=True)]
        cells += [Text(cell, style, align=1, grow=True) for cell in rest]
        lines.append(Frame(Row(cells), _SHADE if place % 2 else None, (8, 3)))
    return Column(lines, gap=0)


def _link(reader: Reader, link: Link, place: int) -> Widget:
    page = reader.book.pages[link.to]
    title = Text(page.title, theme.STRONG.tinted(theme.LINK))
    note = Text(link.note, theme.SMALL) if link.note else None
    words = Place(Column([title, note], gap=-2), across=0, grow=True)
    face, follow = Row([art(*page.icon, 32), words], gap=8), partial(reader.follow, link.to)
    return button(f"link {place}", face, follow, lit=place == reader.focus, pad=(6, 3))
