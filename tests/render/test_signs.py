"""What the map shows of each thing that happens."""

import numpy as np
import pytest

from game.content.levels.level import FindKind
from game.render.kingdom.floaters import _LOOKS
from game.render.palette import RED
from game.render.sprites.sheet_registry import frame_image
from game.rules.kingdom.events import Event, EventKind

HERE = 20, 20
PAYMENTS = ("bought", "lodged", "till_emptied", "taxes_delivered", "caravan_paid")
OTHER_NEWS = (
    "studied",
    "recruited",
    "level_gained",
    "upgraded",
    "repaired",
    "looted",
    "find_found",
)


def count(picture, colour):
    return int((abs(picture - colour).max(axis=2) < 14).sum())


def floater(studio, kind, *things, seconds=0.0, **details):
    """What an event adds to the plain picture, as it appears and a second later."""
    studio.show(*things)
    before = studio.picture(seconds=seconds, plain=True)
    studio.show(*things, events=[Event(EventKind(kind), HERE, subject="healing_potion", **details)])
    return [
        studio.changes(before, studio.picture(seconds=seconds + it, plain=True)) for it in (0, 1)
    ]


@pytest.mark.parametrize("kind", PAYMENTS + OTHER_NEWS)
def test_a_small_icon_floats_up_where_it_happens(studio, kind):
    first, later = floater(studio, kind)
    assert len(first) > 100
    assert np.ptp(first, axis=0).max() < 1.2
    assert abs(first[:, 0].mean() - 20) < 0.3
    assert 17 < later[:, 1].mean() < first[:, 1].mean() - 0.15


@pytest.mark.parametrize("kind", PAYMENTS)
def test_the_sum_stands_beside_the_icon(studio, kind):
    bare, small, large = (
        np.ptp(floater(studio, kind, seconds=9 * turn, amount=gold)[0], axis=0)
        for turn, gold in enumerate((0, 5, 120))
    )
    assert bare[0] + 0.5 < small[0] < large[0] - 0.5
    assert large[1] < 1.2


def test_coins_are_tossed_up_where_taxes_come_in(studio):
    studio.show(events=[Event(EventKind.TAXES_DELIVERED, HERE, amount=120)])
    studio.picture()
    full, plain = (studio.picture(seconds=0.6, plain=it) for it in (False, True))
    coins = studio.changes(plain, np.maximum(plain, full))
    assert len(coins) > 100
    assert abs(coins - HERE).max() < 2


def test_a_mustering_lair_wears_a_red_ring_and_a_horn(studio):
    studio.show(studio.building("wolf_den", HERE))
    calm = studio.picture()
    studio.show(studio.building("wolf_den", HERE, mustering=True))
    for plain in (False, True):
        picture = studio.picture(plain=plain)
        assert count(picture, RED) > count(calm, RED) + 300
        assert studio.colour_at(picture, 18.4, 18.7 - 0.58).argmax() == 0  # the horn's badge


@pytest.mark.parametrize("kind", ["bounty_taken", "bounty_refused"])
def test_a_heros_answer_is_a_large_flag_that_follows_its_head(studio, kind):
    look = _LOOKS[EventKind(kind)]
    others = (
        it.size for key, it in _LOOKS.items() if key not in ("bounty_taken", "bounty_refused")
    )
    assert look.size > max(others)
    moved = studio.unit("ranger", (23, 21))
    studio.show(moved)
    before = studio.picture(plain=True)
    floater(studio, kind, studio.unit("ranger", HERE), entity=1)
    studio.show(moved)
    flag = studio.changes(before, studio.picture(seconds=1.1, plain=True))
    assert abs(flag[:, 0].mean() - 23) < 0.3
    assert 17.5 < flag[:, 1].min() < flag[:, 1].max() < 19.8


def test_the_flags_are_gold_with_green_and_grey_with_red():
    def shares(icon):
        pixels = np.asarray(frame_image("icons", icon)).astype(int)
        red, green, blue = pixels[pixels[..., 3] > 200][:, :3].T
        return {
            "gold": ((red > 190) & (green > 140) & (blue < 130)).mean(),
            "green": (green > red + 25).mean(),
            "grey": ((abs(red - blue) < 45) & (abs(red - green) < 25) & (green > 110)).mean(),
            "red": ((red > 140) & (red > 1.9 * green)).mean(),
        }

    for icon, wanted in (("pledge", {"gold", "green"}), ("refusal", {"grey", "red"})):
        found = shares(icon)
        assert set(sorted(found, key=found.get)[-2:]) == wanted


def test_the_wagon_stands_while_it_is_an_open_find(studio, meadow):
    studio.show(finds=((FindKind.WAGON, HERE),))
    assert len(studio.changes(meadow, studio.picture())) > 1000
    studio.show()
    assert len(studio.changes(meadow, studio.picture())) == 0


def test_pennants_wave(studio):
    studio.show(studio.building("tower", HERE))
    one, other = (studio.picture(seconds=it, plain=True) for it in (0, 0.45))
    moved = studio.changes(one, other)
    assert len(moved) > 30
    assert moved[:, 1].max() < 18


def test_a_blow_flashes_a_figure_and_a_building(studio):
    for make, kind in ((studio.unit, "troll"), (studio.building, "tower")):
        pictures = []
        for hurt_at in (10, 99):
            studio.show(make(kind, HERE, hurt_at=hurt_at))
            pictures.append(studio.picture(fraction=0.1))
        assert len(studio.changes(pictures[0], np.maximum(*pictures))) > 500


@pytest.mark.slow
def test_every_building_is_scarred_and_then_wrecked(studio, content):
    for kind in content.buildings:
        pictures = []
        for hp in (99, 60, 39):
            studio.show(studio.building(kind, HERE, hp=hp))
            pictures.append(studio.picture(plain=True)[:190])  # above its health bar
        whole, scarred, wrecked = pictures
        assert len(studio.changes(whole, np.minimum(whole, scarred))) > 20, kind
        assert len(studio.changes(scarred, np.minimum(scarred, wrecked))) > 20, kind


def test_a_sprite_that_is_added_singly_keeps_every_field(display):
    from game.render.gl.sketch import SpriteList

    fields = {"scale": 2, "lift": 3, "rotation": 4, "flash": 0.5, "sort_bias": 6, "glows": True}
    fields |= {"tint": (1, 2, 3, 4), "silhouette": (5, 6, 7, 8), "shadowless": False}
    sprites = SpriteList()
    sprites.add(9, (10, 11), **fields)
    (sprite,) = sprites.records()
    for name, value in (fields | {"frame": 9, "position": (10, 11), "roof": False}).items():
        assert np.array_equal(sprite[name], value), name
