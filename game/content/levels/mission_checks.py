"""Checks a mission's well-formed YAML against its map and the content."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any

from game.content.catalogue import Content
from game.content.definitions.units import Role
from game.content.goals.kinds import GOALS
from game.content.levels.level import Level
from game.content.levels.mission import Goal, Hint, Mission, Scripted
from game.content.levels.unknown_names import unknown_names
from game.content.names import plain
from game.content.yaml_file import KeyPath, Problems

_ID_KEYS = {"buildable", "spells", "roster", "building", "units", "has", "lacks", "fewer"}
_ANY_GOAL = ("kind", "deadline_seconds", "text")


def with_known_ids(mission: Mission, content: Content) -> Mission:
    """The mission with its content ids spelt properly, whatever case or spacing was typed."""
    ids = {plain(name): name for name in (*content.spells, *content.buildings, *content.units)}

    def mended(value: Any, is_an_id: bool = False) -> Any:
        match value:
            case str() if is_an_id:
                return ids.get(plain(value), value)
            case tuple():
                return tuple(mended(each, is_an_id) for each in value)
            case dict():
                return {mended(key, is_an_id): each for key, each in value.items()}
            case _ if is_dataclass(value) and not isinstance(value, type):
                return replace(
                    value, **{key: mended(it, key in _ID_KEYS) for key, it in vars(value).items()}
                )
        return value

    known: Mission = mended(mission)
    return known


def mission_problems(level: Level, content: Content) -> Problems:
    mission = level.mission
    yield from unknown_names(("buildable",), mission.buildable or (), content.buildings)
    yield from unknown_names(("spells",), mission.spells or (), content.spells)
    yield from unknown_names(("roster",), mission.roster, content.units_with(Role.MONSTER))
    lists: dict[KeyPath, tuple[Goal, ...]] = {("goals",): mission.goals}
    lists |= {("plans", index, "goals"): plan.goals for index, plan in enumerate(mission.plans)}
    if not mission.all_goals:
        yield ("goals",), "a mission needs `goals`, or `plans` that have some"
    for at, goals in list(lists.items())[bool(mission.plans) :]:
        if all(GOALS[goal.kind].must_hold for goal in (*mission.goals, *goals)):
            yield at, "keeping things alive cannot win by itself; add a `survive` goal"
    named = dict.fromkeys(filter(None, (it.name for it in level.buildings)))
    named |= dict.fromkeys(filter(None, (it.name for it in level.units)))
    for at, goal in [((*key, index), it) for key in lists for index, it in enumerate(lists[key])]:
        yield from _goal_keys(at, goal, has_plans=bool(mission.plans))
        rule = GOALS[goal.kind]
        targets = dict.fromkeys(filter(None, rule.target_names(level, content)))
        yield from unknown_names((*at, "targets"), goal.targets, targets)
        yield from unknown_names((*at, "after"), filter(None, [goal.after]), named)
        yield from (((*at, *keys), fault) for keys, fault in rule.problems(goal, level, content))
    for index, hint in enumerate(mission.hints):
        kinds = *hint.has, *hint.lacks, *hint.fewer
        yield from unknown_names(("hints", index), kinds, content.buildings)
        if clash := _clash_in(hint):
            yield ("hints", index), f"it can never be shown: {clash}"
        names = hint.found, hint.unfound, hint.after, *hint.gone, *hint.standing
        yield from unknown_names(("hints", index), filter(None, names), named)
    for index, wave in enumerate(mission.waves):
        yield from unknown_names(("waves", index, "after"), filter(None, [wave.after]), named)
        yield from _band_problems(("waves", index), wave.place, wave.units, level, content)
    for index, event in enumerate(mission.events):
        yield from _event_problems(("events", index), event, named, level, content)


def _band_problems(
    at: KeyPath, place: str, units: Mapping[str, int], level: Level, content: Content
) -> Problems:
    yield from unknown_names((*at, "place"), (place,), level.places)
    yield from unknown_names((*at, "units"), units, content.units_with(Role.MONSTER))


def _event_problems(
    at: KeyPath, event: Scripted, named: Mapping[str, object], level: Level, content: Content
) -> Problems:
    when, then, anything = event.when, event.then, {**named, **level.places, **level.regions}
    if sum(map(bool, (when.seconds is not None, when.seen, when.entered, when.fallen))) != 1:
        yield (*at, "when"), "it needs one cause; give `seconds`, `seen`, `entered` or `fallen`"
    if not (then.hint or then.wave or then.reveal or then.gold):
        yield (*at, "then"), "it does nothing; give a `hint`, `wave`, `reveal` or `gold`"
    yield from unknown_names((*at, "when", "seen"), filter(None, [when.seen]), anything)
    yield from unknown_names((*at, "when", "entered"), filter(None, [when.entered]), level.regions)
    yield from unknown_names((*at, "when", "fallen"), filter(None, [when.fallen]), named)
    yield from unknown_names((*at, "then", "reveal"), filter(None, [then.reveal]), anything)
    if wave := then.wave:
        yield from _band_problems((*at, "then", "wave"), wave.place, wave.units, level, content)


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
            yield (*at, key.name), f"a `{goal.kind}` goal has no use for it{advice}"
    for needed in rule.needs:
        if not getattr(goal, needed):
            yield at, f"a `{goal.kind}` goal needs `{needed}`"
    # With plans, a goal cannot be met on the deadline's own tick.
    if 0 < goal.deadline_seconds < goal.seconds + has_plans:
        yield (*at, "deadline_seconds"), "it comes before the goal can be met"
