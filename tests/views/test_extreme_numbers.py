"""The map and the panels of a mod whose numbers are all at one end of their ranges."""

import pytest

from game.play.game import Game
from game.play.realm_game import RealmGame
from game.rules.kingdom.queries.registers import Register
from tests.extremes.keys import numeric_keys
from tests.extremes.stage import build_stage
from tests.player import Player

trial = pytest.importorskip("tests.extremes.trial", reason="it runs on Unix only")
pytestmark = [pytest.mark.slow, pytest.mark.parametrize("end", ["least", "most"])]


def scenario_at(end, schema, folder):
    build_stage(stage := folder / "stage")
    values = [(key, getattr(key, end)) for key in numeric_keys(schema).values()]
    return trial.load_with(stage, schema, trial.compatible(stage, schema, values))


def test_a_kingdoms_panels_open(window, tmp_path, end):
    window.navigator.play_kingdom(Game.start(scenario_at(end, "data", tmp_path), 1, "normal"))
    player = Player(window)
    player.wait()
    ui = player.ui
    for entity in filter(ui.place_of, [*ui.game.world.units, *ui.game.world.buildings]):
        ui.select(entity)
        player.view.refresh()
        assert player.reads()
    for key in "KJL":
        player.press(key)
        assert player.reads()
    for register in Register:
        player.click(register)
        assert player.reads()


def test_a_realms_panels_open(window, tmp_path, end):
    window.navigator.play_realm(RealmGame.start(scenario_at(end, "realm", tmp_path), 1, "normal"))
    player = Player(window)
    player.wait()
    tabs = (f"tab {it}" for it in ("research", "troops", "market", "tavern"))
    for name in ("castle", "plot citadel", *tabs, "castles", "houses", "state", "marches"):
        player.click(name)
        assert player.reads()
