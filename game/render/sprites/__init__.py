"""Sprite sheets, the atlas, and drawing from it."""
