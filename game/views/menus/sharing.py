"""A row that shows a skirmish's code, with a button to copy it."""

from functools import partial

from game.play.game import Game
from game.text import _
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import button
from game.ui.kit.layout import Place, Row
from game.ui.kit.widgets import Text, Widget
from game.views.window import GameWindow


def share_code(window: GameWindow, game: Game) -> Widget | None:
    if not (code := game.extras.code):
        return None
    copy = partial(window.set_clipboard_text, code)
    parts = [
        Text(code, theme.SUM, wrap=False),
        button("copy", _("Copy"), copy, tip=Tip(_("Code to share")), pad=(8, 2)),
    ]
    return Place(Row(parts, gap=10))
