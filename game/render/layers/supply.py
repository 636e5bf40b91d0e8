"""The ground round the shops where a monster scares customers off, and each market's houses."""

from game.render.layers.look import Look

LOOK = Look(icon="shop", fill=0.26, flow=0.8, merges=True)
