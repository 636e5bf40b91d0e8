"""What the map shows of a fight."""

from dataclasses import replace

import numpy as np
import pytest

from game.render.kingdom.focus import Focus
from game.render.palette import BLUE, GOLD, RED, WHITE
from game.rules.kingdom.events import Event, EventKind, Impact
from game.rules.kingdom.queries.clashes import Clash, Force
from game.rules.kingdom.queries.survey import SeenChest, SeenMark, SeenStatus, Shot

HERE = 20, 20


def painted(studio, picture, colour):
    """The place of each pixel that is of about this colour."""
    is_near = abs(picture - colour).max(axis=2, keepdims=True) < 20
    return studio.changes(picture * 0, is_near * 255)


def mark_of(studio, impact):
    """What a blow adds to the picture, once its spark is over."""
    troll, pictures = studio.unit("troll", HERE), []
    for events in ([], [Event(EventKind.HIT, HERE, 1, "troll", 9, impact)]):
        studio.show(troll)
        studio.show(troll, events=events, tick=101)
        studio.show(troll, tick=104)
        pictures.append(studio.picture(plain=True))
    return studio.changes(*pictures)


def test_a_blow_by_hand_throws_its_striker_at_the_target(studio, meadow):
    reached = []
    for is_melee in (False, True):
        studio.show(studio.unit("warrior", HERE, acted_at=100, faced=(22, 20), is_melee=is_melee))
        reached.append(studio.changes(meadow, studio.picture())[:, 0].mean())
    assert reached[1] > reached[0] + 0.25


def test_a_missiles_trail_is_of_its_sides_colour_and_lies_behind_it(studio):
    pictures = []
    for is_own in (True, False):
        studio.show(shots=(Shot("arrow", (16, 20), (24, 20), 100, 102, is_own),), tick=101)
        pictures.append(studio.picture(plain=True))
    trail = studio.changes(*pictures)
    assert len(trail) > 100
    assert 17 < trail[:, 0].min() < trail[:, 0].max() < 20.1
    red, _green, blue = (pictures[0] - pictures[1]).sum(axis=(0, 1))
    assert red < 0 < blue


@pytest.mark.parametrize("impact", [Impact.RESISTED, Impact.WEAKNESS])
def test_a_blow_that_is_resisted_or_finds_a_weakness_is_marked_on_its_target(studio, impact):
    mark = mark_of(studio, impact)
    assert len(mark) > 80
    assert abs(mark[:, 0].mean() - 20) < 0.3


def test_a_plain_blow_leaves_no_mark(studio):
    assert not len(mark_of(studio, Impact.PLAIN))


def test_damage_numbers_show_only_if_wanted_and_blows_on_one_target_add_up(studio, monkeypatch):
    from game.render.gl.sketch import Sketch

    written = []
    monkeypatch.setattr(Sketch, "number", lambda _sketch, text, *_rest: written.append(text))
    blows = [Event(EventKind.HIT, HERE, 1, "troll", it) for it in (9, 12)]
    studio.show(studio.unit("troll", HERE), events=blows)
    studio.picture()
    assert written == []
    studio.scene.draw(studio.camera, 1.0, 0.0, Focus(), damage_numbers=True)
    assert written == ["21"]


def test_a_fresh_wound_is_white_on_the_bar_for_a_moment(studio):
    def white_on_the_bar():
        white = painted(studio, studio.picture(plain=True), WHITE)
        return int((white[:, 1] > 20.1).sum())

    studio.show(studio.unit("troll", HERE, hp=90, max_hp=100))
    wounded = studio.unit("troll", HERE, hp=40, max_hp=100, hurt_at=101)
    studio.show(wounded, tick=101)
    assert white_on_the_bar() > 15
    studio.show(wounded, tick=105)
    assert white_on_the_bar() == 0


@pytest.mark.parametrize("harmful", [False, True])
def test_a_statuss_icon_is_at_its_bearers_feet_and_rimmed_if_it_harms(studio, harmful):
    status, pictures = replace(studio.content.statuses["summoned"], harmful=harmful), []
    for held in ((), (SeenStatus("summoned", status, 1, 200),)):
        studio.show(studio.unit("wizard", HERE, statuses=held))
        pictures.append(studio.picture(plain=True))
    icon = studio.changes(*pictures)
    assert len(icon) > 80
    assert abs(icon - HERE).max() < 0.6
    without, with_it = (len(painted(studio, it, RED)) for it in pictures)
    assert (with_it > without + 10) == harmful


