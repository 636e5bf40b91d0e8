"""The hints of the first days. Each goes away once it has been followed."""

from functools import partial

from game.text import _, mark
from game.ui.kit import theme
from game.ui.kit.bindings import label_of
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import icon, icon_button
from game.ui.kit.layout import Frame, Row
from game.ui.kit.widgets import Text, Widget
from game.ui.realm.desk import RealmDesk

# By the name of the command, or of the other deed, that shows it to be understood.
_HINTS = {
    "Face": (
        mark("This is what your lord sees. Turn with the compass below, or the keys {key}–8."),
        "1",
    ),
    "Step": (
        mark("{key} takes a step ahead. It costs hours and energy, as shown on the left."),
        "Q",
    ),
    "map": (
        mark("{key} shows the map. Free lords, who might join you, fly gold banners."),
        "Tab",
    ),
    "ride": (
        mark("Click a square to plan a ride there. Click it again, or press {key}, to set off."),
        "Enter",
    ),
    "lords": (
        mark("Each lord has a day's hours to spend. Choose another on the left, or with {key}."),
        "Space",
    ),
    "Wait": (
        mark("When all have ridden, {key} brings the night, in which everyone else moves."),
        "D",
    ),
    "Approach": (
        mark("Ride up to a free lord and press {key} to see whether your characters agree."),
        "X",
    ),
}
_LAST_DAY = 2


def hint(desk: RealmDesk) -> Widget | None:
    known = desk.lessons | ({"Face"} if "Step" in desk.lessons else set())
    lesson = next((it for it in _HINTS if it not in known), None)
    is_no_time = desk.realm.day > _LAST_DAY or desk.realm.is_night or desk.page
    if not lesson or is_no_time or desk.hints_are_off:
        return None
    words, key = _HINTS[lesson]
    text = Text(_(words).format(key=label_of(key)), theme.STRONG, grow=True)
    skip = icon_button("next hint", "cross", partial(desk.lessons.add, lesson), Tip(_("Next hint")))
    return Frame(
        Row([icon("lesson", 26), text, skip], gap=8), theme.CARD, (10, 6), width=470, solid=True
    )
