"""Guild levels, their trainings, and enchantments."""

from game.content.definitions.knacks import Peril
from game.content.definitions.units import Pursuit
from game.content.rulers import RulerType
from game.rulers.steward import intelligence, trainings
from game.rulers.steward.council import Council
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits import PURSUITS
from game.rules.kingdom.combat import stats
from game.rules.kingdom.commands import Why, check
from game.rules.kingdom.commands.construction import Upgrade
from game.rules.kingdom.commands.guilds import Hire
from game.rules.kingdom.commands.jobs import CancelJob
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.heroes import veterans
from tests.worlds import (
    EMPTY_CASTLE,
    NO_TRAITS,
    building,
    crown,
    do,
    give,
    make_world,
    reloaded,
    run,
    run_until,
    spawn,
    unit,
    units,
    view,
)

SCHOOL = """
buildings:
  warrior_guild:
    levels: [{price: 600, hp: 100}, {price: 100, hp: 100, trainings: [duellists, bowmen]}]
trainings:
  duellists: {name: Duellists, art: fist, skills: [smite], good_against: [brutes]}
  bowmen:
    {name: Bowmen, art: target, good_against: [fliers], character: {callings: [scout]},
     weapon: {attack: 5, reach: 5, projectile: arrow}}
"""


def school(**level):
    guilds = [("warrior_guild", 10, 4, "old"), ("warrior_guild", 16, 4, "new")]
    return make_world(changes=[NO_TRAITS, SCHOOL], buildings=guilds, **level)


def test_a_training_changes_the_present_and_later_heroes_of_that_guild_alone():
    world = school()
    hall, other = building(world, "old"), building(world, "new")
    for command in (Hire(hall.id), Hire(other.id), Upgrade(hall.id, "duellists")):
        do(world, command)
    do(world, CancelJob(crown(world).jobs[0].id))
    assert check(world, crown(world), Upgrade(hall.id, "reavers")).why is Why.NOT_OFFERED
    do(world, Upgrade(hall.id, "bowmen"))
    run_until(world, EventKind.TRAINED)
    world = reloaded(world)
    do(world, Hire(hall.id))
    run(world, 5)
    first, untaught, later = units(world, "warrior")
    assert [stats.reach(world, it) for it in (first, untaught, later)] == [5, 0.5, 5]
    assert Pursuit.SCOUT in stats.character(world, later).callings
    assert "smite" not in stats.skills(world, first)
    assert check(world, crown(world), Upgrade(hall.id, "duellists")).why is Why.TOP_LEVEL


def test_a_guild_that_a_map_raises_teaches_the_first_that_is_listed():
    world = make_world(changes=[NO_TRAITS, SCHOOL], buildings=[("warrior_guild", 10, 4, 2)])
    do(world, Hire(building(world, "warrior_guild").id))
    run(world, 5)
    assert "smite" in stats.skills(world, unit(world, "warrior"))


def test_heroes_who_are_trained_to_follow_others_do_not_follow_each_other():
    world = make_world(changes=NO_TRAITS, units=[("monk", 12.5, 9.5), ("monk", 14.5, 9.5)])
    for monk in units(world, "monk"):
        monk.hero.trainings = ("almoners",)
    first = unit(world, "monk")
    assert not list(PURSUITS[Pursuit.AID].options(Outlook(world, first, first.hero)))


def test_the_steward_trains_against_what_it_has_seen():
    for enemy, peril, answer in (
        ("harpy", Peril.FLIERS, "bowmen"),
        ("troll", Peril.BRUTES, "duellists"),
    ):
        world = school(units=[(enemy, 12.5, 14.5)])
        council = Council(view(world), {}, RulerType(name="Test"))
        intelligence.note_enemies(council)
        hall = council.survey.buildings[building(world, "old").id]
        assert trainings.perils(council)[peril] == 1
        assert trainings.upgrade_of(council, hall).training == answer


def test_a_rich_hero_buys_one_power_for_each_level_and_the_crown_has_its_share():
    world = make_world(changes=[NO_TRAITS, EMPTY_CASTLE], buildings=[("enchanter", 10, 4)])
    rich, poor = spawn(world, "ranger", 11.5, 9.5), spawn(world, "ranger", 12.5, 9.5)
    give(world, rich.purse, 2000)
    give(world, poor.purse, 399)
    run_until(world, EventKind.ENCHANTED, 150)
    run(world, 80)
    (power,) = reloaded(world).units[rich.id].hero.enchantments
    assert world.content.enchantments[power].suits != "melee"
    assert (rich.purse.gold, building(world, "enchanter").till.gold) == (1600, 80)
    assert not poor.hero.enchantments
    assert stats.derived(world, rich).prowess > stats.derived(world, poor).prowess


def test_a_veteran_keeps_its_training_and_its_enchantment():
    old, new = school(), school()
    hero = spawn(old, "warrior", 20, 20).hero
    hero.trainings, hero.enchantments = ("bowmen",), ("league_boots",)
    veterans.bring(new, crown(new), *veterans.survivors(old, crown(old)))
    run(new, 10)
    come = unit(new, "warrior")
    assert (stats.reach(new, come), come.hero.enchantments) == (5, ("league_boots",))
