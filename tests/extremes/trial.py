"""Sets one key of a mod to one value, and plays the mod if it is accepted."""

import random
import re
import resource
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cache, reduce
from operator import getitem
from pathlib import Path

import yaml

from game.content.campaigns.inspection import inspect_campaign
from game.content.fields import adapter_of
from game.content.goals.checks import GoalChecks
from game.content.levels.inspection import inspect_level
from game.content.realm.inspection import inspect_realm
from game.errors import InputError
from game.play.campaign_missions import Departure
from game.play.campaign_progress import Tally, count_victory, story_of
from game.play.game import Game
from game.play.realm_game import RealmGame
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.commands.claims import Claim
from game.rules.kingdom.commands.construction import LayRoad
from game.rules.kingdom.commands.research import StartResearch
from game.rules.kingdom.commands.spells import Cast
from game.rules.kingdom.economy.gold import books_balance
from game.rules.kingdom.scenario.goal_targets import named
from game.storage import codec
from game.storage.progress import Progress
from game.text.handbook import Handbook
from tests.extremes.keys import numeric_keys, places_in
from tests.extremes.stage import CAMPAIGN, KINGDOM, REALM, busy_map
from tests.worlds import crown, make_content

TICKS, DAYS = 600, 5
MOST_BYTES = 2**30
_MIXED_KEYS = 50
_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


def play_kingdom(scenario):
    _judge_goals(scenario)
    game = Game.start(scenario, 1, "normal", "steward")
    world, game.records = game.world, False
    while world.tick < TICKS and not game.is_over:
        for order in _orders(world) if world.tick % 100 == 10 else ():
            game.command(order)
        game.step()
    assert books_balance(world)
    assert (world.bodies.hp >= 0).all()
    assert codec.state_hash(codec.decode(codec.encode(world))) == codec.state_hash(world)
    assert Handbook(world.content).pages


def _judge_goals(scenario):
    """`check` judges no goal beside a `spawn` or a `win`, so this keeps only the first event."""
    mission = scenario.level.mission
    level = replace(scenario.level, mission=replace(mission, events=mission.events[:1]))
    checks = GoalChecks(level, scenario.content)
    assert all(words for _, words in (*checks.problems(), *checks.warnings()))


def _orders(world):
    """What the steward would not come to in two minutes."""
    yield StartResearch(crown(world).castle, "stout_boots")
    yield LayRoad(tuple((x, 9) for x in range(5, 12)))
    yield from (Claim(it.id) for it in named(world, "mill"))
    for target in (0, crown(world).castle, *(it.id for it in world.lairs())):
        yield PostBounty(300, target, (50.5, 3.5))
    for spell, unit in zip(world.content.spells, [*world.units.values()][4:], strict=False):
        yield Cast(spell, world.position(unit))


def play_realm(scenario):
    campaign = RealmGame.start(scenario, 1, "normal")
    realm = campaign.realm
    for _day in range(DAYS):
        if not campaign.is_over:
            campaign.play_day("steward")
    assert codec.state_hash(codec.decode_realm(codec.encode(realm))) == codec.state_hash(realm)
    assert Handbook(make_content(), realm.content).pages


def play_campaign(file):
    """Each mission is won at once, with as many veterans as it has the room and the gold for."""
    progress = Progress()
    while missions := (story := story_of(progress, file)).open_missions:
        departure = Departure(story, missions[0], [])
        offered = (it.veteran for it in departure.candidates[: departure.room])
        leg = departure.leg(
            it for it in offered if it.price <= departure.scenario.level.mission.gold
        )
        game = Game.start(departure.scenario, 1, "normal", leg=leg)
        while not game.is_over:
            game.step()
        assert books_balance(game.world)
        assert count_victory(progress, game, leg, file) is Tally.COUNTS
    assert story.is_won
    assert len(story.marks) <= len(file.campaign.marks)


def _inspect_campaign(path):
    return inspect_campaign(path, path.parents[1])


@dataclass(frozen=True)
class Subject:
    """What one schema describes."""

    level: str
    file: str
    """In the stage's folder. A trial writes it."""
    inspect: Callable
    part: Callable
    """Of the level's scenario."""
    play: Callable
    is_merged: bool = False


SUBJECTS = {
    "data": Subject(
        KINGDOM, "data/trial.yaml", inspect_level, lambda it: it.content, play_kingdom, True
    ),
    "mission": Subject(
        KINGDOM, "levels/busy.yaml", inspect_level, lambda it: it.level.mission, play_kingdom
    ),
    "realm": Subject(
        REALM, "realm/trial.yaml", inspect_realm, lambda it: it.content, play_realm, True
    ),
    "tale": Subject(
        REALM, "levels/first_realm.yaml", inspect_realm, lambda it: it.level.tale, play_realm
    ),
    "campaign": Subject(
        CAMPAIGN, CAMPAIGN, _inspect_campaign, lambda it: it.campaign, play_campaign
    ),
}


