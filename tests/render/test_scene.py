from dataclasses import replace

import numpy as np
import pytest

from game.content.definitions.effects import Effect
from game.content.definitions.statuses import Look, Sign, Status
from game.content.definitions.units import BountyKind
from game.content.geometry import Rect
from game.content.levels.scenery import Prop, PropGroup, Scenery
from game.render.kingdom.focus import Ghost
from game.render.palette import BLUE, GREEN, RED
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.queries.survey import SeenStatus, Shot

HERE = 20, 20


def count(picture, colour):
    return int((abs(picture - colour).max(axis=2) < 12).sum())


def oak_at(x, y):
    return Scenery(40, props=(PropGroup(Prop("land_trees/oak", "tree"), (y * 40 + x,)),))


def test_a_unit_is_drawn_and_found_between_two_ticks(studio, meadow):
    studio.show(studio.unit("warrior", HERE, stride=(2, 0)))
    for fraction, x in ((0, 18), (0.5, 19), (1, 20)):
        drawn = studio.changes(meadow, studio.picture(fraction))
        assert drawn[:, 0].mean() == pytest.approx(x, abs=0.3)
        assert studio.scene.position_of(1) == (x, 20)
        assert studio.pick(x, 19.5) == 1
    assert studio.scene.position_of(1, 0.25) == (18.5, 20)
    assert studio.scene.position_of(99) is None


def test_a_unit_is_not_left_behind_while_nothing_is_drawn(studio):
    studio.show(studio.unit("warrior", HERE))
    studio.picture()
    studio.show(studio.unit("warrior", (21, 20)), tick=101)
    assert studio.scene.position_of(1) == HERE
    studio.show(studio.unit("warrior", (22, 20)), tick=102)
    assert studio.scene.position_of(1) == (22, 20)


def test_legs_move_with_distance_not_with_time(studio):
    studio.show(studio.unit("warrior", HERE, stride=(0.3, 0)))
    first = studio.picture()
    studio.show(studio.unit("warrior", HERE, stride=(0.3, 0)), tick=103)
    assert np.array_equal(studio.picture(), first)
    studio.show(studio.unit("warrior", (20.3, 20), stride=(0.3, 0)), tick=104)
    studio.show(studio.unit("warrior", HERE, stride=(0.3, 0)), tick=105)
    assert len(studio.changes(first, studio.picture())) > 30


def with_status(**look):
    status = Status(name="Hex", art="skull", look=Look(**{"badge": False} | look))
    return {"statuses": (SeenStatus("hex", status, 1, 999),)}


@pytest.mark.parametrize(
    ("kind", "state"),
    [
        ("collector", {"laden": True}),
        ("warrior", {"acted_at": 100, "faced": (21, 20)}),
        ("warrior", {"hurt_at": 99}),
        ("warrior", {"fleeing": True}),
        *(("warrior", with_status(sign=it)) for it in Sign if it is not Sign.NONE),
        ("warrior", with_status(tints=True)),
        ("warrior", with_status(badge=True)),
        ("warrior", {"auras": (Effect(heals=1, radius=2),)}),
    ],
)
def test_a_units_state_shows(studio, kind, state):
    unit = studio.unit(kind, HERE, stride=(0.3, 0))
    studio.show(unit)
    plain = studio.picture(0.2)
    studio.show(replace(unit, **state))
    assert len(studio.changes(plain, studio.picture(0.2))) > 60


def test_only_the_hurt_and_the_selected_have_a_health_bar(studio):
    studio.show(studio.unit("warrior", HERE))
    assert count(studio.picture(), GREEN) == 0
    full = count(studio.picture(selected=1), GREEN)
    studio.show(studio.unit("warrior", HERE, hp=60, max_hp=100))
    assert count(studio.picture(), GREEN) / full == pytest.approx(0.6, abs=0.1)


def test_far_out_units_are_markers_in_team_colours(studio):
    studio.camera.zoom = 0.25
    studio.show(studio.unit("ranger", (15, 20)), studio.unit("goblin", (25, 20), id=5))
    picture = studio.picture()
    assert tuple(studio.colour_at(picture, 15, 20)) == BLUE
    assert tuple(studio.colour_at(picture, 25, 20)) == RED
    assert studio.pick(25.7, 20) == 5


@pytest.mark.parametrize(("y", "hidden"), [(19.5, True), (22.6, False)])
def test_only_a_unit_behind_a_building_turns_to_a_silhouette(studio, y, hidden):
    def face(*things):
        studio.show(*things)
        return studio.colour_at(studio.picture(), 20, y - 0.6)

    castle, goblin = studio.building("castle", HERE), studio.unit("goblin", (20, y))
    wall, own, shown = face(castle), face(goblin), face(castle, goblin)
    assert abs(shown - wall).max() > 30
    assert (abs(shown - own).max() > 30) == hidden
    assert studio.pick(20, y - 0.6) == goblin.id


