"""Pieces that several of a realm's panels share."""

from collections.abc import Callable, Iterable
from functools import partial

from game.render.realm.looks import banner_colour, lord_art
from game.render.sprites.sheet_registry import frame_image
from game.rules.realm.gate import Command
from game.rules.realm.queries.chart import Standing
from game.text import _
from game.text.kingdom.news import News
from game.text.realm.refusals import refusal_words
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import DIMMED, art, button, card, icon, icon_button, rule
from game.ui.kit.layout import Children, Column, Frame, Place, Row, Scroll, Touch
from game.ui.kit.widgets import Picture, Text, Widget
from game.ui.realm.state import RealmUiState

_PROSE = theme.Type(15)


def emblem(name: str, size: float = 18, *, dimmed: bool = False) -> Picture:
    return art("realm_icons", name, size, DIMMED if dimmed else theme.WHITE)


def face(ui: RealmUiState, lord: int, size: float, standing: Standing = Standing.OWN) -> Widget:
    look, colour = (
        lord_art(ui.realm.content, ui.realm.lords[lord]),
        banner_colour(standing, ui.settings.colour_blind),
    )
    picture = Picture(
        ("face", look, lord % 6), frame_image("realm_faces", look, lord % 6), size, size
    )
    skin = theme.ENEMY_PORTRAIT if standing is Standing.ENEMY else theme.PORTRAIT
    skin = theme.Skin(skin.top, skin.bottom, (*colour, 255), 1.5, 6)
    return Place(Frame(picture, skin, (2, 2)), down=0)


def key_cap(key: str) -> Widget | None:
    return Place(Frame(Text(key, theme.SUM), theme.BUTTON, (6, 0))) if key else None


def prose(lines: Iterable[str]) -> Widget | None:
    return Text(words, _PROSE) if (words := " ".join(lines)) else None


def labelled(picture: str, words: str, *, usable: bool = True) -> Widget:
    text = Text(words, theme.STRONG.tinted(theme.INK if usable else theme.FAINT), wrap=False)
    return Place(Row([emblem(picture, dimmed=not usable), text]))


def command_button(
    ui: RealmUiState,
    name: str,
    picture: str,
    words: str,
    command: Command,
    *,
    key: str = "",
    about: str = "",
    figures: tuple[tuple[str, str], ...] = (),
    main: bool = False,
    stays: bool = False,
    barred: str = "",
) -> Widget:
    """It works when its command would. With `stays`, the page stays open.

    `barred` is a reason of the interface's own why it cannot be pressed.
    """
    why = refusal_words(refused) if (refused := ui.campaign.check(command)) else barred
    tip = Tip(words, about, figures, why)
    action = None if why else partial(ui.do if stays else ui.order, command)
    return button(
        name, labelled(picture, words, usable=not why), action, tip=tip, key=key, main=main
    )


def page(
    ui: RealmUiState, title: str, body: Children, width: float = 560, foot: Children = ()
) -> Widget:
    """The `foot` stays in view when the body scrolls."""
    close = icon_button("close", "cross", partial(ui.turn_to, None), Tip(_("Close")), "Esc")
    top = Row([Text(title, theme.Type(21, theme.GOLD, bold=True), grow=True), close])
    lines = [top, rule(), Scroll(f"page {ui.page}", Column(body, gap=8), grow=True), *foot]
    return card(Column(lines, gap=8), width, pad=16)


def link(
    ui: RealmUiState,
    news: News,
    name: str,
    action: Callable[[], object] | None = None,
    note: str = "",
    skin: theme.Skin = theme.RECESS,
) -> Widget:
    text = Text(
        news.words,
        theme.STRONG.tinted(
            theme.BAD if news.alarm else theme.LINK if news.at or action else theme.INK
        ),
        grow=True,
    )
    row = Frame(
        Row([icon(news.icon, 22), text, Text(note, theme.SMALL) if note else None], gap=8),
        skin,
        (8, 5),
    )
    return (
        Touch(row, name, action or partial(ui.go_to, news), Tip(_("Show me")))
        if news.at or action
        else row
    )
