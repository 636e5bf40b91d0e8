"""Planned rides: setting them, and carrying them out a step at a time."""

from game.content.realm.catalogue import Role
from game.content.realm.level import Square
from game.rules.realm.commands import Face
from game.rules.realm.entities import Lord
from game.rules.realm.events import Report, Tiding
from game.rules.realm.queries.chart import Standing
from game.rules.realm.queries.rides import step_to
from game.rules.realm.refusals import Why
from game.text import _
from game.text.realm.refusals import refusal_words
from game.ui.realm.state import Page, RealmUiState


def plan(ui: RealmUiState, goal: Square) -> None:
    """Plan a ride to `goal`. Choosing the same goal again starts it."""
    if goal == ui.lord.at:
        forget(ui)
    elif goal == ui.goals.get(ui.lord.id):
        set_off(ui)
    elif ui.outlook.rides.to(goal):
        ui.goals[ui.lord.id], ui.is_riding = goal, False
    else:
        ui.notices.warn(_("No way there is known."))


def forget(ui: RealmUiState) -> None:
    ui.goals.pop(ui.lord.id, None)
    ui.is_riding = False


def set_off(ui: RealmUiState) -> None:
    ui.is_riding, ui.page = True, None
    ui.learn("ride")


def ride_a_step(ui: RealmUiState) -> None:
    lord, ride, enemies = ui.lord, ui.ride, _enemies_in_sight(ui)
    if not ride:
        if ui.goals.get(lord.id) not in (None, lord.at):
            ui.notices.warn(_("No way there is known."))
        forget(ui)
    elif ride.is_barred and len(ride.squares) == 1:
        forget(ui)
        _stop_before(ui, ride.squares[0])
    elif not ui.do(step_to(lord, ride.squares[0])) or not ui.can_go_on(lord):
        ui.is_riding = False
    if ui.goals.get(lord.id) == lord.at:
        del ui.goals[lord.id]
    if newcomers := _enemies_in_sight(ui) - enemies:
        report = Report(Tiding.ENEMY_NEAR, ui.realm.minute, lord.at, lord.id, min(newcomers))
        ui.notices.post(ui.news_of(report))
        ui.is_riding = False


def due_to_ride(ui: RealmUiState) -> list[Lord]:
    """The lords with a ride to continue. One in a battle moves only on a direct order."""
    planned = (it for it in ui.lords if it.id in ui.goals and ui.can_go_on(it))
    return [it for it in planned if not ui.outlook.is_contested(it.at)]


def ride_all(ui: RealmUiState, lords: list[Lord] | None = None) -> None:
    """Run these lords' rides without animation, until one is interrupted."""
    in_hand = ui.lord
    for lord in [it for it in due_to_ride(ui) if lords is None or it in lords]:
        ui.take(lord.id)
        set_off(ui)
        while ui.is_riding:
            ride_a_step(ui)
        if ui.page or ui.realm_game.is_over or (lord.id in ui.goals and ui.can_go_on(lord)):
            return
    ui.take(in_hand.id)


def send(ui: RealmUiState, lords: list[Lord], goal: Square) -> None:
    ui.goals.update((lord.id, goal) for lord in lords if lord.at != goal)
    ride_all(ui, lords)


def _stop_before(ui: RealmUiState, strangers: Square) -> None:
    lord = ui.lord
    if strangers == lord.at.across:
        ui.notices.warn(refusal_words(Why.STRANGERS))
    else:
        ui.order(Face(lord.id, lord.at.heading_to(strangers)))
        ui.page = Page.MEETING


def _enemies_in_sight(ui: RealmUiState) -> set[int]:
    seen = (it for it in ui.chart.lords.values() if it.is_in_sight)
    ids = {it.id for it in seen if it.standing is Standing.ENEMY}
    return {it for it in ids if ui.realm.lords[it].role is not Role.HEIR}
