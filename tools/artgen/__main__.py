"""`python -m tools.artgen [SUBJECT...]` bakes sprite sheets: all of them, or those named."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from game.resources import ASSETS
from tools.artgen import campaign_map, land, portraits
from tools.artgen.catalogue import SUBJECTS
from tools.artgen.catalogue.realm import SCALES
from tools.artgen.model import PIXELS_PER_TILE
from tools.artgen.realm.tileset import bake_tileset
from tools.artgen.sheet import SPRITES, write_sheet

CAMPAIGNS = "campaigns"
LAND = "land"
PORTRAITS = "portraits"
REALM_TILESET = "realm_tileset"


def main(arguments: Sequence[str] | None = None) -> None:
    known = [*SUBJECTS, LAND, PORTRAITS, REALM_TILESET, CAMPAIGNS]
    parser = argparse.ArgumentParser(prog="python -m tools.artgen", description="Bake the art.")
    parser.add_argument("subjects", nargs="*", metavar="SUBJECT", help=", ".join(known))
    parser.add_argument("--out", type=Path, default=SPRITES, help="folder for the sheets")
    options = parser.parse_args(arguments)
    if unknown := [name for name in options.subjects if name not in known]:
        parser.error(f"unknown subject {', '.join(unknown)}; choose from {', '.join(known)}")
    for subject in options.subjects or known:
        print(subject, flush=True)
        if subject == LAND:
            land.bake(options.out)
        elif subject == PORTRAITS:
            portraits.bake((ASSETS if options.out == SPRITES else options.out) / PORTRAITS)
        elif subject == CAMPAIGNS:
            campaign_map.bake((ASSETS if options.out == SPRITES else options.out) / CAMPAIGNS)
        elif subject == REALM_TILESET:
            bake_tileset(land.tileset_folder(options.out))
        else:
            scale = SCALES.get(subject, PIXELS_PER_TILE)
            write_sheet(subject, SUBJECTS[subject](), options.out, pixels_per_tile=scale)


if __name__ == "__main__":
    main()
