"""What each goal kind's module declares: its keys, checks, progress, icon and words."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from game.content.catalogue import Content
from game.content.goals.lead_times import BestCase
from game.content.goals.prospects import Obstacle, Prospects, Target
from game.content.levels.level import Level
from game.content.levels.mission import Goal, GoalFacts
from game.content.yaml_file import Problems


class Fate(Enum):
    """What a goal needs to happen to its `targets`."""

    ANY = auto()
    FALL = auto()
    """They must be destroyed. Only monsters, lairs and a foe's things of those names count."""
    SURVIVE = auto()
    """The goal fails when one is lost while it is open. A hero among them does not quit."""
    JOIN = auto()
    """They must become the crown's. While it is open, none is demolished and no hero quits."""


@dataclass(frozen=True, kw_only=True)
class GoalRule:
    """One kind of goal. The defaults find no fault in a level, and never give a goal up."""

    needs: tuple[str, ...]
    """The keys of `Goal` that a mission must give."""
    accepts: tuple[str, ...] = ()
    """The keys that it may give as well, besides `deadline_seconds` and `text`."""
    target_names: Callable[[Level, Content], Iterable[str]] = lambda level, content: ()
    """The names on the map that `targets` may hold."""
    problems: Callable[[Goal, Level, Content], Problems] = lambda goal, level, content: iter(())
    """Any other faults in the goal's keys, with key paths that start inside the goal."""

    progress: Callable[[Goal, GoalFacts], tuple[int, int]]
    """How much is done, and how much is needed. The goal is met once that much is done."""
    must_hold: bool = False
    """The goal is a condition instead: it fails whenever less is done than is needed.

    It is met at its deadline, or when the other goals are met. It cannot win by itself.
    """
    fate: Fate = Fate.ANY
    defaults_to_every_lair: bool = False
    """Without `targets`, its targets are all the lairs that hide no treasure."""

    obstacle: Callable[[Goal, Sequence[Target], Prospects], Obstacle | None] = lambda *_: None
    """Why no play could meet the goal, if that is certain. A running game then fails it.

    It is given the targets that still stand, or what `after` names until that has fallen.
    """
    least_ticks: Callable[[Goal, Sequence[Target], BestCase], float] = lambda *_: 0
    """A lower bound on the time from the level's start, by which `check` judges a deadline."""

    sums_due: Callable[[Goal], Iterable[tuple[int, int]]] = lambda goal: ()
    """Each sum that must have been raised, with the second by which. `check` judges them too."""

    icon: str
    """The picture in the briefing: a name in the `icons` sheet."""
    words: Callable[[Goal], str]
    """A template, wrapped in `mark`. It may name any key of `Goal`, and `{time}` for `seconds`."""
    counts_down: bool = False
    """Progress is in seconds, and is shown as the time left."""
    obstacle_words: Mapping[str, str] = field(default_factory=dict)
    """Sentences, by `Obstacle`, that replace the general ones for why the goal failed."""
