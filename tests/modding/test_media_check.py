"""What `check` says of sounds, music and portraits, and the lists of the stock ones."""

import os

import pytest

from game import limits
from game.content.yaml_file import read_yaml
from game.modding.inventory import Inventory
from game.modding.media_checks import unknown_media, unusable_files
from tests.modding.small_mods import report_of, write_files, write_picture, write_sounds

STORY = """\
name: The Toll
gold: 100
music: fen
characters:
  odda: {name: Odda, portrait: reve, voice: villager}
  wat: {name: Wat, portrait: wat, voice: wat}
goals: [{kind: survive, seconds: 60}]
events:
  - when: {seconds: 1}
    then: [{music: gone}, {sound: till}, {music: ""}, {say: {text: Halt, voice: gong}}]
"""


def test_each_unknown_name_in_a_level_and_in_data_is_told_once_with_its_line(goldmarch, mod):
    write_files(mod, {"levels/first.yaml": STORY, "data/a.yaml": "spells: {haste: {sound: zip}}"})
    write_sounds(mod, "music/fen/a.wav", "sounds/calls/wat.wav", "sounds/gong.wav")
    write_picture(mod, "portraits/Wat.JPG")
    status, report = report_of(goldmarch, "check my_mod")
    told = [it["message"].partition(".yaml, ")[2] for it in report["warnings"]]
    assert (status, report["problems"]) == (0, [])
    assert [(it.partition(":")[0], it.partition("there is ")[2]) for it in told] == [
        ("line 5", "no portrait `reve`; did you mean `reeve`?"),
        ("line 10", "no music `gone`; add music/gone.ogg, or choose one from "
                    "`goldmarch content sounds`"),
        ("line 10", "no sound `till`; did you mean `town/till`?"),
        ("line 1", "no sound `zip`; add sounds/zip.ogg, or choose one from "
                   "`goldmarch content sounds`"),
    ]  # fmt: skip


def test_a_name_with_its_folder_and_suffix_is_put_right(tmp_path):
    write_sounds(write_files(tmp_path, {"a.yaml": "music: music/Fen.wav"}), "music/fen.wav")
    [problem] = unknown_media([read_yaml(tmp_path / "a.yaml")], [tmp_path])
    assert problem.fix == "did you mean `fen`?"


@pytest.mark.parametrize(
    ("name", "sound", "words"),
    [
        ("sounds/a.wav", {"seconds": 31}, "more than 30 seconds"),
        ("sounds/a.wav", {"seconds": 0}, "it is empty"),
        ("sounds/a.wav", {"channels": 6}, "6 channels"),
        ("sounds/a.wav", {"rate": 100}, "100 Hz"),
        ("music/a.wav", {"seconds": 0.2}, "put it in `sounds`"),
    ],
)
def test_a_sound_past_a_limit_is_told(tmp_path, name, sound, words):
    [problem] = unusable_files([write_sounds(tmp_path, name, **sound)])
    assert (problem.file, words in str(problem)) == (tmp_path / name, True)


def test_a_huge_sound_is_refused_by_its_size(tmp_path):
    os.truncate(write_sounds(tmp_path, "sounds/a.wav") / "sounds/a.wav", limits.SOUND_BYTES + 1)
    [problem] = unusable_files([tmp_path])
    assert "16" in problem.cause


@pytest.mark.parametrize("name", ["sounds/a.ogg", "music/a.mp3", "portraits/a.png"])
def test_a_damaged_file_is_told_and_its_name_is_not_blamed_too(tmp_path, name):
    key = name.partition("/")[0].removesuffix("s")
    write_files(tmp_path, {name: "not what it claims", "a.yaml": f"{key}: a"})
    files = [read_yaml(tmp_path / "a.yaml")]
    [problem] = [*unusable_files([tmp_path]), *unknown_media(files, [tmp_path])]
    assert "cannot be read" in problem.cause
    assert str(tmp_path / name) in str(problem)


def test_two_pieces_of_one_name_are_told(tmp_path):
    [problem] = unusable_files([write_sounds(tmp_path, "music/a.flac", "music/a.wav")])
    assert (problem.file.name, "a.flac has the same name" in problem.cause) == ("a.wav", True)


def test_the_lists_of_stock_take_in_a_mods_own(goldmarch, mod):
    write_picture(write_sounds(mod, "sounds/calls/wat.wav"), "portraits/wat.png")
    assert {"wat", "troll"} <= {*report_of(goldmarch, "content sounds --mod my_mod")[1]["voices"]}
    assert {"wat", "bride"} <= {*report_of(goldmarch, "content art --mod my_mod")[1]["portraits"]}


@pytest.mark.parametrize(
    ("name", "fix"),
    [
        ("sounds/till.wav", "make it sounds/town/till.wav"),
        ("sounds/town/til.wav", "make it sounds/town/till.wav"),
        ("sounds/calls/nobody.wav", "`sound: calls/nobody`"),
        ("music/fen/reel.wav", "`music: fen/reel`"),
        ("portraits/reve.png", "make it portraits/reeve.png"),
    ],
)
def test_a_file_that_is_never_heard_or_seen_is_told(tmp_path, name, fix):
    write_files(tmp_path, {"mod.yaml": "name: Marsh", name: ""})
    [warning] = Inventory(tmp_path).unused_media([tmp_path])
    assert fix in warning.fix


def test_a_file_that_is_named_or_replaces_the_games_is_in_use(tmp_path):
    sounds = "town/till_7", "gong_1", "calls/wat", "answers/warrior_hurt", "battle/dart", "a/b"
    files = [f"sounds/{it}.wav" for it in sounds]
    files += "music/play/a.wav", "music/fen/b/c.wav", "portraits/warrior.png", "portraits/Wat.png"
    data = "a: [gong, wat, dart, fen, a/b]"
    write_files(tmp_path, {"data/a.yaml": data, **dict.fromkeys(files, "")})
    assert [*Inventory(tmp_path).unused_media([tmp_path])] == []
