"""What each class does that no other does, and the skills that levels bring."""

import math

import pytest

from game.content.definitions.units import Pursuit
from game.rules.kingdom.combat import stats
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.commands.guilds import Hire
from game.rules.kingdom.entities import Step
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.queries.people import report_unit
from tests.worlds import (
    FAR_SIGHT,
    NO_TRAITS,
    QUIET,
    UNARMED_CASTLE,
    afflict,
    apart,
    building,
    crown,
    do,
    give,
    hero_of_level,
    is_alive,
    make_world,
    of_kind,
    pursuit,
    run,
    run_until,
    set_hp,
    spawn,
    statuses,
    unit,
    units,
)

CLASSES = ["warrior", "ranger", "rogue", "wizard", "cleric", "paladin", "necromancer", "dwarf"]


def used(events):
    return [event.subject for event in of_kind(events, EventKind.SKILL_USED)]


@pytest.mark.parametrize("kind", CLASSES)
def test_each_class_is_hired_at_a_guild_of_its_own(kind):
    world = make_world(buildings=[(f"{kind}_guild", 12, 3)])
    do(world, Hire(building(world, f"{kind}_guild").id))
    assert len(unit(world, kind).hero.traits) == 2
    assert len(set(world.content.units[kind].skills.values())) > 1


def test_a_skill_is_learnt_at_its_level_and_not_before():
    lesson = "units: {dummy: {hp: 5, habit: {experience: 40}}}"
    world = make_world(changes=[*QUIET, lesson], units=[("warrior", 9, 9), ("dummy", 11, 9)])
    warrior = unit(world, "warrior")
    assert report_unit(world, crown(world), warrior.id).skills == ()
    [learnt] = of_kind(run_until(world, EventKind.SKILL_LEARNT), EventKind.SKILL_LEARNT)
    assert (learnt.subject, report_unit(world, crown(world), warrior.id).skills) == (
        "cleave",
        ("cleave",),
    )


