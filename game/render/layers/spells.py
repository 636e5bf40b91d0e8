"""Where the crown's spells can be cast, and the chains of spires that carry them there."""

from game.render.layers.look import Look
from game.render.layers.patterns import Pattern

LOOK = Look(icon="wand", line=Pattern.DASHES, flow=1.0, fill=0.22, merges=True)
