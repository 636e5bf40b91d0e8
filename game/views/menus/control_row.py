"""One row of a help page's table of controls."""

from game.text import _, mark
from game.ui.kit import theme
from game.ui.kit.bindings import label_of
from game.ui.kit.layout import Frame, Row
from game.ui.kit.widgets import Text, Widget

RIGHT_CLICK, WHEEL = mark("Right click"), mark("Wheel")


def control_row(keys: str, words: str) -> Widget:
    """`keys` is a mouse action, or default key names with spaces between, shown as now bound."""
    label = _(keys) if keys in (RIGHT_CLICK, WHEEL) else ", ".join(map(label_of, keys.split()))
    return Row([Frame(Text(label, theme.SUM), width=112), Text(_(words), grow=True)])
