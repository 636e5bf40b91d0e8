"""Mods in zips: as people make them, and as they must not be."""

import os
import struct
import time
import zipfile
from pathlib import Path

import pytest

from game import limits
from game.content.installed import installed_mods, mods_folder
from game.content.levels.files import find_level, level_name
from game.content.levels.inspection import inspect_level
from game.content.zips.cache import cache_folder, mod_folder, remove_stale_copies
from game.errors import InputError
from tests.modding.editing import change
from tests.modding.small_mods import write_files, write_marsh, write_zip, zip_folder
from tools.sample_level import write_sample

MOD = {"mod.yaml": "name: Marsh", "data/a.yaml": "units: {}"}


def files_in(folder):
    return {it.relative_to(folder).as_posix() for it in folder.rglob("*") if it.is_file()}


def under(top):
    return {f"{top}{name}": text for name, text in MOD.items()}


def refusal(path):
    with pytest.raises(InputError) as error:
        mod_folder(path)
    assert str(error.value).startswith(str(path))
    assert not files_in(cache_folder())
    return str(error.value)


@pytest.mark.parametrize(
    ("files", "name"),
    [
        (MOD, "got"),
        (under("./"), "got"),
        ({"marsh/": "", **under("marsh/"), "README.txt": ""}, "marsh"),
        (under("Downloads/marsh/"), "marsh"),
        ({**under("marsh/"), "__MACOSX/marsh/._mod.yaml": "", "marsh/.DS_Store": ""}, "marsh"),
        ({"marsh\\mod.yaml": "", "marsh\\data\\": "", "marsh\\data\\a.yaml": ""}, "marsh"),
        (under("сои\u0306ка/"), "сойка"),
    ],
)
def test_the_mod_is_found_however_it_was_zipped(tmp_path, files, name):
    folder = mod_folder(write_zip(tmp_path / "got.ZIP", files))
    assert (folder.name, files_in(folder)) == (name, {*MOD})


def test_a_mod_without_a_manifest_is_found_by_its_data(tmp_path):
    assert mod_folder(write_zip(tmp_path / "a.zip", {"data/x.yaml": ""})).name == "a"
    assert mod_folder(write_zip(tmp_path / "b.zip", {"top/data/x.yaml": ""})).name == "top"


@pytest.mark.parametrize(
    ("name", "encoding"), [("Гать", "utf-8"), ("Гать", "cp866"), ("Forêt", "cp850")]
)
def test_names_whose_encoding_is_not_marked_are_read_as_they_were_meant(tmp_path, name, encoding):
    raw = name.encode(encoding)
    path = write_zip(tmp_path / "a.zip", under("Q" * len(raw) + "/"), zipfile.ZIP_STORED)
    path.write_bytes(path.read_bytes().replace(b"Q" * len(raw) + b"/", raw + b"/"))
    assert mod_folder(path).name == name


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("../out.txt", "outside the mod"),
        ("data/../../out.txt", "outside the mod"),
        ("__MACOSX/../../out.txt", "outside the mod"),
        ("..\\out.txt", "outside the mod"),
        ("{tmp}/out.txt", "outside the mod"),
        ("C:out.txt", "outside the mod"),
        ("data/b.yaml:stream", "Windows forbids ':'"),
        ("data/.. /out.txt", None),
        ("data/end./a", "ends in a dot"),
        ("sprites/Aux.png", "for a device"),
        ("Data/b.yaml", "clashes with `data`"),
        ("data/A.yaml", "clashes with `data/a.yaml`"),
        ("mod.yaml/inner", "clashes with `mod.yaml`"),
        ("a/" * 101 + "b", "longer than 200"),
    ],
)
def test_no_name_can_leave_the_folder_or_differ_between_systems(tmp_path, name, words):
    path = write_zip(tmp_path / "a.zip", MOD | {name.format(tmp=tmp_path): "x"})
    if words:
        assert words in refusal(path)
    else:
        assert files_in(mod_folder(path)) == {*MOD}
    assert files_in(tmp_path) == {"a.zip"}


def test_links_passwords_and_other_methods_are_explained(tmp_path):
    link = zipfile.ZipInfo("sprites")
    link.external_attr = 0o120777 << 16
    assert "it is a link" in refusal(write_zip(tmp_path / "a.zip", MOD | {link: ".."}))
    assert "unpack it" in refusal(write_zip(tmp_path / "b.zip", MOD, zipfile.ZIP_BZIP2))
    assert "password" in refusal(with_header(write_zip(tmp_path / "c.zip", MOD), 8, "<H", 1))


def with_header(path, offset, form, value):
    """Change a field of every entry in the zip's list."""
    first, *entries = path.read_bytes().split(b"PK\1\2")
    entries = [bytearray(it) for it in entries]
    for entry in entries:
        struct.pack_into(form, entry, offset - 4, value)
    path.write_bytes(b"PK\1\2".join([first, *entries]))
    return path


def test_sizes_are_refused_as_declared_and_a_lie_about_them_is_caught(tmp_path):
    files = MOD | {f"sprites/{it}.png": bytes(100_000) for it in range(4)}
    for size, words in (
        (limits.FILE_BYTES + 1, "larger than 64 MB"),
        (limits.FILE_BYTES, "more than 256 MB"),
        (11, "damaged"),
    ):
        path = with_header(write_zip(tmp_path / f"{size}.zip", files), 24, "<L", size)
        assert words in refusal(path)


