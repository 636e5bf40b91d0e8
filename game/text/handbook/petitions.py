"""The rules of petitions, and a page for each."""

from collections.abc import Iterator

from game.content.catalogue import Content
from game.content.script.petitions import Petition
from game.content.script.steps import Line
from game.content.script.subjects import PLACEHOLDERS, Sort
from game.text import _
from game.text.figures import number
from game.text.handbook.page import Address, Chapter, Link, Page, Section
from game.text.handbook.parts import gold, span, true_lines
from game.text.handbook.topic import see_topics, topic
from game.text.kingdom.consequences import consequences


def petitions(content: Content) -> Page:
    rules = content.rules.petitions
    about = _("Every few minutes, someone asks the crown for a decision.")
    lines = [
        _(
            "The game goes on meanwhile. Under each answer stands what it will do, and its price "
            "is paid from the treasury. If you give none in time, the marked one is taken."
        ),
        _(
            "A petition arises from how your kingdom stands, and its link shows whom or what it is "
            "about. No answer is always the best. Some bring the petitioner back later."
        ),
        _(
            "Gold in a till must still be collected, and a chest goes to the heroes who fetch it. "
            "What you pay to a lair lies in its hoard until it falls."
        ),
        _("An answer that changes your figures for a time shows above the heroes, with its clock."),
    ]
    figures = (
        (_("The first comes at"), span(rules.first_seconds)),
        (_("Shortest gap"), span(rules.least_gap_seconds)),
        (_("Longest gap"), span(rules.most_gap_seconds)),
        (_("Time to answer"), span(rules.answer_seconds)),
        (_("Petitions"), number(len(content.petitions))),
    )
    sections = Section("", lines), Section(figures=figures), see_topics("audiences", "luck")
    return topic("petitions", "petition", _("Petitions"), about, *sections)


def petition_pages(content: Content) -> Iterator[Page]:
    """Each tells what is first asked. What comes back later is left for the game to tell."""
    docket = content.docket
    for index, (key, petition) in enumerate(content.petitions.items()):
        where = true_lines((index in docket.hostile, _("It befalls only some missions.")))
        see_also = Section(_("See also"), where, links=[Link(Address(Chapter.RULES, "petitions"))])
        sections = [*_answers(content, petition, petition.say), see_also]
        about = _anonymous(petition.say.text)
        yield Page(Address(Chapter.PETITIONS, key), _(petition.name), about, "petition", sections)


def _answers(content: Content, petition: Petition, line: Line) -> Iterator[Section]:
    sort: Sort | None = petition.about.a if petition.about else None
    for answer in line.answers:
        lines = consequences(content, answer.then, sort)
        lines += [_anonymous(answer.note)] if answer.note else []
        price = ((_("Price"), gold(answer.costs)),) if answer.costs else ()
        yield Section(_anonymous(answer.text), lines or [_("Nothing changes.")], price)


def _anonymous(text: str) -> str:
    words = _(text)
    for placeholder in PLACEHOLDERS:
        words = words.replace(placeholder, "…")
    return words
