"""A running game: asks its ruler, applies commands and ticks."""
