"""A ring round each known lair, and the line of each known raid or wave."""

from game.render.layers.look import Look

LOOK = Look(icon="skull", flow=2.0, fill=0.36)
