"""A ring round each known lair, and the line of a raid that is mustering."""

from game.render.layers.look import Look

LOOK = Look(icon="skull", flow=2.0, fill=0.36)
