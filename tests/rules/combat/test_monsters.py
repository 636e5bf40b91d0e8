"""Combat, each monster's habit, and the lairs and waves that they come from."""

import math

import pytest

from game.rules.kingdom.ai.roles.targeting import choose_target
from game.rules.kingdom.events import Event, EventKind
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
    crown,
    give,
    make_world,
    of_kind,
    place,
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
    return [event.amount for event in of_kind(events, EventKind.HIT) if event.subject == kind]


@pytest.mark.parametrize(("defence", "damage"), [(0, 10), (6, 4), (7, 3), (8, 3), (50, 3)])
def test_a_blow_lands_every_5_ticks_for_attack_less_defence_but_at_least_a_quarter(defence, damage):
    armour = f"units: {{dummy: {{defence: {defence}}}}}"
    world = make_world(changes=[*QUIET, armour], units=[("warrior", 12, 9), ("dummy", 13, 9)])
    assert hits_on(run(world, 15), "dummy") == [damage] * 3
    assert world.hp(unit(world, "dummy")) >= 100 - 3 * damage


def test_an_arrow_is_seen_in_flight_and_hurts_only_when_it_lands():
    world = make_world(changes=QUIET, units=[("ranger", 12, 9), ("dummy", 17.5, 9)])
    run(world)
    [shot] = survey(world, crown(world)).shots
    assert (shot.start, shot.end) == ((12, 9), (17.5, 9))
    assert not hits_on(run(world, shot.lands_at - world.tick - 1), "dummy")
    assert hits_on(run(world), "dummy") == [9]


@pytest.mark.parametrize(("gap", "shot"), [(6.95, True), (7.05, False)])
def test_a_tower_shoots_what_comes_within_its_reach(gap, shot):
    monster = ("dummy", 22 + gap + 0.3, 11)
    world = make_world(changes=QUIET, buildings=[("tower", 20, 10)], units=[monster])
    assert bool(hits_on(run(world, 10), "dummy")) is shot


def test_a_slain_monster_leaves_its_loot_where_it_fell():
    world = make_world(changes=QUIET, units=[("warrior", 12, 9), ("giant_rat", 13, 9)])
    [died] = of_kind(run_until(world, EventKind.DIED), EventKind.DIED)
    [pouch] = survey(world, crown(world)).chests.values()
    loot = world.content.units["giant_rat"].habit.loot
    assert (pouch.at, pouch.gold, pouch.is_loot) == (died.at, loot, True)


@pytest.mark.parametrize(
    ("monster", "victim"), [("giant_rat", "smithy"), ("goblin", "warrior"), ("dire_wolf", "worker")]
)
def test_each_monster_has_its_own_prey(monster, victim):
    statues = """
    units: {warrior: {speed: 0.001, weapon: {reach: 0}}, worker: {speed: 0.001}}
    """
    world = make_world(changes=[*QUIET, statues], buildings=[("smithy", 20, 10)])
    spawn(world, "warrior", 25, 17)
    spawn(world, "worker", 17, 17)
    attacker = spawn(world, monster, 22, 17)
    run(world, 5)
    target = {**world.units, **world.buildings}[attacker.task.target]
    assert target.kind == victim


@pytest.mark.parametrize(("gap", "scented"), [(23.9, True), (24.1, False)])
def test_a_wolf_on_the_loose_scents_a_carrier_from_afar(gap, scented):
    world = make_world(
        changes=[*QUIET, "units: {worker: {speed: 0.001}, dire_wolf: {speed: 0.001}}"]
    )
    worker, wolf = spawn(world, "worker", 10, 20), spawn(world, "dire_wolf", 10 + gap, 20)
    wolf.raiding = True
    run(world, 5)
    assert (wolf.task.target == worker.id) is scented


def test_a_badly_hurt_goblin_runs_for_home():
    world = make_world(changes=[*QUIET, FAR_SIGHT], units=[("goblin", 16, 4)])
    goblin = unit(world, "goblin")
    goblin.raiding = True
    run_until(world, EventKind.BUILDING_ATTACKED)
    set_hp(world, goblin, 5)
    run(world)
    assert survey(world, crown(world)).units[goblin.id].fleeing
    run_until(world, lambda: math.dist(world.position(goblin), (16, 4)) < 3, 40)


