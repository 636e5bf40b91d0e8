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
from game.rules.kingdom.entities.keep_away import KeepAway
from game.rules.kingdom.entities.never import FOR_EVER, NEVER
from game.rules.kingdom.entities.owners import FIRST_CROWN, MONSTERS, NEUTRAL, OWNERS, Owner
from game.rules.kingdom.entities.standing import Fog, GoalState, Outcome
from game.rules.kingdom.entities.threats import Invasion, Prize, Threat, ThreatKind
from game.rules.kingdom.entities.traces import (
    BlackSpot,
    Blow,
    Chest,
    Find,
    FindState,
    Grave,
    MarkedAttack,
    Origin,
    Plot,
    Projectile,
    Remains,
    Tally,
    UnseenFall,
    Vision,
)
from game.rules.kingdom.entities.unit import Route, Step, Task, Unit

Target = Unit | Building

__all__ = [
    "FIRST_CROWN",
    "FOR_EVER",
    "MONSTERS",
    "NEUTRAL",
    "NEVER",
    "OWNERS",
    "BlackSpot",
    "Blow",
    "Bounty",
    "Building",
    "Chest",
    "Custom",
    "Customer",
    "Expedition",
    "Find",
    "FindState",
    "Fog",
    "GoalState",
    "Grave",
    "Hazard",
    "Invasion",
    "Job",
    "JobKind",
    "KeepAway",
    "MarkedAttack",
    "Origin",
    "Outcome",
    "Owner",
    "Plot",
    "Prize",
    "Projectile",
    "Remains",
    "Route",
    "Search",
    "Step",
    "Tally",
    "Target",
    "Task",
    "Threat",
    "ThreatKind",
    "Unit",
    "UnseenFall",
    "Vacancy",
    "Vision",
]
