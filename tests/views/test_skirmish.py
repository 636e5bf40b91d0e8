"""The skirmish screen, by mouse and keys."""

import pytest

from game.generate.recipe import Recipe
from tests.player import Player

SHARED = Recipe(72, "highlands", "weak", "survive", 123_456)


@pytest.fixture
def player(window):
    from game.views.menus.dialogs import Message
    from game.views.menus.skirmish import SkirmishView

    window.push(Message(window, "Behind", ""))
    window.push(SkirmishView(window))
    player = Player(window)
    player.wait()
    return player


def test_the_chosen_level_is_begun(player):
    for name in ("size 64", "terrain lakes", "enemies weak", "goal gold", "difficulty easy"):
        player.click(name)
    recipe = player.view.recipe
    assert recipe == Recipe(64, "lakes", "weak", "gold", recipe.seed)
    assert recipe.code in player.reads()
    player.press("ENTER")
    world = player.ui.game.world
    assert (world.level.id, world.level.bounds.width) == ("skirmish", 64)
    assert (world.seed, world.difficulty) == (recipe.seed, "easy")
    assert "gold in the treasury" in player.reads()


def test_a_typed_code_is_taken_by_enter_which_does_not_begin(player):
    player.click("code")
    player.type(SHARED.code.lower() + "x")
    player.press("ENTER")
    assert "not a skirmish code" in player.reads()
    player.window.on_text_motion(0xFF08)  # backspace
    player.press("ENTER")
    assert player.view.recipe == SHARED


def test_begin_takes_a_code_that_is_still_being_typed(player):
    player.click("code")
    player.type(SHARED.code)
    player.click("begin")
    assert player.ui.game.world.seed == SHARED.seed


def test_escape_ends_the_typing_and_then_the_screen(player):
    code = player.view.recipe.code
    player.click("code")
    player.type("abc")
    player.press("ESCAPE")
    assert code in player.reads()
    player.press("ESCAPE")
    assert player.screen == "Message"


def test_a_copied_code_brings_its_map_back(player):
    first = player.view.recipe
    player.click("copy")
    player.click("another")
    assert player.view.recipe.seed != first.seed
    player.click("paste")
    assert player.view.recipe == first


def test_it_fits_the_smallest_window(player):
    from game.ui.kit.canvas import Area, Canvas

    player.click("goal boss")
    player.click("code")
    canvas = Canvas(Area(0, 0, 1024, 640), 1)
    player.view.build().paint(canvas, canvas.area)
    assert not canvas.scrollers
    assert canvas.spot_named("begin").area.bottom < 640
