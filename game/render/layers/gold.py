"""The sum in each till and sack, and each collector's path, flowing the way the gold goes."""

from game.render.layers.look import Look
from game.render.layers.patterns import Pattern
from game.render.palette import GOLD

LOOK = Look(icon="coin", line=Pattern.DASHES, flow=1.4, path_colour=GOLD)
