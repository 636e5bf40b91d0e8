"""Who speaks a line of dialogue, and how the chronicle tells of it."""

from game.content.catalogue import Content
from game.content.definitions.characters import Speaker
from game.content.levels.level import Level
from game.content.levels.mission import Mission
from game.content.script.steps import Answer, Line
from game.content.script.subjects import SUBJECT
from game.text import _
from game.text.figures import given_name, noun, title


def character_of(line: Line, content: Content, mission: Mission) -> Speaker | None:
    return mission.characters.get(line.who) or content.characters.get(line.who)


def speaking_kind(line: Line, level: Level) -> str:
    """The kind of the map's unit that has the speaker's name, if there is one."""
    return next((it.kind for it in level.units if line.who and it.name == line.who), "")


def speaker_name(line: Line, content: Content, mission: Mission) -> str:
    character = character_of(line, content, mission)
    return _(character.name) if character else given_name(line.who)


def subject_name(content: Content, kind: str, name: str) -> str:
    return given_name(name) if name else title(content, kind)


def worded(text: str, content: Content, kind: str, name: str) -> str:
    """A script's words, translated, about a subject of this kind and name if there is one."""
    if not kind:
        return _(text)
    words = _(text).replace("{name}", subject_name(content, kind, name))
    words = words.replace("{kind}", noun(content, kind))
    return words[:1].upper() + words[1:]


def line_words(
    line: Line, content: Content, mission: Mission, kind: str = "", own: str = ""
) -> str:
    """`kind` and `own` are the kind and the name of its event's subject."""
    name, words = speaker_name(line, content, mission), worded(line.text, content, kind, own)
    name = subject_name(content, kind, own) if kind and line.who == SUBJECT else name
    return _("{name}: “{words}”").format(name=name, words=words) if name else words


def answer_words(answer: Answer, content: Content, kind: str = "", name: str = "") -> str:
    return _("You answered: “{words}”").format(words=worded(answer.text, content, kind, name))
