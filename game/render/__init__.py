"""Draws the world: terrain, sprites, fog, effects and map layers."""
