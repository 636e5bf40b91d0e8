"""Who speaks a line of dialogue, and how the chronicle tells of it."""

from game.content.catalogue import Content
from game.content.definitions.characters import Speaker
from game.content.levels.level import Level
from game.content.levels.mission import Mission
from game.content.script.steps import Answer, Line
from game.text import _
from game.text.figures import given_name


def character_of(line: Line, content: Content, mission: Mission) -> Speaker | None:
    return mission.characters.get(line.who) or content.characters.get(line.who)


def speaking_kind(line: Line, level: Level) -> str:
    """The kind of the map's unit that has the speaker's name, if there is one."""
    return next((it.kind for it in level.units if line.who and it.name == line.who), "")


def speaker_name(line: Line, content: Content, mission: Mission) -> str:
    character = character_of(line, content, mission)
    return _(character.name) if character else given_name(line.who)


def line_words(line: Line, content: Content, mission: Mission) -> str:
    name = speaker_name(line, content, mission)
    return _("{name}: “{words}”").format(name=name, words=_(line.text)) if name else _(line.text)


def answer_words(answer: Answer) -> str:
    return _("You answered: “{words}”").format(words=_(answer.text))
