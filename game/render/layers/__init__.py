"""The map layers: one module gives each its look, and `painter` draws any of them."""

from game.render.layers import gold, holdings, spells, supply, threats, works
from game.rules.kingdom.queries.layers import Layer

LOOKS = {
    Layer.SUPPLY: supply.LOOK,
    Layer.GOLD: gold.LOOK,
    Layer.WORKS: works.LOOK,
    Layer.THREATS: threats.LOOK,
    Layer.SPELLS: spells.LOOK,
    Layer.HOLDINGS: holdings.LOOK,
}
