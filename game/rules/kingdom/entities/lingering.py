"""A spell that stays on the ground."""

from dataclasses import dataclass

from game.content.geometry import Point


@dataclass(frozen=True, slots=True)
class LingeringSpell:
    spell: str
    at: Point
    cast_at: int
    until: int
