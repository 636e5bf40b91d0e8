"""The Mods screen, and a zip's level under New game."""

from game.content.installed import mods_folder
from game.storage.settings import read_settings
from game.text import use_language
from tests.modding.small_mods import write_files, write_marsh, write_zip, zip_folder
from tests.player import Player

PO = 'msgid "The Marsh"\nmsgstr "Болото"\n\nmsgid "Sample"\nmsgstr "Гать"\n'


def test_a_zip_is_listed_in_the_players_language_and_its_level_plays(window, tmp_path):
    from game.modding.shelf import shelved_levels

    marsh = write_files(write_marsh(tmp_path / "marsh"), {"locale/ru.po": PO})
    zip_folder(mods_folder() / "download.zip", marsh)
    use_language("ru")
    window.navigator.show_title()
    player = Player(window)
    player.click("new")
    level = f"level {shelved_levels()[0].path}"
    player.find(level)
    assert "Гать Болото" in player.reads()
    for name in ("mods", "mod marsh", "back", level, "begin"):
        player.click(name)
    assert (player.ui.content.units["giant_rat"].hp, read_settings()[0].mods) == (3, ["marsh"])


def test_each_mod_is_shown_with_what_it_holds_or_why_it_cannot_be_used(window):
    manifest = "name: Rats {0}\nauthor: Ann\nversion: 1.10\ndescription: Weaker rats."
    write_zip(mods_folder() / "a.zip", {"mod.yaml": manifest, "data/a.yaml": "units: {troll: {}}"})
    write_files(mods_folder(), {"b/mod.yaml": "name: B\nneeds: [base]", "c.zip": "torn"})
    window.settings.mods = ["b"]
    window.navigator.show_title()
    player = Player(window)
    player.click("mods")
    shown = "Rats {0}", "Weaker rats.", "1.10 · Ann", "Units: 1", "“base”", "cut short"
    assert [it for it in shown if it not in player.reads()] == []
    player.click("mod b")
    assert (window.settings.mods, player.view.canvas.spot_named("mod b")) == ([], None)
