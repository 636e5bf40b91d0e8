import json
from pathlib import Path

import pytest

from game.storage.progress import Progress
from game.storage.settings import Settings, read_settings


def test_a_new_player_gets_the_defaults_and_no_complaint():
    assert read_settings() == (Settings(), None)


def test_keys_of_a_newer_release_are_kept(goldmarch_home):
    path = goldmarch_home / "settings.json"
    path.write_text('{"volume": 3, "layers": ["spells"]}')
    settings, _ = read_settings()
    settings.colour_blind = True
    settings.store()
    stored = json.loads(path.read_text())
    assert (stored["volume"], stored["layers"], stored["colour_blind"]) == (3, ["spells"], True)


@pytest.mark.parametrize(
    ("text", "cause"), [("{oops", "Invalid JSON"), ('{"ui_scale": 0}', "ui_scale")]
)
def test_a_broken_file_is_named_and_set_aside(goldmarch_home, text, cause):
    (goldmarch_home / "settings.json").write_text(text)
    settings, complaint = read_settings()
    settings.store()
    assert settings == Settings()
    assert f"settings.json: is damaged ({cause}" in str(complaint)
    assert (goldmarch_home / "settings.broken.json").read_text() == text


def test_a_second_broken_file_is_kept_beside_the_first(goldmarch_home):
    for text, kept in (("{one", "settings.broken.json"), ("{two", "settings.broken-2.json")):
        (goldmarch_home / "settings.json").write_text(text)
        assert str(read_settings()[1]).endswith(f"it is kept as {kept}")
    assert {it.read_text() for it in goldmarch_home.glob("*broken*")} == {"{one", "{two"}


def test_a_broken_file_that_cannot_be_moved_is_not_said_to_be_kept(goldmarch_home, monkeypatch):
    def refuse(*_):
        raise PermissionError

    (goldmarch_home / "settings.json").write_text('{"language": "ru", "ui_scale": 0}')
    monkeypatch.setattr(Path, "replace", refuse)
    settings, complaint = read_settings()
    assert settings == Settings(language="ru")
    assert ("is damaged" in str(complaint), "kept" in str(complaint)) == (True, False)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_notepad_saves_it_is_read(goldmarch_home, encoding):
    (goldmarch_home / "settings.json").write_text('{"language": "ru"}', encoding)
    assert read_settings() == (Settings(language="ru"), None)


def test_a_bad_value_costs_only_itself(goldmarch_home):
    text = '{"language": "ru", "ui_scale": 0, "keys": {"A": "B", "B": 3}, "layers": [1]}'
    (goldmarch_home / "settings.json").write_text(text)
    settings, complaint = read_settings()
    assert settings == Settings(language="ru")
    assert complaint
    assert read_settings() == (settings, None)


def test_a_bad_record_costs_no_other_level_its_marks(goldmarch_home):
    text = '{"levels": {"one": {"marks": 3}, "two": {"marks": ["goal_met"]}}}'
    (goldmarch_home / "progress.json").write_text(text)
    progress, complaint = Progress.read()
    assert {level: it.marks for level, it in progress.levels.items()} == {"two": ["goal_met"]}
    assert "levels.one.marks" in str(complaint)
