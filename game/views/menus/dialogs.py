"""The frame that every menu sits in, and the generic message and question dialogs."""

from game.errors import InputError
from game.text import _
from game.text.crash import error_words
from game.ui.kit import theme
from game.ui.kit.canvas import Action, Tip
from game.ui.kit.controls import button, card, rule
from game.ui.kit.layout import Children, Column, Frame, Pile, Place, Row, Scroll
from game.ui.kit.widgets import Gap, Text, Widget
from game.views.screen import Screen
from game.views.window import GameWindow

_MARGIN = 16


def dialog(
    screen: Screen, title: Widget | str, body: Children, buttons: Children, width: float
) -> Widget:
    """A dialog's frame, shown only while `screen` is on top. In a short window its body scrolls."""
    if not screen.is_on_top:
        return Gap()
    top = Text(title, theme.Type(26, theme.GOLD, True), 0.5) if isinstance(title, str) else title
    lines = [top, rule(), Scroll("dialog", Column(body, gap=8), grow=True)]
    lines += [Gap(height=2), Row(buttons, gap=8)] if buttons else []
    box = Place(card(Column(lines, gap=10), width, pad=22))
    return Pile([Frame(Gap(), theme.VEIL, solid=True), Frame(box, pad=(_MARGIN, _MARGIN))])


def choice(
    name: str,
    label: str,
    action: Action | None,
    key: str = "",
    *,
    main: bool = False,
    about: str = "",
) -> Widget:
    """A large button, for a menu."""
    face = Text(label, theme.Type(17, theme.INK if action else theme.FAINT, bold=True), align=0.5)
    tip = Tip(label, about) if key or about else None
    return button(name, face, action, tip=tip, key=key, main=main, pad=(14, 8))


def wide(widget: Widget) -> Widget:
    return Frame(widget, grow=True)


class Message(Screen):
    def __init__(self, window: GameWindow, title: str, words: str) -> None:
        super().__init__(window)
        self._title, self.words = title, words

    def build(self) -> Widget:
        close = wide(choice("close", _("Close"), self.window.pop, "Esc", main=True))
        return dialog(self, self._title, [Text(self.words, theme.STORY)], [close], 560)


class Question(Screen):
    def __init__(
        self, window: GameWindow, title: str, words: str, yes: str, action: Action
    ) -> None:
        super().__init__(window)
        self._title, self._words, self._yes, self._action = title, words, yes, action

    def build(self) -> Widget:
        buttons = [
            wide(choice("no", _("Back"), self.window.pop, "Esc")),
            wide(choice("yes", self._yes, self._agree, "Enter", main=True)),
        ]
        return dialog(self, self._title, [Text(self._words, theme.STORY, 0.5)], buttons, 460)

    def _agree(self) -> None:
        self.window.pop()
        self._action()


def keep_settings(window: GameWindow) -> None:
    try:
        window.settings.store()
    except InputError as error:
        window.push(Message(window, _("The settings will not be remembered"), error_words(error)))
