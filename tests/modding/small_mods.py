"""Small mods and zips, for the tests of sharing."""

import json
import zipfile

from tools.sample_level import write_sample

RATS = "units: {giant_rat: {hp: %d}}"


def write_files(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def write_marsh(folder):
    """A mod with one level, `levels/level.tmj`, which has tiles of its own."""
    write_files(folder, {"mod.yaml": "name: The Marsh\n", "data/rats.yaml": RATS % 3})
    write_sample(folder / "levels")
    (folder / "levels/level.tmx").unlink()
    return folder


def write_zip(path, files, method=zipfile.ZIP_DEFLATED):
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return path


def zip_folder(path, folder):
    files = (it for it in folder.rglob("*") if it.is_file())
    return write_zip(
        path, {it.relative_to(folder.parent).as_posix(): it.read_bytes() for it in files}
    )


def report_of(goldmarch, line):
    status, out, _ = goldmarch(f"{line} --json")
    return status, json.loads(out)
