"""A better guild against another one: how far each teaches, and what the next costs."""

from game.rules.kingdom.commands.construction import Build, Demolish, Upgrade
from game.rules.kingdom.commands.guilds import Hire
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.heroes.careers import share_experience
from game.rules.kingdom.queries.concerns import Matter, needs_attention
from tests.worlds import (
    NO_TRAITS,
    building,
    crown,
    do,
    make_world,
    reloaded,
    run,
    run_until,
    spawn,
    units,
    view,
)

SCHOOL = """
rules: {growth: {experience_per_level: 10}, works: {guild_growth: 2}}
buildings:
  warrior_guild:
    price_growth: 1.5
    levels:
      - {price: 100, hp: 100, top_level: 2}
      - {price: 100, hp: 100, top_level: 4}
      - {price: 100, hp: 100}
  ranger_guild: {levels: [{price: 100, hp: 100}]}
  hunt_shrine: {levels: [{price: 100, hp: 100}]}
"""
TO_LEVEL_6 = 10 + 20 + 30 + 40 + 50


def school(pupils=1):
    world = make_world(changes=[NO_TRAITS, SCHOOL], buildings=[("warrior_guild", 10, 4, "hall")])
    hall = building(world, "hall").id
    for _ in range(pupils):
        do(world, Hire(hall))
    run(world, 5)
    return world, hall


def levels(world):
    return [it.hero.level for it in units(world, "warrior")]


def test_a_hero_keeps_what_it_earns_beyond_its_guild_and_rises_with_each_upgrade():
    world, hall = school()
    share_experience(world, units(world, "warrior"), TO_LEVEL_6)
    assert levels(world) == [2]
    assert view(world).report_building(hall).levels_held_back == 2
    assert Matter.GUILD_OUTGROWN in {it.matter for it in needs_attention(world, crown(world))}
    for level in (4, 6):
        world = reloaded(world)
        do(world, Upgrade(hall))
        run_until(world, EventKind.LEVEL_GAINED)
        assert levels(world) == [level]
    assert Matter.GUILD_OUTGROWN not in {it.matter for it in needs_attention(world, crown(world))}


def test_the_crown_hears_once_that_a_guild_has_no_more_to_teach():
    world, _ = school(pupils=2)
    for _ in range(8):
        share_experience(world, units(world, "warrior"), 20)
    assert [it.kind for it in crown(world).events].count(EventKind.GUILD_OUTGROWN) == 1


def test_pulling_a_guild_down_frees_no_one_from_its_limit():
    world, hall = school()
    do(world, Demolish(hall))
    run(world, 5)
    share_experience(world, units(world, "warrior"), TO_LEVEL_6)
    assert levels(world) == [2]


def test_a_hero_who_never_had_a_guild_has_no_limit():
    world = make_world(changes=[NO_TRAITS, SCHOOL])
    share_experience(world, [spawn(world, "warrior", 10, 10)], TO_LEVEL_6)
    assert levels(world) == [6]


def test_each_guild_makes_the_next_dearer_but_a_shrine_stands_apart():
    world, _ = school(pupils=0)

    def prices():
        kinds = "warrior_guild", "ranger_guild", "hunt_shrine"
        return [view(world).price_of_next(it) for it in kinds]

    assert prices() == [300, 200, 100]
    do(world, Build("hunt_shrine", view(world).nearest_site("hunt_shrine", (16, 4))))
    assert prices()[:2] == [300, 200]
    do(world, Build("ranger_guild", view(world).nearest_site("ranger_guild", (16, 10))))
    assert prices()[0] == 600
