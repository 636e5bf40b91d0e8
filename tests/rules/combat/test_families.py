"""The families of monsters, their feuds, and the habits that call for an answer."""

import math
from collections import Counter

import pytest

from game.content.definitions.units import Role
from game.rules.kingdom.combat.damage import hit
from game.rules.kingdom.combat.matchups import edge
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.entities import Blow, Step
from game.rules.kingdom.events import EventKind
from tests.worlds import (
    FAR_SIGHT,
    QUIET,
    afflict,
    building,
    crown,
    do,
    give,
    hero_of_level,
    is_alive,
    make_content,
    make_world,
    of_kind,
    place,
    run,
    run_until,
    set_hp,
    spawn,
    statuses,
    unit,
    units,
    view,
)

SEEN = (*QUIET, FAR_SIGHT)


def test_there_are_36_kinds_in_six_families_and_each_can_be_met():
    content = make_content()
    monsters = content.units_with(Role.MONSTER)
    lairs = [it.lair for it in content.buildings.values() if it.lair]
    bred = {kind for it in lairs for kind in (*it.brood, *(it.raids.units if it.raids else ()))}
    assert len(bred) >= 36
    assert len({monsters[it].art for it in bred}) == len(bred)
    assert set(Counter(monsters[it].family for it in bred)) == set(content.families)
    assert len(content.families) >= 6
    assert {it.family for it in monsters.values() if it.boss} == set(content.families)


@pytest.mark.parametrize(
    ("other", "raiding", "fights"),
    [("skeleton", False, True), ("skeleton", True, False), ("goblin", False, False)],
)
def test_families_at_war_fight_unless_both_are_raiding(other, raiding, fights):
    world = make_world((70, 40), changes=SEEN, units=[("bandit", 60, 30), (other, 62, 30)])
    for each in world.units.values():
        each.raiding = raiding
    struck = {it.subject for it in of_kind(run(world, 30), EventKind.HIT)}
    assert struck == ({"bandit", other} if fights else set())


def test_a_feud_makes_no_gold():
    world = make_world((70, 40), changes=SEEN, units=[("renegade", 60, 30), ("ghoul", 62, 30)])
    run_until(world, EventKind.DIED)
    assert not world.chests


def test_an_area_skill_strikes_a_hated_family_and_spares_its_own():
    band = [("warlock", 55, 30), ("skeleton", 59, 30), ("pavisier", 59.5, 31)]
    still = "units: {skeleton: {speed: 0.001, sight: 0}, pavisier: {speed: 0.001, sight: 0}}"
    world = make_world((70, 40), changes=[*SEEN, still], units=band)
    run_until(world, EventKind.SKILL_USED, 30)
    assert "slowness" in statuses(world, unit(world, "skeleton"))
    assert "slowness" not in statuses(world, unit(world, "pavisier"))


def walled_in(kind):
    walls = [("wall", 14, y) for y in range(30)]
    world = make_world(changes=SEEN, buildings=[*walls, ("house", 9, 14)], units=[(kind, 24, 15)])
    unit(world, kind).raiding = True
    return world


@pytest.mark.parametrize(("kind", "first"), [("burrower", "house"), ("goblin", "wall")])
def test_a_burrower_passes_under_a_wall(kind, first):
    world = walled_in(kind)
    [blow] = of_kind(run_until(world, EventKind.HIT, 200), EventKind.HIT)
    assert blow.subject == first


def test_a_burrower_is_only_a_mound_until_it_strikes():
    world = walled_in("burrower")
    run(world, 10)
    survey = view(world).survey()
    assert (len(survey.mounds), [it.kind for it in survey.units.values() if it.owner != 1]) == (
        1,
        [],
    )
    run_until(world, EventKind.HIT, 200)
    assert unit(world, "burrower").id in view(world).survey().units
    assert not view(world).survey().mounds


