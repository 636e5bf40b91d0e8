"""The table of battle points and achievements."""

from game.rules.realm.houses.model import Honours
from game.text import _
from game.text.figures import number
from game.text.realm.letters import ACHIEVEMENTS, house_name
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import DIMMED, heading, icon, rule
from game.ui.kit.layout import Column, Frame, Place, Row, Touch
from game.ui.kit.widgets import Text, Widget
from game.ui.realm.office.pieces import SIDE_WIDTH, aside, panel, table_row
from game.ui.realm.state import RealmUiState

_WIDTHS = 0, 70, 64, 64, 70, 134
_UNEARNED = (*DIMMED[:3], 40)


def honours_room(ui: RealmUiState) -> Widget:
    about = _(
        "A point for each enemy slain in a battle of hosts. All go to the house that led the "
        "attack, with its fellowship, or to the house whose walls they were."
    )
    earned = ui.house.honours.achievements
    titles = [
        Row(
            [
                icon(picture, 30, theme.WHITE if it in earned else _UNEARNED),
                Column(
                    [
                        Text(_(name), theme.SUM if it in earned else theme.STRONG),
                        Text(_(how), theme.SMALL),
                    ],
                    -2,
                    grow=True,
                ),
            ],
            gap=10,
        )
        for it, (picture, name, how) in ACHIEVEMENTS.items()
    ]
    side = panel("achievements", [heading(_("Achievements")), *titles], width=SIDE_WIDTH)
    return Row([panel("honours", [aside(about), honours_table(ui)]), side], gap=8)


def honours_table(ui: RealmUiState) -> Widget:
    realm, own = ui.realm, ui.house
    houses = (realm.houses[it] for it in (own.id, *realm.known_houses(own.id)))
    titles = [_("House"), _("Points"), _("Battles"), _("Raids"), _("Loot"), _("Achievements")]
    rows = [
        _row(house_name(realm, it.id), it.honours, is_own=it is own)
        for it in sorted(houses, key=lambda it: -it.honours.points)
    ]
    fellowship = _row(
        _("Your fellowship's attacks"), realm.states[own.fellowship].honours, is_own=False
    )
    return Column(
        [Frame(table_row(titles, _WIDTHS, theme.SUM), pad=(8, 0)), *rows, rule(), fellowship], gap=3
    )


def _row(name: str, it: Honours, *, is_own: bool) -> Widget:
    marks = [
        Touch(icon(picture, 20), tip=Tip(_(title), _(how)))
        for each, (picture, title, how) in ACHIEVEMENTS.items()
        if each in it.achievements
    ]
    cells: list[Widget | str] = [
        name,
        *map(number, (it.points, it.battles, it.raiding, it.loot)),
        Place(Row(marks, gap=2), across=1),
    ]
    return Frame(
        table_row(cells, _WIDTHS, theme.STRONG),
        theme.BUTTON_LIT if is_own else theme.RECESS,
        (8, 3),
    )
