"""The reports that the steward consults for one round of decisions."""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

from game.content.definitions.buildings import BuildingType
from game.content.definitions.units import BountyKind, Role
from game.content.fields import TICKS_PER_MINUTE, TICKS_PER_SECOND
from game.content.geometry import Point, Rect, tile_of
from game.content.levels.mission import GoalKind
from game.content.rulers import RulerType, Use
from game.rules.arrays import Array
from game.rules.kingdom.commands import Command
from game.rules.kingdom.entities import MONSTERS, GoalState
from game.rules.kingdom.queries.crown import GoalReport
from game.rules.kingdom.queries.earnings import HoldingReport
from game.rules.kingdom.queries.people import UnitReport
from game.rules.kingdom.queries.relics import Keeping
from game.rules.kingdom.queries.survey import Flag, SeenBuilding
from game.rules.kingdom.queries.threats import ThreatReport
from game.rules.kingdom.queries.town import BuildingReport
from game.rules.kingdom.view import CrownView

_AT_THE_GATES = 16.0
_GIVING_WAY = 0.7
_TRIFLE = 200  # an excess of enemy might that the defences can handle alone
_SERIOUS = 0.5  # an attack's might, as a share of all the heroes'
_HOARDING_MINUTES = 10
_LAST_CHANCE_TICKS = 4 * TICKS_PER_MINUTE
_LAST_WAVE_TICKS = 2 * TICKS_PER_MINUTE
_GROWING_TICKS = 15 * TICKS_PER_MINUTE  # after this, more growth is unlikely to pay for itself
_TO_WIN = Keeping.UNFOUND, Keeping.OUT_OF_SIGHT, Keeping.WITH_AN_ENEMY

HOLDING_OUT = GoalKind.SURVIVE, GoalKind.REPEL

Wishes = Iterator[Command | None]
"""Candidate commands, the most wanted first. None means to wait and save gold."""

Sort = Callable[[BuildingType], object]
"""Picks out building types by their traits."""


