"""Heroes know of a monster under the fog only what was last seen, and must search for it."""

import math

import pytest

from game.content.definitions.units import Pursuit
from game.rulers import RULERS
from game.rules.kingdom.commands.bounties import PostBounty, RaiseBounty
from game.rules.kingdom.entities import FIRST_CROWN, Blow, Projectile, Vision
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.movement.sight import look_around
from game.rules.kingdom.queries.expeditions import report_expedition
from game.rules.kingdom.queries.offers import quote
from game.rules.kingdom.queries.people import report_unit
from game.rules.kingdom.queries.survey import survey
from game.storage.codec import state_hash
from game.text.kingdom.people import doing_words
from tests.worlds import (
    QUIET,
    apart,
    building,
    crown,
    do,
    hero_of_level,
    make_world,
    of_kind,
    place,
    pursuit,
    reloaded,
    reveal,
    run,
    run_until,
    set_hp,
    spawn,
    unit,
    units,
)

LAST_SEEN = 60.5, 30.5
ROVING_BOSS = "units: {gnashtooth: {hp: 900, triggers: [], habit: {roams: 14}}}"
STRONG = "units: {dummy: {hp: 900, weapon: {attack: 16}}}"


def glimpse(world, at, radius=2):
    """Show a place until the next tick."""
    crown(world).visions.append(Vision(at, radius, world.tick + 1))
    look_around(world, crown(world))


def lost_quarry(now_at=LAST_SEEN, kind="dummy", heroes=1, changes=(), **level):
    """A bounty on a monster that was glimpsed at LAST_SEEN, and has gone under the fog."""
    world = make_world((120, 60), changes=[*QUIET, *changes], **level)
    for row in range(heroes):
        spawn(world, "warrior", 10, 10 + row)
    quarry = spawn(world, kind, *LAST_SEEN)
    glimpse(world, LAST_SEEN)
    do(world, PostBounty(1500, quarry.id))
    crown(world).visions.clear()
    quarry.origin = now_at
    place(world, quarry, *now_at)
    return world, quarry


def as_known(world):
    seen, bounties = survey(world, crown(world)), list(crown(world).bounties)
    return (
        (seen.units, seen.flags, seen.shots, seen.fog.tolist()),
        [report_unit(world, crown(world), each) for each in seen.units],
        [
            (
                quote(world, crown(world), RaiseBounty(each, 50)),
                report_expedition(world, crown(world), each),
            )
            for each in bounties
        ],
    )


