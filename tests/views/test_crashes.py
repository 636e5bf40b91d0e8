"""The window outlives an error, a folder that cannot be written, and a slow machine."""

from game.storage.save_folder import list_saves
from game.text import use_language
from tests.player import Player


def test_an_error_is_told_with_where_the_save_and_the_report_are(play, window, monkeypatch, capsys):
    player = play()
    monkeypatch.setattr(window, "is_live", True)
    monkeypatch.setattr(window, "_allow_dispatch_event", True)
    monkeypatch.setattr(player.view, "on_update", lambda _: 1 / 0)
    window.dispatch_event("on_update", 0.1)
    [save] = list_saves()
    assert str(save.path) in capsys.readouterr().err
    assert all(words in player.reads() for words in ("ZeroDivisionError", "emergency", "reports"))
    player.click("leave")
    player.click("continue")
    assert player.screen == "KingdomView"


def test_one_can_play_with_a_folder_that_cannot_be_written(window, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("GOLDMARCH_HOME", str(tmp_path / "file" / "home"))
    window.navigator.show_title()
    player = Player(window)
    for name in ("new", "campaign goldmarch", "close", "play", "begin"):
        player.click(name)
    player.press("F5")
    assert "cannot be written" in player.reads()
    player.click("menu")
    player.click("leave")
    assert "The game was not saved" in player.reads()
    player.click("yes")
    assert player.screen == "TitleView"


def test_a_folder_that_cannot_be_read_holds_no_saves(monkeypatch):

    from game.storage.save_folder import list_saves

    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr("os.scandir", refuse)
    assert list_saves() == []


def test_a_damaged_save_is_explained_in_the_players_language(play, window):
    player = play()
    player.press("F5")
    [save] = list_saves()
    save.path.write_bytes(save.path.read_bytes()[:100])
    use_language("ru")
    try:
        window.navigator.load(save.path)
        assert "сохранение повреждено" in player.reads()
    finally:
        use_language("en")


def test_when_ticks_take_too_long_a_frame_plays_only_one(play, window, monkeypatch):
    player = play()
    player.click("speed 8")
    monkeypatch.setattr(window, "tick_budget", -1)
    before = player.ui.game.world.tick
    window.on_update(0.25)
    assert player.ui.game.world.tick == before + 1
