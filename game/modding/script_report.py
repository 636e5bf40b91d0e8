"""What a level's script has done so far, for a modder. It shows more than a player may know."""

from dataclasses import dataclass

from game.content.fields import given_keys
from game.content.levels.mission import Goal
from game.content.script.conditions import Condition
from game.content.stances import Relation
from game.content.yaml_file import YamlFile
from game.play.game import Game
from game.rules.kingdom.entities import GoalState


@dataclass(frozen=True)
class EventState:
    name: str
    line: int
    """Where it begins in the level's YAML."""
    asks: str
    """The key of its `when`."""
    gist: str
    """The first question of its `when`, inside any `all` or `any`."""
    when: str
    """All of its `when`, in YAML."""
    times: int
    is_under_way: bool


@dataclass(frozen=True)
class ScriptReport:
    flags: dict[str, int]
    goals: list[tuple[Goal, GoalState]]
    events: list[EventState]


def event_lines(file: YamlFile) -> list[int]:
    return [file.find(("events", it))[1] for it in range(len(file.data.get("events") or ()))]


def report_script(game: Game, lines: list[int]) -> ScriptReport:
    """The goals are the player's. An event is counted for every crown that runs it."""
    mission, crowns = game.world.level.mission, game.world.crowns
    under_way = {run.event for crown in crowns.values() for run in crown.runs}
    events = [
        EventState(
            event.name,
            lines[index] if index < len(lines) else 0,
            event.when.questions[0],
            _gist(event.when),
            _in_yaml(event.when),
            sum(it.watches[index].times for it in crowns.values() if index in it.watches),
            index in under_way,
        )
        for index, event in enumerate(mission.events)
    ]
    flags = dict.fromkeys(mission.flag_names, 0) | game.world.story.flags
    goals = zip(mission.all_goals, crowns[game.extras.player].goals, strict=True)
    return ScriptReport(flags, [*goals], events)


def _gist(condition: Condition) -> str:
    if parts := condition.all or condition.any:
        return _gist(parts[0]) + "…" * (len(parts) > 1)
    if condition.not_:
        return f"not {_gist(condition.not_)}"
    key = condition.questions[0]
    return f"{key} {_in_yaml(getattr(condition, key))}"


def _in_yaml(value: object) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(_in_yaml, value))}]"
    if not isinstance(value, Condition | Relation):
        return str(value)
    given = (
        (it, getattr(value, it if hasattr(value, it) else f"{it}_")) for it in given_keys(value)
    )
    return "{" + ", ".join(f"{key}: {_in_yaml(it)}" for key, it in given) + "}"