def test_pointing_at_a_building_brightens_it_down_to_its_doorstep(studio):
    studio.show(studio.building("castle", HERE))
    gain = studio.picture(hovered=2) - studio.picture()
    assert all(studio.colour_at(gain, 20, y).sum() > 30 for y in (18, 20, 21.6))


def test_a_building_is_picked_by_its_picture_or_its_footprint(studio):
    studio.show(studio.building("tower", HERE), studio.chest((24, 20)))
    assert studio.pick(20, 18) == 2
    assert studio.pick(19.05, 20.95) == 2
    assert studio.pick(19.05, 17.2) == 0
    assert studio.pick(24, 19.8) == 4


def test_each_stage_and_level_of_a_building_looks_different(studio, meadow):
    states = [{"level": 0, "progress": share} for share in (0, 0.5, 1)]
    states += [{"level": level} for level in (1, 2, 3)] + [{"level": 3, "hp": 10}]
    before = meadow
    for state in states:
        studio.show(studio.building("market", HERE, **state))
        after = studio.picture()
        assert len(studio.changes(before, after)) > 800, state
        before = after
    studio.show()
    assert len(studio.changes(meadow, studio.picture())) == 0


def test_a_road_or_a_building_clears_the_tree_under_it(studio):
    roads = np.zeros((40, 40), bool)
    roads[20, 20] = True
    for things, changes in (((), {"roads": roads}), ([studio.building("rat_warren", HERE)], {})):
        studio.open(oak_at(20, 20))
        studio.show()
        wooded = studio.picture()
        studio.show(*things, **changes)
        cleared = studio.picture()
        studio.open(Scenery())
        studio.show(*things, **changes)
        treeless = studio.picture()
        assert len(studio.changes(treeless, cleared)) < 50 < len(studio.changes(treeless, wooded))


@pytest.mark.parametrize(
    ("kind", "subject"), [(EventKind.DIED, "goblin"), (EventKind.BUILDING_FELL, "house")]
)
def test_remains_lie_for_a_while_and_then_are_gone(studio, meadow, kind, subject):
    studio.show(events=[Event(kind, HERE, 7, subject)])
    studio.show(tick=120)
    assert len(studio.changes(meadow, studio.picture())) > 200
    studio.show(tick=500)
    assert np.array_equal(studio.picture(), meadow)


def test_an_arrow_flies_on_through_the_tick_in_which_it_lands(studio, meadow):
    studio.show(shots=(Shot("arrow", (16, 20), (24, 20), 100, 102),), tick=101)
    assert studio.changes(meadow, studio.picture(0.5))[:, 0].max() == pytest.approx(18.4, abs=0.3)
    studio.show(tick=102)
    assert studio.changes(meadow, studio.picture(0.5))[:, 0].max() == pytest.approx(22.4, abs=0.3)
    studio.show(tick=103)
    assert np.array_equal(studio.picture(0.5), meadow)


def test_a_sum_rises_and_fades_by_the_wall_clock(studio, meadow):
    studio.show(events=[Event(EventKind.BOUGHT, HERE, 1, "weapon", 120)])
    early, late = (studio.changes(meadow, studio.picture(seconds=each)) for each in (0, 1))
    assert late[:, 1].mean() < early[:, 1].mean() - 0.4
    assert np.ptp(early[:, 0]) > 2  # Wider than an icon alone.
    assert np.array_equal(studio.picture(seconds=5), meadow)


def test_news_that_is_old_or_unplaced_is_not_drawn(studio, meadow):
    studio.show(events=[Event(EventKind.LOOTED, HERE, 1, "rogue", 30)])
    studio.show(tick=200, events=[Event(kind) for kind in EventKind])
    assert np.array_equal(studio.picture(), meadow)


def test_a_flag_follows_its_quarry(studio):
    wolf = studio.unit("dire_wolf", HERE, stride=(3, 0))
    studio.show(wolf, studio.flag(BountyKind.SLAY, (5, 5), target=wolf.id))
    studio.picture(0)
    assert studio.scene.position_of(3) == (17, 20)
    assert studio.pick(17.5, 18) == 3
    assert studio.pick(17, 19.7) == wolf.id


def test_fog_hides_the_land_but_not_a_flag(studio):
    studio.show(studio.flag(BountyKind.EXPLORE, HERE), fog=np.zeros((40, 40), np.uint8))
    picture = studio.picture()
    seen = studio.changes(picture[0, 0], picture)
    assert len(seen) > 500
    assert abs(seen - HERE).max() < 3


