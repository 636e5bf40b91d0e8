"""What can be wrong with a mission's YAML, when it is well formed."""

from collections.abc import Iterable, Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any

from game.content.catalogue import Content
from game.content.definitions.units import Role
from game.content.levels.level import FindKind, Level
from game.content.levels.mission import Goal, GoalKind, Hint, Mission, Scripted
from game.content.names import plain, unknown
from game.content.yaml_file import KeyPath, Problems

_ID_KEYS = {"buildable", "spells", "roster", "building", "units", "has", "lacks", "fewer"}
_ANY_GOAL = ("kind", "deadline_seconds", "text")
_GOAL_KEYS = {  # the first of each is needed, if there is one
    GoalKind.DESTROY: ("", "targets"),
    GoalKind.SLAY: ("targets",),
    GoalKind.KEEP: ("targets",),
    GoalKind.SURVIVE: ("seconds", "after"),
    GoalKind.HOLD_GOLD: ("gold",),
    GoalKind.TRADE: ("trips",),
    GoalKind.RAISE: ("building", "level"),
}


def with_known_ids(mission: Mission, content: Content) -> Mission:
    """The ids of content, however they were typed."""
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
    yield from _unknown(("buildable",), mission.buildable or (), content.buildings)
    yield from _unknown(("spells",), mission.spells or (), content.spells)
    yield from _unknown(("roster",), mission.roster, content.units_with(Role.MONSTER))
    lists: dict[KeyPath, tuple[Goal, ...]] = {("goals",): mission.goals}
    lists |= {("plans", index, "goals"): plan.goals for index, plan in enumerate(mission.plans)}
    if not mission.all_goals:
        yield ("goals",), "a mission needs `goals`, or `plans` that have some"
    for at, goals in list(lists.items())[bool(mission.plans) :]:
        if all(goal.kind is GoalKind.KEEP for goal in (*mission.goals, *goals)):
            yield at, "keeping things alive cannot win by itself; add a `survive` goal"
    named = dict.fromkeys(filter(None, (it.name for it in level.buildings)))
    named |= dict.fromkeys(filter(None, (it.name for it in level.units)))
    for at, goal in [((*key, index), it) for key in lists for index, it in enumerate(lists[key])]:
        yield from _goal_keys(at, goal, has_plans=bool(mission.plans))
        yield from _goal_targets(at, goal, level, content)
        yield from _unknown((*at, "after"), filter(None, [goal.after]), named)
        if goal.kind is GoalKind.RAISE:
            yield from _goal_building(at, goal, level, content)
    for index, hint in enumerate(mission.hints):
        kinds = *hint.has, *hint.lacks, *hint.fewer
        yield from _unknown(("hints", index), kinds, content.buildings)
        if clash := _clash_in(hint):
            yield ("hints", index), f"it can never be shown: {clash}"
        names = hint.found, hint.unfound, hint.after, *hint.gone, *hint.standing
        yield from _unknown(("hints", index), filter(None, names), named)
    for index, wave in enumerate(mission.waves):
        yield from _unknown(("waves", index, "after"), filter(None, [wave.after]), named)
        yield from _band_problems(("waves", index), wave.place, wave.units, level, content)
    for index, event in enumerate(mission.events):
        yield from _event_problems(("events", index), event, named, level, content)


def _band_problems(
    at: KeyPath, place: str, units: Mapping[str, int], level: Level, content: Content
) -> Problems:
    yield from _unknown((*at, "place"), (place,), level.places)
    yield from _unknown((*at, "units"), units, content.units_with(Role.MONSTER))


def _event_problems(
    at: KeyPath, event: Scripted, named: Mapping[str, object], level: Level, content: Content
) -> Problems:
    when, then, anything = event.when, event.then, {**named, **level.places, **level.regions}
    if sum(map(bool, (when.seconds is not None, when.seen, when.entered, when.fallen))) != 1:
        yield (*at, "when"), "it needs one cause; give `seconds`, `seen`, `entered` or `fallen`"
    if not (then.hint or then.wave or then.reveal or then.gold):
        yield (*at, "then"), "it does nothing; give a `hint`, `wave`, `reveal` or `gold`"
    yield from _unknown((*at, "when", "seen"), filter(None, [when.seen]), anything)
    yield from _unknown((*at, "when", "entered"), filter(None, [when.entered]), level.regions)
    yield from _unknown((*at, "when", "fallen"), filter(None, [when.fallen]), named)
    yield from _unknown((*at, "then", "reveal"), filter(None, [then.reveal]), anything)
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


def _unknown(keys: KeyPath, names: Iterable[str], known: Mapping[str, object]) -> Problems:
    for name in (name for name in names if name not in known):
        nothing = f"`{name}` is unknown here; give that name to a fitting object on the map"
        yield keys, unknown(name, known) if known else nothing


def _goal_keys(at: KeyPath, goal: Goal, *, has_plans: bool) -> Problems:
    keys = _GOAL_KEYS[goal.kind]
    for key in fields(goal):
        if key.name not in keys + _ANY_GOAL and getattr(goal, key.name) != key.default:
            advice = "; for a time limit, use `deadline_seconds`" if key.name == "seconds" else ""
            yield (*at, key.name), f"a `{goal.kind}` goal has no use for it{advice}"
    if keys[0] and not getattr(goal, keys[0]):
        yield at, f"a `{goal.kind}` goal needs `{keys[0]}`"
    # With plans, the deadline has the last tick.
    if 0 < goal.deadline_seconds < goal.seconds + has_plans:
        yield (*at, "deadline_seconds"), "it comes before the goal can be met"


def _goal_targets(at: KeyPath, goal: Goal, level: Level, content: Content) -> Problems:
    lairs = [placed for placed in level.buildings if content.buildings[placed.kind].lair]
    monsters = [it for it in level.units if content.units[it.kind].role is Role.MONSTER]
    names = {
        GoalKind.DESTROY: [placed.name for placed in lairs],
        GoalKind.SLAY: [placed.name for placed in monsters],
        GoalKind.KEEP: [it.name for it in level.buildings] + [it.name for it in level.units],
    }.get(goal.kind, [])
    yield from _unknown((*at, "targets"), goal.targets, dict.fromkeys(filter(None, names)))
    optional = sum(find.kind is FindKind.TREASURE for find in level.finds)
    if goal.kind is GoalKind.DESTROY and len(lairs) <= optional:
        but = " but what hides a treasure" * bool(lairs)
        yield at, f"the map has no lair to destroy{but}; place one"


def _goal_building(at: KeyPath, goal: Goal, level: Level, content: Content) -> Problems:
    standing = [
        placed.kind for placed in level.buildings if not content.buildings[placed.kind].lair
    ]
    mission = level.mission
    if mission.buildable:  # those that are unknown have been told of
        mission = replace(
            mission, buildable=tuple(it for it in mission.buildable if it in content.buildings)
        )
    to_be_had = dict.fromkeys(mission.offers(content.buildings) + standing)
    known = content.buildings.get(goal.building)
    if goal.building not in to_be_had and known and known.levels[0].price and not known.lair:
        cause = f"`{goal.building}` is unknown here, since the level does not offer it"
        yield (*at, "building"), f"{cause}; add it to `buildable`, or place one"
    elif goal.building not in to_be_had:
        yield from _unknown((*at, "building"), filter(None, [goal.building]), to_be_had)
    elif goal.level > (top := len(content.buildings[goal.building].levels)):
        yield (*at, "level"), f"its highest level is {top}"
