"""Feed the level reader mutated files, and stop at anything but a level or a clear error.

    pip install atheris
    python -m tools.fuzz_levels -max_total_time=120 -timeout=10

An input's first byte says which of a small level's files it replaces.
"""

import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["game.tiled", "game.content"]):
    from game.content.levels.collage import make_collage
    from game.content.levels.inspection import load_scenario
    from game.content.mods import load_content
    from game.errors import InputError
    from game.tiled import read_map

from tools.sample_level import FILES, write_sample


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder, corpus, content = Path(scratch, "level"), Path(scratch, "corpus"), load_content()
        write_sample(folder)
        corpus.mkdir()
        names = list(FILES)
        for number, name in enumerate(names):
            (corpus / name).write_bytes(bytes([number]) + FILES[name].encode())

        def try_one(data: bytes) -> None:
            name = names[data[0] % len(names)] if data else names[0]
            (folder / name).write_bytes(data[1:])
            path = folder / ("level.tmj" if name == "level.tmj" else "level.tmx")
            with suppress(InputError):
                make_collage(read_map(path))
                load_scenario(path, content)
            (folder / name).write_text(FILES[name], "utf-8")

        atheris.Setup([*sys.argv, str(corpus)], try_one)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
