"""Reads and changes a player's progress in a campaign."""

from enum import Enum, auto

from game import limits
from game.content.campaigns.files import CampaignFile
from game.play.campaign_story import StorySoFar
from game.play.game import Game
from game.storage.codec import state_hash
from game.storage.journeys import Journey, Leg, Victory
from game.storage.progress import Progress


class Tally(Enum):
    """What a victory means for its campaign. Its marks always count."""

    COUNTS = auto()
    REPEATS = auto()
    """The mission was won before. The player may put this victory in that one's place."""
    STRAYS = auto()
    """It belongs to a story that the player has left."""


def journey_of(progress: Progress, file: CampaignFile) -> Journey:
    """The journey within `progress`. A level of the game's own counts however it was won."""
    journey = progress.campaigns.setdefault(file.key, Journey())
    for mission in () if file.mod else file.futures.in_playable_order():
        record = file.record_key(mission)
        if record in progress.levels and record not in journey.weighed:
            journey.note_weighed(record)
            if all(it.mission != mission for it in journey.victories):
                journey.victories.append(Victory(id=record, mission=mission))
    return journey


def story_of(progress: Progress, file: CampaignFile) -> StorySoFar:
    return StorySoFar(file, journey_of(progress, file).victories)


def start_anew(progress: Progress, file: CampaignFile) -> None:
    journey = journey_of(progress, file)
    journey.victories, journey.told = [], []


def count_victory(progress: Progress, game: Game, leg: Leg, file: CampaignFile | None) -> Tally:
    """Counting one twice changes nothing. `file` is None if the campaign cannot be read today."""
    journey = (
        journey_of(progress, file) if file else progress.campaigns.get(leg.campaign, Journey())
    )
    progress.campaigns[leg.campaign], victory = journey, _victory(game, leg)
    is_new = victory.id not in journey.weighed
    journey.note_weighed(victory.id, leg.record)
    progress.note_victory(leg.record, game.view.difficulty, [*game.view.marks_earned()])
    if any(it.id == victory.id for it in journey.victories):
        return Tally.COUNTS
    if not {*leg.after} <= {it.id for it in journey.before(leg.mission)}:
        return Tally.STRAYS
    if any(it.mission == leg.mission for it in journey.victories):
        return Tally.REPEATS
    if not is_new or (file and leg.mission not in story_of(progress, file).open_missions):
        return Tally.STRAYS
    journey.victories.append(victory)
    return Tally.COUNTS


def go_on_from(progress: Progress, game: Game, leg: Leg, file: CampaignFile) -> None:
    """Put this victory in place of the mission's earlier one, and drop those that followed that."""
    if count_victory(progress, game, leg, file) is Tally.REPEATS:
        journey = journey_of(progress, file)
        journey.victories = [*journey.before(leg.mission), _victory(game, leg)]


def _victory(game: Game, leg: Leg) -> Victory:
    """It keeps every flag and hero, since a later version of the campaign may carry more."""
    mission = game.view.level.mission
    changes = {name: it - mission.flags.get(name, 0) for name, it in game.view.flags.items()}
    is_set = set(mission.script.named_by("set"))
    return Victory(
        id=state_hash(game.world)[:16],
        mission=leg.mission,
        flags={
            name: game.view.flags[name] for name, it in changes.items() if it and name in is_set
        },
        added={name: it for name, it in changes.items() if it and name not in is_set},
        party=[it.key for it in leg.party],
        survivors=game.view.survivors()[: limits.WAITING_VETERANS],
    )
