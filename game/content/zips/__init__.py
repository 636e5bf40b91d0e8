"""Mods in zips: the names that they may hold, reading one, and the unpacked copies."""
