"""Saving and loading cannot be observed."""

import json
import os
import random
import subprocess
import sys

import pytest

from game.play.opening import open_game
from game.rulers import RULERS
from game.storage.codec import state_hash
from tests.worlds import crown, make_world, reloaded, run


def simulate(*arguments, hash_seed):
    command = [sys.executable, "-m", "game", "simulate", *map(str, arguments), "--json"]
    env = {**os.environ, "PYTHONHASHSEED": str(hash_seed)}
    return json.loads(subprocess.check_output(command, env=env))


def test_a_busy_kingdom_that_is_reloaded_at_every_tick_plays_the_same():
    def busy():
        return make_world(
            (44, 30),
            buildings=[("warrior_guild", 10, 3), ("market", 3, 12), ("wolf_den", 30, 20)],
            units=[("ranger", 12.5, 12.5), *[("goblin", 17.5, 9.5 + row) for row in range(4)]],
            goals=[{"kind": "destroy"}],
        )

    straight, broken, memories = busy(), busy(), ({}, {})
    for _ in range(250):
        broken = reloaded(broken)
        for world, memory in zip((straight, broken), memories, strict=True):
            run(world, 1, RULERS["steward"], memory)
    assert crown(straight).tally.monsters_killed
    assert state_hash(broken) == state_hash(straight)


def test_the_hash_tells_games_apart():
    one, other = make_world(), make_world()
    assert state_hash(one) == state_hash(other)
    other.bodies.position[0, 0] += 1e-12
    assert state_hash(one) != state_hash(other)


@pytest.mark.parametrize(
    ("ticks", "stops"), [(900, 1), pytest.param(10**5, 12, marks=pytest.mark.slow)]
)
def test_going_on_in_new_processes_is_the_same_as_never_saving(tmp_path, ticks, stops):
    game = open_game("alder_ford", seed=5, difficulty="normal", ruler="steward")
    while game.world.tick < ticks and not game.is_over:
        game.step()
    end, name, now = game.world.tick, "alder_ford", 0
    for stop in [*sorted(random.Random(1).sample(range(end // 4, end), stops)), end]:
        save = tmp_path / f"{stop}.goldmarch"
        report = simulate(name, "--seed", 5, "--ticks", stop - now, "--save", save, hash_seed=stop)
        name, now = save, stop
    assert (report["tick"], report["state_hash"]) == (end, state_hash(game.world))
