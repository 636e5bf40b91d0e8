"""What the lord in hand can do: the bar under the view, and the page that lists it all."""

from functools import partial

from game.rules.realm.commands import Cross, Face, Rest, Step
from game.rules.realm.journeys import Toll
from game.rules.realm.queries.chart import Standing
from game.rules.realm.queries.rides import Ride
from game.rules.realm.refusals import Why
from game.text import _
from game.text.figures import given, number, signed
from game.text.realm import names, prose
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import button, grid, icon_button
from game.ui.kit.layout import Column, Frame, Place, Row
from game.ui.kit.lists import Wrapped
from game.ui.kit.widgets import Text, Widget
from game.ui.realm import riding
from game.ui.realm.desk import Page, RealmDesk
from game.ui.realm.items import carried
from game.ui.realm.parts import command_button, emblem, key_cap, labelled, page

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
    buttons = [
        _step(desk),
        _meet(desk) if _is_anyone_there(desk) else None,
        _cross(desk) if can_cross else None,
        _rest(desk),
        more,
    ]
    is_contested = lord.alive and desk.outlook.is_contested(lord.at)
    line = (prose.quarrel if is_contested else prose.outlook)(desk.realm, desk.chart, lord)
    words = Text(line, theme.Type(16, theme.BAD if is_contested else theme.INK), grow=True)
    lines = Column(
        [_ride(desk, ride) if ride else words, Wrapped([*filter(None, buttons)])], grow=True
    )
    return Frame(Row([lines, _rose(desk)], gap=12), theme.SLIP, (12, 8), solid=True)


def actions_page(desk: RealmDesk) -> Widget:
    buttons = {"1": _rest(desk, "1"), "2": _meet(desk, "2"), "3": _cross(desk, "3")}
    rows = [Row([key_cap(key), Frame(it, grow=True)], gap=10) for key, it in buttons.items()]
    title = _("What will {lord} do?").format(lord=names.short_name(desk.realm, desk.lord.id))
    return page(desk, title, [*rows, *carried(desk, first_key=len(rows) + 1)], 480)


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


def _is_anyone_there(desk: RealmDesk) -> bool:
    lord, chart = desk.lord, desk.chart
    ahead = lord.at.ahead(lord.facing)
    there = chart.lords_at(ahead) + chart.lords_at(lord.at)
    return any(it.standing is not Standing.OWN for it in there) or desk.outlook.is_contested(ahead)


def _meet(desk: RealmDesk, key: str = "X") -> Widget:
    is_any = _is_anyone_there(desk)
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
        key = str(heading + 1) * (desk.page not in (Page.ACTIONS, Page.ROSTER))
        return button(f"face {heading}", label, turn, tip=tip, key=key, lit=is_faced, pad=(0, 3))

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
    start, key = partial(riding.set_off, desk) if can_go else None, "" if desk.page else "Enter"
    go = button("ride", _("Ride"), start, tip=tip, key=key, main=True, pad=(18, 6))
    company = [it for it in desk.lords if it.at == lord.at]
    send = partial(riding.send, desk, company, ride.squares[-1])
    together = Tip(_("Together"), _("All your lords on this square ride there."))
    both = button("ride together", _("Together"), send, tip=together, key="H", pad=(10, 6))
    drop = Tip(_("Forget this ride"))
    forget = icon_button("forget ride", "cross", partial(riding.forget, desk), drop, "Del")
    return Row([words, Place(go), Place(both) if len(company) > 1 else None, forget], grow=True)
