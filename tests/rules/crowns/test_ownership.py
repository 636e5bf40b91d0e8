"""Neutral buildings and people, and what a change of owner does to them."""

import pytest

from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.commands.construction import Upgrade
from game.rules.kingdom.commands.guilds import Hire
from game.rules.kingdom.entities import NEUTRAL, Fog
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.town.population import go_outside
from game.storage import codec
from game.storage.validation import first_flaw
from tests.stories import problems, story, told
from tests.worlds import (
    NO_ONES,
    SECOND,
    building,
    crown,
    do,
    give,
    is_alive,
    make_world,
    place,
    reloaded,
    run,
    run_until,
    spawn,
    unit,
    units,
    view,
)

VILLAGE = [
    ("house", 50, 20, "millbrook", NO_ONES),
    ("tax_office", 54, 20, "millbrook", NO_ONES),
    ("tower", 50, 26, "millbrook", NO_ONES),
]


def test_a_neutral_village_lives_unseen_and_pays_no_one():
    world = make_world((70, 40), buildings=VILLAGE, units=[("ranger", 60.5, 30.5, NO_ONES)])
    run(world, 150)
    folk = [it for it in world.units.values() if it.owner == NEUTRAL]
    assert {"villager", "ranger"} <= {it.kind for it in folk}
    assert not building(world, "house").till.gold
    assert {it.owner for it in view(world).survey().buildings.values()} == {1}
    assert crown(world).tally.heroes_hired == 0
    assert first_flaw(world) is None


def test_monsters_and_neutrals_fight_only_where_a_crown_sees():
    folk = [("goblin", 53.5, 29.5), ("warrior", 54.5, 29.5, NO_ONES)]
    world = make_world((70, 40), buildings=VILLAGE, units=folk)
    goblin = unit(world, "goblin")
    run(world, 60)
    assert all(it.hurt_at < 0 for it in (*world.units.values(), *world.buildings.values()))
    crown(world).fog_lifted = True
    run_until(world, lambda: not is_alive(world, goblin), 150)
    assert goblin.hurt_by == NEUTRAL


@pytest.mark.parametrize("is_seen", [True, False])
def test_raiders_burn_a_neutral_house_on_their_way_only_if_that_is_seen(is_seen):
    world = make_world((70, 40), buildings=VILLAGE[:1])
    crown(world).fog_lifted = is_seen
    house = building(world, "house")
    house.hp, spawn(world, "troll", 55.5, 22.5).raiding = 5, True
    run(world, 80)
    assert (is_alive(world, house), crown(world).tally.buildings_lost) == (not is_seen, 0)


def test_neutral_people_find_their_way_home_from_afar():
    world = make_world((70, 40), buildings=VILLAGE, units=[("ranger", 60.5, 30.5, NO_ONES)])
    collector = world.units[building(world, "tax_office").residents[0]]
    go_outside(world, collector)
    place(world, collector, 45.5, 12.5), place(world, unit(world, "ranger"), 45.5, 13.5)
    run_until(world, lambda: collector.inside)
    run_until(world, lambda: world.position(unit(world, "ranger"))[0] > 58)


def test_a_village_joins_with_its_people_its_gold_and_its_sight():
    world = story(
        """
        events:
          - {when: {seconds: 2}, then: {give: {objects: millbrook}}}
          - {when: {owns: millbrook, at_least: 3}, then: {hint: All ours}}
        """,
        buildings=VILLAGE,
    )
    give(world, building(world, "house").till, 90)
    assert told(world, run(world, 12)) == ["Millbrook has joined your kingdom.", "All ours"]
    assert {it.owner for it in (*world.units.values(), *world.buildings.values())} == {1, 5}
    assert crown(world).fog[21, 51] == Fog.IN_SIGHT
    assert not crown(world).known_buildings
    twin = reloaded(world)
    run(twin, 150), run(world, 150)
    assert crown(world).ledger.totals[Flow.TAXES] >= 90
    assert codec.encode(twin) == codec.encode(world)


def test_a_neutral_hero_joins_and_then_takes_bounties():
    world = story(
        "events: [{when: {seconds: 1}, then: {give: {objects: Wren}}}]",
        units=[("ranger", 12.5, 20.5, "Wren", NO_ONES)],
    )
    assert "Wren the ranger has entered your service." in told(world, run(world, 6))
    do(world, PostBounty(400, spot=(35.5, 25.5)))
    run_until(world, lambda: crown(world).tally.bounties_won)


@pytest.mark.parametrize(("to", "owner"), [("neutral", 0), (2, 2)])
def test_what_is_given_away_takes_its_heroes_and_refunds_its_work(to, owner):
    world = story(
        f"events: [{{when: {{seconds: 1}}, then: {{give: {{objects: [hall, mart], to: {to}}}}}}}]",
        gold=5000,
        buildings=[
            ("castle", 55, 25, SECOND),
            ("warrior_guild", 14, 4, "hall"),
            ("market", 22, 4, "mart"),
        ],
    )
    hall, mart = building(world, "hall"), building(world, "mart")
    do(world, Hire(hall.id))
    before = crown(world).treasury.gold
    do(world, Upgrade(mart.id))
    do(world, PostBounty(1, mart.id))
    give(world, unit(world, "warrior").purse, 70)
    assert "The market is no longer yours." in told(world, run(world, 6))
    assert [it.owner for it in (hall, mart, *units(world, "warrior"))] == [owner] * 3
    assert (crown(world).treasury.gold, crown(world).jobs, crown(world).bounties) == (
        before,
        [],
        {},
    )
    assert view(world).report_building(mart.id).seen.owner == owner
    run(world, 50)
    assert first_flaw(world) is None


def test_a_gate_opens_to_its_new_owner_and_shuts_on_the_old():
    wall = [("wall" if y != 20 else "gate", 30, y, "bar") for y in range(40)]
    world = story(
        """
        events:
          - {when: {seconds: 1}, then: {give: {objects: bar, to: neutral}}}
          - {when: {seconds: 2}, then: {give: {objects: bar}}}
        """,
        buildings=wall,
        units=[("warrior", 28.5, 20.5)],
    )
    hero, ends = unit(world, "warrior"), ((20.5, 20.5), (40.5, 20.5))
    run(world, 4)
    place(world, hero, 30.5, 20.5)
    run(world, 1)
    assert not world.grid_of(hero).joined(*ends)
    assert int(world.position(hero)[0]) != 30
    run(world, 5)
    assert world.grid_of(hero).joined(*ends)


@pytest.mark.parametrize(
    ("grant", "words"),
    [
        ("{objects: den}", "`den` is a monster or a lair"),
        ("{objects: keep}", "`keep` is a castle"),
        ("{objects: mil}", "did you mean `mill`"),
        ("{objects: mill, to: 3}", "the map has no crown 3"),
    ],
)
def test_a_grant_that_cannot_be_made_is_refused(grant, words):
    town = [("nest", 60, 30, "den"), ("house", 20, 4, "mill"), ("castle", 40, 20, "keep", SECOND)]
    [problem] = problems(
        f"events: [{{when: {{seconds: 1}}, then: {{give: {grant}}}}}]", buildings=town
    )
    assert words in problem
