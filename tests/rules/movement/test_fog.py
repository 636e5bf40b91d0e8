"""What the kingdom knows, and that it can learn nothing more."""

from dataclasses import replace

from game.content.definitions.units import Role
from game.content.geometry import Rect
from game.rulers import RULERS
from game.rules.kingdom.commands import check, issue
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.commands.construction import Build, Demolish, LayRoad, Upgrade
from game.rules.kingdom.commands.guilds import Hire
from game.rules.kingdom.commands.taxes import SetOnRounds, SetUrgent
from game.rules.kingdom.entities import Fog
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.queries.books import report_books
from game.rules.kingdom.queries.business import report_custom, report_till, trade_prospect
from game.rules.kingdom.queries.concerns import idle_gold, needs_attention
from game.rules.kingdom.queries.crown import report_goals, report_gold, report_policy
from game.rules.kingdom.queries.land import darkest_places, nearest_site, spur_to
from game.rules.kingdom.queries.layers import Layer, marks
from game.rules.kingdom.queries.offers import fitting_bounty, quote
from game.rules.kingdom.queries.people import Roll, report_people, report_unit
from game.rules.kingdom.queries.registers import Register, read_register
from game.rules.kingdom.queries.survey import survey
from game.rules.kingdom.queries.town import report_building, report_jobs, report_lairs, report_town
from game.storage.codec import state_hash
from tests.worlds import (
    DUMMY,
    NEST,
    building,
    crown,
    give,
    make_world,
    of_kind,
    place,
    run,
    spawn,
    unit,
    view,
)


def test_land_is_unseen_then_in_sight_then_remembered_and_only_a_lair_stays_known():
    world = make_world(
        (60, 30),
        changes=[DUMMY, NEST],
        buildings=[("nest", 50, 20)],
        units=[("dummy", 48.5, 18.5), ("ranger", 5, 9)],
    )
    ranger, dummy, nest = unit(world, "ranger"), unit(world, "dummy"), building(world, "nest")

    def knowledge():
        seen = survey(world, crown(world))
        assert bool(report_unit(world, crown(world), dummy.id)) == (dummy.id in seen.units)
        assert bool(report_building(world, crown(world), nest.id)) == (nest.id in seen.buildings)
        return seen.fog[18, 48], dummy.id in seen.units, nest.id in seen.buildings

    assert knowledge() == (Fog.UNSEEN, False, False)
    place(world, ranger, 44, 18)
    assert knowledge() == (Fog.IN_SIGHT, True, True)
    place(world, ranger, 5, 9)
    assert knowledge() == (Fog.REMEMBERED, False, True)
    place(world, ranger, 44, 18)
    assert len(of_kind(crown(world).events, EventKind.LAIR_SIGHTED)) == 1


def test_a_roll_lists_only_those_in_sight_and_reports_on_them_as_one_would_singly():
    world = make_world((60, 30), changes=[DUMMY])
    near, far = spawn(world, "dummy", 44.5, 18.5), spawn(world, "dummy", 58.5, 1.5)
    spawn(world, "ranger", 41, 18)
    roll = Roll(world, crown(world), Role.MONSTER)
    assert dict(roll) == {near.id: report_unit(world, crown(world), near.id)}
    assert (len(roll), near.id in roll, far.id in roll, roll.get(far.id)) == (1, True, False, None)


def test_sight_reaches_the_edges_and_corners_of_the_map():
    world = make_world((60, 30))
    spawn(world, "ranger", 59.9, 29.9)
    assert crown(world).fog[29, 48:].tolist() == [Fog.UNSEEN] + [Fog.IN_SIGHT] * 11
    assert crown(world).fog[0, 0] == Fog.IN_SIGHT


BURROW = """
buildings:
  burrow: {name: Burrow, art: wolf_den, size: [4, 3], levels: [{hp: 900}],
           lair: {brood: [dire_wolf], breed_ticks: 900, capacity: 9}}
"""


