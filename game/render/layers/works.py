"""The crew's jobs, numbered in the order that it takes them."""

from game.render.layers.look import Look

LOOK = Look(icon="hammer", line=None, tags_below=True)