def test_too_many_files_are_refused_and_a_vast_list_is_not_even_read(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "ZIP_FILES", 20)
    many = {f"{it}/a/b": "" for it in range(7)}
    assert "files and folders" in refusal(write_zip(tmp_path / "a.zip", MOD | many))
    end = struct.pack("<4s4H2LH", b"PK\5\6", 0, 0, 1, 1, 5_000_000, 0, 0)
    (tmp_path / "b.zip").write_bytes(bytes(5_000_000) + end)
    assert "files and folders" in refusal(tmp_path / "b.zip")


def test_what_is_not_one_whole_mod_is_explained(tmp_path):
    assert "no mod.yaml" in refusal(write_zip(tmp_path / "a.zip", {"a.png": ""}))
    assert "several mods" in refusal(write_zip(tmp_path / "b.zip", under("a/") | under("b/")))
    (tmp_path / "c.zip").write_bytes((tmp_path / "b.zip").read_bytes()[:-30])
    assert "cut short" in refusal(tmp_path / "c.zip")
    assert "cannot be read" in refusal(tmp_path / "none.zip")


@pytest.mark.parametrize(
    ("file", "old"),
    [("level.tmj", "tiles.tsx"), ("level.tmj", "den.tx"), ("tiles.tsx", "tiles.png")],
)
def test_a_packed_map_reads_nothing_outside_its_zip(tmp_path, file, old):
    mod, elsewhere = write_marsh(tmp_path / "marsh"), write_marsh(tmp_path / "elsewhere")
    change(mod / "levels" / file, old, (elsewhere / "levels" / old).as_posix())
    path = zip_folder(tmp_path / "marsh.zip", mod)
    with pytest.raises(InputError, match="which is outside the mod") as error:
        inspect_level(find_level(str(path)))
    assert str(error.value).startswith(str(path / "levels" / file))


def test_a_level_is_named_by_a_path_into_the_zip(tmp_path):
    path = zip_folder(tmp_path / "got.zip", write_marsh(tmp_path / "marsh"))
    names = path, path / "levels/level.tmj", path / "marsh/levels/level.tmj"
    (level,) = {find_level(str(it)) for it in names}
    assert inspect_level(level).playable().content.units["giant_rat"].hp == 3
    with pytest.raises(InputError, match=r"has no level .*name one of .*level\.tmj"):
        find_level(str(path / "../marsh/levels/level.tmj"))


def test_a_copy_is_made_once_and_goes_a_day_after_its_zip_has_changed(tmp_path):
    kept, old = (mod_folder(write_zip(tmp_path / f"{it}.zip", under(f"{it}/"))) for it in "ab")
    (kept / "mark").touch()
    assert (mod_folder(tmp_path / "a.zip") / "mark").exists()
    new = mod_folder(write_zip(tmp_path / "b.zip", under("b/") | {"b/more": ""}))
    assert (old.exists(), new.name, new != old) == (True, "b", True)
    for path in (*cache_folder().glob("*"), *cache_folder().glob("*/.*")):
        os.utime(path, (0, time.time() - 25 * 3600))
    remove_stale_copies()
    assert [it.exists() for it in (kept, old, new)] == [True, False, True]


def test_all_in_the_mods_folder_is_listed_and_one_copy_of_a_mod_is_used():
    write_files(mods_folder(), under("fen/") | under("outer/inner/") | {"x.rar": "", ".hidden": ""})
    write_zip(mods_folder() / "fen.zip", under("fen/"))
    os.utime(write_zip(mods_folder() / "marsh-2.zip", under("marsh/")), (0, 1000))
    write_zip(mods_folder() / "marsh (1).zip", under("marsh/"))
    mods = {it.path.relative_to(mods_folder()): it for it in installed_mods()}
    used = {path: it.id for path, it in mods.items() if not it.fault}
    assert used == {
        Path("fen"): "fen",
        Path("outer/inner"): "inner",
        Path("marsh (1).zip"): "marsh",
    }
    assert {path.name: it.fault.cause.split(",")[0] for path, it in mods.items() if it.fault} == {
        "fen.zip": "is another copy of fen",
        "marsh-2.zip": "is another copy of marsh (1).zip",
        "x.rar": "is not a folder or a zip; if it holds a mod",
    }


def test_a_packed_map_finds_its_mission_only_inside_its_zip(tmp_path):
    (tmp_path / "marsh").mkdir()
    write_sample(tmp_path / "marsh/levels")
    mod = write_files(tmp_path / "marsh", MOD)
    inner = (mod / "levels/level.tmx").rename(mod / "levels/other.tmx")
    path = zip_folder(tmp_path / "a.zip", mod) / "levels/other.tmx"
    assert level_name(find_level(str(path))) == "Sample"
    change(inner, "level.yaml", (mod / "levels/level.yaml").as_posix())
    path = zip_folder(tmp_path / "b.zip", mod) / "levels/other.tmx"
    with pytest.raises(InputError, match="which is outside the mod"):
        level_name(find_level(str(path)))
