"""Whatever the rules can report has words."""

import pytest

from game.content.definitions.units import Pursuit
from game.content.levels.mission import Goal, GoalKind
from game.rules.kingdom.commands import Refusal, Why
from game.rules.kingdom.entities.hero import Deed, DeedKind, Option, Reason
from game.rules.kingdom.queries.business import Wait
from game.rules.kingdom.queries.concerns import Concern, Matter
from game.text.figures import clock, number, signed
from game.text.kingdom.books import concern_words, wait_words
from game.text.kingdom.goals import goal_words
from game.text.kingdom.people import deed_words, option_words, reason_words
from game.text.kingdom.refusals import refusal_words
from game.text.search import matches
from tests.worlds import make_content

SAYINGS = {
    Why: lambda why: refusal_words(Refusal(why, 5)),
    Reason: lambda it: reason_words(it, Pursuit.HUNT),
    Pursuit: lambda it: option_words(Option(it, 0, (0, 0), {}, "goblin"), make_content()),
    DeedKind: lambda it: deed_words(Deed(0, it, "goblin", 2), make_content()),
    Matter: lambda it: concern_words(Concern(it, 1, (0, 0), "weapon", 5), make_content(), "Smithy"),
    Wait: lambda it: wait_words(it, 40),
    GoalKind: lambda it: goal_words(
        Goal(kind=it, building="market", text="Wait" * (it is GoalKind.SCRIPTED)), make_content()
    ),
}


@pytest.mark.parametrize("kind", SAYINGS)
def test_each_member_has_words_of_its_own(kind):
    words = [SAYINGS[kind](member) for member in kind]
    assert len(set(words)) == len(kind)
    assert not [each for each in words if not each or "{" in each]


def test_figures():
    assert (number(1234567), signed(-40), signed(40), signed(0)) == ("1,234,567", "−40", "+40", "0")
    assert (clock(4), clock(305), clock(18005)) == ("0:00", "1:01", "1:00:01")


@pytest.mark.parametrize(
    ("query", "text"),
    [
        ("WARRIOR osr", "Osric · Level 3 warrior"),
        ("\u0451\u0436", "\u0415\u0416\u0418\u041a"),
        ("zoe", "Zoë"),
        ("STRASSE", "Straße"),
        ("\u03bf\u03b4\u03cc\u03c2", "\u039f\u0394\u039f\u03a3"),
        ("ISIK", "I\u015f\u0131k"),
        ("rogues’", "Rogues' guild"),
        ("騎士", "白い騎士"),
    ],
)
def test_search_ignores_case_and_accents_in_any_script(query, text):
    assert matches(query, text)
    assert not matches(query + " x", text)
