"""Definitions of what is seen where a spell is cast. None of it bears on the rules."""

from typing import Annotated

from pydantic import Field

from game.content.fields import Choice, Positive, Tiles, definition
from game.content.ranges import Range


class Mote(Choice):
    """A picture that a spell shows."""

    ICON = "icon"
    """The spell's own `art`."""
    BEAM = "beam"
    """A shaft of light, white for tinting."""
    BELL = "bell"
    """A golden bell."""
    CLOUD = "cloud"
    """A dark cloud."""
    COIN = "coin"
    """A spinning coin."""
    CRESCENT = "crescent"
    """A silver moon and a star."""
    DOME = "dome"
    """A clear dome, white for tinting."""
    FLAME = "flame"
    """A flickering flame."""
    GUST = "gust"
    """A curl of wind, which points the way that it goes."""
    HAND = "hand"
    """A dead hand in a heap of earth."""
    HOUND = "hound"
    """A hound's head, white for tinting."""
    JAWS = "jaws"
    """A trap's steel jaws."""
    LEAF = "leaf"
    """An autumn leaf."""
    LIGHTNING = "lightning"
    """A forked bolt."""
    PAW = "paw"
    """A paw print."""
    PUFF = "puff"
    """A puff of smoke, white for tinting."""
    SIGHTS = "sights"
    """Red sights round a mark."""
    SKULL = "skull"
    """A skull."""
    SLEEP = "sleep"
    """The letter Z, white for tinting."""
    SPIRAL = "spiral"
    """A spiral, white for tinting."""
    STAR = "star"
    """A twinkle, white for tinting."""
    SUN = "sun"
    """A sun with a face."""
    SWORD = "sword"
    """A sword, point down."""


class Drift(Choice):
    """How a spell's pictures move, within its radius."""

    REST = "rest"
    """They lie on its middle, and throb."""
    HOVER = "hover"
    """They sway above its middle."""
    RISE = "rise"
    """They float up from the ground."""
    FALL = "fall"
    """They drop from the sky."""
    BURST = "burst"
    """They fly out from its middle."""
    CLOSE = "close"
    """They close in on its middle."""
    WHIRL = "whirl"
    """They circle its middle."""
    SPROUT = "sprout"
    """They grow out of the ground, and stand there."""
    STRIKE = "strike"
    """They flash here and there on the ground."""


@definition
class Swarm:
    """Copies of one picture, which move in one way."""

    of: Mote
    """The picture."""
    drift: Drift
    """How they move."""
    count: Annotated[Positive, Range(most=40)] = 1
    """How many there are."""
    size: Annotated[Tiles, Range(least=0.1, most=30)] = 1.0
    """The longer side of each, in tiles."""
    colour: Annotated[str, Field(pattern="^#[0-9a-fA-F]{6}$")] = "#ffffff"
    """The colour that they are tinted with, in quotes, as "#80ff40"."""
