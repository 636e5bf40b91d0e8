"""The layers of a realm's map, and their colours. Needs no OpenGL."""

from enum import StrEnum, auto

REACH, MIST, TUNNEL = (70, 235, 110), (150, 120, 225), (255, 168, 80)


class RealmLayer(StrEnum):
    REACH = auto()
    ALLEGIANCES = auto()
    THREATS = auto()
    MARCHES = auto()
    MIST = auto()
    TUNNELS = auto()
