"""The things that a hero can do: one module for each member of `Pursuit`, with its `RULE`."""

from game.content.definitions.units import Pursuit
from game.content.registry import load_rules
from game.rules.kingdom.ai.pursuits.rule import PURSUITS, PursuitRule

__all__ = ["PURSUITS"]

PURSUITS.update(load_rules(__name__, Pursuit, PursuitRule))
