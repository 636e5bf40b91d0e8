"""The actions that change the land."""

from game.content.script.program import Node
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.scenario.land_changes import switch_layers
from game.rules.kingdom.world import World


def change(world: World, crown: Crown, node: Node) -> None:
    """A step's layers are hidden and shown as one change, so that no one falls in between."""
    step = node.step
    switch_layers(
        world, dict.fromkeys(step.hide_layer, False) | dict.fromkeys(step.show_layer, True)
    )
