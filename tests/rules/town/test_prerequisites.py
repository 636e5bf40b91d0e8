"""`requires`, `excludes` and `grants`, and modifiers that hold for all of a crown's things."""

from game.rules.kingdom.combat import stats
from game.rules.kingdom.commands import Refusal, Why, issue
from game.rules.kingdom.commands.construction import Build, Demolish
from game.rules.kingdom.commands.jobs import CancelJob
from game.rules.kingdom.commands.research import StartResearch
from game.rules.kingdom.commands.spells import Cast
from game.rules.kingdom.events import EventKind
from tests.worlds import (
    FAR_SIGHT,
    NO_TRAITS,
    SECOND,
    building,
    crown,
    do,
    make_world,
    run_until,
    unit,
    units,
    view,
)

SHRINES = """
buildings:
  sun: &shrine {name: Sun, art: house, size: [2, 2], levels: [{price: 100, work: 5, hp: 50}]}
  moon: {<<: *shrine, name: Moon}
  star: {<<: *shrine, name: Star}
"""


def town(change, buildings=(), **level):
    changes = [NO_TRAITS, FAR_SIGHT, SHRINES, change]
    return make_world((70, 30), changes=changes, buildings=buildings, **level)


def refusal(world, kind, owner=1):
    verdict = view(world, owner).check(Build(kind, (24, 12)))
    return (verdict.why, *verdict.names) if isinstance(verdict, Refusal) else None


def test_a_requirement_is_named_and_is_met_only_by_a_finished_building():
    world = town("buildings: {star: {requires: [sun, moon]}}", [("sun", 14, 3)])
    do(world, Build("moon", (14, 12)))
    assert refusal(world, "star") == (Why.NEEDS, "Moon")
    run_until(world, EventKind.BUILT)
    assert refusal(world, "star") is None


def test_exclusion_holds_both_ways_from_the_order_until_it_is_undone():
    for first, second in (("sun", "moon"), ("moon", "sun")):
        world = town("buildings: {sun: {excludes: [moon]}}")
        do(world, Build(first, (14, 12)))
        assert (refusal(world, second), refusal(world, first)) == (
            (Why.EXCLUDED, first.title()),
            None,
        )
        do(world, CancelJob(crown(world).jobs[0].id))
        assert refusal(world, second) is None


def test_a_granted_word_is_met_by_any_that_grants_it():
    change = (
        "buildings: {sun: {grants: [faith]}, moon: {grants: [faith]}, star: {requires: [faith]}}"
    )
    assert refusal(town(change), "star") == (Why.NEEDS_ONE_OF, "Sun", "Moon")
    assert refusal(town(change, [("moon", 14, 3)]), "star") is None


def test_a_granted_spell_is_locked_without_its_building():
    world = town("buildings: {sun: {grants: [far_sight]}}", [("sun", 14, 3)])
    assert view(world).objection(Cast("far_sight", (9, 9))) is None
    do(world, Demolish(building(world, "sun").id))
    assert issue(world, crown(world), Cast("far_sight", (9, 9))) == Refusal(
        Why.NEEDS, names=("Sun",)
    )


def test_research_under_way_shuts_out_a_building():
    change = "research: {masonry: {excludes: [sun], needs_level: 1}}\n"
    world = town(change + "buildings: {library: {research: [masonry]}}", [("library", 14, 3)])
    do(world, StartResearch(building(world, "library").id, "masonry"))
    assert refusal(world, "sun") == (Why.EXCLUDED, world.content.research["masonry"].name)


def test_a_buildings_modifiers_hold_for_its_own_crown_while_it_stands():
    boons = """
    buildings:
      sun:
        modifiers:
          - {figure: hp, add: 25, of: [heroes]}
          - {figure: price, percent: 50, of: [moon]}
      moon: {excludes: [sun]}
    """
    standing = [("sun", 14, 3), ("castle", 60, 20, SECOND)]
    world = town(boons, standing, units=[("warrior", 12, 12), ("warrior", 55, 20, SECOND)])
    plain = world.content.units["warrior"].hp
    assert [world.hp(it) for it in units(world, "warrior")] == [plain + 25, plain]
    assert [view(world, it).price_of_next("moon") for it in (1, 2)] == [50, 100]
    assert view(world, 2).lock_on_building("moon") is None
    do(world, Demolish(building(world, "sun").id))
    assert [world.hp(it) for it in units(world, "warrior")] == [plain, plain]


def test_a_difficulty_can_modify_monsters():
    change = "difficulties: {hard: {modifiers: [{figure: defence, add: 4, of: [monsters]}]}}"
    worlds = [town(change, units=[("goblin", 40, 20)], difficulty=it) for it in ("normal", "hard")]
    normal, hard = (stats.defence(it, unit(it, "goblin")) for it in worlds)
    assert hard == normal + 4
