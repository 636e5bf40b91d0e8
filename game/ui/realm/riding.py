"""Planned rides: setting them, and carrying them out a step at a time."""

from game.content.realm.level import Square
from game.content.realm.lore import Role
from game.rules.realm.commands import Face
from game.rules.realm.entities import Lord
from game.rules.realm.events import Report, Tiding
from game.rules.realm.queries.chart import Standing
from game.rules.realm.queries.rides import step_to
from game.rules.realm.refusals import Why
from game.text import _
from game.text.realm.refusals import refusal_words
from game.ui.realm.desk import Page, RealmDesk


def plan(desk: RealmDesk, goal: Square) -> None:
    """A second time, it sets the lord off."""
    if goal == desk.lord.at:
        forget(desk)
    elif goal == desk.goals.get(desk.lord.id):
        set_off(desk)
    elif desk.outlook.rides.to(goal):
        desk.goals[desk.lord.id], desk.is_riding = goal, False
    else:
        desk.notices.warn(_("No way there is known."))


def forget(desk: RealmDesk) -> None:
    desk.goals.pop(desk.lord.id, None)
    desk.is_riding = False


def set_off(desk: RealmDesk) -> None:
    desk.is_riding, desk.page = True, None
    desk.learn("ride")


def ride_a_step(desk: RealmDesk) -> None:
    lord, ride, enemies = desk.lord, desk.ride, _enemies_in_sight(desk)
    if not ride:
        if desk.goals.get(lord.id) not in (None, lord.at):
            desk.notices.warn(_("No way there is known."))
        forget(desk)
    elif ride.is_barred and len(ride.squares) == 1:
        forget(desk)
        _stop_before(desk, ride.squares[0])
    elif not desk.do(step_to(lord, ride.squares[0])) or not desk.can_go_on(lord):
        desk.is_riding = False
    if desk.goals.get(lord.id) == lord.at:
        del desk.goals[lord.id]
    if newcomers := _enemies_in_sight(desk) - enemies:
        report = Report(Tiding.ENEMY_NEAR, desk.realm.minute, lord.at, lord.id, min(newcomers))
        desk.notices.post(desk.news_of(report))
        desk.is_riding = False


def due_to_ride(desk: RealmDesk) -> list[Lord]:
    """One who stands in a battle leaves it only when he is told to himself."""
    planned = (it for it in desk.lords if it.id in desk.goals and desk.can_go_on(it))
    return [it for it in planned if not desk.outlook.is_contested(it.at)]


def ride_all(desk: RealmDesk, lords: list[Lord] | None = None) -> None:
    """At once, until one of them comes on something that matters."""
    in_hand = desk.lord
    for lord in [it for it in due_to_ride(desk) if lords is None or it in lords]:
        desk.take(lord.id)
        set_off(desk)
        while desk.is_riding:
            ride_a_step(desk)
        if desk.page or desk.campaign.is_over or (lord.id in desk.goals and desk.can_go_on(lord)):
            return
    desk.take(in_hand.id)


def send(desk: RealmDesk, lords: list[Lord], goal: Square) -> None:
    desk.goals.update((lord.id, goal) for lord in lords if lord.at != goal)
    ride_all(desk, lords)


def _stop_before(desk: RealmDesk, strangers: Square) -> None:
    lord = desk.lord
    if strangers == lord.at.across:
        desk.notices.warn(refusal_words(Why.STRANGERS))
    else:
        desk.order(Face(lord.id, lord.at.heading_to(strangers)))
        desk.page = Page.MEETING


def _enemies_in_sight(desk: RealmDesk) -> set[int]:
    seen = (it for it in desk.chart.lords.values() if it.is_in_sight)
    ids = {it.id for it in seen if it.standing is Standing.ENEMY}
    return {it for it in ids if desk.realm.lords[it].role is not Role.HEIR}
