"""The steward reads the enemies that it has seen, and works towards what is locked."""

import pytest

from game.content.ruler_files import find_ruler
from game.content.rulers import RulerType
from game.rulers.steward import guilds, intelligence, magic, rule, town
from game.rulers.steward.council import Council
from game.rules.kingdom.commands.construction import Build, Upgrade
from tests.worlds import FAR_SIGHT, QUIET, building, make_world, run, view


def council_that_sees(*kinds, **level):
    far = [(kind, 60, 20 + 2 * row) for row, kind in enumerate(kinds)]
    world = make_world((70, 40), changes=[*QUIET, FAR_SIGHT], units=far, gold=9000, **level)
    building(world, "castle").level = 3
    run(world)
    council = Council(view(world), {}, find_ruler("steward", (), world.content))
    intelligence.note_enemies(council)
    return council


@pytest.mark.parametrize(
    ("enemies", "wanted"),
    [
        (["harpy", "giant_spider"], "ranger_guild"),
        (["wraith", "ghoul"], "cleric_guild"),
        (["ice_guard", "yeti"], "wizard_guild"),
    ],
)
def test_it_builds_the_guild_that_answers_what_it_has_seen(enemies, wanted):
    everywhere = ["rogue_guild", "warrior_guild", "ranger_guild", "cleric_guild", "wizard_guild"]
    council = council_that_sees(*enemies, buildings=[("rogue_guild", 12, 3)], buildable=everywhere)
    assert next(guilds.have_guilds(council, 2)).kind == wanted


@pytest.mark.parametrize(("enemy", "remedies"), [("bog_toad", ["antidotes"]), ("goblin", [])])
def test_it_researches_a_remedy_only_against_what_it_has_seen(enemy, remedies):
    council = council_that_sees(enemy, buildings=[("library", 12, 3)])
    assert [it.research for it in magic.remedies(council)] == remedies
    assert ("antidotes" in [it.research for it in magic.research(council)]) == bool(remedies)


def test_it_builds_what_a_goals_building_requires():
    goal = {"kind": "raise", "building": "library", "level": 1}
    needs = "buildings: {library: {requires: [tavern], needs_seat_level: 1}}"
    world = make_world(changes=[*QUIET, needs], goals=[goal], mapped=True)
    wish = next(
        town.goal_buildings(Council(view(world), {}, find_ruler("steward", (), world.content)))
    )
    assert (type(wish), wish.kind) == (Build, "tavern")


def test_it_does_not_upgrade_the_castle_for_a_building_that_is_shut_out():
    rivals = "buildings: {smithy: {excludes: [market]}}"
    world = make_world(changes=[*QUIET, rivals], buildings=[("market", 12, 3)], gold=9000)
    ruler = RulerType(name="Rote", build=("market", "smithy"))
    assert not any(isinstance(it, Upgrade) for it in rule(view(world), {}, ruler))