def test_a_mustering_lair_pulses(studio):
    for mustering in (False, True):
        studio.show(studio.building("wolf_den", HERE, mustering=mustering))
        moved = studio.changes(studio.picture(), studio.picture(seconds=0.5))
        assert (len(moved) > 1000) == mustering


def test_a_ghost_and_a_dragged_road_say_whether_they_are_allowed(studio, meadow):
    for allowed, colour, other in ((True, GREEN, RED), (False, RED, GREEN)):
        for focus in (
            {"ghost": Ghost("house", Rect(19, 19, 2, 2), allowed)},
            {"road": ((HERE, allowed),)},
        ):
            picture = studio.picture(**focus)
            assert count(picture, colour) > 100 + count(picture, other)


def test_missing_art_draws_a_stand_in(studio, meadow):
    unit = studio.unit("goblin", HERE)
    studio.show(replace(unit, type=replace(unit.type, art="gryphon")))
    assert count(studio.picture(), (0xD6, 0x3C, 0xC8)) > 50
    assert "gryphon/idle_south" in studio.atlas.missing


@pytest.mark.slow
def test_all_shipped_content_and_every_event_has_its_art(studio, content):
    studio.atlas.missing.clear()
    things = [studio.unit(kind, HERE, id) for id, kind in enumerate(content.units, start=1)]
    things += [studio.building(kind, HERE, id) for id, kind in enumerate(content.buildings, 100)]
    things += [studio.flag(kind, HERE, id) for id, kind in enumerate(BountyKind, start=200)]
    realm_content = {EventKind.SKILL_USED: content.skills, EventKind.SPELL_CAST: content.spells}
    realm_content[EventKind.TRIGGERED] = ()  # it names a trigger, and so is shown below
    for subject in (
        *content.units,
        *content.buildings,
        *content.items,
        *content.skills,
        *content.spells,
    ):
        places = enumerate(
            kind for kind in EventKind if subject in realm_content.get(kind, [subject])
        )
        events = [
            Event(kind, (13 + i % 7 * 2, 16 + i // 7 * 2), 0, subject, 1234) for i, kind in places
        ]
        studio.show(*things, events=events, graves=[HERE])
        studio.picture()
    fired = [
        Event(EventKind.TRIGGERED, HERE, 0, kind, number, table)
        for (table, kind), it in content.abilities.items()
        for number in range(len(it.triggers))
    ]
    studio.show(*things, events=fired)
    studio.picture()
    weapons = [it.weapon for it in (*content.units.values(), *content.buildings.values())]
    weapons += [phase.weapon for unit in content.units.values() for phase in unit.phases]
    for missile in (each.projectile for each in (*weapons, *content.skills.values()) if each):
        assert not missile or studio.atlas.has("props", missile)
    with_icons = content.skills, content.spells, content.research, content.fortunes
    for table in (*with_icons, content.statuses, content.families):
        assert all(studio.atlas.has("icons", each.art) for each in table.values())
    assert not studio.atlas.missing


def test_the_minimap_shows_town_lairs_and_units_where_they_are(studio):
    studio.show()
    land = studio.scene.minimap()
    studio.show(
        studio.building("castle", (8, 8)),
        studio.building("wolf_den", (30, 8), id=5),
        studio.unit("ranger", (8, 30)),
        studio.unit("goblin", (0, 0), id=6),
    )
    picture = studio.scene.minimap()
    assert picture[16, 16].argmax() == 2
    assert picture[16, 60].argmax() == 0
    assert tuple(picture[60, 16]) == BLUE
    assert tuple(picture[0, 0]) == RED
    assert np.array_equal(picture[40:, 40:], land[40:, 40:])


def test_dust_settles_while_the_game_stands_still(studio, meadow):
    studio.show(events=[Event(EventKind.DEMOLISHED, HERE, 7, "house")])
    assert len(studio.changes(meadow, studio.picture())) > 200
    assert np.array_equal(studio.picture(seconds=2), meadow)


@pytest.mark.parametrize(
    ("extra", "place"),
    [
        ({"obstacles": ((24, 20),)}, (24, 20.5)),
        ({"supply": 4}, (24, 20)),
        ({"route": ((24, 16), (24, 24))}, (24, 22)),
        ({"keep_out": ((69, 20), 45)}, (24, 20)),
    ],
)
def test_a_ghost_shows_what_bears_on_its_site_even_over_fog(studio, extra, place):
    studio.show(fog=np.zeros((40, 40), np.uint8))
    plain, marked = (
        studio.picture(ghost=Ghost("house", Rect(19, 19, 2, 2), False, **fields))
        for fields in ({}, extra)
    )
    assert np.hypot(*(studio.changes(plain, marked) - place).T).min() < 0.4
