"""The reports that the steward has before it at one sitting."""

from collections.abc import Callable

from game.content.buildings import BuildingType
from game.content.level import GoalKind
from game.content.units import Role
from game.rules.kingdom.commands.construction import offered_buildings
from game.rules.kingdom.queries.crown import GoalReport, report_goals, report_gold
from game.rules.kingdom.queries.people import report_people
from game.rules.kingdom.queries.survey import survey
from game.rules.kingdom.queries.town import BuildingReport, report_town
from game.rules.kingdom.state import GoalState, Kingdom

Sort = Callable[[BuildingType], object]
"""Picks out building types by their traits."""


class Council:
    def __init__(self, kingdom: Kingdom, memory: dict[str, int]) -> None:
        self.kingdom, self.memory, self.content = kingdom, memory, kingdom.content
        self.survey = survey(kingdom)
        self.gold = report_gold(kingdom)
        self.town = report_town(kingdom)
        self.heroes = report_people(kingdom, Role.HERO)
        self.goals = [goal for goal in report_goals(kingdom) if goal.state is GoalState.OPEN]
        self.castle = next((each for each in self.town if each.seen.type.seat), None)
        self.home = self.castle.seen.footprint.door if self.castle else (0.0, 0.0)

    def open_goals(self, *kinds: GoalKind) -> list[GoalReport]:
        return [report for report in self.goals if report.goal.kind in kinds]

    def standing(self, sort: Sort) -> list[BuildingReport]:
        return [report for report in self.town if sort(report.seen.type)]

    def on_offer(self, sort: Sort) -> list[str]:
        kinds = offered_buildings(self.kingdom)
        return [kind for kind in kinds if sort(self.content.buildings[kind])]
