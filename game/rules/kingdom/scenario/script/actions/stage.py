"""The actions that show the player something, or let them hear it."""

import math
from dataclasses import replace

from game.content.script.program import Node
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.emit import emit
from game.rules.kingdom.entities import Vision
from game.rules.kingdom.entities.story import Run
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.movement.sight import look_around
from game.rules.kingdom.scenario.map_objects import whereabouts
from game.rules.kingdom.world import World


def reveal(world: World, crown: Crown, node: Node) -> None:
    name, rules = node.step.reveal, world.rules.script
    area = world.level.area_of(name)
    radius = math.hypot(area.width, area.height) / 2 + rules.reveal_margin
    vision = Vision(whereabouts(world, name), radius, world.tick + rules.reveal_ticks)
    if vision not in crown.visions:
        others = (it for it in crown.visions if not _outlasts(vision, it))
        crown.visions = [*others, vision]
        look_around(world, crown)


def _outlasts(vision: Vision, other: Vision) -> bool:
    """Whether it shows the same land for as long, so that the other is not needed."""
    return (vision.at, vision.radius) == (other.at, other.radius) and vision.until >= other.until


def look(world: World, crown: Crown, node: Node) -> None:
    """A unit that is out of sight is looked for where the map put it."""
    at = whereabouts(world, node.step.look)
    at = at if crown.in_sight(at) else world.level.area_of(node.step.look).centre
    emit(world, Event(EventKind.LOOK, at), crown.id)


def play_music(world: World, crown: Crown, node: Node) -> None:
    crown.music = node.step.music or ""


def play_sound(world: World, crown: Crown, node: Node) -> None:
    emit(world, Event(EventKind.SOUND, name=node.step.sound), crown.id)


def tell(world: World, crown: Crown, node: Node, run: Run) -> None:
    """One notice tells of a step's hint, its gold and what it revealed."""
    step = node.step
    is_unexplained = step.reveal and not (step.look or step.say)
    if step.gold or is_unexplained or (step.hint and not step.wave):
        kind = EventKind.PETITION_NEWS if run.is_a_petition else EventKind.SCRIPTED
        event = telling(kind, run, node.id)
        emit(
            world,
            replace(event, at=whereabouts(world, step.reveal)) if step.reveal else event,
            crown.id,
        )


def telling(kind: EventKind, run: Run, number: int) -> Event:
    """An event that tells of a step or an answer, and carries what its words may name."""
    if not (it := run.subject):
        return Event(kind, amount=number)
    return Event(kind, it.at, it.id, it.kind, number, it.name)
