from dataclasses import replace
from functools import partial
from itertools import product

import numpy as np
import pytest
from PIL import Image

from game.render.sprites.sheets import SPRITES, read_sheet
from tools.artgen.__main__ import main
from tools.artgen.catalogue import SUBJECTS
from tools.artgen.figures.body import build_figure
from tools.artgen.figures.casting import WITH_STAFF, bless, cast
from tools.artgen.figures.heroes import WARRIOR
from tools.artgen.figures.poses import ON_GUARD
from tools.artgen.framing import draw
from tools.artgen.icons import ICONS
from tools.artgen.materials import GOLD
from tools.artgen.palette import palettised
from tools.artgen.render import FIGURE, SCENERY
from tools.artgen.sheet import write_sheet

FACINGS = ("south", "east", "north", "west")
HEROES = ("warrior", "ranger", "rogue", "wizard", "cleric", "paladin", "necromancer", "dwarf")
BEASTS = ("boar", "burrower", "harpy", "giant_spider", "broodmother", "egg_sac")
SWAMP = ("bog_toad", "wisp", "bog_hag", "hydra")
ICE = ("ice_imp", "ice_guard", "frost_witch", "yeti", "mammoth", "rime_jarl", "ice_pillar")
FAITHFUL = ("reeve", "beastmaster", "monk", "witch", "stormcaller", "reaper")
RECRUITS = (*FAITHFUL, "elf", "gnome", "giant", "hound", "militia", "revenant")
FIGHTERS = (*HEROES, *RECRUITS, "bone_guard", "warden", *BEASTS, *SWAMP, *ICE)


def ball(model):
    model.ball((0, 0, 0.5), 0.5, GOLD)


def centre_of(weights):
    rows, columns = np.indices(weights.shape)
    return np.average(columns, weights=weights), np.average(rows, weights=weights)


def difference(one, other):
    return abs(np.asarray(one.convert("RGBa"), float) - np.asarray(other.convert("RGBa")))


def test_light_comes_from_the_upper_left_and_the_shadow_falls_right():
    sprite = draw(ball, SCENERY)
    pixels = np.asarray(sprite.image).astype(float)
    body = centre_of(pixels[..., 3])
    light = centre_of(pixels[..., 3] * pixels[..., 1] ** 2)
    assert light[0] < body[0] - 1
    assert light[1] < body[1] - 1
    assert centre_of(np.asarray(sprite.shadow)[..., 3])[0] > body[0] + 5


def test_the_game_reads_back_what_the_generator_writes(tmp_path):
    sprite = draw(ball, SCENERY)
    sprite.points["smoke"] = [(0.25, -1.0)]
    write_sheet("ball", {"idle": [draw(ball, SCENERY), sprite]}, tmp_path)
    sheet = read_sheet(tmp_path / "ball.json")
    plain, frame = sheet.index.clips["idle"]
    left, top, *_ = box = sprite.image.getbbox()
    assert difference(sheet.cut(frame.box), sprite.image.crop(box)).mean() < 1
    assert frame.anchor == (sprite.anchor[0] - left, sprite.anchor[1] - top)
    assert frame.shadow_box
    assert (plain.points, frame.points) == ({}, sprite.points)


def test_a_shadow_stored_small_lies_where_it_was_cast(tmp_path):
    sprite = draw(ball, SCENERY)
    write_sheet("ball", {"idle": [sprite]}, tmp_path)
    sheet = read_sheet(tmp_path / "ball.json")
    (frame,) = sheet.index.clips["idle"]

    def middle(shadow, anchor):
        return np.add(centre_of(np.asarray(shadow)[..., 3]), 0.5) - anchor

    stored = middle(sheet.cut(frame.shadow_box), frame.shadow_anchor) * sheet.index.shadow_scale
    assert sheet.index.shadow_scale > 1
    assert stored == pytest.approx(middle(sprite.shadow, sprite.anchor), abs=0.3)


def test_a_palette_keeps_a_figure_true_solid_and_the_same_each_time():
    image = draw(partial(build_figure, figure=WARRIOR, pose=ON_GUARD), FIGURE).image
    reduced = palettised(image)
    assert reduced.mode == "P"
    assert difference(reduced.convert("RGBA"), image).mean() < 1.5
    before, after = (np.asarray(each.convert("RGBA"))[..., 3] for each in (image, reduced))
    assert after[before == 255].min() == 255
    assert after[before == 0].max() == 0
    assert reduced == palettised(image)


