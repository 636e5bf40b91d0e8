"""The layered lookup of assets."""

from game.content.assets import MUSIC, SOUNDS, TRANSLATIONS
from game.resources import ASSETS


def touch(root, *names):
    for name in names:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).touch()
    return root


def test_the_last_mod_that_has_an_asset_gives_all_of_its_files(tmp_path):
    first = touch(tmp_path / "a", "sounds/town/till_1.ogg", "sounds/bell.ogg")
    second = touch(tmp_path / "b", "sounds/Town/Till 1.WAV", "sounds/Town/till-2.mp3")
    found = SOUNDS.find([first, second])
    assert [it.name for it in found["town/till"]] == ["Till 1.WAV", "till-2.mp3"]
    assert found["bell"] == [first / "sounds/bell.ogg"]
    assert all(
        it.is_relative_to(ASSETS) for it in [*found["town/bed"], *SOUNDS.find()["town/till"]]
    )


def test_hidden_files_and_other_suffixes_are_no_assets(tmp_path):
    mod = touch(
        tmp_path / ".mod", "music/._a.ogg", "music/.git/b.ogg", "music/c.txt", "music/d.flac"
    )
    assert list(MUSIC.of_mods([mod])) == ["d"]


def test_every_mods_file_is_listed_even_if_a_later_one_has_the_same_name(tmp_path):
    mods = [touch(tmp_path / name, "locale/ru.po") for name in "ba"]
    assert TRANSLATIONS.files(mods) == [mod / "locale/ru.po" for mod in mods]