def test_a_goblin_archer_shoots_and_backs_away_from_a_blade():
    world = make_world(changes=QUIET, units=[("warrior", 20, 15), ("goblin_archer", 23, 15)])
    events = run_until(world, EventKind.DIED)
    assert hits_on(events, "warrior")
    assert of_kind(events, EventKind.DIED)[0].at[0] > 23.5


def with_nest(*changes, **more):
    return make_world(changes=[*QUIET, *changes], buildings=[("nest", 34, 24)], **more)


def test_a_lair_breeds_up_to_its_capacity_and_replaces_the_dead():
    world = with_nest("buildings: {nest: {lair: {breed_ticks: 10, capacity: 3}}}")
    counts = []
    for ticks in (9, 1, 50):
        run(world, ticks)
        counts.append(len(units(world, "giant_rat")))
    assert counts == [0, 1, 3]
    slain = unit(world, "giant_rat")
    set_hp(world, slain, 0)
    run(world, 10)
    assert len(units(world, "giant_rat")) == 3
    assert slain.id not in world.units


def test_a_raid_leaves_30_seconds_after_its_warning_marches_on_the_castle_and_grows():
    world = with_nest(RAIDS, FAR_SIGHT)
    nest = building(world, "nest")
    [warning] = run_until(world, EventKind.RAID_MUSTERING)
    assert (warning.entity, world.tick) == (nest.id, 10)
    assert report_building(world, crown(world), nest.id).raid_at == 160
    run_until(world, lambda: world.units)
    assert (world.tick, len(world.units)) == (160, 3)
    assert len(of_kind(run(world, 155), EventKind.RAID_MUSTERING)) == 1
    assert len(world.units) == 3 + 4
    assert building(world, "castle").hp < 2000


def test_an_unseen_lairs_muster_is_heard_but_not_placed():
    events = run_until(with_nest(RAIDS), EventKind.RAID_MUSTERING)
    assert events == [Event(EventKind.RAID_MUSTERING)]


@pytest.mark.parametrize(
    ("difficulty", "raiders", "wave", "gold"),
    [("easy", 2, 6, 2500), ("normal", 3, 8, 2000), ("hard", 5, 10, 1700)],
)
def test_difficulty_changes_numbers_and_a_wave_is_announced(difficulty, raiders, wave, gold):
    waves = [{"at_seconds": 32, "place": "road", "units": {"dire_wolf": 8}}]
    world = with_nest(RAIDS, waves=waves, places={"road": (38, 2)}, difficulty=difficulty)
    [warning] = of_kind(run(world, 10), EventKind.WAVE_COMING)
    assert (warning.at, crown(world).treasury.gold) == ((38, 2), gold)
    run_until(world, lambda: world.units)
    assert world.tick == 160
    assert (len(units(world, "goblin")), len(units(world, "dire_wolf"))) == (raiders, wave)


@pytest.mark.parametrize("fallen", ["den", "chief"])
def test_a_wave_can_wait_for_a_named_enemy_to_fall(fallen):
    world = make_world(
        changes=[NEST, DUMMY],
        buildings=[("nest", 30, 20, "den")],
        units=[("dummy", 36, 26, "chief")],
        waves=[{"after": fallen, "at_seconds": 32, "place": "road", "units": {"dire_wolf": 2}}],
        places={"road": (38, 2)},
    )
    assert not of_kind(run(world, 200), EventKind.WAVE_COMING)
    if fallen == "den":
        building(world, "den").hp = 0
    else:
        set_hp(world, unit(world, "dummy"), 0)
    assert len(of_kind(run(world, 11), EventKind.WAVE_COMING)) == 1
    run_until(world, lambda: units(world, "dire_wolf"))
    assert world.tick == 201 + 160


