"""The actions on flags, the treasury, stances, and what is on offer."""

from game import limits
from game.content.script.program import Node
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.crowns.stances import change_stance
from game.rules.kingdom.economy.gold import receive, spend
from game.rules.kingdom.emit import emit
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.world import World


def set_flags(world: World, crown: Crown, node: Node) -> None:
    world.story.flags |= node.step.set


def add_to_flags(world: World, crown: Crown, node: Node) -> None:
    flags = world.story.flags
    for name, amount in node.step.add.items():
        flags[name] = min(max(flags.get(name, 0) + amount, -limits.NUMBER), limits.NUMBER)


def give_gold(world: World, crown: Crown, node: Node) -> None:
    receive(world, crown, node.step.gold, Flow.LUCK)


def take_gold(world: World, crown: Crown, node: Node) -> None:
    if gold := min(node.step.take_gold, crown.treasury.gold):
        spend(world, crown, gold, Flow.FORFEITS)
        emit(world, Event(EventKind.GOLD_FORFEITED, amount=gold), crown.id)


def offer(world: World, crown: Crown, node: Node) -> None:
    mission, content = world.mission_for(crown), world.content
    had = {*mission.offers(content.buildings), *mission.offered_spells(content.spells)}
    for kind in (it for it in node.step.offer if it not in had):
        crown.offers[kind] = True
        emit(world, Event(EventKind.OFFERED, subject=kind), crown.id)


def withdraw(world: World, crown: Crown, node: Node) -> None:
    crown.offers |= dict.fromkeys(node.step.withdraw, False)


def take_stance(world: World, crown: Crown, node: Node) -> None:
    assert node.step.stance
    change_stance(world, *node.step.stance.pair(crown.id), node.step.stance.is_)
