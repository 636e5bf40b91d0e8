"""The bar along the top of a realm: the day and its clock, and the ways to let it run."""

from functools import partial

from game.content.realm.tuning import MINUTES_PER_HOUR
from game.rules.realm.clock import minutes_to_dawn, minutes_to_next_event, minutes_to_next_turn
from game.rules.realm.commands import Wait
from game.text import _, ngettext
from game.text.realm.letters import house_name
from game.text.realm.refusals import refusal_words
from game.text.realm.times import span, time_of_day
from game.ui.kingdom.top_bar import HEIGHT
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import button, icon
from game.ui.kit.layout import Column, Frame, Place, Row
from game.ui.kit.widgets import Gap, Text, Widget
from game.ui.realm import sidebar
from game.ui.realm.doors import Doors
from game.ui.realm.parts import emblem, labelled
from game.ui.realm.state import Page, RealmUiState

_ROOMY = 1240


def top_bar(ui: RealmUiState, width: float, doors: Doors) -> Widget:
    realm, is_alone = ui.realm, len(ui.realm_game.players) == 1
    title = _(realm.level.tale.name) if is_alone else house_name(realm, ui.house.id)
    name = Text(title, theme.Type(20, theme.GOLD, True), wrap=False)
    day = (_("Night {day}") if realm.is_night else _("Day {day}")).format(day=realm.day)
    last = realm.level.tale.war_days
    parts = [
        Frame(name, width=sidebar.WIDTH - 40) if width >= _ROOMY else None,
        Text(f"{day}/{last}" if last else day, theme.Type(18, bold=True), wrap=False),
        Text(time_of_day(realm.minute), theme.SMALL, wrap=False),
        *map(Place, _clock_buttons(ui, doors)),
        Gap(grow=True),
        *map(Place, [_way_out(ui)] if ui.office.room else _view_buttons(ui)),
        Place(
            button(
                "menu",
                icon("menu"),
                doors.open_menu,
                tip=Tip(_("Menu")),
                key="" if ui.office.room else "Esc",
            )
        ),
    ]
    bar = Frame(Row(parts, gap=6), theme.BAR, (12, 0), height=HEIGHT - 2, solid=True)
    return Column([bar, Gap(height=2, skin=theme.flat(theme.RIM))], gap=0)


def _clock_buttons(ui: RealmUiState, doors: Doors) -> list[Widget]:
    def clock(
        name: str,
        face: str,
        words: str,
        minutes: int,
        about: str,
        key: str = "",
        *,
        main: bool = False,
    ) -> Widget:
        wait = Wait(minutes, watchful=True)
        why = refusal_words(refused) if (refused := ui.realm_game.check(wait)) else ""
        why = why or unread * (name in ("night", "dawn"))
        shown = (
            labelled(face, words, usable=not why)
            if name in ("night", "dawn")
            else emblem(face)
            if name == "hour"
            else icon(face)
        )
        tip = Tip(words, " ".join(filter(None, [about, turns])), warning=why)

        def press() -> None:
            ui.learn(name)
            doors.wait(wait)

        return button(name, shown, None if why else press, tip=tip, key=key, main=main)

    realm, idle = ui.realm, sum(map(ui.can_go_on, ui.lords))
    left = ngettext(
        "{count} lord can still ride. Hours that are not used count as rest.",
        "{count} lords can still ride. Hours that are not used count as rest.",
        idle,
    ).format(count=idle) * bool(idle)
    turns = _("The other players have their turns first.") * (len(ui.realm_game.players) > 1)
    # So that pressing the key twice does not skip the new day.
    unread = _("Close the report first.") * (ui.page is Page.REPORT and not realm.is_night)
    soon = minutes_to_next_event(realm, ui.house.id)
    night = _("Run the clock to nightfall: the other lords move, and battles are fought.")
    dawn = _("Run the clock through the night. It stops for attacks, pleas and battles of hosts.")
    hour = _("The clock runs on. It takes none of a lord's own hours.")
    event = _("Until something of yours is done or arrives: {span}.").format(span=span(soon))
    to_night = 0 if realm.is_night else minutes_to_next_turn(realm)
    return [
        clock("hour", "hourglass", _("Wait an hour"), MINUTES_PER_HOUR, hour),
        clock("next event", "clock", _("Wait for the next event"), soon, event, "+"),
        clock("night", "moon", _("Night"), to_night, f"{night} {left}", "D", main=not idle),
        clock(
            "dawn",
            "sun",
            _("Dawn"),
            minutes_to_dawn(realm),
            f"{dawn} {left}",
            "F",
            main=realm.is_night,
        ),
    ]


def _way_out(ui: RealmUiState) -> Widget:
    words = _("Back to the land")
    return button(
        "land", labelled("eye", words), partial(ui.enter, None), tip=Tip(words), key="Esc"
    )


def _view_buttons(ui: RealmUiState) -> list[Widget]:
    def toggle_layers() -> None:
        ui.layers_shown, ui.page = not ui.layers_shown, None

    def opener(page: Page, picture: str, words: str, key: str) -> Widget:
        turn, is_open = partial(ui.turn_to, page), ui.page is page
        return button(page, labelled(picture, words), turn, tip=Tip(words), key=key, lit=is_open)

    layers = Row([icon("layers"), Text(_("Layers"), theme.STRONG, wrap=False)])
    picture, words = ("eye", _("Landscape")) if ui.on_the_map else ("map", _("Map"))
    buttons = [
        opener(Page.REPORT, "banner", _("Report"), "K"),
        opener(Page.JOURNAL, "book", _("Journal"), "L"),
        button(
            "layers",
            layers,
            toggle_layers,
            tip=Tip(_("Map layers")),
            key="M",
            lit=ui.layers_shown,
        ),
        button("view", labelled(picture, words), ui.switch_view, tip=Tip(words), key="Tab"),
    ]
    return buttons if ui.on_the_map else [*buttons[:2], buttons[3]]
