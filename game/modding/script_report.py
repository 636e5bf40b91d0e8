"""What a level's script has done so far, for a modder. It shows more than a player may know."""

from dataclasses import dataclass

from game.content.levels.mission import Goal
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
            sum(it.watches[index].times for it in crowns.values() if index in it.watches),
            index in under_way,
        )
        for index, event in enumerate(mission.events)
    ]
    flags = dict.fromkeys(mission.flag_names, 0) | game.world.story.flags
    goals = zip(mission.all_goals, crowns[game.extras.player].goals, strict=True)
    return ScriptReport(flags, [*goals], events)
