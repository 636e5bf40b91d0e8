"""Combat, each monster's habit, and the lairs and waves that they come from."""

import math

import pytest

from game.rules.kingdom.events import Event, Happening
from game.rules.kingdom.queries.survey import survey
from game.rules.kingdom.queries.town import report_building
from tests.worlds import (
    DUMMY,
    EMPTY_CASTLE,
    FAR_SIGHT,
    NEST,
    NO_TRAITS,
    UNARMED_CASTLE,
    building,
    give,
    make_kingdom,
    of_kind,
    run,
    run_until,
    set_hp,
    spawn,
    unit,
    units,
)

QUIET = [NO_TRAITS, EMPTY_CASTLE, UNARMED_CASTLE, DUMMY, NEST]
RAIDS = """
buildings: {nest: {lair: {raids: {units: [goblin], first_seconds: 32, every_seconds: 31, size: 3}}}}
"""


def hits_on(events, kind):
    return [event.amount for event in of_kind(events, Happening.HIT) if event.subject == kind]


@pytest.mark.parametrize(("defence", "damage"), [(0, 10), (6, 4), (7, 3), (8, 3), (50, 3)])
def test_a_blow_lands_every_5_ticks_for_attack_less_defence_but_at_least_a_quarter(defence, damage):
    armour = f"units: {{dummy: {{defence: {defence}}}}}"
    kingdom = make_kingdom(changes=[*QUIET, armour], units=[("warrior", 12, 9), ("dummy", 13, 9)])
    assert hits_on(run(kingdom, 15), "dummy") == [damage] * 3
    assert kingdom.hp(unit(kingdom, "dummy")) >= 100 - 3 * damage


def test_an_arrow_is_seen_in_flight_and_hurts_only_when_it_lands():
    kingdom = make_kingdom(changes=QUIET, units=[("ranger", 12, 9), ("dummy", 17.5, 9)])
    run(kingdom)
    [shot] = survey(kingdom).shots
    assert (shot.start, shot.end) == ((12, 9), (17.5, 9))
    assert not hits_on(run(kingdom, shot.lands_at - kingdom.tick - 1), "dummy")
    assert hits_on(run(kingdom), "dummy") == [9]


@pytest.mark.parametrize(("gap", "shot"), [(6.95, True), (7.05, False)])
def test_a_tower_shoots_what_comes_within_its_reach(gap, shot):
    monster = ("dummy", 22 + gap + 0.3, 11)
    kingdom = make_kingdom(changes=QUIET, buildings=[("tower", 20, 10)], units=[monster])
    assert bool(hits_on(run(kingdom, 10), "dummy")) is shot


def test_a_slain_monster_leaves_its_loot_where_it_fell():
    kingdom = make_kingdom(changes=QUIET, units=[("warrior", 12, 9), ("giant_rat", 13, 9)])
    [died] = of_kind(run_until(kingdom, Happening.DIED), Happening.DIED)
    [pouch] = survey(kingdom).chests.values()
    loot = kingdom.content.units["giant_rat"].habit.loot
    assert (pouch.at, pouch.gold, pouch.is_loot) == (died.at, loot, True)


@pytest.mark.parametrize(
    ("monster", "victim"), [("giant_rat", "smithy"), ("goblin", "warrior"), ("dire_wolf", "worker")]
)
def test_each_monster_has_its_own_prey(monster, victim):
    statues = """
    units: {warrior: {speed: 0.001, weapon: {reach: 0}}, worker: {speed: 0.001}}
    """
    kingdom = make_kingdom(changes=[*QUIET, statues], buildings=[("smithy", 20, 10)])
    spawn(kingdom, "warrior", 25, 17)
    spawn(kingdom, "worker", 17, 17)
    attacker = spawn(kingdom, monster, 22, 17)
    run(kingdom, 5)
    target = {**kingdom.units, **kingdom.buildings}[attacker.task.target]
    assert target.kind == victim


@pytest.mark.parametrize(("gap", "scented"), [(23.9, True), (24.1, False)])
def test_a_wolf_on_the_loose_scents_a_carrier_from_afar(gap, scented):
    kingdom = make_kingdom(
        changes=[*QUIET, "units: {worker: {speed: 0.001}, dire_wolf: {speed: 0.001}}"]
    )
    worker, wolf = spawn(kingdom, "worker", 10, 20), spawn(kingdom, "dire_wolf", 10 + gap, 20)
    wolf.raiding = True
    run(kingdom, 5)
    assert (wolf.task.target == worker.id) is scented


def test_a_badly_hurt_goblin_runs_for_home():
    kingdom = make_kingdom(changes=[*QUIET, FAR_SIGHT], units=[("goblin", 16, 4)])
    goblin = unit(kingdom, "goblin")
    goblin.raiding = True
    run_until(kingdom, Happening.BUILDING_ATTACKED)
    set_hp(kingdom, goblin, 5)
    run(kingdom)
    assert survey(kingdom).units[goblin.id].fleeing
    run_until(kingdom, lambda: math.dist(kingdom.position(goblin), (16, 4)) < 3, 40)