class Council:
    def __init__(self, view: CrownView, memory: dict[str, int], ruler: RulerType) -> None:
        self.ruler, self.temperament = ruler, ruler.temperament
        self.view, self.memory, self.content = view, memory, view.content
        self.survey = view.survey()
        self.gold = view.report_gold()
        self.town = view.report_town()
        self.heroes = view.report_people(Role.HERO)
        self.lairs = {report.seen.id: report for report in view.report_lairs()}
        self.goals = _goals_to_follow(view.report_goals(), view.seed, ruler)
        self.likely_gains: dict[str, int] = {}
        self.castle = next((each for each in self.town if each.seen.type.seat), None)
        self.home = self.castle.seen.footprint.door if self.castle else (0.0, 0.0)

    @cached_property
    def monsters(self) -> list[UnitReport]:
        """Those in sight, with the armed people of any crown that it is at war with."""
        return self.view.report_foes()

    @cached_property
    def holdings(self) -> list[HoldingReport]:
        """Its own, and those that it knows to be free."""
        return self.view.report_holdings()

    @cached_property
    def foes(self) -> list[int]:
        """The crowns that it is at war with."""
        return [it for it in self.survey.enemies if it != MONSTERS]

    @cached_property
    def enemy_town(self) -> list[int]:
        """The ids of their known buildings, without their walls."""
        known = self.survey.buildings.values() if self.foes else ()
        return [it.id for it in known if it.owner in self.foes and not it.type.wall]

    @cached_property
    def besiegers(self) -> list[UnitReport]:
        """The monsters at a vital building, if it is badly damaged or they outmatch its guards."""
        for kept in self.must_stand():
            near, guards = (
                [it for it in side if kept.footprint.gap(it.seen.at) <= _AT_THE_GATES]
                for side in (self.monsters, self.heroes)
            )
            peril = math.fsum(it.might for it in near) - math.fsum(it.might for it in guards)
            if near and (peril > _TRIFLE or kept.hp < kept.max_hp * _GIVING_WAY):
                return near
        return []

    @cached_property
    def onset(self) -> list[ThreatReport]:
        """The announced attacks on the town, if together they call for all of its heroes."""
        threats = [it for it in self.view.report_threats() if not it.ward]
        ours = math.fsum(it.might for it in self.heroes)
        return threats if math.fsum(it.might for it in threats) > ours * _SERIOUS else []

    @cached_property
    def reach(self) -> Array | None:
        return self.view.seeming_reach()

    def has_way_to(self, at: Point) -> bool:
        """Whether the land, as last seen, lets one walk from the castle to a place."""
        return self.reach is None or bool(self.reach[Rect(*tile_of(at), 1, 1).grown(1).cells].any())

    def place_of(self, enemy: int) -> Point:
        if building := self.survey.buildings.get(enemy):
            return building.footprint.door
        return seen.at if (seen := self.survey.units.get(enemy)) else self.home

    def in_reach(self, enemies: Iterable[int]) -> list[int]:
        return [it for it in enemies if self.has_way_to(self.place_of(it))]

    def wanted_enemies(self) -> list[int]:
        """The known enemies that a goal names, wherever they are."""
        return [target for goal in self.enemy_goals() for target in goal.known_targets]

    def uses(self, use: Use) -> bool:
        return use in self.ruler.uses

    def favoured(self, kinds: list[str]) -> list[str]:
        return [it for it in kinds if it in self.ruler.favours] or kinds

    def income(self) -> int:
        """What the town's buildings earn by themselves in a minute."""
        return sum(it.income for it in self.town if it.seen.level)

    def is_grown(self) -> bool:
        return self.survey.tick > _GROWING_TICKS

    def minutes_left(self) -> float:
        """About how long anything that is bought now has to pay for itself."""
        limits = [it.ticks_left for it in self.goals if it.ticks_left and not it.goal.optional]
        ticks = min(limits, default=math.inf)
        minutes = max(ticks - _LAST_CHANCE_TICKS, ticks / 2) / TICKS_PER_MINUTE
        if self.is_hoarding():
            lack = max(it.needed - it.done for it in self.open_goals(GoalKind.HOLD_GOLD))
            minutes = min(minutes, lack / max(self.income(), 1) - 1)
        return 0 if self.is_at_bay() else minutes

    def open_goals(self, *kinds: GoalKind) -> list[GoalReport]:
        return [report for report in self.goals if report.goal.kind in kinds]

    def enemy_goals(self) -> list[GoalReport]:
        """The goals for which an enemy must be felled, or something must be found."""
        quests = (it for it in self.goals if any(each.keeping in _TO_WIN for each in it.relics))
        wars = (it for it in self.open_goals(GoalKind.DEFEAT) if it.goal.crown in self.foes)
        return [*self.open_goals(GoalKind.DESTROY, GoalKind.SLAY), *quests, *wars]

    def flags(self, kind: BountyKind) -> list[Flag]:
        return [flag for flag in self.survey.flags.values() if flag.kind is kind]

    def must_stand(self) -> list[SeenBuilding]:
        """The buildings whose loss would lose the game."""
        kept = [name for report in self.open_goals(GoalKind.KEEP) for name in report.goal.targets]
        return [it.seen for it in self.town if it.seen.type.seat or it.seen.name in kept]

    def needs_heroes(self) -> bool:
        warlike = self.open_goals(GoalKind.DESTROY, GoalKind.SLAY, *HOLDING_OUT, GoalKind.KEEP)
        warlike += self.open_goals(GoalKind.DEFEAT, GoalKind.OUTLAST, GoalKind.CLAIM)
        attacked = any(report.seen.hurt_at > 0 for report in self.town)
        warlike += self.open_goals(GoalKind.RECOVER, GoalKind.ESCORT)
        return bool(warlike or attacked or self.lairs or self.monsters or self.foes)

    def is_pressed(self) -> bool:
        """Whether an enemy must be destroyed by a deadline that is near."""
        left = (report.ticks_left for report in self.enemy_goals())
        return any(it is not None and it <= _LAST_CHANCE_TICKS for it in left)

    def is_at_bay(self) -> bool:
        """All that is left is to hold out, and not for long."""
        last = self.open_goals(*HOLDING_OUT)
        return len(last) == len(self.goals) > 0 and all(map(self._ends_soon, last))

    def _ends_soon(self, report: GoalReport) -> bool:
        left = report.needed - report.done
        if report.goal.kind is GoalKind.SURVIVE:
            return left * TICKS_PER_SECOND <= _LAST_CHANCE_TICKS
        wave = self.view.report_next_wave()
        return not wave or (left <= wave.count and wave.ticks_left <= _LAST_WAVE_TICKS)

    def is_hoarding(self) -> bool:
        """Whether to save for a gold goal: no enemy goal is left, and it is near or overdue."""
        sums = self.open_goals(GoalKind.HOLD_GOLD)
        if not sums or self.enemy_goals():
            return False
        near = max(it.needed - it.done for it in sums) <= self.income() * _HOARDING_MINUTES
        return near or self.survey.tick > _GROWING_TICKS

    def teaches(self, building: BuildingType) -> bool:
        wares = building.shop.wares if building.shop else ()
        return any(self.content.items[it].taught for it in wares)

    def keeping(self, role: Role) -> Sort:
        return lambda building: self.content.keeps(building, role)

    def standing(self, sort: Sort) -> list[BuildingReport]:
        return [report for report in self.town if sort(report.seen.type)]

    def on_offer(self, sort: Sort) -> list[str]:
        """A choice that is made for good is left out, until it is made or the ruler lists it."""
        kinds, chosen = self.view.offered_buildings(), (*self.view.vows, *self.ruler.build)
        return [
            kind
            for kind in kinds
            if sort(self.content.buildings[kind])
            and (not self.content.buildings[kind].for_good or kind in chosen)
            and (self.temperament.builds_shops or not self.content.buildings[kind].has_customers)
        ]


def _has_the_means(ruler: RulerType, goal: GoalKind) -> bool:
    if goal is GoalKind.TRADE:
        return Use.TRADE in ruler.uses
    return goal is not GoalKind.RAISE or Use.UPGRADES in ruler.uses


def _goals_to_follow(goals: list[GoalReport], seed: int, ruler: RulerType) -> list[GoalReport]:
    """The shared goals and one plan's. The seed picks among the plans that can still be met."""
    failed = {it.plan for it in goals if it.state is GoalState.FAILED and not it.goal.optional}
    plans = sorted({goal.plan for goal in goals if goal.plan is not None} - failed)
    beyond_it = {it.plan for it in goals if not _has_the_means(ruler, it.goal.kind)}
    plans = [plan for plan in plans if plan not in beyond_it] or plans
    plan = plans[seed % len(plans)] if plans else None
    return [goal for goal in goals if goal.plan in (None, plan) and goal.state is GoalState.OPEN]
