"""After an error of the game's own, nothing is lost and the error can be repeated."""

import pytest

from game.content.levels.scenery import Scenery
from game.play.game import Game
from game.play.opening import open_playback
from game.play.rescue import rescue
from game.rules.kingdom import tick
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.commands.construction import Build
from game.storage.codec import state_hash
from game.storage.saves import Extras
from tests.worlds import crown, make_world


@pytest.fixture
def game():
    game = Game(make_world(units=[("warrior", 20.5, 9.5)]), Extras(Scenery()))
    for _ in range(303):
        game.step()
    assert game.command(Build("house", (10, 8))) is None
    game.step()
    return game


def spoil(world):
    if world.tick >= 304:
        crown(world).treasury.gold += 1
        raise ZeroDivisionError("oh")


def rescued_from(action, game):
    with pytest.raises(ZeroDivisionError) as caught:
        action()
    return rescue(caught.value, game)


@pytest.mark.parametrize("culprit", ["tick", "order"])
def test_the_save_is_from_just_before_and_the_recording_repeats_the_error(
    game, culprit, monkeypatch
):
    before = state_hash(game.world)
    if culprit == "tick":
        late = (*tick.SYSTEMS, lambda world: world.tick == 305 and spoil(world))
        monkeypatch.setattr(tick, "SYSTEMS", late)
        rescued = rescued_from(game.step, game)
    else:
        monkeypatch.setattr(PostBounty, "apply", lambda _, world, crown: spoil(world))
        rescued = rescued_from(lambda: game.command(PostBounty(50, 0, (38.5, 28.5))), game)
    assert state_hash(Game.load(rescued.save).world) == before
    assert "in spoil" in rescued.report.read_text()
    playback = open_playback(rescued.report.with_name("recording.goldmarch"))
    rescued_from(lambda: [playback.step() for _ in range(400)], None)


def test_without_a_folder_to_write_to_a_temporary_one_is_used(game, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("GOLDMARCH_HOME", str(tmp_path / "file" / "home"))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    rescued = rescued_from(lambda: 1 / 0, game)
    assert (rescued.save.is_relative_to(tmp_path), Game.load(rescued.save).world.tick) == (
        True,
        304,
    )
