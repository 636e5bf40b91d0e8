"""Saves: whole, atomic, self-contained, and refused by name when they cannot be used."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import zstandard

from game.content.levels.scenery import Scenery
from game.errors import InputError
from game.play.game import Game
from game.play.opening import open_game
from game.resources import MAPS
from game.rules.kingdom.economy.gold import books_balance
from game.storage import envelope, migrations
from game.storage.chronicle import CrownRecord
from game.storage.codec import state_hash
from game.storage.envelope import sealed
from game.storage.save_folder import list_saves, save_path, unused_name
from game.storage.saves import Extras, read_save, read_summary
from tests.worlds import crown, make_world

FIXTURES = Path(__file__).parent.parent / "fixtures"


@pytest.fixture
def game():
    world = make_world(buildings=[("market", 14, 3)], units=[("warrior", 20.5, 9.5)])
    return Game(
        world, Extras(Scenery(), crowns={1: CrownRecord({"scouted": 3})}, view=(1.5, 2.5, 0.5))
    )


@pytest.fixture
def path(game, tmp_path):
    game.save(tmp_path / "mine.goldmarch")
    return tmp_path / "mine.goldmarch"


def document_of(path):
    return json.loads(zstandard.decompress(path.read_bytes()))


def rewrite(path, change):
    """As another release might have written it."""
    document = document_of(path)
    del document["digest"]
    change(document)
    path.write_bytes(sealed(json.dumps(document).encode()))


def edited(data):
    return zstandard.compress(zstandard.decompress(data).replace(b'"hp":90,', b'"hp":99,'))


def test_a_save_gives_back_all_that_went_in(game, path):
    game.extras.playthrough.id = read_summary(path).playthrough
    world, extras = read_save(path)
    assert (state_hash(world), extras) == (state_hash(game.world), game.extras)


def test_a_save_opens_after_its_map_and_its_mod_are_gone(tmp_path):
    mod = tmp_path / "mod"
    shutil.copytree(MAPS, mod / "maps")
    (mod / "data").mkdir()
    (mod / "data" / "cheap.yaml").write_text("buildings: {house: {name: Hovel}}")
    game = open_game(str(mod / "maps" / "alder_ford.tmx"), 1, "normal", [mod])
    game.save(tmp_path / "save")
    shutil.rmtree(mod)
    loaded = Game.load(tmp_path / "save")
    assert loaded.world.content.buildings["house"].name == "Hovel"
    assert loaded.extras.scenery == game.extras.scenery
    assert state_hash(loaded.restarted().world) == state_hash(game.world)


def test_a_save_that_fails_leaves_the_earlier_one_whole(game, path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    before = path.read_bytes()
    game.step()
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(InputError, match=r"mine\.goldmarch: cannot be written \(No space left"):
        game.save(path)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: b"", "neither a Goldmarch save nor a Tiled map"),
        (lambda data: b"Dear diary", "neither a Goldmarch save nor a Tiled map"),
        (lambda data: data[: len(data) // 2], "cut short or corrupted"),
        (lambda data: data[:-1], "cut short or corrupted"),
        (lambda data: data[:900] + b"????" + data[904:], "cut short or corrupted"),
        (lambda data: zstandard.compress(b"[1, 2]"), "is not a Goldmarch save"),
        (lambda data: zstandard.compress(b'{"format": 1}'), "a part is missing"),
        (lambda data: zstandard.compress(b'{"format": 99}'), "saved by a newer Goldmarch"),
        (edited, "has been edited"),
        (lambda data: data + bytes(2**28), "larger than 256 MB"),
        (lambda data: zstandard.compress(bytes(2**28 + 1), 1), "unpacks to more than 256 MB"),
    ],
)
def test_a_file_that_is_no_whole_save_is_refused_and_left_alone(path, damage, cause):
    damaged = damage(path.read_bytes())
    path.write_bytes(damaged)
    with pytest.raises(InputError, match=rf"mine\.goldmarch: .*{cause}"):
        read_save(path)
    assert path.read_bytes() == damaged


def test_a_save_that_would_be_too_large_to_read_is_not_written(game, path, monkeypatch):
    before = path.read_bytes()
    monkeypatch.setattr(envelope, "LARGEST_SAVE", len(zstandard.decompress(before)))
    game.save(path)
    read_save(path)
    with pytest.raises(InputError, match="unpacks to more than"):
        game.save(path, "a")
    assert path.read_bytes() == before


@pytest.mark.parametrize("playthrough", [{"id": "../../a"}, {"ancestors": {"autosave": ["../a"]}}])
def test_a_save_cannot_name_files_outside_its_playthrough_for_removal(path, playthrough):
    rewrite(path, lambda document: document["extras"].update(playthrough=playthrough))
    with pytest.raises(InputError, match="is a damaged save: playthrough"):
        read_save(path)


def first(table):
    return next(iter(table.values()))


def mark_of(skill, at):
    blow = {"striker": 1, "attack": 1, "owner": 1, "skill": skill}
    return {"blow": blow, "at": at, "radius": 2, "marked_at": 0, "lands_at": 9}


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda it: it.update(tick="soon"), "tick: a whole number is needed"),
        (lambda it: it.update(difficulty="cruel"), "difficulty"),
        (lambda it: first(it["crowns"]).update(goals=[]), "goals"),
        (lambda it: first(it["crowns"]).update(castle=999), "castle"),
        (lambda it: first(it["crowns"])["fog"].update(shape=[40, 30]), "map's size"),
        (lambda it: first(it["units"]).update(kind="unicorn"), "unicorn"),
        (lambda it: first(it["units"]).update(slot=5000), "body"),
        (lambda it: first(it["buildings"]).update(level=9), "level"),
        (lambda it: first(it["buildings"]).update(residents=[999]), "resident"),
        (lambda it: first(it["crowns"])["treasury"].update(gold=10**6), "books"),
        (lambda it: first(it["units"]).update(owner=3), "no owner"),
        (lambda it: first(it["crowns"]).update(id=7), "numbered"),
        (lambda it: it.update(marked_attacks=[mark_of("sneeze", (5, 5))]), "marked attack"),
        (lambda it: it.update(marked_attacks=[mark_of("cleave", (5, 5000))]), "marked attack"),
    ],
)
def test_an_edited_save_that_makes_no_sense_is_refused(path, edit, cause):
    rewrite(path, lambda document: edit(document["kingdom"]))
    with pytest.raises(InputError, match=f"is a damaged save: .*{cause}"):
        read_save(path)


def test_an_older_save_goes_through_each_later_migration_in_turn(game, path, monkeypatch):
    def to_format_2(document):
        document["kingdom"]["moment"] = document["kingdom"].pop("seconds") * 5

    def to_format_3(document):
        document["kingdom"]["tick"] = document["kingdom"].pop("moment")

    rewrite(path, lambda it: it["kingdom"].update(seconds=7) or it.update(format=1))
    monkeypatch.setattr(migrations, "MIGRATIONS", [to_format_2, to_format_3])
    loaded = Game.load(path)
    loaded.save(path)
    assert (loaded.world.tick, document_of(path)["format"]) == (35, 3)
    assert Game.load(path).world.tick == 35


@pytest.mark.parametrize("version", range(1, migrations.current_format() + 1))
def test_a_save_of_each_format_loads_and_plays_on(version):
    path = FIXTURES / f"format_{version}.goldmarch"
    stored = document_of(path)
    game = Game.load(path, ruler="steward")
    world = game.world
    assert stored["format"] == version
    holder = stored["kingdom"] if version == 1 else stored["kingdom"]["crowns"]["1"]
    assert crown(world).treasury.gold == holder["treasury"]["gold"]
    assert list(map(str, world.units)) == list(stored["kingdom"]["units"])
    taxes = crown(world).ledger.totals["taxes"]
    for _ in range(300):
        game.step()
        assert books_balance(world)
    assert crown(world).ledger.totals["taxes"] > taxes


def test_a_name_cannot_leave_the_folder_or_take_an_earlier_saves_place(game, goldmarch_home):
    for _ in range(2):
        game.save(save_path(unused_name("../Брод 12:30")))
    names = sorted(save.path.relative_to(goldmarch_home).as_posix() for save in list_saves())
    assert names == ["saves/---Брод 12-30 (2).goldmarch", "saves/---Брод 12-30.goldmarch"]


DYING = """
import os, pathlib, resource, signal, sys
from game.play.game import Game
path, moment = pathlib.Path(sys.argv[1]), sys.argv[2]
game = Game.load(path)
game.step()
if moment == "writing":
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
if moment in ("writing", "full disk"):
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))
else:
    setattr(os, moment, lambda *_: os.kill(os.getpid(), signal.SIGKILL))
game.save(path)
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="it uses signals and limits")
@pytest.mark.parametrize("moment", ["writing", "fsync", "replace", "full disk"])
def test_killed_while_saving_or_out_of_room_the_earlier_save_opens(game, path, moment):
    ended = subprocess.run([sys.executable, "-c", DYING, path, moment], capture_output=True)
    assert ended.returncode < 0 or b"cannot be written" in ended.stderr
    assert state_hash(Game.load(path).world) == state_hash(game.world)