def test_a_burrower_that_guards_a_find_comes_up_for_a_hero():
    lingers = "units: {warrior: {speed: 0.001}}"
    world = make_world(changes=[*SEEN, lingers], finds=[("cache", 30, 20, "burrower")])
    run(world, 10)
    assert "burrowed" in statuses(world, unit(world, "burrower"))
    hero_of_level(world, "warrior", 28, 20, 10)
    run_until(world, lambda: not units(world, "burrower"), 200)


def test_a_burrower_that_is_found_under_water_comes_ashore():
    world = make_world(changes=SEEN, paint=[("~", 24, 14, 8, 8)], units=[("burrower", 20, 20)])
    burrower = unit(world, "burrower")
    run(world, 10)
    place(world, burrower, 27, 18)
    hit(world, Blow(0, 10, 1), burrower)
    run(world, 12)
    assert burrower.id in view(world).survey().units
    assert world.barred_grid.joined(world.position(burrower), (20, 20))


def test_a_wave_is_beaten_without_its_totem():
    wave = {"at_seconds": 1, "place": "ford", "units": {"war_totem": 1, "goblin": 1}}
    world = make_world(changes=SEEN, places={"ford": (35, 25)}, waves=[wave])
    run(world, 10)
    assert not world.waves_beaten
    set_hp(world, unit(world, "goblin"), 0)
    run(world, 10)
    assert (world.waves_beaten, crown(world).threats) == ([0], {})


def test_a_hidden_boss_does_not_give_its_totems_away():
    world = make_world((80, 30), changes=QUIET, units=[("broodmother", 10, 9), ("egg_sac", 70, 20)])
    boss, totem = unit(world, "broodmother"), unit(world, "egg_sac")
    totem.master, boss.followers = boss.id, [totem.id]
    run(world)
    assert world.is_seen(crown(world), totem)
    afflict(world, boss, "burrowed")
    place(world, boss, 10, 9)
    assert not world.is_seen(crown(world), totem)


def test_a_heros_turret_is_no_totem_to_put_a_bounty_on():
    turret = """
    units:
      turret: {name: Turret, art: warrior, role: follower, hp: 50, speed: 1, weapon: {attack: 1},
               stands_still: true}
      ranger: {triggers: [{when: every, ticks: 5, effect: {summons: {unit: turret}}}]}
    """
    world = make_world(changes=[*SEEN, turret], units=[("ranger", 20, 20)])
    run_until(world, lambda: units(world, "turret"), 20)
    assert not view(world).survey().totems


def test_an_assassin_is_unseen_until_its_first_and_worst_blow_and_hides_again_in_peace():
    world = make_world((60, 40), changes=SEEN, units=[("assassin", 50, 30)])
    run(world, 6)
    assassin, victim = unit(world, "assassin"), hero_of_level(world, "warrior", 46, 30, 1)
    assert assassin.id not in view(world).survey().units
    hits = of_kind(run_until(world, lambda: world.hp(victim) < 50, 90), EventKind.HIT)
    assert [it.amount for it in hits if it.entity == victim.id][:2] == [34, 10]
    set_hp(world, victim, 0)
    run(world, 40)
    assert "unseen" in statuses(world, assassin)


def robbed():
    den = "buildings: {thieves_den: {lair: {capacity: 0}}}"
    town = [("market", 20, 4), ("smithy", 26, 4), ("thieves_den", 50, 4)]
    world = make_world((60, 20), changes=[*SEEN, den], buildings=town, units=[("cutpurse", 51, 8)])
    give(world, building(world, "smithy").till, 400)
    unit(world, "cutpurse").raiding = True
    [theft] = of_kind(run_until(world, EventKind.GOLD_STOLEN), EventKind.GOLD_STOLEN)
    assert (theft.amount, building(world, "smithy").till.gold) == (250, 150)
    return world, unit(world, "cutpurse")


def test_a_thief_runs_off_with_a_till_and_drops_it_when_caught():
    world, thief = robbed()
    run(world, 10)
    assert thief.task.step is Step.FLEEING
    set_hp(world, thief, 0)
    run(world)
    assert 250 in [it.contents.gold for it in world.chests.values()]


