"""What the lord in hand can do: the bar under the view, and the page that lists it all."""

from functools import partial

from game.rules.realm.commands import Cross, Face, Give, Rest, Step, Use, Why
from game.rules.realm.journeys import Toll
from game.rules.realm.queries.chart import Standing
from game.rules.realm.queries.rides import Ride
from game.text import _
from game.text.figures import given, number, signed
from game.text.realm import names, prose
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import button, grid, heading, icon_button
from game.ui.kit.layout import Column, Frame, Place, Row
from game.ui.kit.lists import Wrapped
from game.ui.kit.widgets import Text, Widget
from game.ui.realm.desk import Page, RealmDesk
from game.ui.realm.parts import command_button, emblem, labelled, page

_ROSE = 7, 0, 1, 6, None, 2, 5, 4, 3
_ROSE_WIDTH = 132


def action_bar(desk: RealmDesk) -> Widget:
    lord, ride = desk.lord, desk.ride
    more = button(
        "actions",
        _("More…"),
        partial(desk.turn_to, Page.ACTIONS),
        key="E",
        lit=desk.page is Page.ACTIONS,
    )
    can_cross = desk.campaign.check(Cross(lord.id)) is not Why.NO_MOUTH
    buttons = [_step(desk), _meet(desk), _cross(desk) if can_cross else None, _rest(desk), more]
    words = Text(prose.outlook(desk.realm, desk.chart, lord), theme.Type(16), grow=True)
    lines = Column(
        [_ride(desk, ride) if ride else words, Wrapped([*filter(None, buttons)])], grow=True
    )
    return Frame(Row([lines, _rose(desk)], gap=12), theme.SLIP, (12, 8), solid=True)


def actions_page(desk: RealmDesk) -> Widget:
    buttons = [_rest(desk, "1"), _meet(desk, "2", always=True), _cross(desk, "3")]
    carried = items(desk, first_key=4)
    body = [*buttons, heading(_("Carried")) if carried else None, *carried]
    return page(
        desk,
        _("What will {lord} do?").format(lord=names.short_name(desk.realm, desk.lord.id)),
        body,
        480,
    )


def items(desk: RealmDesk, first_key: int = 10) -> list[Widget]:
    realm, lord, rows = desk.realm, desk.lord, []
    fellows = [it for it in desk.lords if it.at == lord.at and it is not lord]
    for key, item in enumerate(realm.borne_by(lord), first_key):
        picture = realm.lore.artefacts[item.artefact].art if item.artefact else "sword"
        use = _("Spent") if item.used else _("Use")
        buttons = [
            command_button(
                desk,
                f"use {item.id}",
                picture,
                use,
                Use(lord.id, item.id),
                key=str(key) * (key < 10),
            )
        ]
        for other in fellows:
            words, give = (
                _("Give to {lord}").format(lord=names.short_name(realm, other.id)),
                Give(lord.id, item.id, other.id),
            )
            buttons.append(
                command_button(
                    desk, f"give {item.id} {other.id}", "speech", words, give, stays=True
                )
            )
        about = [
            Text(names.item_name(realm, item.id), theme.STRONG),
            Text(names.item_about(realm, item.id), theme.SMALL),
        ]
        words_and_buttons = Column([*about, Wrapped(buttons, gap=4)], gap=2, grow=True)
        rows.append(Row([Place(emblem(picture, 36), down=0), words_and_buttons], gap=10))
    return [*rows]


def _step(desk: RealmDesk) -> Widget:
    lord, ahead = desk.lord, desk.lord.at.ahead(desk.lord.facing)
    toll = desk.outlook.rides.toll(lord.at, ahead) if desk.realm.is_open(ahead) else Toll(0, 0, 0)
    words = (
        _("Step: {hours}").format(hours=names.hours(toll.quarters)) if toll.quarters else _("Step")
    )
    figures = given(
        (_("Energy"), toll.energy, signed(-toll.energy)),
        (_("Morale"), toll.morale, signed(-toll.morale)),
    )
    about = " ".join(prose.square_lines(desk.realm, desk.chart, ahead))
    picture, step = "horse" if lord.mounted else "boots", Step(lord.id, lord.facing)
    return command_button(
        desk,
        "step",
        picture,
        words,
        step,
        key="Q",
        about=about,
        figures=figures,
        main=not desk.ride,
    )


def _meet(desk: RealmDesk, key: str = "X", *, always: bool = False) -> Widget | None:
    lord, chart = desk.lord, desk.chart
    ahead = lord.at.ahead(lord.facing)
    held, there = chart.strongholds.get(ahead), chart.lords_at(ahead) + chart.lords_at(lord.at)
    is_any = any(it.standing is not Standing.OWN for it in there) or bool(
        held and held.standing is not Standing.ALLIED
    )
    if not (is_any or always):
        return None
    words = _("Approach or attack…")
    tip = Tip(
        words, _("See the chances first."), warning="" if is_any else _("There is no one there.")
    )
    action = partial(desk.turn_to, Page.MEETING) if is_any else None
    return button(
        "meet", labelled("speech", words, usable=is_any), action, tip=tip, key=key, main=True
    )


def _cross(desk: RealmDesk, key: str = "I") -> Widget:
    words = _("Climb out") if desk.lord.at.below else _("Enter the tunnel")
    return command_button(desk, "cross", "tunnel", words, Cross(desk.lord.id), key=key)


def _rest(desk: RealmDesk, key: str = "P") -> Widget:
    gain = desk.lord.quarters * desk.realm.lore.vigour.rest_energy
    about, figures = _("For what is left of the day."), ((_("Energy"), signed(gain)),)
    return command_button(
        desk, "rest", "moon", _("Rest"), Rest(desk.lord.id), key=key, about=about, figures=figures
    )


def _rose(desk: RealmDesk) -> Widget:
    def point(heading: int | None) -> Widget:
        if heading is None:
            return Place(emblem("eye", 20))
        label = Text(names.compass_point(heading), theme.Type(13, bold=True), 0.5, wrap=False)
        tip = Tip(_("Face {direction}").format(direction=names.direction(heading)))
        turn, is_faced = partial(desk.order, Face(lord.id, heading)), heading == lord.facing
        return button(
            f"face {heading}", label, turn, tip=tip, key=str(heading + 1), lit=is_faced, pad=(0, 3)
        )

    lord = desk.lord
    return Place(Frame(grid([*map(point, _ROSE)], columns=3, gap=3), width=_ROSE_WIDTH), down=1)


def _ride(desk: RealmDesk, ride: Ride) -> Widget:
    lord, place = desk.lord, prose.square_title(desk.realm, desk.chart, ride.squares[-1])
    later = _("there on day {day}").format(day=desk.realm.day + ride.days - 1)
    cost = _("{hours}, {energy} energy; {when}").format(
        hours=names.hours(ride.quarters),
        energy=number(ride.energy),
        when=later if ride.days > 1 else _("there today"),
    )
    words = Column(
        [
            Text(place, theme.STRONG, wrap=False),
            Text(cost, theme.BODY.tinted(theme.GOLD), wrap=False),
        ],
        0,
        grow=True,
    )
    can_go = desk.can_go_on(lord)
    tip = Tip(_("Ride"), _("The lord goes as far as today allows, and the plan is kept."))
    go = button(
        "ride",
        _("Ride"),
        desk.set_off if can_go else None,
        tip=tip,
        key="Enter",
        main=True,
        pad=(18, 6),
    )
    forget = icon_button(
        "forget ride", "cross", partial(desk.plan, lord.at), Tip(_("Forget this ride")), "Del"
    )
    return Row([words, Place(go), forget], grow=True)