def hidden(lair, monster, chest, paint):
    world = make_world(
        (64, 44),
        changes=[DUMMY, NEST, BURROW],
        buildings=[("ranger_guild", 10, 3), ("market", 3, 11), (*lair, "lair")],
        units=[("warrior", 9, 9), ("rogue", 10, 9), monster],
        chests=[chest],
        paint=paint,
        goals=[{"kind": "destroy", "targets": ["lair"]}],
        gold=9000,
    )
    building(world, "castle").level = 2
    give(world, building(world, "market").till, 100)
    return world


def twins():
    """Alike in all that is seen. Beyond it, one has a river, and no thing is the same."""
    one = hidden(("nest", 58, 4), ("dummy", 45, 30), (50.5, 8.5, 100), [])
    river = [("~", 44, 0, 3, 44), ("T", 0, 38, 44, 6), ("=", 30, 0, 2, 38)]
    other = hidden(("burrow", 50, 36), ("dummy", 60, 12), (8.5, 42.5, 900), river)
    return one, other


def everything_known(world):
    seen, ids = survey(world, crown(world)), range(world.last_id + 2)
    tiles = [(x, y) for x in range(0, 64, 3) for y in range(0, 44, 4)]
    offers = [fitting_bounty(world, crown(world), 0, (x + 0.5, y + 0.5)) for x, y in tiles[::25]]
    commands = [Build("house", tile) for tile in tiles] + [LayRoad(tuple(tiles)), *offers]
    commands += [kind(each) for kind in (Upgrade, Demolish, Hire) for each in ids]
    commands += [PostBounty(100, each) for each in ids]
    commands += [kind(each, True) for kind in (SetOnRounds, SetUrgent) for each in ids]
    commands += [Build("trading_post", tile) for tile in tiles]
    return {
        "survey": replace(seen, fog=seen.fog.tolist(), roads=seen.roads.tolist()),
        "marks": [marks(world, crown(world), layer) for layer in Layer],
        "things": [
            (report_unit(world, crown(world), each), report_building(world, crown(world), each))
            for each in ids
        ],
        "people": [report_people(world, crown(world), role) for role in Role],
        "town": (
            report_town(world, crown(world)),
            report_lairs(world, crown(world)),
            report_jobs(world, crown(world)),
        ),
        "crown": (report_gold(world, crown(world)), report_goals(world, crown(world))),
        "land": (
            nearest_site(world, crown(world), "market", (60, 40)),
            darkest_places(world, crown(world), (4, 7), 5),
        ),
        "spurs": [spur_to(world, crown(world), tile) for tile in tiles[::10]],
        "post": nearest_site(world, crown(world), "trading_post", (60, 40)),
        "prospects": [
            trade_prospect(world, crown(world), "trading_post", Rect(*it, 4, 3))
            for it in tiles[::9]
        ],
        "books": (report_books(world, crown(world)), report_policy(world, crown(world))),
        "concerns": (needs_attention(world, crown(world)), idle_gold(world, crown(world))),
        "registers": [read_register(world, crown(world), each) for each in Register],
        "business": [
            (report_till(world, crown(world), each), report_custom(world, crown(world), each))
            for each in ids
        ],
        "fights": (view(world).clashes(), [view(world).duels(each) for each in ids]),
        "quotes": [quote(world, crown(world), offer) for offer in offers],
        "fitting": [fitting_bounty(world, crown(world), each, (60.0, 40.0)) for each in ids],
        "verdicts": [check(world, crown(world), command) for command in commands],
    }


def test_two_worlds_that_differ_only_under_fog_give_the_same_answers_and_refusals():
    one, other = twins()
    for ticks in (0, 15):
        assert run(one, ticks) == run(other, ticks)
        assert everything_known(one) == everything_known(other)


def test_the_steward_rules_two_such_worlds_alike():
    def commands_in(world):
        issued, memory = [], {}
        for sitting in range(20):
            world.tick = 50 * sitting
            for command in RULERS["steward"](view(world), memory):
                issued.append(command)
                issue(world, crown(world), command)
        return issued

    one, other = map(commands_in, twins())
    assert one == other
    assert {type(command) for command in one} >= {Build, Hire, PostBounty}


def test_asking_changes_nothing():
    world, _ = twins()
    run(world, 15)
    before = state_hash(world)
    everything_known(world)
    assert state_hash(world) == before
