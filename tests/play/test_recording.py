"""Every game is recorded, and can be replayed and rewound."""

import random

import pytest

from game.content.levels.scenery import Scenery
from game.play.game import Game
from game.play.playback import Playback
from game.rules.kingdom.commands import Command
from game.storage.codec import state_hash
from game.storage.recording import COMMANDS
from game.storage.saves import Extras
from tests.rules.economy.test_books import any_command, crowded_kingdom, public_commands


@pytest.fixture(scope="module")
def misruled(tmp_path_factory):
    """Two minutes and a bit of random commands, saved and loaded on the way."""
    game, rng = Game(crowded_kingdom(4), Extras(Scenery())), random.Random(4)
    path = tmp_path_factory.mktemp("recording") / "game.goldmarch"
    for _ in range(640):
        game.step()
        for _ in range(rng.randrange(2)):
            game.command(any_command(rng, game.world))
        if game.world.tick in (300, 450, 640):
            game.save(path)
            game = Game.load(path)
    return game


def test_every_command_can_be_recorded():
    assert set(COMMANDS.values()) == public_commands(Command)


@pytest.mark.parametrize("minute", [0, 1, 2])
def test_a_replay_from_any_minute_ends_just_as_the_game_did(misruled, minute):
    playback = Playback(misruled, misruled.extras.recording.snapshots[minute])
    assert playback.world.tick == minute * 300
    while not playback.is_over:
        playback.step()
    assert state_hash(playback.world) == state_hash(misruled.world)


def test_a_rewind_that_repeats_the_same_commands_ends_the_same_and_leaves_the_old_game_whole(
    misruled,
):
    recording, before = misruled.extras.recording, len(misruled.extras.recording.orders)
    game = misruled.rewound(recording.snapshots[1])
    for order in recording.orders[recording.snapshots[1].orders :]:
        while game.world.tick < order.tick:
            game.step()
        assert game.command(order.command(COMMANDS)) is None
    while game.world.tick < 640:
        game.step()
    assert state_hash(game.world) == state_hash(misruled.world)
    assert (game.extras.recording, len(recording.orders)) == (recording, before)


def test_a_rewind_forgets_what_came_after(misruled):
    game = misruled.rewound(misruled.extras.recording.snapshots[1])
    assert max(order.tick for order in game.extras.recording.orders) < 300
    assert all(entry.tick <= 300 for entry in game.chronicle.entries)
    assert len(game.extras.recording.snapshots) == 2
