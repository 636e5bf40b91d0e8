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
from game.ui.command_button import button_label, command_button
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import DIMMED, art, card, icon, icon_button, rule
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
    return Place(Row([emblem(picture, dimmed=not usable), button_label(words, usable=usable)]))


def lord_button(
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
    """A command button for a lord's action, with an emblem. With `stays`, the page stays open.

    `barred` is the interface's own reason, if any, to disable it.
    """
    return command_button(
        name,
        lambda usable: labelled(picture, words, usable=usable),
        partial(ui.do if stays else ui.order, command),
        refusal_words(why) if (why := ui.realm_game.check(command)) else barred,
        Tip(words, about, figures),
        key=key,
        main=main,
    )


def page(
    ui: RealmUiState, title: str, body: Children, width: float = 560, foot: Children = ()
) -> Widget:
    """A titled page with a scrolling body. The `foot` stays in view."""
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
