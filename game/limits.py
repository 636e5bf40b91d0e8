"""The most that a level or a mod may ask for. All is refused before the memory is spent."""

import stat
from pathlib import Path

from game.errors import InputError

LEVEL_SIDE = 512
CROWNS = 4
OBJECTS = 20_000
FILE_BYTES = 64 * 2**20
NESTING = 64
CELLS = 2**24
"""In all the layers of a map together."""
TILES = 2**17
"""In all its tilesets."""
IMAGE_SIDE, IMAGE_PIXELS = 16_384, 2**26
STORED_IMAGE_BYTES = 16 * 2**20
"""Of base64 in a map and its tilesets. Each save carries these, and must stay a readable size."""
SOUND_BYTES, SOUND_SECONDS, MUSIC_SECONDS = 16 * 2**20, 30, 1_200
SAMPLE_RATES = 4_000, 192_000
YAML_VALUES = 200_000
"""With every alias written out."""
ZIP_BYTES = 256 * 2**20
"""All the files of a mod's zip, unpacked."""
ZIP_FILES = 10_000
ZIP_PATH_BYTES = 200

NUMBER = 10**9
"""Gold, health, damage, points and times. A price that grows stops here."""
UNITS = 6_000
"""Alive at once."""
UNRESERVED_UNITS = 5_500
"""Beyond this only heroes, collectors, workers and caravans are added."""
UNIT_RADIUS = 4
TRIGGERS, EFFECTS = 16, 8
"""In one definition, and in the `also` of one skill, spell or trigger."""
STATUSES = 8
"""On one unit at once. A further one takes the place of the one that would end first."""
BAND = 200
"""A raid, a sally, a lair's brood, residents, a find's guards, a random event."""
WAVE, SCALED_WAVE = 2_000, 2_500
"""As it is written, and at the hardest difficulty."""
RAIDERS_A_MINUTE = 2_000
"""From one lair."""
OFFSPRING = 2_000
"""All that one unit summons and splits into, through every generation."""
EVENTS, STEPS, ANSWERS = 500, 5_000, 5
"""In a level's script, in all its events together, and to one line of dialogue."""
CONDITIONS = 10_000
"""In a level's script, with those inside an `all`, an `any` or a `not`. Each tick may ask them."""
ANNOUNCED_WAVES = 100
"""That events have announced, and that have yet to come. A step with a further one waits."""
STOPS = 50
"""On the way of a traveller."""
MISSIONS, LANDMARKS = 64, 200
"""In a campaign, and marks on its map."""
VETERANS, WAITING_VETERANS = 3, 12
"""Who come to one mission of a campaign, and who wait to be chosen."""
SCATTERS = 100
"""The objects of a map that have a `scatter`."""
SWITCHED_LAYERS = 32
"""The layers and groups that a level's steps name. Each has one bit."""
SCRIPT_PASSES = 8
"""How often in one tick the events are gone through, while they set each other off."""


def check_file(path: Path, most: int = FILE_BYTES) -> None:
    """Raises OSError if it is not there. A pipe or a device might be read for ever."""
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise InputError(path, "cannot be read: it is not an ordinary file")
    if status.st_size > most:
        raise InputError(path, f"is larger than {most >> 20} MB")


def read_bytes(path: Path, most: int = FILE_BYTES) -> bytes:
    check_file(path, most)
    return path.read_bytes()
