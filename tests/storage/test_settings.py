import json

import pytest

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
    assert f"settings.json: {cause}" in str(complaint)
    assert (goldmarch_home / "settings.broken.json").read_text() == text
