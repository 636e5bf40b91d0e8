"""A modder's level in the window: watched while it is edited, and listed in the menu."""

import shutil

import numpy as np
import pytest
from PIL import Image

from game.modding.watcher import Watcher
from game.storage.save_folder import list_saves
from game.storage.settings import read_settings
from game.text import use_language
from tests.modding.conftest import mod, pristine  # noqa: F401
from tests.modding.editing import LEVEL, add_object, change
from tests.player import Player
from tests.worlds import crown, units
from tools.sample_level import write_sample

PINK = 255, 0, 128
TOAD = """units:
  toad: {name: "Toad {0} %s", art: toad, role: monster, hp: 900, speed: 0.001, weapon: {attack: 1}}
"""


@pytest.fixture
def folder(request):
    return request.getfixturevalue("mod")


@pytest.fixture
def modder(window, folder):
    window.watcher = Watcher(folder / LEVEL, [], 7, "normal")
    window.navigator.play_kingdom(window.watcher.load())
    return Player(window)


def pixels_of(window, colour):
    return (abs(np.asarray(window.picture(), int) - colour).max(axis=2) < 40).sum()


def test_a_save_starts_the_level_again_on_the_same_seed_with_the_same_view(modder, folder):
    modder.press("F1")
    modder.camera.x, modder.camera.zoom = 40, 0.5
    modder.wait(1)
    add_object(folder, "troll", 30, 30)
    modder.wait()
    world = modder.ui.game.world
    assert (world.seed, len(units(world, "troll"))) == (7, 1)
    assert (modder.camera.x, modder.camera.zoom, world.tick < 2) == (40, 0.5, True)
    assert crown(world).in_sight((60, 5))


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("levels/first.yaml", "[den]", "[dem]", "did you mean `den`?"),
        ("levels/first.tmx", "</map>", "</ma", "broken XML"),
        ("data/changes.yaml", "#\n", "units: {goblin: {hp: -1}}\n", "changes.yaml, line 3"),
        ("templates/house.tx", '"house"', '"hose"', "did you mean `house`?"),
    ],
)
def test_a_broken_save_shows_its_errors_and_the_game_goes_on(modder, folder, file, old, new, words):
    game = modder.ui.game
    change(folder / file, old, new)
    modder.wait(0.6)
    assert words in modder.reads()
    assert (modder.ui.game is game, game.world.tick >= 2) == (True, True)
    change(folder / file, new, old)
    modder.wait()
    assert (modder.ui.game is game, words in modder.reads()) == (False, False)


def test_its_keys_lift_the_fog_add_gold_and_skip_ahead_and_it_saves_nothing(modder):
    world = modder.ui.game.world
    for key in ("SPACE", "F1", "F2", "F4"):
        modder.press(key)
    assert (crown(world).in_sight((60, 5)), crown(world).ledger.totals["luck"]) == (True, 1000)
    modder.wait_for(lambda: world.tick >= 300)
    modder.press("F1")
    modder.window.leave()
    assert (crown(world).in_sight((60, 5)), world.tick < 305, list_saves()) == (False, True, [])


def test_neither_a_long_trial_nor_its_end_takes_the_place_of_the_players_saves(modder, monkeypatch):
    monkeypatch.setattr("game.views.session.autosaver._AUTOSAVE_SECONDS", 1)
    modder.wait(2)
    assert list_saves() == []
    world = modder.ui.game.world
    world.buildings[crown(world).castle].hp = 0
    modder.wait_for(lambda: modder.screen == "EndingView", seconds=10)
    assert list_saves() == []


def test_a_new_monster_is_drawn_with_its_png_and_gets_a_template(modder, folder):
    assert pixels_of(modder.window, PINK) == 0
    Image.new("RGBA", (64, 64), PINK).save(folder / "sprites/toad.png")
    (folder / "data/toad.yaml").write_text(TOAD)
    add_object(folder, "toad", 21, 22)
    modder.wait(1.5)
    assert pixels_of(modder.window, PINK) > 500
    assert (folder / "templates/toad.tx").exists()
    modder.click(modder.on_map(21.5, 22))
    assert "Toad {0} %s" in modder.reads()


def test_the_menu_lists_the_players_levels_and_plays_each_with_its_mod(
    window, folder, goldmarch_home
):
    (folder / "data/rats.yaml").write_text("units: {giant_rat: {hp: 3}}")
    (folder / "locale").mkdir()
    (folder / "locale/ru.po").write_text('msgid "<b>{x}"\nmsgstr "Мой"\n', "utf-8")
    change(folder / "levels/first.yaml", "My First Level", '"<b>{x}"')
    shutil.copytree(folder, goldmarch_home / "mods/mine")
    write_sample(goldmarch_home / "levels")
    (goldmarch_home / "levels/torn.tmx").write_text("<map")
    window.navigator.show_title()
    player = Player(window)
    player.click("new")
    player.click(f"level {goldmarch_home / 'levels/torn.tmx'}")
    assert "broken XML" in player.reads()
    player.press("ESCAPE")
    assert player.find(f"level {goldmarch_home / 'levels/level.tmx'}")
    player.click(f"level {goldmarch_home / 'mods/mine' / LEVEL}")
    assert "<b>{x}" in player.reads()
    use_language("ru")
    player.click("begin")
    assert (player.ui.content.units["giant_rat"].hp, "Мой" in player.reads()) == (3, True)


def test_a_mod_that_is_switched_on_holds_in_the_games_own_levels(window, goldmarch_home):
    (goldmarch_home / "mods/rats/data").mkdir(parents=True)
    (goldmarch_home / "mods/rats/data/a.yaml").write_text("units: {giant_rat: {hp: 3}}")
    window.navigator.show_title()
    player = Player(window)
    for name in ("new", "mods", "mod rats", "back", "campaign goldmarch", "close", "play", "begin"):
        player.click(name)
    assert (player.ui.content.units["giant_rat"].hp, read_settings()[0].mods) == (3, ["rats"])


def test_a_maps_own_tiles_are_drawn_and_a_save_outlives_them(window, tmp_path):
    from game.play.opening import open_game

    write_sample(tmp_path)
    Image.new("RGB", (16, 16), PINK).save(tmp_path / "tiles.png")
    window.settings.renderer = "plain"
    view = window.navigator.play_kingdom(open_game(str(tmp_path / "level.tmj"), 1, "normal"))
    Player(window).wait(1)
    assert pixels_of(window, PINK) > 20_000
    view.ui.game.save(tmp_path / "game")
    (tmp_path / "tiles.png").unlink()
    window.navigator.load(tmp_path / "game")
    Player(window).wait(1)
    unwrapped = Player(window).reads().replace(" ", "")  # a long path may break anywhere
    assert (pixels_of(window, PINK), "tiles.png" in unwrapped) == (0, True)
