"""A small realm with a tavern, and short cuts through its mission."""

from dataclasses import replace

from game.content.realm.castles import Building
from game.rules.kingdom.entities import FIRST_CROWN, Outcome
from game.rules.kingdom.entities.hero import DeedKind
from game.rules.kingdom.heroes.careers import remember
from game.rules.kingdom.town.population import add_unit
from tests.realm_worlds import campaign_of, make_realm, prince
from tests.worlds import crown


def tavern_campaign(land="G... .C.. .... ....", mods=(), levels=None, **more):
    """The Prince stands in his city. Gives the campaign, and that stronghold."""
    campaign = campaign_of(make_realm(land, prince=prince(1, 1), **more))
    campaign.extras = replace(campaign.extras, mods=tuple(map(str, mods)))
    stronghold = next(it for it in campaign.realm.strongholds.values() if it.at[:2] == (1, 1))
    stronghold.castle.levels |= {Building(name): it for name, it in (levels or {}).items()}
    return campaign, stronghold


def add_hero(game, name, kind="ranger", level=1, kills=0):
    world = game.world
    unit = add_unit(world, FIRST_CROWN, kind, world.buildings[crown(world).castle].footprint.door)
    unit.hero.name, unit.hero.level, unit.hero.kills = name, level, {"goblin": kills}
    remember(world, unit, DeedKind.FIRST_KILL, "goblin")
    return unit


def win(game):
    crown(game.world).outcome = Outcome.VICTORY
