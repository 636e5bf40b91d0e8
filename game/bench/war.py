"""A large battle on a large map, kept at a constant size for the benchmarks."""

from dataclasses import replace
from itertools import cycle

import numpy as np

from game.content.definitions.units import BountyKind, Role
from game.content.geometry import Point, Rect, centre_of
from game.content.levels.mission import Goal, GoalKind
from game.content.mods import load_content
from game.generate.documents import scenario_of
from game.generate.recipe import LARGEST, Recipe
from game.generate.skirmish import make_skirmish
from game.play.game import Game
from game.rules.dice import Dice
from game.rules.kingdom.combat.stats import building_max_hp, max_hp
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.commands.construction import Build
from game.rules.kingdom.economy.gold import receive
from game.rules.kingdom.entities import FIRST_CROWN, MONSTERS, Fog
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.queries.land import nearest_site
from game.rules.kingdom.town.population import add_unit, scattered
from game.rules.kingdom.town.sites import add_building

BUILDINGS = 50
_RECIPE = Recipe(size=LARGEST, terrain="valley", enemies="even", goal="lairs", seed=1)
_TRADES = ("market", "smithy", "tavern", "tower", "house", "library", "temple", "tax_office")
_HORDE = ("goblin", "goblin", "goblin_archer", "dire_wolf", "bandit", "skeleton", "orc_brute")
_BAND, _BAND_SPREAD = 6, 2.5
_RAIDING_BANDS = 4  # one band in this many attacks the castle; the rest roam
_BOUNTIES, _BOUNTY_GOLD = 4, 400
_TOP_LEVEL = 6
_BUILDING_TICKS = 150


class War:
    """A battle in which a quarter of the units are heroes. Bands of reinforcements fill `field`."""

    def __init__(self, units: int, field: Point | None = None, size: int = LARGEST) -> None:
        content = load_content()
        scenario = scenario_of(make_skirmish(replace(_RECIPE, size=size), content), content)
        endless = (Goal(kind=GoalKind.SURVIVE, seconds=10**6),)
        level = replace(scenario.level, mission=replace(scenario.level.mission, goals=endless))
        self.game = Game.start(replace(scenario, level=level), _RECIPE.seed, "normal")
        self.game.records = False
        self.world = world = self.game.world
        self.crown = crown = world.crowns[FIRST_CROWN]
        self.units, self._dice = units, Dice(units)
        castle = world.castle_of(crown)
        castle.level, self.home = len(world.building_type(castle).levels), castle.footprint.door
        np.maximum(crown.fog, Fog.REMEMBERED.value, out=crown.fog)
        self._raise_the_town()
        half = np.array(field or (2 * LARGEST,) * 2) / 2
        tiles = np.argwhere(world.grid_for(crown).reach(self.home))[:, ::-1]
        self._ground = tiles[(abs(tiles - self.home) <= half).all(axis=1)].tolist()
        self.keep_up()

    def keep_up(self) -> None:
        """Between ticks, replace the battle's losses and issue the crown's orders."""
        world = self.world
        while lacking := max(self.units // 4 - len(world.people(self.crown, Role.HERO)), 0):
            self._send_heroes(min(lacking, _BAND))
        while lacking := max(self.units - len(world.units), 0):
            self._send_monsters(min(lacking, _BAND))
        for building in world.buildings.values():
            half = building_max_hp(world, building) // 2
            building.hp = max(building.hp, half) if building.level else building.hp
        receive(world, self.crown, max(10 * _BOUNTY_GOLD - self.crown.treasury.gold, 0), Flow.LUCK)
        if len(self.crown.bounties) < _BOUNTIES and world.tick % 10 == 0:
            self._post_a_bounty()
        if world.tick % _BUILDING_TICKS == 0 and (
            at := nearest_site(world, self.crown, "house", self.home)
        ):
            self.game.command(Build("house", at))

    def _raise_the_town(self) -> None:
        world, types = self.world, self.world.content.buildings
        guilds = [kind for kind, it in types.items() if it.guild]
        kinds = cycle([*guilds, *_TRADES, "crypt", "trading_post", *_TRADES])
        while len(world.buildings) < BUILDINGS:
            if corner := nearest_site(world, self.crown, kind := next(kinds), self.home):
                area = Rect(*corner, *types[kind].size)
                add_building(world, FIRST_CROWN, kind, area, len(types[kind].levels))

    def _somewhere(self) -> Point:
        x, y = self._dice.pick(self._ground)
        return centre_of((x, y))

    def _send_heroes(self, count: int) -> None:
        world, at = self.world, self._somewhere()
        halls = [
            (it, guild) for it in world.town(self.crown) if (guild := world.building_type(it).guild)
        ]
        for _ in range(count):
            hall, guild = self._dice.pick(halls)
            recruit = add_unit(
                world,
                FIRST_CROWN,
                guild.hero,
                scattered(world, FIRST_CROWN, at, _BAND_SPREAD),
                hall,
            )
            assert recruit.hero
            recruit.hero.level = 1 + self._dice.roll(_TOP_LEVEL)
            world.bodies.hp[recruit.slot] = max_hp(world, recruit)

    def _send_monsters(self, count: int) -> None:
        world, at = self.world, self._somewhere()
        raiding = self._dice.roll(_RAIDING_BANDS) == 0
        for _ in range(count):
            spot = scattered(world, MONSTERS, at, _BAND_SPREAD)
            add_unit(world, MONSTERS, self._dice.pick(_HORDE), spot).raiding = raiding

    def _post_a_bounty(self) -> None:
        world = self.world
        kind = self._dice.pick([BountyKind.SLAY, BountyKind.DESTROY, BountyKind.GUARD])
        targets = {
            BountyKind.SLAY: [it.id for it in world.monsters() if world.is_seen(self.crown, it)],
            BountyKind.DESTROY: [it.id for it in self.crown.known_lairs()],
            BountyKind.GUARD: [it.id for it in world.town(self.crown)],
        }[kind]
        if targets:
            self.game.command(PostBounty(_BOUNTY_GOLD, self._dice.pick(targets), self.home))
