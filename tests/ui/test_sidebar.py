"""The left panel has room for what it lists."""

import pytest
from PIL import Image

from game.play.opening import open_game
from game.render.camera import Camera
from game.storage.settings import Settings
from game.text import use_language
from game.ui.kingdom import sidebar, top_bar
from game.ui.kingdom.state import UiState
from game.ui.kit.canvas import Area, Canvas
from tests.test_shipped_maps import KINGDOMS


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    use_language("en")


def painted(ui):
    """The panel as it is in a window of 1280 × 720."""
    canvas = Canvas(Area(0, 0, sidebar.WIDTH, 720 - top_bar.HEIGHT), 1)
    panel = sidebar.sidebar(ui, canvas.area.height, Camera(0, 0, 1), Image.new("RGB", (9, 9)))
    panel.paint(canvas, canvas.area)
    return canvas


@pytest.mark.parametrize("level", [it.stem for it in KINGDOMS])
def test_a_built_in_levels_goals_need_no_scrolling(level):
    ui = UiState(open_game(level, 1, "normal"), Settings())
    for language in ("en", "ru"):
        use_language(language)
        for plan in range(len(ui.view.level.mission.plans) or 1):
            ui.open_plan = plan
            assert not painted(ui).scrollers, (language, plan)


def test_twice_as_many_lists_each_get_a_tab_and_take_no_room_from_the_list(monkeypatch):
    ui = UiState(open_game("alder_ford", 1, "normal"), Settings())
    for name in ("charters", "petitions", "holdings", "crowns"):
        monkeypatch.setitem(sidebar.LISTS, name, sidebar.LISTS["works"])
    canvas = painted(ui)
    tabs = [canvas.spot_named(name).area for name in sidebar.LISTS]
    assert min(min(it.width, it.height) for it in tabs) >= 30
    assert not canvas.scrollers
