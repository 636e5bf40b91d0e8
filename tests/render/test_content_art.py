"""Everything in the content has its pictures."""

from itertools import combinations, product

import numpy as np
import pytest
from PIL import Image

from game.content.definitions.units import Role
from game.content.levels.scenery import THEMES
from game.content.mods import load_content
from game.render.sprites.overlays import DAMAGE
from game.render.sprites.sheets import SPRITES, read_sheet

CONTENT = load_content()
FACINGS = "south", "east", "north", "west"


def sheet_of(subject):
    return read_sheet(SPRITES / f"{subject}.json")


@pytest.mark.parametrize("kind", CONTENT.units)
def test_a_unit_has_a_portrait_an_icon_and_every_action_in_every_facing(kind):
    clips = sheet_of(CONTENT.units[kind].art).index.clips
    assert {"portrait", "icon"} <= clips.keys()
    for action, facing in product(("idle", "walk", "attack", "death"), FACINGS):
        assert len(clips[f"{action}_{facing}"]) > 1


@pytest.mark.parametrize("kind", CONTENT.buildings)
def test_a_building_has_a_portrait_an_icon_and_every_level_in_snow_and_damage(kind):
    building = CONTENT.buildings[kind]
    clips = sheet_of(building.art).index.clips
    assert {"portrait", "icon"} <= clips.keys()
    levels = enumerate(building.levels, start=1)
    standing = [f"level_{level}" for level, it in levels if not it.trainings]  # those fly a banner
    for name in (*standing, *(it for it in clips if it.startswith("joins_"))):
        assert all({"snow", *DAMAGE} <= frame.coats.keys() for frame in clips[name]), name


@pytest.mark.parametrize("role", [Role.HERO, Role.FOLLOWER])
def test_no_class_or_follower_borrows_its_art(role):
    assert all(unit.art == kind for kind, unit in CONTENT.units_with(role).items())


def test_every_item_and_piece_of_lore_has_an_icon():
    tables = CONTENT.items, CONTENT.skills, CONTENT.spells, CONTENT.research, CONTENT.fortunes
    tables += CONTENT.trainings, CONTENT.enchantments, CONTENT.marvels
    named = {thing.art for table in tables for thing in table.values()}
    assert named <= sheet_of("icons").index.clips.keys()


@pytest.mark.parametrize("subject", ["land_trees", "land_rocks", "land_decor"])
def test_every_prop_has_its_variants_under_snow(subject):
    clips = sheet_of(subject).index.clips
    for name in (it for it in clips if not it.endswith(THEMES)):
        assert len(clips[f"{name}_snow"]) == len(clips[name])


def silhouette(subject, clip):
    """As at zoom 0.5, with its anchor always in the same place."""
    sheet = sheet_of(subject)
    frame, canvas = sheet.index.clips[clip][0], Image.new("L", (640, 640))
    corner = round(320 - frame.anchor[0]), round(440 - frame.anchor[1])
    canvas.paste(sheet.cut(frame.box).getchannel("A"), corner)
    return np.asarray(canvas.reduce(4)) > 127


@pytest.mark.parametrize(
    ("things", "clip", "least"),
    [(CONTENT.units, "idle_south", 0.15), (CONTENT.buildings, "level_1", 0.08)],
    ids=["units", "buildings"],
)
def test_no_two_subjects_share_a_silhouette(things, clip, least):
    shapes = {art: silhouette(art, clip) for art in {thing.art for thing in things.values()}}
    apart = {
        (one, other): (a ^ b).sum() / (a | b).sum()
        for (one, a), (other, b) in combinations(shapes.items(), 2)
    }
    assert {pair: share for pair, share in apart.items() if share < least} == {}