@dataclass(frozen=True)
class Verdict:
    refusal: str
    """Empty if it was played."""
    places: list[tuple]
    seconds: float
    peak_bytes: int
    """Of the whole process, so far."""


def limit_memory():
    """So that a runaway ends in a MemoryError, and not in a machine that swaps."""
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (4 * MOST_BYTES,) * 2)


def run_trial(stage, key, value):
    """A value in range is set at every place that the other checks leave it."""
    began, (_, places) = time.process_time(), usual(stage, key.schema)
    places = places[key] if key.allows(value) else places[key][:1]
    try:
        scenario = _accepted(stage, key, places, value)
    except InputError as error:
        return _verdict(began, str(error), places)
    SUBJECTS[key.schema].play(scenario)
    return _verdict(began)


def run_map_trial(stage, name, value):
    """A property is set on each of the map's objects that has it."""
    began, file = time.process_time(), stage / KINGDOM
    file.write_text(busy_map(**{name: value}))
    try:
        scenario = inspect_level(file).playable()
    except InputError as error:
        return _verdict(began, str(error))
    finally:
        file.write_text(busy_map())
    play_kingdom(scenario)
    return _verdict(began)


def run_mixture(stage, schema, seed):
    """Many keys, chosen by the seed, are each at an end of their range."""
    began, dice = time.process_time(), random.Random(seed)
    keys = dice.sample([*numeric_keys(schema).values()], _MIXED_KEYS)
    values = [(key, dice.choice([key.least, key.most])) for key in keys]
    SUBJECTS[schema].play(load_with(stage, schema, compatible(stage, schema, values)))
    return _verdict(began)


def compatible(stage, schema, values, changes=None):
    """`changes`, and as many of these (key, value) pairs as are accepted beside them."""
    changes, (_, places) = changes or {}, usual(stage, schema)
    more = changes | {path: value for key, value in values for path in places[key]}
    try:
        load_with(stage, schema, more)
    except InputError:
        half = len(values) // 2
        for part in (values[:half], values[half:]) if half else ():
            changes = compatible(stage, schema, part, changes)
        return changes
    return more


def _verdict(began, refusal="", places=()):
    return Verdict(refusal, places, time.process_time() - began, _peak_bytes())


def _accepted(stage, key, places, value):
    """Most steps, conditions and goals have no use for a key, so those that give it come next."""
    schema = key.schema
    given = [] if SUBJECTS[schema].is_merged else usual(stage, schema, defaults=False)[1][key]
    if key.allows(value) and given and given != places:
        with suppress(InputError):
            return load_with(stage, schema, dict.fromkeys(places, value))
        places = given
    try:
        return load_with(stage, schema, dict.fromkeys(places, value))
    except InputError:
        if len(places) == 1 or not (fit := _fitting(stage, schema, places, value)):
            raise
        return load_with(stage, schema, dict.fromkeys(fit, value))


def _fitting(stage, schema, places, value):
    """The first half, quarter or lesser part of `places` that is accepted."""
    for part in (places[: len(places) // 2], places[len(places) // 2 :]):
        try:
            load_with(stage, schema, dict.fromkeys(part, value))
        except InputError:
            if len(part) > 1 and (fit := _fitting(stage, schema, part, value)):
                return fit
        else:
            return part
    return []


def load_with(stage, schema, changes):
    """Reads the stage's level as the game would, with a value at each of these paths."""
    subject, (data, _) = SUBJECTS[schema], usual(stage, schema)
    data = _entries(data, changes) if subject.is_merged else deepcopy(data)
    for (*parents, last), value in changes.items():
        reduce(getitem, parents, data)[last] = value
    file = stage / subject.file
    before = file.read_text() if file.exists() else ""
    file.write_text(yaml.dump(data, Dumper=_DUMPER, sort_keys=False))
    try:
        return subject.inspect(stage / subject.level).playable()
    finally:
        file.write_text(before)


def _entries(data, paths):
    """A copy of only those entries of each table that the paths lead into."""
    chosen = {}
    for table, entry, *_ in paths:
        chosen.setdefault(table, {})[entry] = deepcopy(data[table][entry])
    return chosen


@cache
def usual(stage, schema, defaults=True):
    """The stage's own data, with its defaults written out, and where each key stands in it."""
    subject = SUBJECTS[schema]
    part = subject.part(subject.inspect(stage / subject.level).playable())
    options = {"mode": "json", "by_alias": True, "exclude_defaults": not defaults}
    data = _with_whole_keys(adapter_of(type(part)).dump_python(part, **options))
    return data, places_in(schema, data)


def _with_whole_keys(data):
    """JSON has made a string of each level that a table is keyed by."""
    if not isinstance(data, dict):
        return data
    return {int(key) if key.isdecimal() else key: _with_whole_keys(it) for key, it in data.items()}


def _peak_bytes():
    """On Linux, `ru_maxrss` starts at the peak of the process that launched this one."""
    if sys.platform == "linux":
        status = Path("/proc/self/status").read_text()
        return 1024 * int(re.findall(r"VmHWM:\s*(\d+)", status)[0])
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
