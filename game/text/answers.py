"""What a hero says to a bounty."""

from game.content.catalogue import Content
from game.rules.kingdom.queries.offers import Answer, Objection
from game.text import _, mark
from game.text.figures import number
from game.text.people import option_words

_OBJECTIONS = {
    Objection.NO_WAY: mark("Knows no way there"),
    Objection.FLEEING: mark("Running for dear life"),
    Objection.RECOVERING: mark("Recovering from a retreat"),
    Objection.GAVE_UP: mark("Tried, and gave up"),
    Objection.TOO_DANGEROUS: mark("Too dangerous at level {level}"),
    Objection.TOO_FAR: mark("Too far away"),
    Objection.TAKEN: mark("Enough are going already"),
    Objection.NOT_ITS_TRADE: mark("Has no taste for such work"),
    Objection.BUSY: mark("Busy: {doing}"),
    Objection.TOO_LITTLE: mark("Not worth the trouble"),
}


def objection_words(answer: Answer, level: int, content: Content) -> str:
    if not answer.objection:
        return ""
    doing = option_words(answer.rather, content) if answer.rather else ""
    return _(_OBJECTIONS[answer.objection]).format(level=level, doing=doing[:1].lower() + doing[1:])


def is_for_now(answer: Answer) -> bool:
    """No sum would do at this moment, but the moment will pass."""
    passing = Objection.FLEEING, Objection.RECOVERING, Objection.BUSY
    return answer.price is None and answer.objection in passing


def answer_words(answer: Answer, level: int, content: Content) -> str:
    if not (reason := objection_words(answer, level, content)):
        return _("Goes for this bounty.")
    if is_for_now(answer):
        return _("{reason}; will think about it afterwards.").format(reason=reason)
    if answer.price is None:
        return _("{reason}; no sum would do.").format(reason=reason)
    return _("{reason}; {gold} would do.").format(reason=reason, gold=number(answer.price))