def test_what_a_thief_brings_home_is_found_when_its_den_falls():
    world, thief = robbed()
    run_until(world, lambda: not thief.purse.gold)
    building(world, "thieves_den").hp = 0
    run(world)
    assert sorted(it.contents.gold for it in world.chests.values()) == [250, 900]
    assert crown(world).tally.spoils == 0


def test_a_thief_with_no_den_leaves_its_haul_at_home():
    world, thief = robbed()
    building(world, "thieves_den").hp = 0
    run_until(world, lambda: not thief.purse.gold)
    [haul] = [it for it in world.chests.values() if it.contents.gold == 250]
    assert math.dist(haul.at, (51, 8)) < 3


def test_a_thief_that_is_cut_off_from_its_den_keeps_the_gold():
    den = "buildings: {thieves_den: {lair: {capacity: 0}}}"
    world = make_world(
        changes=[*SEEN, den],
        paint=[("~", 24, 0, 2, 30)],
        buildings=[("thieves_den", 30, 14)],
        units=[("cutpurse", 31, 18)],
    )
    thief = unit(world, "cutpurse")
    place(world, thief, 22, 18)
    give(world, thief.purse, 250)
    run(world, 60)
    assert (thief.purse.gold, building(world, "thieves_den").till.gold) == (250, 0)


def test_an_ogre_batters_a_tower_that_cannot_reach_it():
    world = make_world(changes=SEEN, buildings=[("tower", 14, 14)], units=[("ogre", 34, 15)])
    ogre = unit(world, "ogre")
    ogre.raiding = True
    run_until(world, EventKind.BUILDING_FELL, 400)
    assert ogre.hurt_at < 0


def test_a_sapper_spends_itself_on_a_wall():
    world = walled_in("goblin_sapper")
    run_until(world, lambda: not units(world, "goblin_sapper"), 100)
    assert min(it.hp for it in world.buildings.values() if it.kind == "wall") < 150


def test_a_wolf_rider_passes_a_sword_to_get_at_a_bow():
    party = [("warrior", 27, 20), ("ranger", 23, 20), ("wolf_rider", 30, 20)]
    world = make_world(changes=SEEN, units=party)
    run(world, 2)
    assert unit(world, "wolf_rider").task.target == unit(world, "ranger").id


def test_a_bounty_on_a_healer_has_a_hero_pass_others_by():
    still = "units: {goblin_shaman: {speed: 0.001, sight: 0}}"
    line = [("dummy", 24, 19), ("dummy", 24, 21.5), ("goblin_shaman", 29, 20), ("warrior", 21, 20)]
    world = make_world(changes=[*SEEN, still], units=line)
    shaman = unit(world, "goblin_shaman")
    do(world, PostBounty(400, shaman.id))
    run_until(world, lambda: not is_alive(world, shaman), 120)
    assert min(world.hp(it) for it in units(world, "dummy")) >= 80


@pytest.mark.parametrize(
    ("foe", "good", "poor"),
    [
        ("harpy", "ranger", "warrior"),
        ("wraith", "paladin", "warrior"),
        ("pavisier", "warrior", "ranger"),
        ("ice_guard", "wizard", "ranger"),
        ("bog_toad", "dwarf", "wizard"),
    ],
)
def test_heroes_reckon_with_strengths_and_weaknesses(foe, good, poor):
    world = make_world((70, 30), changes=SEEN, units=[(foe, 60, 20)])
    assert edge(world, {good: 1}, {foe: 1}) > 1 > edge(world, {poor: 1}, {foe: 1})
    assert edge(world, {good: 1}, {"goblin": 1}) == pytest.approx(1)


def test_a_hero_asks_more_for_an_enemy_that_turns_its_weapon():
    def price(changes):
        world = make_world((70, 30), changes=[*SEEN, changes], units=[("orc_brute", 40, 20)])
        spawn(world, "ranger", 20, 20)
        return view(world).quote(PostBounty(1, unit(world, "orc_brute").id)).enough

    assert price("units: {orc_brute: {resists: {arrow: 50}}}") > price("units: {}")