@pytest.mark.parametrize("kind", CLASSES)
def test_a_veteran_uses_every_skill_that_it_has(kind):
    brute = (
        "units: {dummy: {hp: 5000, sight: 9, speed: 0.6, weapon: {attack: 12}, habit: {roams: 30}}}"
    )
    steady = "rules: {judgement: {flee_odds: 1000, flee_below_percent: 0, sleep_below_percent: 0}}"
    world = make_world(changes=[*QUIET, brute, steady], units=[("dummy", 22, 15)])
    hero, events = hero_of_level(world, kind, 20, 15, 7), []
    for _ in range(40):
        set_hp(world, hero, stats.max_hp(world, hero) // 2)
        events += run(world, 5)
    # The first bone guard is raised by the skill that has replaced that one.
    assert set(used(events)) >= set(world.content.units[kind].skills) - {"raise_guard"}


def test_a_wizard_reads_at_the_library_and_is_the_wiser_for_it():
    world = make_world(changes=QUIET, buildings=[("library", 12, 3)], units=[("wizard", 9, 12)])
    wizard = unit(world, "wizard")
    run_until(world, lambda: wizard.inside == building(world, "library").id, 100)
    run_until(world, EventKind.STUDIED, 210)
    assert (wizard.hero.level, wizard.hero.experience) == (2, 22)


def test_a_fireball_burns_the_foes_round_its_target_and_no_friend():
    foes = [("dummy", 20, 15), ("dummy", 21.5, 15), ("dummy", 23.5, 15)]
    world = make_world(changes=QUIET, units=[("wizard", 15, 15), *foes])
    friend = spawn(world, "warrior", 20, 16.5)
    friend.acted_at = 10**6  # it stands and watches
    run_until(world, EventKind.SKILL_USED, 20)
    assert [world.hp(each) for each in units(world, "dummy")] == [82, 82, 100]
    assert world.hp(friend) == 90


def test_a_cleric_heals_and_shields_a_warrior_through_a_fight_that_he_would_lose():
    def fight(*others):
        heroes = [("warrior", 20, 15), *others]
        world = make_world(changes=QUIET, units=[*heroes, ("skeleton", 24, 15)])
        warrior, events, shielded = unit(world, "warrior"), [], False
        while units(world, "skeleton") and pursuit(warrior) is not Pursuit.FLEE:
            events += run(world)
            shielded |= "shield" in statuses(world, warrior)
        healed = [it.amount for it in of_kind(events, EventKind.HEALED) if it.entity == warrior.id]
        return not units(world, "skeleton"), sum(healed), shielded

    assert fight() == (False, 0, False)
    won, healed, shielded = fight(("cleric", 16, 15))
    assert (won, shielded) == (True, True)
    assert healed >= 20


def test_a_cleric_follows_a_warrior_across_the_map():
    world = make_world((90, 20), changes=QUIET, units=[("warrior", 10, 10), ("cleric", 8, 12)])
    do(world, PostBounty(100, spot=(80.5, 10.5)))
    for _ in range(15):
        run(world, 12)
        assert apart(world, unit(world, "warrior"), unit(world, "cleric")) < 5
    assert world.position(unit(world, "cleric"))[0] > 55


def test_a_cleric_breaks_off_to_reach_a_dying_friend():
    brute = "units: {dummy: {hp: 400}}"
    world = make_world(changes=[*QUIET, brute], units=[("dummy", 12, 15), ("dummy", 26.5, 15)])
    cleric, warrior = (
        spawn(world, "cleric", 16, 15),
        hero_of_level(world, "warrior", 25.5, 15, 6),
    )
    set_hp(world, warrior, 65)
    run_until(world, EventKind.HEALED, 20)
    assert apart(world, cleric, warrior) <= 6


def test_one_who_only_healed_shares_the_reward_the_loot_and_the_experience():
    worth = "units: {dummy: {habit: {loot: 60, experience: 30}}, cleric: {weapon: {reach: 0.1}}}"
    aloof = "rules: {judgement: {guard_radius: 1.5, battle_radius: 1.5, base: {aid: 300}}}"
    world = make_world(
        changes=[*QUIET, worth, aloof],
        units=[("warrior", 20, 15), ("cleric", 16, 15), ("dummy", 21, 15)],
    )
    set_hp(world, unit(world, "warrior"), 65)
    dummy, cleric = unit(world, "dummy"), unit(world, "cleric")
    do(world, PostBounty(100, dummy.id))
    run_until(world, EventKind.LOOTED)
    assert cleric.id not in dummy.attackers
    assert (cleric.purse.gold, cleric.hero.experience) == (80, 15)


@pytest.mark.parametrize("kind", ["ranger", "wizard", "cleric", "necromancer"])
def test_those_who_shoot_keep_their_distance_behind_a_warrior(kind):
    foes = [("goblin", 26, 14), ("goblin", 26, 16)]
    world = make_world(changes=QUIET, units=[(kind, 20.5, 15), *foes])
    hero_of_level(world, "warrior", 23, 15, 3)
    shooter, gaps = unit(world, kind), []
    while (goblins := units(world, "goblin")) and world.tick < 120:
        gaps += [apart(world, shooter, goblin) for goblin in goblins]
        run(world)
    assert shooter.struck
    assert min(gaps) > 2.5
    assert shooter.hurt_at < 0


def test_a_wizard_backs_away_from_a_slow_foe_and_is_never_touched():
    slow = "units: {dummy: {hp: 120, speed: 0.15, sight: 9, habit: {roams: 30}}}"
    world = make_world(changes=[*QUIET, slow], units=[("wizard", 24, 15), ("dummy", 27, 15)])
    run_until(world, EventKind.DIED)
    assert unit(world, "wizard").hurt_at < 0


def test_a_paladin_storms_a_lair_that_a_warrior_leaves_alone():
    def razed_by(kind):
        world = make_world(changes=QUIET, buildings=[("nest", 18, 8)], units=[(kind, 6, 10)])
        return bool(of_kind(run(world, 200), EventKind.LAIR_DESTROYED))

    assert (razed_by("paladin"), razed_by("warrior")) == (True, False)


def test_a_paladin_walks_with_a_collector_and_kills_what_comes_for_him():
    world = make_world(
        (60, 20),
        changes=[NO_TRAITS, UNARMED_CASTLE],
        buildings=[("house", 40, 8)],
        units=[("paladin", 6, 9)],
    )
    give(world, building(world, "house").till, 100)
    collector, paladin = unit(world, "collector"), unit(world, "paladin")
    run_until(world, lambda: world.position(collector)[0] > 28)
    assert apart(world, collector, paladin) < 5
    wolf = spawn(world, "dire_wolf", 38, 12)
    run_until(world, EventKind.TAXES_DELIVERED)
    assert (is_alive(world, wolf), crown(world).tally.collectors_lost) == (False, 0)


def test_a_bone_guard_follows_its_summoner_fights_nearby_and_returns():
    world = make_world(
        (70, 30),
        changes=[*QUIET, "statuses: {slowness: {flags: [rooted]}}"],
        units=[("necromancer", 10, 15)],
    )
    master = unit(world, "necromancer")
    do(world, PostBounty(100, spot=(60.5, 15.5)))
    run(world, 50)
    guard = unit(world, "bone_guard")
    assert (report_unit(world, crown(world), guard.id).master, world.position(guard)[0] > 20) == (
        master.id,
        True,
    )
    assert apart(world, guard, master) < 4
    x, y = world.position(master)
    master.acted_at = 10**6
    afflict(world, master, "slowness")  # it stands and watches
    foe = spawn(world, "dummy", x + 2, y + 6)
    run_until(world, lambda: guard.id in foe.attackers and apart(world, guard, master) > 4, 60)
    set_hp(world, foe, 0)
    run_until(world, lambda: apart(world, guard, master) < 3, 60)
    assert report_unit(world, crown(world), guard.id).step is Step.FOLLOWING
    assert len(units(world, "bone_guard")) == 1


def test_a_bone_guard_is_not_drawn_off_by_a_foe_far_from_its_summoner():
    world = make_world(
        changes=[*QUIET, "rules: {judgement: {notice_radius: 0, intrusion: 0}}", FAR_SIGHT],
        units=[("necromancer", 6, 10), ("dummy", 30, 20)],
    )
    run(world, 100)
    assert units(world, "bone_guard")
    assert not unit(world, "dummy").attackers


def test_a_bone_guard_is_raised_again_wins_for_its_summoner_and_crumbles_with_them():
    worth = "units: {dummy: {hp: 8, habit: {experience: 30}}}"
    world = make_world(changes=[*QUIET, worth], units=[("necromancer", 10, 15)])
    master = unit(world, "necromancer")
    run(world, 2)
    set_hp(world, unit(world, "bone_guard"), 0)
    run_until(world, EventKind.SUMMONED, 155)
    master.acted_at = 10**6  # it stands and watches
    spawn(world, "dummy", world.position(master)[0], world.position(master)[1] + 3)
    run_until(world, EventKind.DIED, 40)
    assert (master.hero.level, master.hero.experience) == (2, 2)
    set_hp(world, master, 0)
    run(world, 2)
    assert not units(world, "bone_guard")


def test_a_necromancer_goes_to_where_a_monster_died():
    world = make_world(
        changes=[*QUIET, FAR_SIGHT], units=[("necromancer", 6, 10), ("dummy", 25, 20)]
    )
    set_hp(world, unit(world, "dummy"), 0)
    run_until(world, EventKind.STUDIED, 200)
    assert math.dist(world.position(unit(world, "necromancer")), (25, 20)) < 2


def test_a_dwarf_mends_a_wall_before_a_house_with_no_crew_to_help():
    world = make_world(
        changes=QUIET, buildings=[("wall", 20, 16), ("house", 20, 10)], units=[("dwarf", 12, 13)]
    )
    building(world, "wall").hp = building(world, "house").hp = 200
    mended = [it.subject for it in of_kind(run(world, 250), EventKind.REPAIRED)]
    assert (mended, crown(world).jobs, crown(world).treasury.gold) == (["wall", "house"], [], 2000)


def test_a_dwarf_breaks_a_lair_in_half_a_warriors_time():
    def blows(kind):
        world = make_world(
            changes=[*QUIET, "buildings: {nest: {levels: [{hp: 300}]}}"],
            buildings=[("nest", 14, 8)],
            units=[(kind, 12, 9)],
        )
        do(world, PostBounty(300, building(world, "nest").id))
        return len(of_kind(run_until(world, EventKind.LAIR_DESTROYED), EventKind.HIT))

    assert (blows("dwarf"), blows("warrior")) == (14, 30)


def test_with_all_the_land_seen_a_ranger_still_scouts_and_a_rogue_eyes_the_fullest_till():
    world = make_world(
        (90, 90),
        castle=(42, 42),
        changes=QUIET,
        mapped=True,
        buildings=[("smithy", 52, 42), ("smithy", 34, 42)],
        units=[("ranger", 45, 50), ("rogue", 46, 50)],
    )
    fuller = building(world, "smithy")
    give(world, fuller.till, 60)
    run(world, 60)
    assert math.dist(world.position(unit(world, "ranger")), (45, 45)) > 12
    assert fuller.footprint.gap(world.position(unit(world, "rogue"))) < 4


def test_a_cleric_shoots_at_a_great_body_from_as_far_as_its_bolt_carries():
    great = "units: {dummy: {hp: 4000, bulk: 1}}\nrules: {judgement: {base: {aid: 300}}}"
    band = [("cleric", 15, 15), ("warrior", 17.5, 15), ("dummy", 20, 15)]
    world = make_world(changes=[*QUIET, great, "units: {cleric: {speed: 0.01}}"], units=band)
    run(world, 20)
    assert unit(world, "cleric").struck


@pytest.mark.parametrize(("raiders", "goes"), [(1, False), (6, True)])
def test_a_far_hero_leaves_attackers_to_those_who_far_outmatch_them(raiders, goes):
    near = [("warrior", 50.5 + it, 22) for it in range(3)]
    slow = "units: {goblin: {speed: 0.01}, warrior: {speed: 0.01}}"
    foes = [("goblin", 50.5 + it, 10) for it in range(raiders)]
    level = {"buildings": [("house", 52, 6)], "units": [*near, *foes]}
    world = make_world((70, 30), changes=[*QUIET, slow], **level)
    run(world, 30)
    late = spawn(world, "warrior", 30, 22)
    run(world, 30)
    assert (pursuit(late) is Pursuit.DEFEND) == goes
