"""Sets events off, and takes their steps.

A script cannot hang the game. An event's steps have no loops, it cannot start again until it is
over, and it starts at most once a second.
"""

from game import limits
from game.content.fields import TICKS_PER_SECOND
from game.content.script.program import Node
from game.content.script.steps import Scripted
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.emit import emit
from game.rules.kingdom.entities import FOR_EVER, GoalState
from game.rules.kingdom.entities.story import Run, Watch
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.scenario.script.actions import act
from game.rules.kingdom.scenario.script.actions.stage import telling
from game.rules.kingdom.scenario.script.conditions import holds, reading
from game.rules.kingdom.scenario.script.subjects import candidates, choose_subject
from game.rules.kingdom.world import World


def follow_script(world: World, crown: Crown) -> None:
    if crown.castle not in world.buildings:
        return
    for run in [it for it in crown.runs if it.resumes_at <= world.tick]:
        line = None if run.line is None else _node(world, run, run.line).step.say
        if line:
            take_answer(world, crown, run, line.default)
        go_on(world, crown, run)
    _start_events(world, crown)


def give_answer(world: World, crown: Crown, run: Run, answer: int) -> None:
    """Answer a run's line. What follows happens at once, since the game may be stopped for it."""
    take_answer(world, crown, run, answer)
    go_on(world, crown, run)
    _start_events(world, crown)


def speaking(world: World, crown: Crown) -> Run | None:
    """The run whose line is on show: the oldest that stops the game, or else the oldest."""
    runs = [it for it in crown.runs if it.line is not None]
    return next((it for it in runs if stops_the_game(world, it)), runs[0] if runs else None)


def stops_the_game(world: World, run: Run) -> bool:
    line = None if run.line is None else _node(world, run, run.line).step.say
    return bool(line and not line.seconds)


def has_more_to_tell(world: World, crown: Crown) -> bool:
    """Whether the end must wait: for a line to be read, or for a goal that is about to be set."""
    mission = world.level.mission
    for run in crown.runs:
        ahead = mission.script.within([*run.todo, *(() if run.line is None else (run.line,))])
        goals = (mission.goal_named[name] for it in ahead for name in it.step.add_goal)
        if stops_the_game(world, run) or any(
            crown.goals[it] is GoalState.UNSET and not mission.all_goals[it].optional
            for it in goals
        ):
            return True
    return False


def _start_events(world: World, crown: Crown) -> None:
    script = world.level.mission.script
    for _ in range(limits.SCRIPT_PASSES):
        is_settled = True
        for index, event in enumerate(script.events):
            if (
                crown.ending is None
                and crown.id in event.crowns
                and _is_set_off(world, crown, index, event)
                and (run := _begun(world, crown, index, event))
            ):
                if event.name:
                    world.story.began_at.setdefault(event.name, world.tick)
                crown.runs.append(run)
                is_settled = False
                if not event.delay_seconds:
                    go_on(world, crown, run)
        if is_settled:
            return


def _is_set_off(world: World, crown: Crown, index: int, event: Scripted) -> bool:
    watch = crown.watches.get(index) or crown.watches.setdefault(index, Watch())
    if watch.times >= event.most_times:
        return False
    now = reading(world, crown, event.when)
    watch.reading = min(watch.reading, now)
    if now <= (0 if event.every_seconds else watch.reading):
        return False
    rest = max(event.every_seconds, 1) * TICKS_PER_SECOND
    is_resting = watch.tried_at >= 0 and world.tick - watch.tried_at < rest
    if is_resting or any(it.event == index for it in crown.runs):
        return False
    watch.reading, watch.tried_at = now, world.tick
    return True


def _begun(world: World, crown: Crown, index: int, event: Scripted) -> Run | None:
    """The run of an event that has been set off, unless it does not happen this time."""
    about = event.about
    subject = (
        choose_subject(world, crown, about, candidates(world, crown, about)) if about else None
    )
    if (about and not subject) or not holds(world, crown, event.if_, subject):
        return None
    if not _is_lucky(crown, event.chance_percent):
        return None
    crown.watches[index].times += 1
    due = world.tick + event.delay_seconds * TICKS_PER_SECOND
    return Run(index, list(world.level.mission.script.starts[index]), due, subject=subject)


def go_on(world: World, crown: Crown, run: Run) -> None:
    """Take steps until one speaks or waits, or none is left."""
    while run.todo and crown.ending is None:
        node = _node(world, run, run.todo[0])
        step = node.step
        if step.wave and len(world.story.waves) >= limits.ANNOUNCED_WAVES:
            run.resumes_at = world.story.waves[0].due
            return
        del run.todo[0]
        if not (
            holds(world, crown, step.if_, run.subject) and _is_lucky(crown, step.chance_percent)
        ):
            run.todo[:0] = node.otherwise
            continue
        act(world, crown, node, run)
        run.todo[:0] = node.then
        if step.say and run.is_a_petition:  # it waits for its turn
            run.line, run.resumes_at = node.id, FOR_EVER
            return
        if step.say:
            ticks = step.say.seconds * TICKS_PER_SECOND or world.rules.script.answer_ticks
            run.line, run.resumes_at = node.id, world.tick + ticks
            emit(world, telling(EventKind.SPOKE, run, node.id), crown.id)
            return
        if step.wait_seconds:
            run.resumes_at = world.tick + step.wait_seconds * TICKS_PER_SECOND
            return
    if run.is_a_petition:
        crown.court.runs.remove(run)
        return
    crown.runs.remove(run)
    event, watch = world.level.mission.events[run.event], crown.watches[run.event]
    _count(world.story.endings, event.name)
    watch.reading = min(watch.reading, reading(world, crown, event.when))  # it may have undone it


def take_answer(world: World, crown: Crown, run: Run, answer: int) -> None:
    assert run.line is not None
    replies, run.line = _node(world, run, run.line).replies, None
    if replies:
        reply = replies[answer]
        run.todo[:0] = reply.then
        _count(crown.court.answers if run.is_a_petition else world.story.answers, reply.answer.name)
        kind = EventKind.PETITION_ANSWERED if run.is_a_petition else EventKind.ANSWERED
        emit(world, telling(kind, run, reply.id), crown.id)


def _node(world: World, run: Run, step: int) -> Node:
    return (world.content.docket if run.is_a_petition else world.level.mission.script).nodes[step]


def _is_lucky(crown: Crown, percent: int) -> bool:
    return percent == 100 or crown.dice.roll(100) < percent


def _count(counts: dict[str, int], name: str) -> None:
    if name:
        counts[name] = counts.get(name, 0) + 1
