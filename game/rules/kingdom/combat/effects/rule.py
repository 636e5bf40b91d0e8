"""What each kind of effect declares: its keys, what it does, when it is of use, and its words."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.content.catalogue import Content
from game.content.definitions.effects import Effect
from game.content.definitions.source import Source
from game.content.geometry import Point
from game.rules.kingdom.entities import Blow, Building, Step, Target, Unit
from game.rules.kingdom.world import World


@dataclass(frozen=True, slots=True)
class Use:
    """One use of an effect."""

    world: World
    effect: Effect
    blow: Blow
    """Who uses it and on whose side, and how hard they hit."""
    user: Target | None
    """None for a spell, or if the user has died since."""
    at: Point
    strength: int = 1
    """It multiplies damage and healing."""
    ticks: int = 0
    """For an aura: how long its status lasts, unless the effect says."""
    is_quiet: bool = False
    """It is too routine to be announced."""


class Form(Enum):
    """How a figure is written."""

    NUMBER = auto()
    PERCENT = auto()
    TILES = auto()
    TICKS = auto()
    WORDS = auto()
    """The value is a message to translate."""


class Fact(NamedTuple):
    """One row of an effect's description. A row without a value is left out."""

    label: str
    """Wrapped in `mark`."""
    value: float | str
    form: Form = Form.NUMBER
    link: Source | None = None
    """The definition that the row names. The value is then how many, or how strong."""


@dataclass(frozen=True, kw_only=True)
class EffectRule:
    keys: tuple[str, ...]
    """The keys of `Effect` of which any one makes it an effect of this kind."""
    facts: Callable[[Effect], Iterable[Fact]]
    colour: Callable[[Effect, Content], str]
    """The colour of its burst, as "#rrggbb"."""

    on_unit: Callable[[Use, Unit], object] | None = None
    on_building: Callable[[Use, Building], object] | None = None
    at_place: Callable[[Use], object] | None = None
    """Run once for each use, whoever is touched."""

    matters: Callable[[World, Effect, Unit], bool] = lambda *_: True
    """Whether `on_unit` would change anything. No spell or potion is spent on nothing."""
    matters_to_building: Callable[[Use, Building], bool] = lambda *_: True
    """Whether `on_building` would change anything."""
    works_here: Callable[[Use], bool] = lambda _: True
    """Whether `at_place` would change anything."""
    is_wanted: Callable[[World, Effect, Unit, Unit], bool] = lambda *_: False
    """Whether a user should spend a skill on this friend now."""
    needs_a_unit: Callable[[Effect], bool] = lambda _: False
    """Whether a skill is kept back from a building, on which it would be wasted."""


def is_being_hit(world: World, unit: Unit) -> bool:
    return world.tick - unit.hurt_at <= 2 * world.rules.combat.blow_ticks


def is_fighting(world: World, unit: Unit) -> bool:
    return is_being_hit(world, unit) or unit.task.step is Step.FIGHTING


def note_aid(use: Use, friend: Unit) -> None:
    """Note that the user has helped a friend, so that it shares in what the friend kills."""
    world = use.world
    if isinstance(use.user, Unit) and use.user is not friend:
        recent = {key: at for key, at in friend.aided_at.items() if key in world.units}
        friend.aided_at = recent | {use.user.id: world.tick}
