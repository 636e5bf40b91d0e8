"""One crown's window on the world. Panels, sounds and rulers get this, and never the `World`.

All that a crown can learn is listed here, and each item hides what is under its fog.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Concatenate, ParamSpec, TypeVar

from game.content.definitions.tuning.treasury import TaxPolicy
from game.content.geometry import Tile
from game.rules.kingdom.combat import spell_range
from game.rules.kingdom.combat.might import might_of_town
from game.rules.kingdom.combat.modifiers import price_for
from game.rules.kingdom.commands import Command, Why, check, construction, placement, spells
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.commands.claims import enemies_at_claim
from game.rules.kingdom.commands.command import lock_on
from game.rules.kingdom.commands.construction import Demolish, LayRoad
from game.rules.kingdom.commands.walls import RaiseWall
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy import tills
from game.rules.kingdom.entities import Bounty, Grave, Outcome, Owner, Tally
from game.rules.kingdom.events import Event
from game.rules.kingdom.heroes import veterans
from game.rules.kingdom.queries import (
    books,
    business,
    charters,
    clashes,
    concerns,
    dialogue,
    duels,
    earnings,
    expeditions,
    hints,
    keep_away,
    land,
    layers,
    magic,
    matchups,
    offers,
    people,
    petitions,
    recap,
    registers,
    splendours,
    threats,
    town,
)
from game.rules.kingdom.queries import crown as standing
from game.rules.kingdom.queries import survey as surveys
from game.rules.kingdom.world import World

P = ParamSpec("P")
T = TypeVar("T")


def _query(
    ask: Callable[Concatenate[World, Crown, P], T],
) -> Callable[Concatenate["CrownView", P], T]:
    """Turn a function of a world and a crown into a method of the view."""

    def method(view: "CrownView", /, *args: P.args, **kwargs: P.kwargs) -> T:
        return ask(view._world, view._crown, *args, **kwargs)

    return method


class CrownView:
    def __init__(self, world: World, owner: Owner) -> None:
        self._world, self._crown = world, world.crowns[owner]
        self.owner, self.owners = owner, tuple(world.crowns)
        self.content, self.level = world.content, world.level
        self.seed, self.difficulty = world.seed, world.difficulty

    report_books = _query(books.report_books)
    report_till = _query(business.report_till)
    report_custom = _query(business.report_custom)
    trade_prospect = _query(business.trade_prospect)
    report_charters = _query(charters.report_charters)
    charter_upkeep = _query(charters.charter_upkeep)
    collectors_load = _query(tills.collectors_load)
    forecast_income = _query(earnings.forecast_income)
    forecast_upgrade = _query(earnings.forecast_upgrade)
    report_catchment = _query(earnings.report_catchment)
    report_premium = _query(earnings.report_premium)
    report_holding = _query(earnings.report_holding)
    report_holdings = _query(earnings.report_holdings)
    clashes = _query(clashes.clashes)
    duels = _query(duels.duels)
    matchups = _query(matchups.matchups)
    needs_attention = _query(concerns.needs_attention)
    idle_gold = _query(concerns.idle_gold)
    report_gold = _query(standing.report_gold)
    report_policy = _query(standing.report_policy)
    report_goals = _query(standing.report_goals)
    report_finds = _query(standing.report_finds)
    report_fortune = _query(standing.report_fortune)
    report_stances = _query(standing.report_stances)
    count_people = _query(standing.count_people)
    is_known_enemy = _query(standing.is_known_enemy)
    report_line = _query(dialogue.report_line)
    report_petition = _query(petitions.report_petition)
    report_edicts = _query(petitions.report_edicts)
    report_expedition = _query(expeditions.report_expedition)
    present_hint = _query(hints.present_hint)
    nearest_site = _query(land.nearest_site)
    spur_to = _query(land.spur_to)
    darkest_places = _query(land.darkest_places)
    seeming_reach = _query(land.seeming_reach)
    is_paved = _query(land.is_paved)
    marks = _query(layers.marks)
    fitting_bounty = _query(offers.fitting_bounty)
    quote = _query(offers.quote)
    quote_keep_away = _query(keep_away.quote_keep_away)
    report_unit = _query(people.report_unit)
    report_people = _query(people.report_people)
    report_foes = _query(people.report_foes)
    marks_earned = _query(recap.marks_earned)
    remembered_heroes = _query(recap.remembered_heroes)
    named_enemies = _query(recap.named_enemies)
    survivors = _query(veterans.survivors)
    read_register = _query(registers.read_register)
    report_revels = _query(splendours.report_revels)
    report_trainings = _query(splendours.report_trainings)
    report_clientele = _query(splendours.report_clientele)
    report_subscription = _query(splendours.report_subscription)
    would_enter = _query(splendours.would_enter)
    bound_for_the_lists = _query(splendours.bound_for_the_lists)
    fair_prospect = _query(splendours.fair_prospect)
    survey = _query(surveys.survey)
    idle_bounties = _query(surveys.idle_bounties)
    report_threats = _query(threats.report_threats)
    report_next_wave = _query(threats.report_next_wave)
    report_garrison = _query(threats.report_garrison)
    report_building = _query(town.report_building)
    report_town = _query(town.report_town)
    might_of_town = _query(might_of_town)
    report_lairs = _query(town.report_lairs)
    report_jobs = _query(town.report_jobs)
    roll = _query(people.Roll)

    check = _query(check)
    offered_buildings = _query(construction.offered_buildings)
    offered_spells = _query(spells.offered_spells)
    open_spells = _query(magic.open_spells)
    spellbook = _query(magic.spellbook)
    known_dead = _query(magic.known_dead)
    price_for = _query(price_for)
    enemies_at_claim = _query(enemies_at_claim)
    lock_on = _query(lock_on)
    lock_on_building = _query(construction.lock_on_building)
    is_unlocked = _query(construction.is_unlocked)
    price_of_next = _query(construction.price_of_next)
    obstacles = _query(placement.obstacles)
    ticks_to_wait = _query(spells.ticks_to_wait)
    beacons = _query(spell_range.beacons)
    is_in_range = _query(spell_range.is_in_range)
    range_of = _query(spell_range.range_of)
    heralds_range = _query(spell_range.heralds_range)

    @property
    def tick(self) -> int:
        return self._world.tick

    @property
    def outcome(self) -> Outcome:
        return self._crown.outcome

    @property
    def beaten_by(self) -> Owner:
        return self._crown.beaten_by

    @property
    def won_with(self) -> Owner:
        return self._crown.won_with

    @property
    def plans_met(self) -> Sequence[int]:
        return self._crown.plans_met

    @property
    def castle(self) -> int:
        """The id of the crown's castle, or 0 once that has fallen."""
        return self._crown.castle if self._crown.castle in self._world.buildings else 0

    @property
    def bounty_ids(self) -> Collection[int]:
        return self._crown.bounties.keys()

    @property
    def tally(self) -> Tally:
        return self._crown.tally

    @property
    def till_capacity(self) -> int:
        return tills.till_capacity(self._world, self.owner)

    @property
    def policy(self) -> TaxPolicy:
        return self._crown.policy

    @property
    def researched(self) -> Sequence[str]:
        return self._crown.researched

    @property
    def vows(self) -> Sequence[str]:
        """The kinds of building that the crown has chosen for good, in order."""
        return self._crown.vows

    @property
    def graves(self) -> Sequence[Grave]:
        return self._crown.graves

    @property
    def fog_lifted(self) -> bool:
        return self._crown.fog_lifted

    @property
    def music(self) -> str:
        return self._crown.music

    @property
    def ending(self) -> int | None:
        return self._crown.ending

    @property
    def flags(self) -> Mapping[str, int]:
        """The script's flags. They are for a campaign and a modder, and no panel shows them."""
        return self._world.story.flags

    def objection(self, command: Command) -> Why | None:
        return command.objection(self._world, self._crown)

    def price(self, command: Command) -> int:
        return command.price(self._world, self._crown)

    def draft(self, offer: PostBounty) -> Bounty:
        return offer.draft(self._world, self._crown, 0)

    def pieces(self, wall: RaiseWall) -> dict[Tile, str]:
        return wall.pieces(self._world, self._crown)

    def tiles_to_pave(self, road: LayRoad) -> list[Tile]:
        return road.tiles_to_pave(self._world, self._crown)

    def salvage(self, order: Demolish) -> int:
        return order.salvage(self._world, self._crown)

    @property
    def events(self) -> Sequence[Event]:
        """What the crown has been told since the last tick's events were taken."""
        return self._crown.events
