"""Tiled's files, turned into one plain model."""

from game.tiled.model import MapObject, Picture, Tile, TiledMap, TileLayer
from game.tiled.reader import read_map

__all__ = ["MapObject", "Picture", "Tile", "TileLayer", "TiledMap", "read_map"]
