"""A recording's snapshots are thinned, so that a long game's save stays readable."""

from itertools import pairwise

from game.content.fields import TICKS_PER_MINUTE
from game.content.levels.scenery import Scenery
from game.play.game import Game
from game.play.opening import open_playback
from game.storage import recording
from game.storage.codec import state_hash
from game.storage.recording import SNAPSHOT_BYTES, Recording, Snapshot
from game.storage.saves import Extras
from tests.worlds import EMPTY_CASTLE, make_world


def test_a_great_wars_snapshots_thin_out_with_age_and_keep_the_first_and_the_latest():
    kept, packed = Recording(), "x" * 400_000
    for minute in range(1000):
        kept.add(Snapshot(minute * TICKS_PER_MINUTE, 0, 1, packed))
    minutes = [it.tick // TICKS_PER_MINUTE for it in kept.snapshots]
    assert SNAPSHOT_BYTES - len(packed) < len(minutes) * len(packed) <= SNAPSHOT_BYTES
    assert (minutes[0], minutes[-5:]) == (0, [995, 996, 997, 998, 999])
    assert all(after - before <= (1000 - before) / 3 + 1 for before, after in pairwise(minutes))


def test_a_thinned_recording_rewinds_and_replays(monkeypatch, tmp_path):
    game = Game(make_world(changes=EMPTY_CASTLE), Extras(Scenery()), "steward")
    game.step()
    snapshots = game.extras.recording.snapshots
    monkeypatch.setattr(recording, "SNAPSHOT_BYTES", 3 * len(snapshots[0].packed))
    for _ in range(4 * TICKS_PER_MINUTE):
        game.step()
    assert 2 <= len(snapshots) < 4
    assert game.rewound(snapshots[-1]).world.tick == 4 * TICKS_PER_MINUTE
    game.save(tmp_path / "long")
    playback = open_playback(tmp_path / "long")
    while not playback.is_over:
        playback.step()
    assert state_hash(playback.world) == state_hash(game.world)
