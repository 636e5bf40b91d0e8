"""A ring round each known holding, as wide as its defence counts, with its gold a minute."""

from game.render.layers.look import Look

LOOK = Look(icon="holding", fill=0.2, tags_below=True)