@pytest.mark.parametrize("colour", [(0, 0, 0, 0), (200, 30, 40, 255)])
def test_a_palette_keeps_a_plain_picture_exactly(colour):
    assert palettised(Image.new("RGBA", (4, 4), colour)).convert("RGBA").getpixel((0, 0)) == colour


def test_every_subject_has_a_sheet_and_every_sheet_a_subject():
    baked = {path.stem for path in SPRITES.glob("*.json") if not path.stem.startswith("land_")}
    assert baked == set(SUBJECTS)


@pytest.mark.parametrize("subject", ["castle", "library", "market", "smithy"])
def test_each_level_stands_taller_than_the_last(subject):
    clips = read_sheet(SPRITES / f"{subject}.json").index.clips
    first, second, third = (clips[f"level_{level}"][0].anchor[1] for level in (1, 2, 3))
    assert first < second < third


@pytest.mark.parametrize("subject", ["collector", "caravan", "cutpurse"])
def test_a_carrier_looks_bulkier_with_its_load_from_every_side(subject):
    sheet = read_sheet(SPRITES / f"{subject}.json")

    def bulk(clip):
        frames = sheet.index.clips[clip]
        return np.mean([np.asarray(sheet.cut(frame.box))[..., 3].sum() for frame in frames])

    for facing in FACINGS:
        assert bulk(f"carry_{facing}") > bulk(f"walk_{facing}") * 1.05, facing


@pytest.mark.parametrize("subject", FIGHTERS)
def test_a_fighter_moves_in_every_action_and_facing(subject):
    sheet = read_sheet(SPRITES / f"{subject}.json")
    assert {"portrait", "icon"} <= sheet.index.clips.keys()
    for action, facing in product(("idle", "walk", "attack", "death"), FACINGS):
        frames = sheet.index.clips[f"{action}_{facing}"]
        assert len({sheet.cut(frame.box).tobytes() for frame in frames}) >= 4, (action, facing)


@pytest.mark.parametrize("subject", ["wraith", "banshee", "pale_abbot", "war_totem", "phylactery"])
def test_what_cannot_fall_over_still_leaves_a_low_corpse(subject):
    clips = read_sheet(SPRITES / f"{subject}.json").index.clips
    for facing in FACINGS:
        assert clips[f"death_{facing}"][-1].anchor[1] < clips[f"idle_{facing}"][0].anchor[1] * 0.6


@pytest.mark.parametrize("spell", [cast, bless])
def test_a_spell_flares_brightest_as_it_lands_halfway(spell):
    flares = [pose.flare for pose in spell(WITH_STAFF)]
    assert np.argmax(flares) == len(flares) // 2
    assert flares[0] == flares[-1] == 0


def test_every_icon_is_baked():
    assert read_sheet(SPRITES / "icons.json").index.clips.keys() == ICONS.keys()


def test_an_unknown_subject_is_refused(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["gryphon"])
    assert "unknown subject gryphon" in capsys.readouterr().err


@pytest.mark.parametrize(
    "subject",
    [
        "tower",
        *(pytest.param(name, marks=pytest.mark.slow) for name in ("house", "goblin", "props")),
    ],
)
def test_the_committed_sheet_is_what_the_generator_bakes(subject, tmp_path):
    main([subject, "--out", str(tmp_path)])
    fresh, committed = (read_sheet(folder / f"{subject}.json") for folder in (tmp_path, SPRITES))
    assert fresh.index.clips.keys() == committed.index.clips.keys()
    for name, frames in fresh.index.clips.items():
        for new, old in zip(frames, committed.index.clips[name], strict=True):
            # Thumbnails, because another processor may round an edge the other way.
            one, other = (
                np.asarray(sheet.cut(frame.box).convert("RGBa").resize((12, 12)), float)
                for sheet, frame in ((fresh, new), (committed, old))
            )
            assert abs(one - other).mean() < 4, name


def test_baking_twice_gives_the_same_bytes(tmp_path):
    for folder in ("one", "other"):
        main(["signs", "--out", str(tmp_path / folder)])
        sprite = draw(ball, replace(SCENERY, coats=("snow", "damage")))
        write_sheet("ball", {"idle": [sprite]}, tmp_path / folder)
    one, other = (
        {it.name: it.read_bytes() for it in folder.iterdir()} for folder in tmp_path.iterdir()
    )
    assert len(one) == 4
    assert one == other
