"""Small scripted kingdoms for tests, written as a mission's YAML."""

import yaml

from game.content.levels.mission_checks import mission_problems
from game.rules.kingdom.commands.dialogue import GiveAnswer
from game.text.kingdom.news import news_of
from tests.worlds import QUIET, do, make_content, make_level, make_world, view

STAGE = {
    "gold": 500,
    "buildings": [("nest", 60, 30, "den"), ("house", 20, 4, "mill")],
    "units": [("dummy", 50.5, 5.5, "chief")],
    "chests": [(12.5, 12.5, 50, "box")],
    "places": {"road": (40.5, 35.5), "yard": (8.5, 10.5)},
    "regions": {"ford": (30, 10, 4, 4)},
}


def story(mission, changes=(), **more):
    """A quiet world with this YAML in its mission, which must be sound."""
    assert not problems(mission, changes, **more)
    return make_world(
        (70, 40), changes=[*QUIET, *changes], **STAGE | more | yaml.safe_load(mission)
    )


def problems(mission, changes=(), **more):
    more = {key: it for key, it in more.items() if key not in ("seed", "difficulty")}
    content = make_content(*QUIET, *changes)
    level = make_level(content, (70, 40), **STAGE | more | yaml.safe_load(mission))
    return [f"{'.'.join(map(str, at))}: {words}" for at, words in mission_problems(level, content)]


def told(world, events):
    news = (news_of(event, world.content, world.level.mission) for event in events)
    return [each.words for each in news if each]


def said(world):
    report = view(world).report_line()
    return report and report.line.text


def answer(world, place=0):
    do(world, GiveAnswer(view(world).report_line().id, place))
