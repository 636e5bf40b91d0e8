"""A ring round each shop, at the range where a monster scares its customers off."""

from game.render.layers.look import Look

LOOK = Look(icon="shop", fill=0.26)
