"""Finds the parts of a script that could never do what they say."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice

from game import limits
from game.content.catalogue import Content
from game.content.fields import given_keys
from game.content.levels.level import Level
from game.content.levels.mission import GoalKind, Mission
from game.content.levels.rivals import missing_crowns
from game.content.script.conditions import BOUNDS, COUNTS, QUALIFIERS, Condition
from game.content.script.program import Node, Program
from game.content.script.subject_checks import subject_problems
from game.content.yaml_file import KeyPath, Problems


def script_problems(level: Level, content: Content) -> Problems:
    mission, script = level.mission, level.mission.script
    if len(script.events) > limits.EVENTS or len(script.nodes) > limits.STEPS:
        most = f"{limits.EVENTS} events, with {limits.STEPS:,} steps in all"
        yield ("events",), f"a level may have {most}; split it into the missions of a campaign"
        return
    conditions = list(islice(script.conditions(), limits.CONDITIONS + 1))
    if len(conditions) > limits.CONDITIONS:
        most = f"{limits.CONDITIONS:,} conditions, counting those inside `all`, `any` and `not`"
        yield (
            ("events",),
            f"a level may have {most}; let one event ask, and `set` a flag for others",
        )
        return
    yield from form_problems(script, content)
    for node in script.nodes:
        yield from _object_problems(node, level, content)
        yield from _grant_problems(node, level, content)
    yield from _event_problems(level, content)
    yield from _goal_problems(mission)


def form_problems(script: Program, content: Content) -> Problems:
    """Those that need no map to be found."""
    for at, condition in script.conditions():
        yield from _condition_problems(at, condition)
    for node in script.nodes:
        yield from _step_problems(node)
        yield from _line_problems(node)
    yield from subject_problems(script, content)


def _condition_problems(at: KeyPath, condition: Condition) -> Problems:
    questions, given = condition.questions, given_keys(condition)
    if not questions:
        yield at, "it needs one cause; give a key such as `seconds`, `seen`, `fallen` or `flag`"
    elif len(questions) > 1:
        parts = ", ".join(f"{{{it}: …}}" for it in questions)
        yield at, f"it needs one cause, and has {len(questions)}; write `all: [{parts}]`, or `any`"
    else:
        for key, takers in {**QUALIFIERS, **dict.fromkeys(BOUNDS, COUNTS)}.items():
            if key in given and questions[0] not in takers:
                others = ", ".join(f"`{it}`" for it in takers)
                yield (*at, key), f"`{questions[0]}` has no use for it; it goes with {others}"
    least, most = condition.at_least, condition.at_most
    if least is not None and most is not None and most < least:
        yield (*at, "at_most"), "it can never hold; make it no less than `at_least`"


def _step_problems(node: Node) -> Problems:
    step, at = node.step, node.keys
    if not (step.actions or step.say or step.wait_seconds or step.then or step.else_):
        yield at, "it does nothing; give a key such as `say`, `hint`, `wave`, `set` or `gold`"
    if step.else_ and not step.if_ and step.chance_percent == 100:
        yield (
            (*at, "else"),
            "it can never be taken; give the same step an `if` or a `chance_percent`",
        )
    if step.say and step.wait_seconds:
        yield (*at, "wait_seconds"), "a step cannot both speak and wait; make it a step of its own"
    if step.win is not None and step.lose is not None:
        yield (*at, "lose"), "a step cannot both win and lose; remove one"
    if step.wave and not step.wave.units:
        yield (*at, "wave", "units"), "it sends no one; give some, as `{goblin: 4}`"
    if step.spawn and not (step.spawn.units or step.spawn.gold or step.spawn.relics):
        yield (*at, "spawn"), "it brings nothing; give `units`, `gold` or `relics`"
    if step.send and not (step.send.who and step.send.to):
        yield (*at, "send"), "it needs names in both `who` and `to`; try `{who: bride, to: chapel}`"


def _line_problems(node: Node) -> Problems:
    if not (node.step.say and node.replies):
        return
    default = node.replies[node.step.say.default]
    if not default.answer.is_always_open:
        cause = "the default answer must be one that can always be given"
        yield default.keys, f"{cause}; have one without `costs` or `if`, and make that the default"
    for reply in (it for it in node.replies if it.answer.default and it is not default):
        yield (*reply.keys, "default"), "another answer is the default already; keep one"


def _object_problems(node: Node, level: Level, content: Content) -> Problems:
    step = node.step
    if step.place or step.remove:
        castles = {it.name for it in level.buildings if content.buildings[it.kind].seat}
        for key, names in (("place", step.place), ("remove", step.remove)):
            for name in sorted(castles.intersection(names)):
                cause = f"`{name}` is a castle, which must stand from start to end"
                yield (*node.keys, key), f"{cause}; name something else"
    if step.spawn and step.spawn.owner:
        yield from missing_crowns(
            (*node.keys, "spawn", "owner"), [step.spawn.owner], level, content
        )


def _grant_problems(node: Node, level: Level, content: Content) -> Problems:
    if not (grant := node.step.give):
        return
    at = *node.keys, "give"
    if not grant.objects:
        yield (*at, "objects"), "it gives nothing; name a building or a hero on the map"
    for name in grant.objects:
        kinds = [it.kind for it in level.things if it.name == name]
        if any(it in content.buildings and content.buildings[it].seat for it in kinds):
            cause = f"`{name}` is a castle, which cannot change its owner"
            yield (*at, "objects"), f"{cause}; name something else"
        elif kinds and all(map(content.is_hostile, kinds)):
            cause = f"`{name}` is a monster or a lair, which serves no crown"
            yield (*at, "objects"), f"{cause}; `remove` it, and `place` a hero or a building"
    yield from missing_crowns((*at, "to"), filter(None, [grant.to]), level, content)


def _event_problems(level: Level, content: Content) -> Problems:
    events = level.mission.events
    things = {it.name for it in level.buildings} | {it.name for it in level.units}
    yield from _twins((("events", index), it.name) for index, it in enumerate(events))
    for index, event in enumerate(events):
        at = "events", index
        if event.name and event.name in things:
            cause = f"an object on the map is named `{event.name}` too"
            yield (*at, "name"), f"{cause}; rename one, so that `after` can tell them apart"
        if not event.then:
            yield (*at, "then"), "it does nothing; give it a step, such as `{hint: Hello}`"
        if not event.crowns:
            yield (*at, "crowns"), "it is for no one; leave this out to mean the player"
        yield from missing_crowns((*at, "crowns"), event.crowns, level, content)
        if event.most_times > 1 and event.when.seconds is not None and not event.every_seconds:
            yield at, "its time comes only once, so it cannot repeat; give it `every_seconds`"


def _goal_problems(mission: Mission) -> Problems:
    script, goals = mission.script, list(zip(mission.goal_keys, mission.all_goals, strict=True))
    yield from _twins((at, goal.name) for at, goal in goals)
    added, met = script.named_by("add_goal"), script.named_by("meet_goal")
    # An unknown name is reported by itself, and may be a slip for the goal that is missed here.
    if not {*added, *met} <= mission.goal_named.keys():
        return
    for at, goal in goals:
        name = goal.name or "NAME"
        fix = ("" if goal.name else "give it a `name`, and ") + "give an event the step"
        if goal.later and goal.name not in added:
            yield (*at, "later"), f"nothing ever sets this goal; {fix} `add_goal: {name}`"
        elif goal.kind is GoalKind.SCRIPTED and goal.name not in met:
            yield at, f"nothing ever meets this goal; {fix} `meet_goal: {name}`"
        if goal.later and goal.hidden:
            yield (*at, "hidden"), "a `later` goal is not shown until it is set; remove one"
        if goal.after in script.event_named and not (goal.text or goal.later):
            yield at, "the player does not know the event that it comes `after`; give it a `text`"
    yield from _needless_goal_steps(mission)


def _needless_goal_steps(mission: Mission) -> Problems:
    dropped = mission.script.named_by("drop_goal")
    for node in mission.script.using("add_goal", "reveal_goal"):
        for name in node.step.add_goal:
            if not (mission.all_goals[mission.goal_named[name]].later or name in dropped):
                cause = f"the goal `{name}` is set from the start"
                yield (*node.keys, "add_goal"), f"{cause}; give it `later: true`"
        for name in (it for it in node.step.reveal_goal if it in mission.goal_named):
            if not mission.all_goals[mission.goal_named[name]].hidden:
                fix = "give it `hidden: true`, or use `add_goal` for a `later` one"
                yield (*node.keys, "reveal_goal"), f"the goal `{name}` is not hidden; {fix}"


def _twins(named: Iterable[tuple[KeyPath, str]]) -> Problems:
    seen: Counter[str] = Counter()
    for at, name in named:
        seen[name] += 1
        if name and seen[name] == 2:
            yield (*at, "name"), f"an earlier one is named `{name}` too; rename one"
