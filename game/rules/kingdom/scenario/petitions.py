"""Brings petitions before a crown, one at a time, when nothing else has its ear."""

from game.content.fields import TICKS_PER_SECOND
from game.content.script.steps import Line
from game.content.script.subjects import SUBJECT
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.emit import emit
from game.rules.kingdom.entities import FOR_EVER, Target
from game.rules.kingdom.entities.accounts import Holder
from game.rules.kingdom.entities.story import Run
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.scenario.script.actions.kingdom import free_site
from game.rules.kingdom.scenario.script.actions.stage import telling
from game.rules.kingdom.scenario.script.conditions import holds
from game.rules.kingdom.scenario.script.runner import go_on, take_answer
from game.rules.kingdom.scenario.script.subjects import (
    candidates,
    choose_subject,
    keep_track,
    not_needed,
    scene_of,
)
from game.rules.kingdom.world import World

_RETRY_SECONDS = 10


def hear_petitions(world: World, crown: Crown) -> None:
    if world.tick % TICKS_PER_SECOND or not world.level.mission.petitions:
        return
    if crown.castle not in world.buildings:
        return
    court, is_talking = crown.court, any(it.line is not None for it in crown.runs)
    for run in court.runs.copy():
        if is_talking and run is on_show(crown):
            run.resumes_at += TICKS_PER_SECOND
        _carry_on(world, crown, run)
    rules = world.rules.petitions
    due = max(court.next_at, rules.first_seconds * TICKS_PER_SECOND)
    can_wait = (
        world.tick <= due + (rules.boss_delay_seconds - rules.quiet_seconds) * TICKS_PER_SECOND
    )
    if is_talking or (can_wait and _is_fighting_a_boss(world, crown)):
        _keep_quiet(world, crown)
    if world.tick < court.quiet_until or on_show(crown):
        return
    if waiting := next((it for it in court.runs if it.line is not None), None):
        _put(world, crown, waiting)
    elif world.tick >= due:
        _draw(world, crown)


def on_show(crown: Crown) -> Run | None:
    """The petition that awaits its answer. Any other with a line awaits its turn."""
    speaking = (it for it in crown.court.runs if it.line is not None)
    return next((it for it in speaking if it.resumes_at < FOR_EVER), None)


def line_of(world: World, run: Run) -> Line:
    line = None if run.line is None else world.content.docket.nodes[run.line].step.say
    assert line
    return line


def ticks_to_answer(world: World, line: Line) -> int:
    return (line.seconds or world.rules.petitions.answer_seconds) * TICKS_PER_SECOND


def answer(world: World, crown: Crown, run: Run, place: int) -> None:
    _keep_quiet(world, crown)
    take_answer(world, crown, run, place)
    go_on(world, crown, run)


def bring(world: World, crown: Crown, index: int) -> bool:
    """Put the petition of this place in the docket, if it fits the game as it stands."""
    docket = world.content.docket
    about, run = docket.events[index].about, Run(index, list(docket.starts[index]), 0, None, True)
    if about:
        run.subject = choose_subject(world, crown, about, _subjects(world, crown, index))
    if (about and not run.subject) or not (
        _is_a_choice(world, crown, run) and _fits(world, crown, run)
    ):
        return False
    crown.court.heard[docket.ids[index]] = crown.court.heard.get(docket.ids[index], 0) + 1
    crown.court.runs.append(run)
    go_on(world, crown, run)
    _put(world, crown, run)
    return True


def _draw(world: World, crown: Crown) -> None:
    """Of those that fit, one that has come least often, by weight."""
    docket, court, mission = world.content.docket, crown.court, world.level.mission
    rules, under_way = world.rules.petitions, {it.event for it in court.runs}
    times = {
        index: court.heard.get(docket.ids[index], 0)
        for index in docket.of_level(mission.petitions, hostile=mission.hostile_events)
        if index not in under_way
    }
    times = {it: n for it, n in times.items() if not (n and docket.petitions[it].once)}
    while times:
        least = min(times.values())
        weights = {it: docket.petitions[it].weight for it, n in times.items() if n == least}
        lot = crown.dice.roll(sum(weights.values()))
        index = next(it for it, weight in weights.items() if (lot := lot - weight) < 0)
        if bring(world, crown, index):
            gap = crown.dice.between(rules.least_gap_seconds, rules.most_gap_seconds)
            court.next_at = world.tick + round(gap) * TICKS_PER_SECOND
            return
        del times[index]
    court.next_at = world.tick + _RETRY_SECONDS * TICKS_PER_SECOND


def _subjects(world: World, crown: Crown, index: int) -> list[Target]:
    """None that another petition is about, and none that a goal needs if it may be sent away."""
    docket, busy = world.content.docket, {it.subject.id for it in crown.court.runs if it.subject}
    about = docket.events[index].about
    assert about
    free = [it for it in candidates(world, crown, about) if it.id not in busy]
    may_go = any(it.dismiss for it in docket.steps_of(index))
    return not_needed(world, free) if may_go else free


def _is_a_choice(world: World, crown: Crown, run: Run) -> bool:
    """Whether two answers are on offer that could be paid for, with the gold that is coming."""
    means = sum(crown.ledger.held[it] for it in (Holder.TREASURY, Holder.TILL, Holder.CARRIER))
    answers = world.content.docket.petitions[run.event].say.answers
    return sum(it.costs <= means and holds(world, crown, it.if_, run.subject) for it in answers) > 1


def _fits(world: World, crown: Crown, run: Run) -> bool:
    """It gives no building that the level does not offer, or that there is no room for."""
    docket, at = world.content.docket, scene_of(world, crown, run)
    offered = world.mission_for(crown).offers(world.content.buildings)
    kinds = (it.build.kind for it in docket.steps_of(run.event) if it.build)
    return holds(world, crown, docket.events[run.event].if_, run.subject) and all(
        it in offered and free_site(world, crown, it, at) for it in kinds
    )


def _put(world: World, crown: Crown, run: Run) -> None:
    assert run.line is not None
    run.resumes_at = world.tick + ticks_to_answer(world, line_of(world, run))
    emit(world, telling(EventKind.PETITIONED, run, run.line), crown.id)


def _carry_on(world: World, crown: Crown, run: Run) -> None:
    """A petition lapses if its subject goes while it is asked, or is not there to ask it."""
    if subject := run.subject:
        was_gone = subject.is_gone
        keep_track(world, crown, subject)
        is_void = subject.is_gone and run.line is not None
        if is_void and (not was_gone or line_of(world, run).who == SUBJECT):
            if run is on_show(crown):
                emit(world, telling(EventKind.PETITION_LAPSED, run, run.line or 0), crown.id)
            crown.court.runs.remove(run)
            return
    if run.resumes_at > world.tick:
        return
    if run.line is None:
        go_on(world, crown, run)
        if run.line is not None and run.subject and run.subject.is_gone:
            _carry_on(world, crown, run)
    else:
        answer(world, crown, run, line_of(world, run).default)


def _keep_quiet(world: World, crown: Crown) -> None:
    crown.court.quiet_until = world.tick + world.rules.petitions.quiet_seconds * TICKS_PER_SECOND


def _is_fighting_a_boss(world: World, crown: Crown) -> bool:
    return any(
        world.tick - max(it.hurt_at, it.struck_at) <= TICKS_PER_SECOND
        and world.unit_type(it).boss
        and world.is_seen(crown, it)
        for it in world.monsters()
    )
