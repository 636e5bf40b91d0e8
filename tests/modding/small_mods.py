"""Small mods and zips, for the tests of sharing."""

import json
import zipfile

import numpy as np
import soundfile
from PIL import Image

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


def write_sounds(folder, *names, seconds=2, channels=1, rate=8000):
    tone = np.sin(np.arange(round(seconds * rate)) * 2 * np.pi * 440 / rate) / 2
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        soundfile.write(folder / name, np.tile(tone[:, None], channels), rate)
    return folder


def write_picture(folder, name, colour="red", size=(40, 40), **options):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", size, colour).save(folder / name, **options)
    return folder