def test_a_lair_sallies_at_the_first_blow_and_again_as_it_crumbles():
    world = with_nest("buildings: {nest: {lair: {sallies: [2, 3]}}}")
    counts = []
    for hp in (60, 59, 30, 29, 1):
        building(world, "nest").hp = hp
        run(world, 2)
        counts.append(len(world.units))
    assert counts == [0, 2, 2, 5, 5]


def test_a_stray_wolf_comes_to_lurk_by_a_till_and_hunts_its_collector():
    den = """
    buildings:
      nest: {lair: {brood: [dire_wolf], breed_ticks: 5, capacity: 1, stray_seconds: 2}}
    """
    world = make_world(
        (90, 14),
        changes=[NO_TRAITS, UNARMED_CASTLE, NEST, den],
        buildings=[("nest", 84, 4), ("smithy", 30, 3)],
    )
    smithy = building(world, "smithy")
    give(world, smithy.till, 30)
    run(world, 40)
    wolf = unit(world, "dire_wolf")
    assert not wolf.haunt
    building(world, "nest").raids_sent = 1
    run_until(world, lambda: smithy.footprint.gap(world.position(wolf)) < 30, 200)
    give(world, smithy.till, 300)
    run_until(world, lambda: wolf.task.target == unit(world, "collector").id, 600)


def test_a_monster_that_gives_up_a_chase_goes_well_back_before_it_turns_again():
    world = make_world((60, 30), changes=QUIET, units=[("goblin", 20, 20), ("worker", 24, 20)])
    goblin, bait = unit(world, "goblin"), unit(world, "worker")
    tether = 20 + world.unit_type(goblin).habit.roams + world.rules.combat.leash
    place(world, goblin, tether - 5, 20)
    furthest_back = tether
    for turn in range(40):  # the bait steps in and out of the goblin's tether
        place(world, bait, tether + (0.5 if turn % 2 else -0.5), 20)
        run(world, 5)
        set_hp(world, bait, 20)
        furthest_back = min(furthest_back, world.position(goblin)[0])
    assert furthest_back < tether - 7
    assert not goblin.was_stuck


@pytest.mark.parametrize(("tiles_off", "is_chased"), [(7, True), (14, False)])
def test_a_monster_that_cannot_chase_its_attacker_forgets_an_earlier_one_who_has_left(
    tiles_off, is_chased
):
    blind = "units: {goblin: {sight: 2}}"
    cast = [("goblin", 20, 20), ("worker", 24, 20), ("collector", 24, 22)]
    world = make_world((60, 30), changes=[*QUIET, blind], units=cast)
    goblin, earlier, latest = (unit(world, kind) for kind, *_ in cast)
    tether = 20 + world.unit_type(goblin).habit.roams + world.rules.combat.leash
    place(world, goblin, tether - 2, 20)
    place(world, earlier, tether - 2 - tiles_off, 20)
    place(world, latest, tether + 4, 20)
    goblin.attackers, goblin.hurt_at = [earlier.id, latest.id], world.tick
    assert (choose_target(world, goblin) is earlier) is is_chased


@pytest.mark.parametrize("is_shot_from_home", [False, True])
def test_a_slow_monster_that_is_led_about_at_its_tether_goes_home(is_shot_from_home):
    slow = "units: {goblin: {speed: 0.08}}"
    world = make_world(
        (60, 30), changes=[*QUIET, slow], units=[("goblin", 20, 20), ("worker", 24, 20)]
    )
    goblin, bait = unit(world, "goblin"), unit(world, "worker")
    tether = 20 + world.unit_type(goblin).habit.roams + world.rules.combat.leash
    place(world, goblin, tether - 5, 20)
    furthest_back = tether
    other = spawn(world, "worker", 15, 20)
    for _ in range(80):  # the bait keeps just inside the tether until it is chased
        place(world, other, 15, 20)
        if is_shot_from_home:
            goblin.attackers, goblin.hurt_at = [other.id], world.tick
        is_near = goblin.task.target and world.position(goblin)[0] > tether - 5
        place(world, bait, tether + (0.5 if is_near else -0.5), 20)
        run(world, 5)
        furthest_back = min(furthest_back, world.position(goblin)[0])
    assert (furthest_back < 23, goblin.was_stuck) == (True, False)
