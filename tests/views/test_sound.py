"""Sound, as it is met on the screens."""

import pytest

from game.audio.studio import Studio
from game.audio.table import load_table
from game.render.sprites.sheet_registry import portrait_image
from game.storage.settings import read_settings
from tests.audio.listening import Log
from tests.player import Player
from tests.worlds import QUIET, unit

PLAYLISTS = load_table().music.playlists


@pytest.fixture
def log(window, monkeypatch):
    studio = Studio(Log(), lambda slider: getattr(window.settings, slider.setting))
    monkeypatch.setattr(window, "studio", studio)
    return studio.output


@pytest.fixture
def at_settings(window, log):
    from game.views.menus.settings import SettingsView

    window.push(SettingsView(window))
    return Player(window)


@pytest.mark.parametrize(
    ("name", "sample"), [("effects_volume", "town/"), ("voices_volume", "answers/")]
)
def test_a_slider_gives_a_sample_at_its_new_volume_and_is_remembered(
    at_settings, log, name, sample
):
    x, y = at_settings.find(name)
    at_settings.click((x, y))
    assert getattr(read_settings()[0], name) == 0.5
    assert "50%" in at_settings.reads()
    at_settings.wait(3)
    at_settings.click((x + 138, y))
    assert getattr(read_settings()[0], name) == 1
    half, full = log.of(sample)
    assert half.gain < full.gain / 2


def test_the_music_follows_its_slider_down_to_silence(at_settings, log):
    at_settings.wait()
    assert log.music_gain > 0
    assert log.pieces[0] in PLAYLISTS["menu"]
    x, y = at_settings.find("music_volume")
    at_settings.drag((x, y), (x - 400, y + 50))
    assert log.music_gain == read_settings()[0].music_volume == 0


def test_the_render_path_is_chosen_with_a_click_that_is_heard(at_settings, log):
    at_settings.click("renderer plain")
    assert read_settings()[0].renderer == "plain"
    assert log.sounds == ["interface/click"]


@pytest.mark.parametrize(("volume", "heard"), [(0.8, ["answers/rogue_ready"]), (0, [])])
def test_a_hero_answers_a_click_at_the_top_of_its_panel(window, log, play, volume, heard):
    window.settings.voices_volume = volume
    player = play(changes=QUIET, units=[("rogue", 14.5, 18.5)])
    player.press("SPACE")
    rogue = unit(player.ui.game.world, "rogue")
    x, y = player.ui.game.world.position(rogue)
    player.click(player.on_map(x, y - 0.4))
    assert f"And what is in it for me? {rogue.hero.name}" in player.reads()
    assert [it.cue.sound for it in log.of("answers/")] == heard
    assert log.pieces[0] in PLAYLISTS["play"]


def test_a_button_that_cannot_be_used_refuses_aloud(log, play):
    play(changes=QUIET).click("build paladin_guild")
    assert log.sounds == ["interface/refusal"]


def test_a_dialogue_shows_and_voices_a_character_and_then_a_unit(play, log):
    def shows(name):
        inks = (it.ink for it in player.view.canvas.strokes)
        return any(getattr(it, "image", None) == portrait_image(name) for it in inks)

    player = play(
        changes=QUIET,
        units=[("troll", 45, 33, "grub")],
        characters={"odda": {"name": "Odda", "portrait": "reeve", "voice": "villager"}},
        events=[
            {
                "when": {"seconds": 1},
                "then": [{"say": {"who": it, "text": "Halt"}} for it in ("odda", "grub")],
            }
        ],
    )
    player.wait(1.4)
    assert (shows("reeve"), shows("troll"), log.sounds[-1]) == (True, False, "calls/villager")
    player.press("ENTER")
    assert (shows("reeve"), shows("troll"), log.sounds[-1]) == (False, True, "calls/troll")
