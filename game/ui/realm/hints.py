"""The hints of the first days. Each goes away once it has been followed."""

from functools import partial
from typing import NamedTuple

from game.rules.realm.queries.marches import Whose
from game.text import _, mark
from game.ui.kit import theme
from game.ui.kit.bindings import label_of
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import icon, icon_button
from game.ui.kit.layout import Row
from game.ui.kit.widgets import Text, Widget
from game.ui.realm.state import RealmUiState

# Hints, keyed by the command or other action that completes them.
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
_DAYS_OF_A_HINT = 3


class _Hint(NamedTuple):
    lesson: str
    words: str
    key: str = ""


# Hints, keyed by the day on which they first appear.
_WAR_HINTS = {
    1: (
        _Hint("castle", mark("Castles raise the troops that win wars. {key} opens yours."), "F2"),
        _Hint(
            "Upgrade",
            mark(
                "Click the Lumber mill, Quarry or Mine, and upgrade it. Further upgrades wait in "
                "the queue."
            ),
        ),
        _Hint(
            "next event",
            mark("Work goes by the clock. Press {key} to let it run until the next thing is done."),
            "+",
        ),
        _Hint(
            "Research",
            mark("Research raises the limits of all your castles. Begin with Library III."),
        ),
        _Hint(
            "SetSteward",
            mark("A steward can run any castle for you. Tick the box at the top of its screen."),
        ),
        _Hint("castles", mark("Leave no castle idle. All castles shows them side by side.")),
    ),
    2: (
        _Hint(
            "Train",
            mark("Train spearmen under Troops. They defend the castle until you send them out."),
        ),
    ),
    3: (
        _Hint(
            "houses",
            mark("Under Houses are your fellows and friends. They fight beside you if asked."),
        ),
        _Hint(
            "Trade",
            mark("When a store is nearly full, sell at the Market or meet an order at the Tavern."),
        ),
    ),
    4: (
        _Hint(
            "mission",
            mark("The Tavern's mission pays well, and its best hero can become your lord."),
        ),
    ),
    5: (
        _Hint(
            "state",
            mark("Your regions fill the treasury. Spend it on their buildings, under State."),
        ),
    ),
    8: (
        _Hint(
            "SendHost",
            mark(
                "Under Marches ({key}), send a host against a fortress of no house. Let it wait "
                "for allies."
            ),
            "F3",
        ),
        _Hint(
            "FormAlliance",
            mark("Make your attack an alliance, under Marches, so that others can join it."),
        ),
        _Hint(
            "Invite",
            mark("Invite your fellows to the alliance. Each brings about as many as you did."),
        ),
        _Hint(
            "odds",
            mark(
                "Add hosts until the chance is green. If it stays red, recall yours before it "
                "leaves."
            ),
        ),
    ),
    12: (
        _Hint(
            "scout",
            mark(
                "Old news misleads. A raid by ten men, or a lord nearby, shows who defends a "
                "place now."
            ),
        ),
    ),
    15: (
        _Hint(
            "great",
            mark(
                "A great fortress falls to four or five full hosts with sappers. Begin while "
                "there is time."
            ),
        ),
    ),
}
_ATTACKED = _Hint(
    "AskForHelp",
    mark("When your watch sees an attack, the clock stops. Ask for help under Marches."),
)


def hint(ui: RealmUiState) -> Widget | None:
    """The current hint, with a button that dismisses it."""
    known = {*ui.lessons, *["Face"] * ("Step" in ui.lessons)}
    due = next((it for it in _due(ui) if it.lesson not in known), None)
    if not due or ui.page or ui.hints_are_off:
        return None
    text = Text(_(due.words).format(key=due.key and label_of(due.key)), theme.STRONG, grow=True)
    skip = icon_button("next hint", "cross", partial(ui.learn, due.lesson), Tip(_("Next hint")))
    return Row([icon("lesson", 26), text, skip], gap=8)


def _due(ui: RealmUiState) -> list[_Hint]:
    """The hint to show now. A war teaches castles first, and a quest teaches riding."""
    realm, is_indoors = ui.realm, ui.office.room
    attacked = [_ATTACKED] * any(it.whose is Whose.ENEMY for it in ui.outlook.marches)
    if realm.is_night:
        return attacked
    riding = [_Hint(name, *it) for name, it in _HINTS.items() if realm.day <= _LAST_DAY]
    riding = [] if is_indoors else [it for it in riding if it.lesson != "Face" or not ui.on_the_map]
    days = (day for day in _WAR_HINTS if 0 <= realm.day - day < _DAYS_OF_A_HINT)
    castles = [it for day in days for it in _WAR_HINTS[day]]
    if not realm.level.tale.war_days:
        return attacked + riding + [it for it in castles if it.lesson in ("castle", "SetSteward")]
    return attacked + (riding + castles if "castle" in ui.lessons else castles + riding)
