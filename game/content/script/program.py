"""A script with its steps numbered, so that a running game can refer to them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from game.content.owners import NEUTRAL
from game.content.script.conditions import Condition
from game.content.script.steps import Answer, Scripted, Step
from game.content.yaml_file import KeyPath


@dataclass(eq=False)
class Node:
    """A step, and where it stands in the script."""

    id: int
    step: Step
    event: int
    keys: KeyPath
    then: list[int] = field(default_factory=list)
    otherwise: list[int] = field(default_factory=list)
    replies: list["Reply"] = field(default_factory=list)
    end: int = 0
    """The steps inside this one have the ids up to, and not including, this."""


@dataclass(eq=False)
class Reply:
    """An answer, and where it stands in the script."""

    id: int
    answer: Answer
    keys: KeyPath
    then: list[int] = field(default_factory=list)


class Program:
    """Saves hold these ids, which follow the order of the text."""

    def __init__(self, events: Sequence[Scripted], homes: Sequence[KeyPath] = ()) -> None:
        self.events = events
        self.homes = list(homes) or [("events", index) for index in range(len(events))]
        """Where each event is in its file."""
        self.nodes: list[Node] = []
        self.replies: list[Reply] = []
        self.starts = [self._start(index) for index in range(len(events))]
        """The ids of each event's own steps."""
        self.event_named = {it.name: index for index, it in enumerate(events) if it.name}
        self.held_back = frozenset(name for it in self.nodes for name in it.step.place)
        """The names of the map's objects that are not there at the start."""

    @property
    def granted(self) -> set[str]:
        """The names of the map's objects that an event may give to a crown."""
        grants = (it.step.give for it in self.nodes)
        return {name for it in grants if it and it.to != NEUTRAL for name in it.objects}

    def using(self, *actions: str) -> list[Node]:
        return [it for it in self.nodes if any(key in actions for key in it.step.actions)]

    def named_by(self, action: str) -> list[str]:
        """All that an action with a list of names is ever given."""
        return [name for it in self.using(action) for name in getattr(it.step, action)]

    def within(self, ids: Iterable[int]) -> Iterator[Node]:
        """These steps, and all that they may lead to."""
        for each in ids:
            yield from self.nodes[each : self.nodes[each].end]

    def conditions(self) -> Iterator[tuple[KeyPath, Condition]]:
        """Every condition of the script, and those inside them."""
        tops: list[tuple[KeyPath, Condition | None]] = []
        for home, event in zip(self.homes, self.events, strict=True):
            tops += [((*home, "when"), event.when), ((*home, "if"), event.if_)]
        tops += [((*it.keys, "if"), it.step.if_) for it in self.nodes]
        tops += [((*it.keys, "if"), it.answer.if_) for it in self.replies]
        for at, top in tops:
            yield from (((*at, *keys), it) for keys, it in (top.parts() if top else ()))

    def _start(self, index: int) -> list[int]:
        return self._numbered(self.events[index].then, index, (*self.homes[index], "then"))

    def _numbered(self, steps: Sequence[Step], event: int, at: KeyPath) -> list[int]:
        return [self._add(step, event, (*at, index)) for index, step in enumerate(steps)]

    def _add(self, step: Step, event: int, at: KeyPath) -> int:
        self.nodes.append(node := Node(len(self.nodes), step, event, at))
        for index, answer in enumerate(step.say.answers if step.say else ()):
            self.replies.append(
                reply := Reply(len(self.replies), answer, (*at, "say", "answers", index))
            )
            reply.then = self._numbered(answer.then, event, (*reply.keys, "then"))
            node.replies.append(reply)
        node.then = self._numbered(step.then, event, (*at, "then"))
        node.otherwise = self._numbered(step.else_, event, (*at, "else"))
        node.end = len(self.nodes)
        return node.id
