"""The rules of petitions, and a page for each."""

from collections.abc import Iterator

from game.content.catalogue import Content
from game.content.definitions.units import Role
from game.content.script.petitions import Petition
from game.content.script.steps import Line
from game.content.script.subjects import About, Sort
from game.text import _
from game.text.figures import number
from game.text.handbook.page import Address, Chapter, Link, Page, Section
from game.text.handbook.parts import gold, span, true_lines
from game.text.handbook.topic import see_topics, topic
from game.text.kingdom.consequences import consequences
from game.text.kingdom.dialogue import worded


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
        about = worded(petition.say.text, content, *_example(content, petition.about))
        yield Page(Address(Chapter.PETITIONS, key), _(petition.name), about, "petition", sections)


def _answers(content: Content, petition: Petition, line: Line) -> Iterator[Section]:
    sort: Sort | None = petition.about.a if petition.about else None
    example = _example(content, petition.about)
    for answer in line.answers:
        lines = consequences(content, answer.then, sort)
        lines += [worded(answer.note, content, *example)] if answer.note else []
        price = ((_("Price"), gold(answer.costs)),) if answer.costs else ()
        yield Section(
            worded(answer.text, content, *example), lines or [_("Nothing changes.")], price
        )


def _example(content: Content, about: About | None) -> tuple[str, str]:
    """The kind and the name of a subject that it could have."""
    if not about:
        return "", ""
    is_wild, units = about.a in (Sort.LAIR, Sort.MONSTER), content.units
    kinds = {
        Sort.HERO: [*content.units_with(Role.HERO)],
        Sort.MONSTER: [*content.units_with(Role.MONSTER)],
        Sort.LAIR: [kind for kind, it in content.buildings.items() if it.lair],
        Sort.HOLDING: [kind for kind, it in content.buildings.items() if it.holding],
    }.get(about.a, [kind for kind, it in content.buildings.items() if it.till])
    kin = [it for it in kinds if is_wild and content.family_of(it) in about.family]
    kind = next(iter([*about.kind, *kin, *kinds]), "")
    return kind, "".join(units[kind].hero.names[:1]) if about.a is Sort.HERO and kind else ""
