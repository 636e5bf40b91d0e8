"""The sidebar: the selected lord, and the roster of the player's lords."""

from functools import partial

from game.content.realm.catalogue import Role
from game.content.realm.tuning import MOST
from game.rules.realm.entities import Lord
from game.text import _
from game.text.figures import number
from game.text.realm import names, prose
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import button, gauge, grid, health_colour, icon, rule
from game.ui.kit.layout import Column, Frame, Place, Row, Scroll, Touch, Unseen
from game.ui.kit.lists import LongList
from game.ui.kit.widgets import Gap, Meter, Text, Widget
from game.ui.realm import riding
from game.ui.realm.office.papers import Room
from game.ui.realm.office.signs import DOORS, door_tip, tally
from game.ui.realm.parts import emblem, face, key_cap
from game.ui.realm.state import Page, RealmUiState

WIDTH = 250
ROLE_KEYS = {Role.PRINCE: "C", Role.HEIR: "V", Role.SEER: "B", Role.SAGE: "N"}
_ROW_HEIGHT = 42


def sidebar(ui: RealmUiState) -> Widget:
    lords = ui.lords
    rows = LongList(len(lords), _ROW_HEIGHT, lambda place: roster_row(ui, lords[place]))
    keys = (
        Unseen(Touch(Gap(), action=partial(ui.take, it.id), key=ROLE_KEYS[it.role]))
        for it in lords
        if it.role in ROLE_KEYS
    )
    lines = [
        _lord_in_hand(ui),
        _pages(ui),
        _rooms(ui),
        rule(),
        _roster_top(ui),
        Scroll("roster", rows, grow=True),
    ]
    panel = Frame(
        Row([Column(lines, gap=7, grow=True), *keys], gap=0),
        theme.BAR,
        (10, 10),
        width=WIDTH - 2,
        solid=True,
    )
    return Row([panel, Gap(width=2, skin=theme.flat(theme.RIM))], gap=0)


def vigour(ui: RealmUiState, lord: Lord) -> list[Widget]:
    realm, rules = ui.realm, ui.realm.content.vigour
    tired = _("With {amount} or less a lord cannot move. A night and unused hours bring it back.")
    energy = gauge(
        prose.energy_word(realm, lord.energy), lord.energy, MOST, health_colour(lord.energy / MOST)
    )
    morale = gauge(prose.morale_word(lord.morale), lord.morale, MOST, theme.BLUE)
    time = gauge(
        _("Hours left"),
        lord.quarters,
        realm.content.day.quarters,
        theme.GOLD,
        names.hours(lord.quarters),
    )
    rows = (
        ("hourglass", time, Tip(_("Hours left"), _("A step may be begun with any time left."))),
        ("energy", energy, Tip(_("Energy"), tired.format(amount=rules.spent))),
        (
            "morale",
            morale,
            Tip(_("Morale"), _("It makes a lord bolder in battle. Mist and routs lower it.")),
        ),
    )
    return [Touch(Row([emblem(it, 20), Frame(bar, grow=True)]), tip=tip) for it, bar, tip in rows]


def roster_row(ui: RealmUiState, lord: Lord, key: str = "") -> Widget:
    realm, can_go = ui.realm, ui.can_go_on(lord)
    name = Text(
        names.short_name(realm, lord.id),
        theme.STRONG.tinted(theme.INK if can_go else theme.NOTE),
        wrap=False,
        grow=True,
    )
    signs = [
        icon("slay", 15) if lord.fighting or ui.outlook.is_contested(lord.at) else None,
        emblem("tunnel", 15) if lord.at.below else None,
        icon("road", 15) if lord.id in ui.goals else None,
        icon("sleep", 15) if lord.energy <= realm.content.vigour.spent else None,
    ]
    time = Text(
        names.hours(lord.quarters),
        theme.SMALL.tinted(theme.GOLD if can_go else theme.FAINT),
        wrap=False,
    )
    hours = Meter(lord.quarters / realm.content.day.quarters, theme.GOLD, 5, grow=True)
    energy = Meter(lord.energy / MOST, health_colour(lord.energy / MOST), 5, grow=True)
    army = Frame(Text(number(lord.men), theme.Type(12, theme.NOTE), 1, wrap=False), width=38)
    words = Column([Row([name, *signs, time], 3), Row([hours, energy, army], 4)], -1, grow=True)
    framed = Frame(
        Row([key_cap(key), face(ui, lord.id, 30), words]),
        theme.BUTTON_LIT if lord is ui.lord else None,
        (4, 4),
    )
    figures = (_("Army"), number(lord.men)), (_("Energy"), number(lord.energy))
    tip = Tip(
        names.lord_name(realm, lord.id), names.capital(names.place_name(realm, lord.at)), figures
    )
    key = key or (ROLE_KEYS.get(lord.role, "") if lord.role else "")
    return Touch(framed, f"lord {lord.id}", partial(ui.take, lord.id), tip, key)


