"""What belongs to one crown alone: its gold, its plans, its progress and what it knows."""

from dataclasses import dataclass, field

from game.content.definitions.tuning.treasury import TaxPolicy
from game.content.geometry import Point
from game.content.goals.prospects import Obstacle
from game.rules.arrays import Array
from game.rules.dice import Dice
from game.rules.kingdom.entities import (
    MONSTERS,
    NEUTRAL,
    NEVER,
    BlackSpot,
    Bounty,
    Building,
    Chest,
    FindState,
    Fog,
    GoalState,
    Grave,
    Invasion,
    Job,
    KeepAway,
    Outcome,
    Owner,
    Plot,
    Prize,
    Remains,
    Tally,
    Threat,
    UnseenFall,
    Vision,
)
from game.rules.kingdom.entities.accounts import Account, Ledger
from game.rules.kingdom.entities.charters import Charters
from game.rules.kingdom.entities.lingering import LingeringSpell
from game.rules.kingdom.entities.revels import Revels
from game.rules.kingdom.entities.story import Court, Run, Watch
from game.rules.kingdom.events import Event

_IN_SIGHT = Fog.IN_SIGHT.value


@dataclass(eq=False)
class Crown:
    """Its units and buildings are in the `World`, marked with its id."""

    id: Owner
    dice: Dice
    """Its own, so that what others do out of its sight does not change its luck."""
    treasury: Account
    ledger: Ledger
    policy: TaxPolicy
    goals: list[GoalState]
    fog: Array
    roads: Array
    """The paved tiles that it knows of."""
    castle: int = 0
    outcome: Outcome = Outcome.RUNNING
    tally: Tally = field(default_factory=Tally)

    bounties: dict[int, Bounty] = field(default_factory=dict)
    keep_aways: dict[int, KeepAway] = field(default_factory=dict)
    jobs: list[Job] = field(default_factory=list)
    researched: list[str] = field(default_factory=list)
    charters: Charters = field(default_factory=Charters)
    spells_ready_at: dict[str, int] = field(default_factory=dict)
    lingering: list[LingeringSpell] = field(default_factory=list)
    vows: list[str] = field(default_factory=list)
    """The kinds of building that it has chosen for good, in order."""
    graves: list[Grave] = field(default_factory=list)
    revels: Revels = field(default_factory=Revels)
    fortune: str = ""
    """The random event that is in force."""
    fortune_ends_at: int = 0
    next_fortune_at: int = 0
    invasions: list[Invasion] = field(default_factory=list)
    prizes: list[Prize] = field(default_factory=list)
    relieved_at: int = NEVER
    veterans_pay: int = 0
    """What its veterans took from the starting gold. It is cleared by the first guild."""
    relics: list[str] = field(default_factory=list)
    """Those that lie in its castle."""

    watches: dict[int, Watch] = field(default_factory=dict)
    """By each scripted event's place in the mission's list."""
    runs: list[Run] = field(default_factory=list)
    """The events that are under way, the oldest first."""
    court: Court = field(default_factory=Court)
    edicts: dict[str, int] = field(default_factory=dict)
    """Those in force, each with the tick at which it ends."""
    offers: dict[str, bool] = field(default_factory=dict)
    """The buildings and spells that events have offered, or withdrawn."""
    music: str = ""
    """The track that an event has asked for."""
    ending: int | None = None
    """The id of the step that has declared its victory or defeat."""
    goals_set_at: dict[int, int] = field(default_factory=dict)
    """When an event added each goal, by the goal's place in the mission."""
    instalments_paid: dict[int, int] = field(default_factory=dict)
    """How many of each `pay` goal's, by the goal's place in the mission."""
    goals_revealed: list[int] = field(default_factory=list)
    obstacles: dict[int, Obstacle] = field(default_factory=dict)
    """Why each failed goal failed, by the goal's place in the mission."""
    plans_met: list[int] = field(default_factory=list)
    """The plans that were met at the moment of victory, the main one first."""
    beaten_by: Owner = NEUTRAL
    """The crown that won first, if that is why this one lost."""
    won_with: Owner = NEUTRAL
    """The ally whose victory it shares, if that is why this one won."""

    known_buildings: dict[int, Building] = field(default_factory=dict)
    """Copies of lairs and of other crowns' buildings as they were last seen, in order of id."""
    known_layers: Array | None = None
    """If the land can change, the layers that were on at each tile when it was last seen. It is
    replaced and never altered, so that others can tell a change by its identity."""
    known_chests: dict[int, Chest] = field(default_factory=dict)
    """Copies of chests as they were last seen, in order of id."""
    unseen_falls: list[UnseenFall] = field(default_factory=list)
    """What its goals' counts leave out, since it does not know of them."""
    finds: dict[int, FindState] = field(default_factory=dict)
    """How each find that it has come upon stands, by id."""
    guards_seen: list[int] = field(default_factory=list)
    """The monsters that it has seen standing over finds."""
    relics_seen: dict[str, Point] = field(default_factory=dict)
    """Where it last knew each relic to be."""
    fought: list[int] = field(default_factory=list)
    """The named monsters that it has traded blows with."""
    threats: dict[str, Threat] = field(default_factory=dict)
    """The raids and waves that it knows of, by the name of their band."""
    black_spots: list[BlackSpot] = field(default_factory=list)
    remains: list[Remains] = field(default_factory=list)
    vacated: list[Plot] = field(default_factory=list)
    """Where it knows buildings to have fallen. The trees that they cleared do not grow back."""
    visions: list[Vision] = field(default_factory=list)
    fog_lifted: bool = False
    """Set by a modder who is trying the level out."""

    def __post_init__(self) -> None:
        self.events: list[Event] = []
        """What it has been told since a listener last emptied this list. It is not saved."""

    def in_sight(self, point: Point) -> bool:
        return bool(self.fog.item(int(point[1]), int(point[0])) == _IN_SIGHT)

    def known_lairs(self) -> list[Building]:
        return [it for it in self.known_buildings.values() if it.owner == MONSTERS]
