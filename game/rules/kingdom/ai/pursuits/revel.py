"""Holding court at a gaming house, with or without gold to stake."""

from collections.abc import Iterator

from game.content.definitions.units import Pursuit
from game.content.translatable import mark
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits.gamble import step
from game.rules.kingdom.ai.pursuits.rule import Mood, PursuitRule
from game.rules.kingdom.economy.gaming import gaming_houses
from game.rules.kingdom.entities.hero import Option


def options(outlook: Outlook) -> Iterator[Option]:
    for house in gaming_houses(outlook.world, outlook.crown):
        door, detour = house.footprint.door, outlook.scare_detour(house)
        yield outlook.weigh(Pursuit.REVEL, house.id, door, house.kind, detour=detour)


RULE = PursuitRule(
    options=options,
    step=step,
    icon="clover",
    doing=mark("Going to revel at the {thing}"),
    indoors=mark("Holding court at the {thing}"),
    reply=(Mood.READY, mark("Do join us. Bring your purse.")),
    calling=mark("Haunts the gaming house, and draws other heroes to its tables."),
    pastime=True,
    standing_work=True,
)
