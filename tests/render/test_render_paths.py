"""The full path's light and weather, the plain path, and the themes."""

from dataclasses import replace

import numpy as np
import pytest

from game.content.levels.level import FindKind
from game.content.levels.scenery import THEMES, Prop, PropGroup, Scenery
from game.render.land.sky import DAY_SECONDS, daylight
from game.rules.kingdom.events import Event, EventKind

HERE = 20, 20
NIGHT = 370 * 5
LAKE = Scenery(40, corners=("7" * 41,) * 41)


def test_the_day_starts_bright_changes_gently_and_is_never_dark():
    day = np.array([daylight(second).colour for second in range(DAY_SECONDS + 2)])
    assert (day[:240] == 1).all()
    assert abs(np.diff(day, axis=0)).max() < 0.02
    assert 0.6 < (day @ (0.3, 0.6, 0.1)).min() < 0.75
    assert daylight(-0.2).colour == daylight(0).colour


def test_night_dims_the_land_and_lights_the_windows(studio):
    pictures = []
    for tick in (100, NIGHT):
        studio.show(studio.building("tavern", HERE), tick=tick)
        pictures.append(studio.picture())
    day, night = pictures
    assert night[:40].mean() < 0.75 * day[:40].mean()
    lit = studio.changes(day, np.maximum(day, night))
    assert len(lit) > 60
    assert abs(lit - HERE).max() < 3


def test_a_figure_stays_brighter_at_night_than_the_land(studio):
    def light(tick):
        studio.show(studio.unit("cleric", HERE), tick=tick)
        picture = studio.picture()
        return np.array([studio.colour_at(picture, x, 19.6).sum() for x in (20, 24)])

    on_figure, on_land = light(NIGHT) / light(NIGHT % 7)
    assert on_land + 0.1 < on_figure < 1


def test_cloud_shadows_drift_over_a_part_of_the_land(studio, meadow):
    clear = studio.picture(plain=True)
    shaded = np.array([clear - studio.picture(step / 14, 15 * step) for step in range(14)])
    assert shaded.min() >= 0
    assert 0.03 < (shaded.max(axis=3) > 12).mean() < 0.5
    assert np.ptp(shaded.mean(axis=(1, 2, 3))) > 2
    assert np.array_equal(clear - studio.picture(13 / 14, 999), shaded[-1])  # paused


@pytest.mark.parametrize("scenery", [LAKE, Scenery(theme="snow"), Scenery(theme="autumn_marsh")])
def test_only_on_the_full_path_do_water_and_weather_move(studio, scenery):
    studio.open(scenery)
    studio.show(tick=NIGHT)  # when there are no clouds
    for plain in (False, True):
        one, other = (studio.picture(seconds=it, plain=plain) for it in (1, 2))
        assert (len(studio.changes(one, other)) > 30) != plain


def test_the_plain_path_has_no_night(studio, meadow):
    day = studio.picture(plain=True)
    studio.show(tick=NIGHT)
    assert np.array_equal(day, studio.picture(plain=True))


def test_the_plain_path_shows_the_three_states_of_fog(studio):
    studio.show(fog=np.tile(np.repeat(np.uint8([0, 1, 2]), [16, 7, 17]), (40, 1)))
    picture = studio.picture(plain=True)
    unseen, remembered, in_sight = (studio.colour_at(picture, x, 20)[1] for x in (14, 20, 26))
    assert unseen + 40 < remembered < in_sight - 25


@pytest.mark.slow
def test_both_paths_show_all_that_a_player_needs(studio):
    for things, more in (
        ([studio.unit("goblin", HERE, hp=1)], {}),
        ([studio.building("house", HERE, hp=1)], {}),
        ([studio.flag("slay", HERE)], {}),
        ([studio.chest(HERE)], {}),
        ([], {"events": [Event(EventKind.TAXES_DELIVERED, HERE, amount=50)]}),
    ):
        shown = []
        for plain in (False, True):
            studio.open(Scenery())
            studio.show()
            empty = studio.picture(plain=plain)
            studio.show(*things, **more)
            shown.append(len(studio.changes(empty, studio.picture(plain=plain))))
        assert shown[1] > max(0.6 * shown[0], 200)


def test_the_wagon_and_the_skull_are_the_same_on_both_paths(studio):
    boss = studio.unit("gnashtooth", (23, 22))
    studio.show(boss, finds=((FindKind.WAGON, (17, 20)),))
    full, plain = (studio.picture(plain=it) for it in (False, True))
    for x, y in ((17, 19.6), (23, studio.scene._top(boss.id)[1] - 28 / 32)):
        around = [(x + east / 32, y + south / 32) for east in (-2, 0, 2) for south in (-2, 0, 2)]
        on_full, on_plain = ([studio.colour_at(it, *at) for at in around] for it in (full, plain))
        assert np.array_equal(on_full, on_plain)
        assert np.mean(on_full, axis=0).argmax() != 1  # it is not the grass that agrees


def test_each_theme_has_its_own_ground_trees_and_minimap(studio):
    oaks = PropGroup(Prop("land_trees/oak", "tree"), tuple(range(20 * 40, 24 * 40)))
    seen = {}
    for theme in THEMES:
        studio.open(replace(Scenery(40, props=(oaks,)), theme=theme))
        studio.show()
        picture = studio.picture(plain=True)
        parts = picture[:60], picture[180:260], studio.scene.minimap()[:30]
        seen[theme] = np.array([part.mean(axis=(0, 1)) for part in parts])
    assert seen["meadow"].argmax(axis=1).tolist() == [1, 1, 1]
    assert (seen["autumn_marsh"][:, 0] > 0.93 * seen["autumn_marsh"][:, 1]).all()
    assert seen["snow"].argmax(axis=1).tolist() == [2, 2, 2]


def test_snow_lies_on_a_roof_but_leaves_some_of_its_colour(studio):
    def red_tiles(theme):
        studio.open(Scenery(theme=theme))
        studio.show(studio.building("warrior_guild", HERE))
        red, green, _ = np.moveaxis(studio.picture(plain=True), 2, 0)
        return ((red > 90) & (red > 2.2 * green)).sum()

    assert 0.25 < red_tiles("snow") / red_tiles("meadow") < 0.8
