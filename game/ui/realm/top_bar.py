"""The bar along the top of a realm: the day and its clock, and the ways to let it run."""

from functools import partial

from game.content.realm.tuning import MINUTES_PER_DAY
from game.rules.realm.clock import minutes_to_dawn, minutes_to_next_turn
from game.rules.realm.commands import Wait
from game.text import _, ngettext
from game.ui.kit import theme
from game.ui.kit.canvas import Action, Tip
from game.ui.kit.controls import button, icon
from game.ui.kit.layout import Column, Frame, Place, Row
from game.ui.kit.widgets import Gap, Text, Widget
from game.ui.realm import sidebar
from game.ui.realm.desk import Page, RealmDesk
from game.ui.realm.parts import command_button, emblem, labelled
from game.ui.top_bar import HEIGHT

_ROOMY, _HOUR = 1240, 60


def top_bar(desk: RealmDesk, width: float, open_menu: Action) -> Widget:
    realm = desk.realm
    name = Text(_(realm.level.tale.name), theme.Type(20, theme.GOLD, True), wrap=False)
    hour, minute = divmod(realm.minute % MINUTES_PER_DAY, _HOUR)
    day = _("Night {day}") if realm.is_night else _("Day {day}")
    parts = [
        Frame(name, width=sidebar.WIDTH - 6) if width >= _ROOMY else None,
        Text(day.format(day=realm.day), theme.Type(18, bold=True), wrap=False),
        Text(f"{hour}:{minute:02}", theme.SMALL, wrap=False),
        *map(Place, _clock_buttons(desk)),
        Gap(grow=True),
        *map(Place, _view_buttons(desk)),
        Place(button("menu", icon("menu"), open_menu, tip=Tip(_("Menu")), key="Esc")),
    ]
    bar = Frame(Row(parts, gap=7), theme.BAR, (12, 0), height=HEIGHT - 2, solid=True)
    return Column([bar, Gap(height=2, skin=theme.flat(theme.RIM))], gap=0)


def _clock_buttons(desk: RealmDesk) -> list[Widget]:
    realm, idle = desk.realm, sum(map(desk.can_go_on, desk.lords))
    left = ngettext(
        "{count} lord can still ride. Hours that are not used count as rest.",
        "{count} lords can still ride. Hours that are not used count as rest.",
        idle,
    ).format(count=idle) * bool(idle)
    about = _("Run the clock to the next event: the other lords move, and battles are fought.")
    night = Wait(0 if realm.is_night else minutes_to_next_turn(realm))
    dawn, through = Wait(minutes_to_dawn(realm)), _("Run the clock through the night.")
    # Or a second press of the key would throw the new day away.
    unread = _("Close the report first.") * (desk.page is Page.REPORT and not realm.is_night)
    hour = Tip(_("Wait an hour"), _("The clock runs on. It takes none of a lord's own hours."))
    return [
        button("hour", emblem("hourglass"), partial(desk.order, Wait(_HOUR)), tip=hour),
        command_button(
            desk,
            "night",
            "moon",
            _("Night"),
            night,
            key="D",
            about=f"{about} {left}",
            main=not idle,
            barred=unread,
        ),
        command_button(
            desk,
            "dawn",
            "sun",
            _("Dawn"),
            dawn,
            key="F",
            about=f"{through} {left}",
            main=realm.is_night,
            barred=unread,
        ),
    ]


def _view_buttons(desk: RealmDesk) -> list[Widget]:
    def toggle_layers() -> None:
        desk.layers_shown, desk.page = not desk.layers_shown, None

    def opener(page: Page, picture: str, words: str, key: str) -> Widget:
        turn, is_open = partial(desk.turn_to, page), desk.page is page
        return button(page, labelled(picture, words), turn, tip=Tip(words), key=key, lit=is_open)

    layers = Row([icon("layers"), Text(_("Layers"), theme.STRONG, wrap=False)])
    picture, words = ("eye", _("Landscape")) if desk.on_the_map else ("map", _("Map"))
    buttons = [
        opener(Page.REPORT, "banner", _("Report"), "K"),
        opener(Page.JOURNAL, "book", _("Journal"), "L"),
        button(
            "layers",
            layers,
            toggle_layers,
            tip=Tip(_("Map layers")),
            key="M",
            lit=desk.layers_shown,
        ),
        button("view", labelled(picture, words), desk.switch_view, tip=Tip(words), key="Tab"),
    ]
    return buttons if desk.on_the_map else [*buttons[:2], buttons[3]]
