"""Every goal kind and every pursuit has its module, its words and its icon."""

import pkgutil
from dataclasses import fields, replace
from enum import StrEnum
from functools import cache

import pytest

from game.content.definitions.units import CALLINGS, Pursuit
from game.content.goals import kinds
from game.content.goals.kinds import GOALS
from game.content.goals.prospects import Obstacle
from game.content.goals.rule import Fate, GoalRule
from game.content.levels.mission import Goal, GoalKind
from game.content.registry import load_rules, module_name
from game.render.sprites.sheets import SPRITES, read_sheet
from game.rules.kingdom.ai import pursuits
from game.rules.kingdom.ai.pursuits import PURSUITS
from game.rules.kingdom.entities import GoalState, Outcome
from game.rules.kingdom.town.population import remove_unit
from game.text import LOCALE
from game.text.kingdom.goals import goal_words
from tests.worlds import crown, make_content, make_world, run, unit
from tools import messages

ICONS = read_sheet(SPRITES / "icons.json").index.clips


@cache
def catalogue():
    return messages.read(LOCALE / "ru.po")


def modules_of(package):
    return {it.name for it in pkgutil.iter_modules(package.__path__)}


def test_modules_and_enums_match():
    assert modules_of(kinds) == set(map(module_name, GoalKind))
    assert modules_of(pursuits) - {"rule", "steps"} == set(map(module_name, Pursuit))


@pytest.mark.parametrize(("name", "error"), [("nothing", ModuleNotFoundError), ("slay", TypeError)])
def test_a_kind_without_a_module_or_a_rule_fails_to_load(name, error):
    with pytest.raises(error, match=name):
        load_rules(kinds.__name__, StrEnum("Kind", [name]), int)


@pytest.mark.parametrize("kind", Pursuit)
def test_a_pursuit_has_its_words_and_icon(kind):
    rule = PURSUITS[kind]
    assert rule.doing
    assert rule.icon in ICONS or kind is Pursuit.STROLL  # an idle hero shows no badge
    assert bool(rule.calling) == (kind in CALLINGS)
    words = [getattr(rule, it.name) for it in fields(rule) if it.type is str and it.name != "icon"]
    for each in filter(None, [*words, rule.reply and rule.reply[1]]):
        assert each.format(thing="", name="")
        assert each in catalogue(), "wrap it in `mark`, and run `python -m tools.messages`"


@pytest.mark.parametrize("kind", GoalKind)
def test_a_goal_kind_has_its_words_icon_and_keys(kind):
    rule = GOALS[kind]
    goal = Goal(kind=kind, text="Beat off the hired orcs" if "text" in rule.needs else "")
    assert rule.icon in ICONS
    assert {*rule.needs, *rule.accepts} <= {it.name for it in fields(Goal)}
    assert goal_words(goal, make_content())
    for each in (rule.words(goal), *rule.obstacle_words.values()):
        assert each in catalogue(), "wrap it in `mark`, and run `python -m tools.messages`"


BARE = GoalRule(needs=(), progress=lambda *_: (0, 1), icon="guard", words=lambda _: "Wait")


def test_a_kind_with_only_defaults_stays_open(monkeypatch):
    monkeypatch.setitem(GOALS, GoalKind.TRADE, BARE)
    world = make_world(goals=[{"kind": "trade"}], buildable=[], gold=0)
    run(world, 20)
    assert crown(world).goals == [GoalState.OPEN]


def test_a_goal_whose_target_must_survive_fails_when_it_is_lost(monkeypatch):
    monkeypatch.setitem(GOALS, GoalKind.TRADE, replace(BARE, fate=Fate.SURVIVE))
    goals = [{"kind": "trade", "targets": ["envoy"]}]
    world = make_world(goals=goals, units=[("warrior", 20, 20, "envoy")])
    run(world, 5)
    assert crown(world).goals == [GoalState.OPEN]
    remove_unit(world, unit(world, "warrior"))
    run(world)
    assert (crown(world).outcome, crown(world).obstacles) == (
        Outcome.DEFEAT,
        {0: Obstacle.NOT_KEPT},
    )
