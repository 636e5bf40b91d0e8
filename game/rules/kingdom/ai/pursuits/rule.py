"""What each pursuit's module declares: its behaviour, flags, icon and words."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum, auto

from game.content.definitions.units import Pursuit
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits.steps import StepResult
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.entities.hero import Hero, Option
from game.rules.kingdom.world import World


class Mood(StrEnum):
    """The tone of voice in which a selected hero replies."""

    HURT = auto()
    FIGHTING = auto()
    BOUNTY = auto()
    RESTING = auto()
    MENDING = auto()
    NEEDY = auto()
    READY = auto()


@dataclass(frozen=True, kw_only=True, slots=True)
class PursuitRule:
    """One thing that a hero can do. Wrap each of its words in `mark`, so that it is translated."""

    options: Callable[[Outlook], Iterator[Option]]
    """Yields the scored options that this pursuit offers a hero now."""
    step: Callable[[World, Unit, Hero, Option], StepResult]
    """Acts on the chosen option. A hero may drop it after any step, so leave nothing half done."""

    icon: str
    """The picture on the hero strip: a name in the `icons` sheet. Only strolling has none."""
    doing: str
    """The hero's activity. `{thing}` is the option's subject, and `{name}` is its name."""
    doing_to_boss: str = ""
    """Replaces `doing` when the subject is a boss, whose name is then `{name}`."""
    doing_for_relic: str = ""
    """Replaces `doing` when the subject is a relic, whose name is then `{name}`."""
    doing_for_traveller: str = ""
    """Replaces `doing` when the subject is a traveller."""
    doing_without_subject: str = ""
    """Replaces `doing` when the option has no subject."""
    holding_back: str = ""
    """Replaces `doing` when the option has `holds_back` set."""
    indoors: str = ""
    """Replaces `doing` while the hero is inside a building."""
    need: str = ""
    """The label of the option's points for need, in place of "Need"."""
    reply: tuple[Mood, str] | None = None
    """What the hero says on being selected, in place of its class's greeting."""
    calling: str = ""
    """The handbook's line for a pursuit that only the classes which list it can take.

    Name such a pursuit in `CALLINGS` too, for the content checks, which cannot import the rules.
    """

    pastime: bool = False
    """It never scores for reward or need, so it is weighed last, and skipped if it cannot win."""
    standing_work: bool = False
    """It is nearly always available, so it shows what a hero would do without a bounty."""
    warlike: bool = False
    """It leads to fights, so healers prefer to follow a hero who is on it."""
    idling: bool = False
    """A poor hero grows discontented while on it."""
    customer: bool = False
    """The hero counts as a customer on the way to the building that is the option's target."""
    restful: bool = False
    """A hero who is indoors for it replies that it is resting."""
    uses_tools: bool = False
    """The hero's swings are work, so it does not reply that it is fighting."""
    sneaks: bool = False
    """A hidden hero starts no fight while on it."""


PURSUITS: dict[Pursuit, PursuitRule] = {}
"""Every pursuit's rule, in the order of `Pursuit`. The package fills it when it is imported.

It is defined here so that one pursuit can read another's flags without an import cycle.
"""
