"""Tiled's files, turned into one plain model."""
