"""Checks the `petitions` table, whose script belongs to no level."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from game import limits
from game.content.catalogue import Content
from game.content.names import unknown
from game.content.script.checks import form_problems
from game.content.script.names import content_names, unknown_name_words
from game.content.script.petitions import ALL, MILD, Docket, Petition
from game.content.script.references import Names, references
from game.content.script.subjects import PLACEHOLDERS, SUBJECT
from game.content.yaml_file import Problems

_OF_A_LEVEL = "wave", "stance", "win", "lose"
_NOT_KNOWN = "lairs_left", "stance"
_NO_LEVEL = "a petition belongs to no level, so it cannot"


def petition_problems(content: Content) -> Problems:
    docket = content.docket
    if len(docket.nodes) > limits.STEPS:
        yield ("petitions",), f"they may have {limits.STEPS:,} steps in all; write fewer"
        return
    yield from form_problems(docket, content)
    yield from _name_problems(content)
    for name, petition in content.petitions.items():
        at = "petitions", name
        if name in (ALL, MILD):
            yield at, f"in a level's `petitions`, `{name}` stands for many; rename it"
        if len(petition.say.answers) < 2:
            yield (*at, "say"), "a petition puts a choice; give it two `answers` or more"
        for fortune in (it for it in petition.replaces if it not in content.fortunes):
            yield (*at, "replaces"), unknown(fortune, content.fortunes)
    yield from _out_of_place(docket)


def _out_of_place(docket: Docket) -> Problems:
    for node in docket.nodes:
        for key in (it for it in node.step.actions if it in _OF_A_LEVEL):
            yield (*node.keys, key), f"{_NO_LEVEL} use `{key}`; let a level's event do that"
        words = [node.step.hint, node.step.say.text if node.step.say else ""]
        words += [text for it in node.replies for text in (it.answer.text, it.answer.note)]
        used = [it for it in PLACEHOLDERS if it in " ".join(words)]
        if used and not docket.events[node.event].about:
            yield node.keys, f"`{used[0]}` stands for its subject; say what it is `about`"
    for where, condition in docket.conditions():
        for key in (it for it in condition.questions if it in _NOT_KNOWN):
            yield (*where, key), f"{_NO_LEVEL} ask `{key}`; try `known`"


def without_orphans(content: Content, is_removed: Callable[[str], object]) -> Content:
    """Drop the petitions that name something which a mod has removed, and edicts that do."""
    edicts = {
        name: edict
        for name, edict in content.edicts.items()
        if not any(is_removed(each) for it in edict.modifiers for each in it.of)
    }
    known = content_names(content) | {Names.EDICT: [*edicts]}

    def is_lost(names: Names, name: str) -> bool:
        is_gone = is_removed(name) or (names is Names.EDICT and name in content.edicts)
        return bool(is_gone) and name not in known.get(names, [name])

    petitions = {
        name: replace(it, replaces=tuple(each for each in it.replaces if not is_removed(each)))
        for name, it in content.petitions.items()
        if not any(is_lost(names, each) for _, names, each in references(it))
    }
    return replace(content, edicts=edicts, petitions=petitions)


def _name_problems(content: Content) -> Problems:
    known = content_names(content)
    known[Names.SPEAKER] = [SUBJECT, *known[Names.SPEAKER]]
    for name, petition in content.petitions.items():
        for keys, words in _unknown_names(petition, known):
            yield ("petitions", name, *keys), words


def _unknown_names(
    petition: Petition, known: dict[Names, list[str]]
) -> Iterator[tuple[tuple[str | int, ...], str]]:
    for keys, names, name in references(petition):
        if names not in known:
            yield keys, f"{_NO_LEVEL} name `{name[:80]}`; say what it is `about`, and act on that"
        elif name not in known[names]:
            yield keys, unknown_name_words(names, name, known)
        elif name == SUBJECT and names is Names.SPEAKER and not petition.about:
            yield keys, "it has no subject to speak; say what it is `about`"
