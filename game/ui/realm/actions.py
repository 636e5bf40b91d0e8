"""The selected lord's actions: the bar under the view, and the page that lists them all."""

from functools import partial

from game.rules.realm.commands import Cross, Face, Rest, Step
from game.rules.realm.lords.journeys import Toll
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
from game.ui.realm.items import carried
from game.ui.realm.parts import emblem, key_cap, labelled, lord_button, page
from game.ui.realm.state import Page, RealmUiState

_ROSE = 7, 0, 1, 6, None, 2, 5, 4, 3
_ROSE_WIDTH = 132


def action_bar(ui: RealmUiState) -> Widget:
    lord, ride = ui.lord, ui.ride
    more = button(
        "actions",
        _("More…"),
        partial(ui.turn_to, Page.ACTIONS),
        key="E",
        lit=ui.page is Page.ACTIONS,
    )
    can_cross = ui.realm_game.check(Cross(lord.id)) is not Why.NO_MOUTH
    buttons = [
        _step(ui),
        _meet(ui) if _is_anyone_there(ui) else None,
        _cross(ui) if can_cross else None,
        _rest(ui),
        more,
    ]
    is_contested = lord.alive and ui.outlook.is_contested(lord.at)
    line = (prose.quarrel if is_contested else prose.outlook)(ui.realm, ui.chart, lord)
    words = Text(line, theme.Type(16, theme.BAD if is_contested else theme.INK), grow=True)
    lines = Column(
        [_ride(ui, ride) if ride else words, Wrapped([*filter(None, buttons)])], grow=True
    )
    return Frame(Row([lines, _rose(ui)], gap=12), theme.SLIP, (12, 8), solid=True)


def actions_page(ui: RealmUiState) -> Widget:
    buttons = {"1": _rest(ui, "1"), "2": _meet(ui, "2"), "3": _cross(ui, "3")}
    rows = [Row([key_cap(key), Frame(it, grow=True)], gap=10) for key, it in buttons.items()]
    title = _("What will {lord} do?").format(lord=names.short_name(ui.realm, ui.lord.id))
    return page(ui, title, [*rows, *carried(ui, first_key=len(rows) + 1)], 480)


def _step(ui: RealmUiState) -> Widget:
    lord, ahead = ui.lord, ui.lord.at.ahead(ui.lord.facing)
    toll = ui.outlook.rides.toll(lord.at, ahead) if ui.realm.is_open(ahead) else Toll(0, 0, 0)
    words = (
        _("Step: {hours}").format(hours=names.hours(toll.quarters)) if toll.quarters else _("Step")
    )
    figures = given(
        (_("Energy"), toll.energy, signed(-toll.energy)),
        (_("Morale"), toll.morale, signed(-toll.morale)),
    )
    about = " ".join(prose.square_lines(ui.realm, ui.chart, ahead))
    picture, step = "horse" if lord.mounted else "boots", Step(lord.id, lord.facing)
    return lord_button(
        ui,
        "step",
        picture,
        words,
        step,
        key="Q",
        about=about,
        figures=figures,
        main=not ui.ride,
    )


def _is_anyone_there(ui: RealmUiState) -> bool:
    lord, chart = ui.lord, ui.chart
    ahead = lord.at.ahead(lord.facing)
    there = chart.lords_at(ahead) + chart.lords_at(lord.at)
    return any(it.standing is not Standing.OWN for it in there) or ui.outlook.is_contested(ahead)


def _meet(ui: RealmUiState, key: str = "X") -> Widget:
    is_any = _is_anyone_there(ui)
    words = _("Approach or attack…")
    tip = Tip(
        words, _("See the chances first."), warning="" if is_any else _("There is no one there.")
    )
    action = partial(ui.turn_to, Page.MEETING) if is_any else None
    return button(
        "meet", labelled("speech", words, usable=is_any), action, tip=tip, key=key, main=True
    )


def _cross(ui: RealmUiState, key: str = "I") -> Widget:
    words = _("Climb out") if ui.lord.at.below else _("Enter the tunnel")
    return lord_button(ui, "cross", "tunnel", words, Cross(ui.lord.id), key=key)


def _rest(ui: RealmUiState, key: str = "P") -> Widget:
    gain = ui.lord.quarters * ui.realm.content.vigour.rest_energy
    about, figures = _("For what is left of the day."), ((_("Energy"), signed(gain)),)
    return lord_button(
        ui, "rest", "moon", _("Rest"), Rest(ui.lord.id), key=key, about=about, figures=figures
    )


def _rose(ui: RealmUiState) -> Widget:
    def point(heading: int | None) -> Widget:
        if heading is None:
            return Place(emblem("eye", 20))
        label = Text(names.compass_point(heading), theme.Type(13, bold=True), 0.5, wrap=False)
        tip = Tip(_("Face {direction}").format(direction=names.direction(heading)))
        turn, is_faced = partial(ui.order, Face(lord.id, heading)), heading == lord.facing
        key = str(heading + 1) * (ui.page not in (Page.ACTIONS, Page.ROSTER))
        return button(f"face {heading}", label, turn, tip=tip, key=key, lit=is_faced, pad=(0, 3))

    lord = ui.lord
    return Place(Frame(grid([*map(point, _ROSE)], columns=3, gap=3), width=_ROSE_WIDTH), down=1)


def _ride(ui: RealmUiState, ride: Ride) -> Widget:
    lord, place = ui.lord, prose.square_title(ui.realm, ui.chart, ride.squares[-1])
    later = _("there on day {day}").format(day=ui.realm.day + ride.days - 1)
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
    can_go = ui.can_go_on(lord)
    tip = Tip(_("Ride"), _("The lord goes as far as today allows, and the plan is kept."))
    start, key = partial(riding.set_off, ui) if can_go else None, "" if ui.page else "Enter"
    go = button("ride", _("Ride"), start, tip=tip, key=key, main=True, pad=(18, 6))
    company = [it for it in ui.lords if it.at == lord.at]
    send = partial(riding.send, ui, company, ride.squares[-1])
    together = Tip(_("Together"), _("All your lords on this square ride there."))
    both = button("ride together", _("Together"), send, tip=together, key="H", pad=(10, 6))
    drop = Tip(_("Forget this ride"))
    forget = icon_button("forget ride", "cross", partial(riding.forget, ui), drop, "Del")
    return Row([words, Place(go), Place(both) if len(company) > 1 else None, forget], grow=True)