def test_a_goblin_archer_shoots_and_backs_away_from_a_blade():
    kingdom = make_kingdom(changes=QUIET, units=[("warrior", 20, 15), ("goblin_archer", 23, 15)])
    events = run_until(kingdom, Happening.DIED)
    assert hits_on(events, "warrior")
    assert of_kind(events, Happening.DIED)[0].at[0] > 23.5


def with_nest(*changes, **more):
    return make_kingdom(changes=[*QUIET, *changes], buildings=[("nest", 34, 24)], **more)


def test_a_lair_breeds_up_to_its_capacity_and_replaces_the_dead():
    kingdom = with_nest("buildings: {nest: {lair: {breed_ticks: 10, capacity: 3}}}")
    counts = []
    for ticks in (9, 1, 50):
        run(kingdom, ticks)
        counts.append(len(units(kingdom, "giant_rat")))
    assert counts == [0, 1, 3]
    slain = unit(kingdom, "giant_rat")
    set_hp(kingdom, slain, 0)
    run(kingdom, 10)
    assert len(units(kingdom, "giant_rat")) == 3
    assert slain.id not in kingdom.units


def test_a_raid_leaves_30_seconds_after_its_warning_marches_on_the_castle_and_grows():
    kingdom = with_nest(RAIDS, FAR_SIGHT)
    nest = building(kingdom, "nest")
    [warning] = run_until(kingdom, Happening.RAID_MUSTERING)
    assert (warning.entity, kingdom.tick) == (nest.id, 10)
    assert report_building(kingdom, nest.id).raid_at == 160
    run_until(kingdom, lambda: kingdom.units)
    assert (kingdom.tick, len(kingdom.units)) == (160, 3)
    assert len(of_kind(run(kingdom, 155), Happening.RAID_MUSTERING)) == 1
    assert len(kingdom.units) == 3 + 4
    assert building(kingdom, "castle").hp < 2000


def test_an_unseen_lairs_muster_is_heard_but_not_placed():
    events = run_until(with_nest(RAIDS), Happening.RAID_MUSTERING)
    assert events == [Event(Happening.RAID_MUSTERING)]


@pytest.mark.parametrize(
    ("difficulty", "raiders", "wave", "gold"),
    [("easy", 2, 6, 2500), ("normal", 3, 8, 2000), ("hard", 5, 10, 1700)],
)
def test_difficulty_changes_numbers_and_a_wave_is_announced(difficulty, raiders, wave, gold):
    waves = [{"at_seconds": 32, "place": "road", "units": {"dire_wolf": 8}}]
    kingdom = with_nest(RAIDS, waves=waves, places={"road": (38, 2)}, difficulty=difficulty)
    [warning] = of_kind(run(kingdom, 10), Happening.WAVE_COMING)
    assert (warning.at, kingdom.treasury.gold) == ((38, 2), gold)
    run_until(kingdom, lambda: kingdom.units)
    assert kingdom.tick == 160
    assert (len(units(kingdom, "goblin")), len(units(kingdom, "dire_wolf"))) == (raiders, wave)


@pytest.mark.parametrize("fallen", ["den", "chief"])
def test_a_wave_can_wait_for_a_named_enemy_to_fall(fallen):
    kingdom = make_kingdom(
        changes=[NEST, DUMMY],
        buildings=[("nest", 30, 20, "den")],
        units=[("dummy", 36, 26, "chief")],
        waves=[{"after": fallen, "at_seconds": 32, "place": "road", "units": {"dire_wolf": 2}}],
        places={"road": (38, 2)},
    )
    assert not of_kind(run(kingdom, 200), Happening.WAVE_COMING)
    if fallen == "den":
        building(kingdom, "den").hp = 0
    else:
        set_hp(kingdom, unit(kingdom, "dummy"), 0)
    assert len(of_kind(run(kingdom, 11), Happening.WAVE_COMING)) == 1
    run_until(kingdom, lambda: units(kingdom, "dire_wolf"))
    assert kingdom.tick == 201 + 160


def test_a_lair_sallies_at_the_first_blow_and_again_as_it_crumbles():
    kingdom = with_nest("buildings: {nest: {lair: {sallies: [2, 3]}}}")
    counts = []
    for hp in (60, 59, 30, 29, 1):
        building(kingdom, "nest").hp = hp
        run(kingdom, 2)
        counts.append(len(kingdom.units))
    assert counts == [0, 2, 2, 5, 5]


def test_a_stray_wolf_comes_to_lurk_by_a_till_and_hunts_its_collector():
    den = """
    buildings:
      nest: {lair: {brood: [dire_wolf], breed_ticks: 5, capacity: 1, stray_seconds: 2}}
    """
    kingdom = make_kingdom(
        (90, 14),
        changes=[NO_TRAITS, UNARMED_CASTLE, NEST, den],
        buildings=[("nest", 84, 4), ("smithy", 30, 3)],
    )
    smithy = building(kingdom, "smithy")
    give(kingdom, smithy.till, 30)
    run(kingdom, 40)
    wolf = unit(kingdom, "dire_wolf")
    assert not wolf.haunt
    building(kingdom, "nest").raids_sent = 1
    run_until(kingdom, lambda: smithy.footprint.gap(kingdom.position(wolf)) < 30, 200)
    give(kingdom, smithy.till, 300)
    run_until(kingdom, lambda: wolf.task.target == unit(kingdom, "collector").id, 600)