def run_alike(one, other, ticks):
    for _ in range(ticks // 20):
        assert run(one, 20) == run(other, 20)
        assert as_known(one) == as_known(other)


@pytest.mark.parametrize(("heroes", "changes"), [(1, []), (4, [STRONG])], ids=["alone", "a band"])
def test_two_worlds_whose_quarry_differs_only_under_fog_are_searched_alike(heroes, changes):
    one, _ = lost_quarry((110.5, 4.5), heroes=heroes, changes=changes)
    other, hurt = lost_quarry((20.5, 56.5), heroes=heroes, changes=changes)
    set_hp(other, hurt, 20)
    run_alike(one, other, 600)
    [bounty] = crown(one).bounties.values()
    assert (bounty.spot, bounty.search.sweeps) == (LAST_SEEN, 2)
    assert bool(bounty.expedition) is (heroes > 1)


def test_a_hero_goes_to_where_the_monster_was_last_seen_and_says_that_it_is_searching():
    world, _ = lost_quarry((20.5, 56.5))
    warrior = unit(world, "warrior")
    run_until(world, lambda: crown(world).in_sight(LAST_SEEN), 200)
    assert doing_words(report_unit(world, crown(world), warrior.id), world.content) == (
        "Searching for the dummy"
    )
    assert [flag.out_of_sight for flag in survey(world, crown(world)).flags.values()] == [True]


@pytest.mark.parametrize("turn", range(8))
@pytest.mark.parametrize(("tiles", "seconds"), [(12, 90), (22, 180)])
def test_a_monster_that_has_moved_off_in_any_direction_is_found_and_slain(turn, tiles, seconds):
    angle = math.tau * turn / 8
    world, _ = lost_quarry((60.5 + tiles * math.cos(angle), 30.5 + tiles * math.sin(angle)))
    run_until(world, EventKind.BOUNTY_WON, seconds * 5)
    assert world.stuck_units == 0


@pytest.mark.parametrize("seed", range(4))
def test_a_bounty_on_a_wandering_boss_gets_done(seed):
    world, _ = lost_quarry(kind="gnashtooth", heroes=0, seed=seed, changes=[ROVING_BOSS])
    for row in range(6):
        hero_of_level(world, "warrior", 10, 10 + row, 8)
    run_until(world, EventKind.BOUNTY_WON, 1200)
    assert world.stuck_units == 0


def test_the_search_widens_and_passes_over_what_cannot_be_reached():
    lakes = [("~", 66, 22, 10, 16), ("~", 40, 44, 30, 16), (".", 50, 50, 8, 8)]
    world, _ = lost_quarry((98.5, 45.5), paint=lakes)
    run_until(world, EventKind.BOUNTY_WON, 3000)
    assert world.stuck_units == 0


@pytest.mark.parametrize("seed", range(8))
def test_a_monster_that_was_seen_to_run_is_followed_the_way_that_it_went(seed):
    world, goblin = lost_quarry(kind="goblin", seed=seed)
    goblin.origin = 100.5, 30.5
    set_hp(world, goblin, 2)
    crown(world).visions.append(Vision(LAST_SEEN, 3, world.tick + 20))
    run_until(world, EventKind.BOUNTY_WON, 600)
    assert unit(world, "warrior").purse.gold == 1500


def test_the_nearest_known_lair_of_its_kind_is_searched_before_the_wider_rings():
    den = "buildings: {nest: {lair: {brood: [dummy]}}}"
    world, _ = lost_quarry((112.5, 54.5), changes=[den], buildings=[("nest", 110, 50)])
    reveal(world, building(world, "nest"))
    [bounty] = crown(world).bounties.values()
    run_until(world, lambda: bounty.spot != LAST_SEEN or bounty.search.sweeps > 2, 1500)
    assert bounty.spot != LAST_SEEN


def test_a_fresh_sighting_ends_the_search():
    world, quarry = lost_quarry((20.5, 56.5))
    run(world, 300)
    glimpse(world, world.position(quarry))
    run_until(world, EventKind.BOUNTY_WON, 300)
    assert crown(world).tally.monsters_killed == 1


def test_a_band_keeps_together_while_it_searches():
    world, _ = lost_quarry((110.5, 4.5), heroes=3, changes=[STRONG])
    band = [*units(world, "warrior"), spawn(world, "dwarf", 10, 14)]
    run_until(world, EventKind.EXPEDITION_LEFT)
    for _ in range(80):
        run(world, 10)
        assert max(apart(world, band[0], each) for each in band) < 10
    assert {pursuit(each) for each in band} == {Pursuit.BOUNTY}


def test_a_save_in_the_midst_of_a_search_changes_nothing():
    world, _ = lost_quarry((45.5, 45.5))
    saved = reloaded(world)
    while crown(world).bounties:
        run(world, 97)
        run(saved, 97)
        saved = reloaded(saved)
    assert state_hash(saved) == state_hash(world)


def test_the_steward_calls_off_the_bounty_on_a_monster_that_has_got_clean_away():
    world, quarry = lost_quarry((116.5, 56.5), buildable=[], gold=1500)
    [bounty] = crown(world).bounties.values()
    run_until(world, lambda: bounty.id not in crown(world).bounties, 1500, RULERS["steward"])
    assert quarry.id in world.units


def test_rescuers_know_nothing_of_besiegers_who_are_under_the_fog():
    def wagon(*, strayed):
        finds = [("wagon", 50.5, 20.5, "dummy", "dummy")]
        world = make_world((90, 60), changes=QUIET, finds=finds, units=[("warrior", 10, 10)])
        crown(world).visions.append(Vision((50.5, 20.5), 4, 2))
        assert of_kind(run(world, 2), EventKind.FIND_FOUND)
        for guard in units(world, "dummy") if strayed else ():
            place(world, guard, 20.5, 55.5)
            set_hp(world, guard, 5)
        return world

    one, other = wagon(strayed=False), wagon(strayed=True)
    run_alike(one, other, 80)
    assert pursuit(unit(one, "warrior")) is Pursuit.RESCUE


def test_a_monsters_might_leaves_out_its_followers_under_the_fog():
    world = make_world((90, 30), changes=QUIET, units=[("dummy", 10, 10)])
    master = unit(world, "dummy")
    alone = report_unit(world, crown(world), master.id).might
    follower = spawn(world, "dummy", 11, 10)
    follower.master, master.followers = master.id, [follower.id]
    assert report_unit(world, crown(world), master.id).might == 2 * alone
    place(world, units(world, "dummy")[1], 80, 20)
    assert report_unit(world, crown(world), master.id).might == alone


def test_a_shot_out_of_the_fog_does_not_show_where_its_archer_stands():
    def shot_from(x):
        world = make_world((90, 30), changes=QUIET, units=[("warrior", 50.5, 20.5)])
        target = unit(world, "warrior").id
        world.projectiles.append(
            Projectile("arrow", Blow(0, 1, FIRST_CROWN), target, (x, 20.5), (0, 0), 0, 5)
        )
        return survey(world, crown(world)).shots

    assert shot_from(66.5) == shot_from(70.5) != shot_from(53.5)