def _lord_in_hand(ui: RealmUiState) -> Widget:
    realm, lord = ui.realm, ui.lord
    borne = [
        Touch(
            emblem(realm.content.artefacts[it.artefact].art if it.artefact else "sword", 20),
            tip=Tip(names.item_name(realm, it.id), names.item_about(realm, it.id)),
        )
        for it in realm.borne_by(lord)[:5]
    ]
    going = Touch(
        emblem("horse" if lord.mounted else "boots", 20),
        tip=Tip(_("Mounted") if lord.mounted else _("On foot")),
    )
    words = [
        Text(names.lord_name(realm, lord.id), theme.Type(16, theme.GOLD, bold=True)),
        Text(names.capital(names.soldiers(lord.men, riders=lord.riders)), theme.BODY),
        Row([going, *borne], gap=3),
    ]
    top = Row([face(ui, lord.id, 70), Column(words, gap=1, grow=True)], gap=8)
    return Column([top, *vigour(ui, lord)], gap=4)


def _pages(ui: RealmUiState) -> Widget:
    pages = (
        (Page.LORD, _("Lord"), "U"),
        (Page.ARMY, _("Army"), "Y"),
        (Page.PLACE, _("Place"), "R"),
        (Page.BATTLES, _("Battles"), "T"),
    )
    buttons = [
        button(page, words, partial(ui.turn_to, page), key=key, lit=ui.page is page, pad=(2, 3))
        for page, words, key in pages
    ]
    return grid(buttons, columns=2)


def _rooms(ui: RealmUiState) -> Widget:
    def door(room: Room) -> Widget:
        picture, words, key = DOORS[room]
        count, is_alarming = tally(ui, room)
        figure = Text(str(count), theme.SUM.tinted(theme.BAD if is_alarming else theme.GOLD))
        top = Place(Row([emblem(picture, 22), figure if count else None], gap=3))
        face = Column([top, Text(_(words), theme.Type(12, bold=True), 0.5, wrap=False)], gap=0)
        return button(room, face, partial(ui.enter, room), tip=door_tip(room), key=key, pad=(2, 3))

    return grid([*map(door, (Room.CASTLE, Room.MARCHES, Room.LETTERS))], columns=3)


def _roster_top(ui: RealmUiState) -> Widget:
    lords = ui.lords
    able = [it for it in lords if ui.can_go_on(it)]
    words = _("{able} of {count} can ride").format(able=len(able), count=len(lords))
    choose = Touch(
        Text(words, theme.HEADING, wrap=False),
        "roster",
        partial(ui.turn_to, Page.ROSTER),
        Tip(_("Choose a lord")),
        "" if ui.on_the_map else "M",
        grow=True,
    )
    ride = Tip(_("All ride on"), _("Every lord with a planned ride goes on with it."))
    return Row(
        [
            choose,
            button(
                "ride all",
                icon("road", 16),
                partial(riding.ride_all, ui) if riding.due_to_ride(ui) else None,
                tip=ride,
                key="G",
                pad=(6, 3),
            ),
            button(
                "next lord",
                icon("play", 16),
                ui.take_next,
                tip=Tip(_("Next lord who can ride")),
                key="Space",
                pad=(6, 3),
            ),
        ],
        gap=4,
    )
