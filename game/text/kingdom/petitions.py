"""Who brings a petition, and how the chronicle tells of it."""

from game.content.catalogue import Content
from game.content.script.steps import Line
from game.content.script.subjects import SUBJECT
from game.rules.kingdom.events import Event, EventKind
from game.text import _
from game.text.figures import number
from game.text.kingdom.dialogue import subject_name, worded

PETITION_EVENTS = (
    EventKind.PETITIONED,
    EventKind.PETITION_ANSWERED,
    EventKind.PETITION_NEWS,
    EventKind.PETITION_LAPSED,
)


def petitioner(line: Line, content: Content, kind: str, name: str) -> str:
    if line.who == SUBJECT:
        return subject_name(content, kind, name)
    return _(content.characters[line.who].name) if line.who else ""


def petition_words(event: Event, content: Content) -> str:
    docket, about = content.docket, (content, event.subject, event.name)
    if event.kind is EventKind.PETITION_ANSWERED:
        words = worded(docket.replies[event.amount].answer.text, *about)
        return _("You answered: “{words}”").format(words=words)
    node = docket.nodes[event.amount]
    if event.kind is EventKind.PETITION_LAPSED:
        title = _(docket.petitions[node.event].name)
        return _("{petition}: there is nothing left to decide.").format(petition=title)
    if event.kind is EventKind.PETITIONED and (line := node.step.say):
        name, words = petitioner(line, *about), worded(line.text, *about)
        return _("{name}: “{words}”").format(name=name, words=words) if name else words
    gift = _("The treasury gains {gold} gold.").format(gold=number(node.step.gold))
    return " ".join(filter(None, (worded(node.step.hint, *about), gift * bool(node.step.gold))))
