"""The things in a kingdom, as plain data. They refer to each other by id; 0 is none."""

from game.rules.kingdom.entities.bounty import Bounty, Expedition, Search
from game.rules.kingdom.entities.building import (
    Building,
    Custom,
    Customer,
    Hazard,
    Job,
    JobKind,
    Vacancy,
)
from game.rules.kingdom.entities.never import NEVER
from game.rules.kingdom.entities.owners import FIRST_CROWN, MONSTERS, NEUTRAL, OWNERS, Owner
from game.rules.kingdom.entities.standing import Fog, GoalState, Outcome
from game.rules.kingdom.entities.traces import (
    BlackSpot,
    Blow,
    Chest,
    Find,
    FindState,
    Grave,
    Plot,
    Projectile,
    Remains,
    Tally,
    Vision,
)
from game.rules.kingdom.entities.unit import Boost, DerivedStats, Route, Step, Task, Unit

Target = Unit | Building

__all__ = [
    "FIRST_CROWN",
    "MONSTERS",
    "NEUTRAL",
    "NEVER",
    "OWNERS",
    "BlackSpot",
    "Blow",
    "Boost",
    "Bounty",
    "Building",
    "Chest",
    "Custom",
    "Customer",
    "DerivedStats",
    "Expedition",
    "Find",
    "FindState",
    "Fog",
    "GoalState",
    "Grave",
    "Hazard",
    "Job",
    "JobKind",
    "Outcome",
    "Owner",
    "Plot",
    "Projectile",
    "Remains",
    "Route",
    "Search",
    "Step",
    "Tally",
    "Target",
    "Task",
    "Unit",
    "Vacancy",
    "Vision",
]