def test_a_gold_line_leads_from_the_selected_unit_to_its_target(studio):
    studio.show(studio.unit("ranger", (16, 20)), studio.unit("troll", (24, 20), id=2))
    before, after = (studio.picture(selected=1, duels=it) for it in ((), ((1, 2),)))
    line = studio.changes(before, after)
    assert set(range(17, 25)) <= set(line[:, 0].astype(int))
    assert abs(line[:, 1] - 20).max() < 1.3
    assert len(painted(studio, after, GOLD)) > len(painted(studio, before, GOLD)) + 40


@pytest.fixture
def floating(monkeypatch):
    """The art, the text and the place of each floater that is drawn."""
    from game.render.gl.sketch import Sketch

    drawn = []
    monkeypatch.setattr(Sketch, "sum", lambda _sketch, *arguments: drawn.append(arguments[:3]))
    return drawn


def fighting_band(studio):
    places = [(19, 20), (21, 20), (19, 18.5), (21, 18.5), (20, 17)]
    return [studio.unit("warrior", at, id, hurt_at=99) for id, at in enumerate(places, 1)]


def cures(units):
    return [Event(EventKind.HEALED, it.at, it.id, amount=20) for it in units]


def test_sums_in_a_fight_are_added_up_and_stand_clear_of_it(studio, floating):
    band = fighting_band(studio)
    studio.show(*band, events=cures(band[:3]))
    studio.picture()
    ((_art, text, (x, y)),) = floating
    assert text == "+60"
    assert all(abs(x - it.at[0]) > 1.4 or not -2 < y - it.at[1] < 0.4 for it in band)


def test_a_foes_healing_and_later_healing_are_sums_of_their_own(studio, floating):
    units = [*fighting_band(studio), studio.unit("troll", (22, 20), 9, hurt_at=99)]
    studio.show(*units, events=cures(units[-3:]))
    studio.picture()
    assert sorted(text for _art, text, _at in floating) == ["+20", "+40"]
    floating.clear()
    units = [replace(it, hurt_at=119) for it in units]
    studio.show(*units, events=cures(units[:3]), tick=120)
    studio.picture()
    assert sorted(text for _art, text, _at in floating) == ["+20", "+40", "+60"]


def test_a_skills_icon_is_left_out_where_it_would_cover_a_fighter(studio, floating):
    band = fighting_band(studio)
    studio.show(*band, events=[Event(EventKind.SKILL_USED, it.at, it.id, "cleave") for it in band])
    studio.picture()
    assert [at[0] for _art, _text, at in floating] == [20]


def test_the_bar_over_a_large_fight_gives_each_side_its_share(studio, meadow):
    studio.scene.show_clashes([Clash((20, 22), Force(2, 30.0), Force(3, 10.0))])
    assert np.array_equal(studio.picture(), meadow)
    studio.scene.show_clashes([Clash((20, 22), Force(4, 30.0), Force(6, 10.0))])
    picture = studio.picture(plain=True)
    blue, red = (painted(studio, picture, it) for it in (BLUE, RED))
    assert len(blue) > 2 * len(red) > 100
    assert blue[:, 0].mean() < red[:, 0].mean()
    assert blue[:, 1].max() < 20


def test_nothing_floats_over_the_bar(studio):
    clash, blues = Clash((20, 22), Force(4, 30.0), Force(6, 10.0)), []
    cast = [Event(EventKind.SPELL_CAST, (19.5, y), subject="lightning") for y in (19, 20, 21)]
    for events in ([], cast):
        studio.show(events=events)
        studio.scene.show_clashes([clash])
        blues.append(painted(studio, studio.picture(plain=True), BLUE))
    assert len(blues[1]) >= len(blues[0]) > 100


def test_each_fighter_that_the_bar_counts_has_a_health_bar_though_unhurt(studio):
    goblin, pictures = studio.unit("goblin", HERE), []
    for counted in ((), (goblin.id,)):
        studio.show(goblin)
        clash = Clash((20, 16), Force(4, 30.0), Force(6, 10.0), frozenset(counted))
        studio.scene.show_clashes([clash])
        pictures.append(studio.picture(plain=True))
    bar = studio.changes(*pictures)
    assert len(bar) > 60
    assert abs(bar.mean(axis=0) - HERE).max() < 0.4


