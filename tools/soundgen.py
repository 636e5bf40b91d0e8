"""`python -m tools.soundgen [NAME...]` synthesises sounds and music: all, or those named."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from game.resources import ASSETS
from tools.sound.catalogue import names, write


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.soundgen", description="Make the sound.")
    about = "a sound such as town/till, a piece such as music/laurels, or a folder such as town"
    parser.add_argument("names", nargs="*", metavar="NAME", help=about)
    parser.add_argument("--out", type=Path, default=ASSETS, help="holds sounds/ and music/")
    options = parser.parse_args(arguments)
    folders = {name: name.partition("/")[0] for name in names()}
    if unknown := set(options.names) - {*folders, *folders.values()}:
        known = ", ".join(dict.fromkeys(folders.values()))
        parser.error(f"unknown name {', '.join(sorted(unknown))}; the folders are {known}")
    for name, folder in folders.items():
        if not options.names or {name, folder} & set(options.names):
            print(name, flush=True)
            write(name, options.out)


if __name__ == "__main__":
    main()
