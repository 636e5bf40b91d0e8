"""Small kingdoms that hear petitions."""

import yaml

from game.content.definitions.checks import content_problems
from game.content.script.petition_checks import petition_problems
from game.rules.kingdom.commands.petitions import AnswerPetition
from game.rules.kingdom.scenario.petitions import bring, hear_petitions
from tests.worlds import QUIET, crown, do, make_content, make_world, view

SOON = """
rules:
  petitions: {first_seconds: 1, least_gap_seconds: 4, most_gap_seconds: 4, answer_seconds: 3,
              quiet_seconds: 1}
"""


def court(data, *changes, **level):
    """A quiet world that has just the petitions of this YAML, which must be sound."""
    assert not faults(data, *changes)
    level = {"petitions": list(yaml.safe_load(data)["petitions"]), **level}
    return make_world((70, 40), changes=[*QUIET, SOON, *changes, data], **level)


def faults(data, *changes):
    content = make_content(*QUIET, SOON, *changes, data)
    found = list(content_problems(content)) or petition_problems(content)
    return [f"{'.'.join(map(str, at))}: {words}" for at, words in found]


def put(world, petition, owner=1):
    """Bring a petition at once. Says whether it fits."""
    return bring(world, crown(world, owner), world.content.docket.ids.index(petition))


def asked(world, owner=1):
    """The title of the petition that is on show."""
    report = view(world, owner).report_petition()
    return report and report.petition.name


def reply(world, place=0):
    do(world, AnswerPetition(view(world).report_petition().id, place))


def hold_court(world, seconds):
    """Let time pass for the petitions alone."""
    for _ in range(seconds):
        world.tick += 5 - world.tick % 5
        for each in world.crowns.values():
            hear_petitions(world, each)