def test_a_dying_heros_bar_is_told_from_an_enemys_by_a_blue_rim(studio):
    blue = {}
    for kind in ("warrior", "goblin"):
        pictures = []
        for hp in (100, 10):
            studio.show(studio.unit(kind, HERE, hp=hp, max_hp=100))
            pictures.append(studio.picture(plain=True).astype(int))
        whole, hurt = pictures
        is_blue = hurt[..., 2] > hurt[..., 0] + 80
        blue[kind] = (is_blue & (whole != hurt).any(axis=2)).sum()
    assert blue["warrior"] > 20
    assert blue["goblin"] == 0


def test_a_flier_is_aloft_and_its_shadow_is_where_it_is(studio, meadow):
    pictures = []
    for flies in (False, True):
        kind = replace(studio.content.units["goblin"], flies=flies)
        studio.show(studio.unit("goblin", HERE, type=kind))
        pictures.append(studio.picture())
    on_foot, aloft = (studio.changes(meadow, it)[:, 1].min() for it in pictures)
    assert aloft < on_foot - 0.7
    assert studio.colour_at(pictures[1], *HERE).sum() < 0.7 * studio.colour_at(meadow, *HERE).sum()


def test_a_marked_attack_fills_its_ring_as_it_nears(studio, meadow):
    reddened = []
    for tick in (2, 14):
        studio.show(tick=tick, marks=(SeenMark((20, 20), 3, 0, 16, True),))
        picture = studio.picture()
        assert np.hypot(*(studio.changes(meadow, picture) - 20).T).max() == pytest.approx(
            3, abs=0.3
        )
        red, green, _ = studio.colour_at(picture, 22, 20)
        reddened.append(red - green)
    assert reddened[0] < reddened[1]


def test_a_burrower_is_drawn_as_a_mound(studio, meadow):
    studio.show(mounds=(((22, 20), (0, 0)),))
    assert studio.changes(meadow, studio.picture()).mean(axis=0) == pytest.approx((22, 20), abs=0.5)


@pytest.mark.parametrize(("name", "radius"), [("berserk", 7.5), ("overheating", 8)])
def test_the_ground_on_which_a_boss_harms_everyone_is_red(studio, name, radius):
    reddened = []
    for held in ((), (SeenStatus(name, studio.content.statuses[name], 1, 200),)):
        studio.show(studio.unit("gnashtooth", (15, 20), statuses=held))
        picture = studio.picture()
        spots = (studio.colour_at(picture, 15 + radius + it, 20) for it in (-0.6, 1))
        reddened.append([red - green for red, green, _blue in spots])
    (inside, outside), (deadly_inside, deadly_outside) = reddened
    assert deadly_inside > inside + 25
    assert deadly_outside == outside


@pytest.mark.parametrize(("name", "sides"), [("berserk", 4), ("overheating", 1)])
def test_a_boss_that_rampages_on_the_spot_strikes_to_every_side(studio, name, sides):
    held, faced = (SeenStatus(name, studio.content.statuses[name], 1, 200),), set()
    for tick in range(100, 108):
        studio.show(studio.unit("gnashtooth", HERE, statuses=held), tick=tick)
        faced.add(studio.scene._figures.facing(1))
    assert len(faced) == sides


def test_a_pouch_among_fighters_is_small_and_is_itself_again_after_the_fight(studio):
    def size_of_the_pouch(tick):
        fighter, pictures = studio.unit("warrior", (21.3, 20), hurt_at=99), []
        for chests in ({}, {9: SeenChest(9, HERE, 20, True)}):
            studio.show(fighter, chests=chests, tick=tick)
            pictures.append(studio.picture())
        return len(studio.changes(*pictures))

    assert 0 < size_of_the_pouch(100) < 0.6 * size_of_the_pouch(200)


def test_a_corpse_soon_stands_out_less_than_it_did_as_it_fell(studio, meadow):
    studio.show(events=[Event(EventKind.DIED, HERE, 1, "skeleton")])
    brightest = []
    for tick in (103, 110):
        studio.show(tick=tick)
        brightest.append((studio.picture() - meadow).sum(axis=2).max())
    assert brightest[1] < brightest[0] / 2


def test_a_heros_answer_to_a_bounty_is_smaller_in_a_fight(studio, monkeypatch):
    from game.render.gl.sketch import Sketch

    sizes = []
    monkeypatch.setattr(Sketch, "sum", lambda _sketch, *arguments: sizes.append(arguments[3]))
    for hurt_at in (0, 99):
        answer = Event(EventKind.BOUNTY_TAKEN, HERE, 1)
        studio.show(studio.unit("warrior", HERE, hurt_at=hurt_at), events=[answer])
        studio.picture()
    assert sizes[1] < 0.6 * sizes[0]
