"""Checks a mission's well-formed YAML against its map and the content."""

from dataclasses import fields, is_dataclass, replace
from typing import Any

from game.content.catalogue import Content
from game.content.goals.kinds import GOALS
from game.content.levels.level import Level
from game.content.levels.mission import Goal, Hint, Mission
from game.content.levels.rivals import stance_problems
from game.content.levels.unknown_names import unknown_names
from game.content.names import plain
from game.content.script.checks import script_problems
from game.content.script.names import name_problems
from game.content.script.petitions import ALL, MILD
from game.content.yaml_file import KeyPath, Problems

_ID_KEYS = {"buildable", "spells", "roster", "building", "units", "has", "lacks", "fewer"}
_ID_KEYS |= {"built", "died", "offer", "withdraw", "difficulty"}
_ID_KEYS |= {"relics", "remove_relic", "held", "home"}
_ANY_GOAL = ("kind", "name", "deadline_seconds", "optional", "hidden", "later", "text")


def with_known_ids(mission: Mission, content: Content) -> Mission:
    """The mission with its content ids spelt properly, whatever case or spacing was typed."""
    tables = content.difficulties, content.spells, content.buildings, content.units, content.relics
    ids = {plain(name): name for table in tables for name in table}

    def mended(value: Any, is_an_id: bool = False) -> Any:
        match value:
            case str() if is_an_id:
                return ids.get(plain(value), value)
            case tuple():
                return tuple(mended(each, is_an_id) for each in value)
            case dict():
                return {mended(key, is_an_id): each for key, each in value.items()}
            case _ if is_dataclass(value) and not isinstance(value, type):
                keys = (it.name for it in fields(value))
                return replace(
                    value, **{it: mended(getattr(value, it), it in _ID_KEYS) for it in keys}
                )
        return value

    known: Mission = mended(mission)
    return known


def mission_problems(level: Level, content: Content) -> Problems:
    mission = level.mission
    yield from unknown_names(("buildable",), mission.buildable or (), content.buildings)
    yield from unknown_names(("spells",), mission.spells or (), content.spells)
    petitions = dict.fromkeys([ALL, MILD, *content.petitions])
    yield from unknown_names(("petitions",), mission.petitions, petitions)
    yield from unknown_names(("without_charters",), mission.without_charters, content.charters)
    yield from name_problems(level, content)
    yield from _victory_problems(mission)
    yield from stance_problems(level, content)
    for at, goal in zip(mission.goal_keys, mission.all_goals, strict=True):
        yield from _goal_keys(at, goal, has_plans=bool(mission.plans))
        rule = GOALS[goal.kind]
        targets = dict.fromkeys(filter(None, rule.target_names(level, content)))
        yield from unknown_names((*at, "targets"), goal.targets, targets)
        yield from (((*at, *keys), fault) for keys, fault in rule.problems(goal, level, content))
    for index, hint in enumerate(mission.hints):
        kinds = *hint.has, *hint.lacks, *hint.fewer
        yield from unknown_names(("hints", index), kinds, content.buildings)
        if clash := _clash_in(hint):
            yield ("hints", index), f"it can never be shown: {clash}"
    yield from script_problems(level, content)


def _victory_problems(mission: Mission) -> Problems:
    if mission.script.using("win"):
        return
    if not mission.all_goals:
        yield ("goals",), "a mission needs `goals`, or `plans` that have some"
        return
    for plan, way in enumerate(mission.ways):
        at: KeyPath = ("plans", plan, "goals") if mission.plans else ("goals",)
        if not way:
            yield at, "optional goals cannot win by themselves; add one that is not `optional`"
        elif all(GOALS[mission.all_goals[it].kind].must_hold for it in way):
            yield at, "keeping things alive cannot win by itself; add a `survive` goal"


def _clash_in(hint: Hint) -> str:
    if 0 < hint.heroes_below <= hint.heroes_from:
        return "`heroes_below` must be more than `heroes_from`"
    if 0 < hint.before_seconds <= hint.after_seconds:
        return "`before_seconds` must be more than `after_seconds`"
    if both := sorted(set(hint.standing) & set(hint.gone)):
        return f"`{both[0]}` is in both `standing` and `gone`"
    if both := sorted(set(hint.has) & set(hint.lacks)):
        return f"`{both[0]}` is in both `has` and `lacks`"
    enemies = [*filter(None, (hint.found, hint.unfound)), *set(hint.gone)]
    if twice := [name for name in enemies if enemies.count(name) > 1]:
        return f"`{twice[0]}` can be only one of `found`, `unfound` and `gone`"
    return ""


def _goal_keys(at: KeyPath, goal: Goal, *, has_plans: bool) -> Problems:
    rule = GOALS[goal.kind]
    allowed = (*rule.needs, *rule.accepts, *_ANY_GOAL)
    for key in fields(goal):
        if key.name not in allowed and getattr(goal, key.name) != key.default:
            advice = "; for a time limit, use `deadline_seconds`" if key.name == "seconds" else ""
            advice = "; use `every_seconds`" if advice and "every_seconds" in allowed else advice
            yield (*at, key.name), f"a `{goal.kind}` goal has no use for it{advice}"
    for needed in rule.needs:
        if not getattr(goal, needed):
            yield at, f"a `{goal.kind}` goal needs `{needed}`"
    # With plans, a goal cannot be met on the deadline's own tick.
    if 0 < goal.deadline_seconds < goal.seconds + has_plans:
        yield (*at, "deadline_seconds"), "it comes before the goal can be met"
