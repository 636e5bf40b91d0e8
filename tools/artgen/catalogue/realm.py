"""The realm campaign's sheets."""

from collections.abc import Callable

from tools.artgen.realm import faces, icons, landscape, overhead, travellers
from tools.artgen.realm.castle import layout
from tools.artgen.realm.castle.clips import castle_clips
from tools.artgen.sheet import Clips

SUBJECTS: dict[str, Callable[[], Clips]] = {
    "realm_land": landscape.land_clips,
    "realm_sites": landscape.site_clips,
    "realm_figures": travellers.figure_clips,
    "realm_map": overhead.map_clips,
    "realm_faces": faces.face_clips,
    "realm_icons": icons.icon_clips,
    "realm_castle": castle_clips,
}
SCALES = {
    "realm_land": landscape.PIXELS_PER_SQUARE,
    "realm_sites": landscape.PIXELS_PER_SQUARE,
    "realm_figures": travellers.PIXELS_PER_SQUARE,
    "realm_castle": layout.PIXELS_PER_TILE,
}
"""Pixels to a square of the realm, for the sheets that are not stored at the usual scale."""
