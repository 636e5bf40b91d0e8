"""A crown's tourneys and fairs."""

from dataclasses import dataclass, field

from game.content.geometry import Point
from game.rules.kingdom.entities.accounts import Account


@dataclass(slots=True)
class Tourney:
    ground: int
    door: Point
    purse: Account
    until: int
    """When the gathering ends or, after that, the present bout."""
    has_begun: bool = False
    contenders: list[int] = field(default_factory=list)
    """The heroes who are still in it. The first two are fighting."""


@dataclass(slots=True)
class Fair:
    ground: int
    opened_at: int
    takings: int = 0
    visitors: list[int] = field(default_factory=list)
    """The heroes who have spent there."""
    is_scattered: bool = False
    """An enemy is near, so no one buys."""


@dataclass(slots=True)
class Revels:
    tourney: Tourney | None = None
    fair: Fair | None = None
    next_tourney_at: int = 0
    next_fair_at: int = 0
    fairs_held: int = 0
    fair_takings: int = 0
    champions: list[str] = field(default_factory=list)
    """The name of each tourney's champion."""
