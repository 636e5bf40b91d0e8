"""What can be wrong with a level whose files are each well formed."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields
from string import ascii_lowercase

from game.content.catalogue import Content
from game.content.content_checks import Problems, unknown
from game.content.geometry import Point, tile_of
from game.content.level import FindKind, Goal, GoalKind, Hint, Level
from game.content.units import Role
from game.content.yaml_file import KeyPath

_MOST_FINDS = 2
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


def layout_problems(level: Level, content: Content) -> Iterator[str]:
    def is_open(point: Point) -> bool:
        if not level.bounds.holds(point):
            return False
        x, y = tile_of(point)
        terrain = level.legend[ascii_lowercase.index(level.rows[y][x])]
        solid = (it for it in level.buildings if not content.buildings[it.kind].is_gate)
        built_on = any(building.footprint.holds(point) for building in solid)
        return content.terrain[terrain].pace > 0 and not built_on

    seats = sum(content.buildings[building.kind].seat for building in level.buildings)
    if seats != 1:
        yield f"a level needs exactly one castle, and this has {seats}"
    for index, building in enumerate(level.buildings):
        where = f"the {building.kind} at tile {building.footprint.x}, {building.footprint.y}"
        if not level.bounds.encloses(building.footprint):
            yield f"{where} sticks out of the map"
        if any(building.footprint.overlaps(other.footprint) for other in level.buildings[:index]):
            yield f"{where} overlaps another building"
        if not (content.buildings[building.kind].wall or is_open(building.footprint.door)):
            yield f"{where} has its door, on its south side, blocked"
    spots = [(unit.kind, unit.at) for unit in level.units]
    spots += [("chest", chest.at) for chest in level.chests]
    spots += [(f"place `{name}`", at) for name, at in level.places.items()]
    spots += [(find.kind, find.at) for find in level.finds if find.kind is not FindKind.TREASURE]
    yield from _find_problems(level, content)
    for name, at in spots:
        if not is_open(at):
            x, y = tile_of(at)
            yield f"the {name} at tile {x}, {y} is not on ground that can be walked on"


def _find_problems(level: Level, content: Content) -> Iterator[str]:
    if len(level.finds) > _MOST_FINDS:
        yield f"a level may hide {_MOST_FINDS} finds, and this has {len(level.finds)}"
    lairs = [each for each in level.buildings if content.buildings[each.kind].lair]
    for find in level.finds:
        where = "the {} at tile {}, {}".format(find.kind, *tile_of(find.at))
        over = [lair for lair in lairs if lair.footprint.holds(find.at)]
        if find.kind is FindKind.TREASURE and not over:
            yield f"{where} must lie under a lair"
        elif find.kind is FindKind.TREASURE and any(
            over[0].name in it.targets for it in level.mission.all_goals
        ):
            yield f"{where} lies under a lair that a goal names, and victory may need no find"
        elif find.kind is FindKind.CACHE and len(find.guards) != 1:
            yield f"{where} needs one monster in its `guards` property"
        elif find.kind is FindKind.WAGON and not find.guards:
            yield f"{where} needs its besiegers in its `guards` property, such as `goblin, goblin`"


def mission_problems(level: Level, content: Content) -> Problems:
    """Each check may rely on those before it."""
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
        yield from _unknown(
            ("hints", index), filter(None, (hint.found, hint.unfound, *hint.gone)), named
        )
    for index, wave in enumerate(mission.waves):
        yield from _unknown(("waves", index, "after"), filter(None, [wave.after]), named)
        yield from _unknown(("waves", index, "place"), (wave.place,), level.places)
        yield from _unknown(("waves", index, "units"), wave.units, content.units_with(Role.MONSTER))


def _clash_in(hint: Hint) -> str:
    if 0 < hint.heroes_below <= hint.heroes_from:
        return "`heroes_below` must be more than `heroes_from`"
    if both := sorted(set(hint.has) & set(hint.lacks)):
        return f"`{both[0]}` is in both `has` and `lacks`"
    enemies = [*filter(None, (hint.found, hint.unfound)), *set(hint.gone)]
    if twice := [name for name in enemies if enemies.count(name) > 1]:
        return f"`{twice[0]}` can be only one of `found`, `unfound` and `gone`"
    return ""


def _unknown(keys: KeyPath, names: Iterable[str], known: Mapping[str, object]) -> Problems:
    return ((keys, unknown(name, known)) for name in names if name not in known)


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
        yield at, "the map has no lair to destroy" + (" but what hides a treasure" * bool(lairs))


def _goal_building(at: KeyPath, goal: Goal, level: Level, content: Content) -> Problems:
    standing = [
        placed.kind for placed in level.buildings if not content.buildings[placed.kind].lair
    ]
    to_be_had = dict.fromkeys(level.mission.offers(content.buildings) + standing)
    yield from _unknown((*at, "building"), (goal.building,), to_be_had)
    if goal.level > (top := len(content.buildings[goal.building].levels)):
        yield (*at, "level"), f"its highest level is {top}"
