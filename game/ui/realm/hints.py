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
# These wait for their day, and are given wherever the player is.
_CASTLE_HINTS = {
    "castle": (1, mark("Castles raise the troops that win wars. {key} opens yours."), "F2"),
    "Upgrade": (
        1,
        mark(
            "Click the Lumber mill, Quarry or Mine, and upgrade it. Further upgrades wait in the "
            "queue."
        ),
        "",
    ),
    "next event": (
        1,
        mark("Work goes by the clock. Press {key} to let it run until the next thing is done."),
        "+",
    ),
    "Research": (
        1,
        mark("Research raises the limits of all your castles. Begin with Library III."),
        "",
    ),
    "SetSteward": (
        1,
        mark("A steward can run any castle for you. Tick the box at the top of its screen."),
        "",
    ),
    "Train": (
        2,
        mark("Train spearmen under Troops. They defend the castle until you send them out."),
        "",
    ),
    "houses": (
        3,
        mark("Under Houses are your fellows and friends. They fight beside you if asked."),
        "",
    ),
    "Trade": (
        3,
        mark("When a store is nearly full, sell at the Market or meet an order at the Tavern."),
        "",
    ),
    "EndMission": (
        4,
        mark("The Tavern's mission pays well, and its best hero can become your lord."),
        "",
    ),
    "SendHost": (
        5,
        mark(
            "Under Marches ({key}), send a host against a fortress of no house. Let it wait for "
            "allies."
        ),
        "F3",
    ),
    "FormAlliance": (
        5,
        mark("Make your attack an alliance, under Marches, so that others can join it."),
        "",
    ),
    "Invite": (
        5,
        mark("Invite your fellows to the alliance. Each brings about as many as you did."),
        "",
    ),
    "AskForHelp": (
        8,
        mark("When your watch sees an attack, the clock stops. Ask for help under Marches."),
        "",
    ),
    "state": (
        9,
        mark("Your regions fill the treasury. Spend it on their buildings, under State."),
        "",
    ),
    "great": (
        14,
        mark(
            "A great fortress falls to four or five full hosts with sappers. Begin while there is "
            "time."
        ),
        "",
    ),
}


def hint(desk: RealmDesk, width: float = 470) -> Widget | None:
    known = {*desk.lessons, *["Face"] * ("Step" in desk.lessons)}
    lesson = next((it for it in _due(desk) if it[0] not in known), None)
    if not lesson or desk.realm.is_night or desk.page or desk.hints_are_off:
        return None
    name, words, key = lesson
    text = Text(_(words).format(key=key and label_of(key)), theme.STRONG, grow=True)
    skip = icon_button("next hint", "cross", partial(desk.learn, name), Tip(_("Next hint")))
    row = Row([icon("lesson", 26), text, skip], gap=8)
    return Frame(
        row,
        theme.CARD if width else theme.BUTTON_LIT,
        (10, 6 if width else 3),
        width=width,
        solid=True,
    )


def _due(desk: RealmDesk) -> list[tuple[str, str, str]]:
    """A war teaches castles first. A quest teaches riding, and only points to the castle."""
    day, is_a_war = desk.realm.day, desk.realm.level.tale.war_days
    riding = [
        (name, *it) for name, it in _HINTS.items() if day <= _LAST_DAY and not desk.office.room
    ]
    castles = [
        (name, words, key) for name, (first, words, key) in _CASTLE_HINTS.items() if first <= day
    ]
    if is_a_war:
        return (
            castles + riding
            if desk.office.room or "castle" not in desk.lessons
            else riding + castles
        )
    return riding + [
        it for it in castles if it[0] in ("castle", "SetSteward") and day <= _LAST_DAY + 1
    ]
