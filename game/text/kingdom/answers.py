"""What a hero says to a bounty."""

from game.content.catalogue import Content
from game.rules.kingdom.queries.offers import Answer, Objection, Quote
from game.rules.kingdom.queries.turnout import Chance
from game.text import _, mark, ngettext
from game.text.figures import number
from game.text.kingdom.people import option_words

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
    Objection.NOT_INVITED: mark("Not offered to this guild"),
    Objection.WARNED_OFF: mark("Heeds your keep-away flag"),
}
_COMMON: dict[str, str] = {
    Objection.NO_WAY: mark("They know no way there."),
    Objection.FLEEING: mark("They are in retreat."),
    Objection.RECOVERING: mark("They are in retreat."),
    Objection.GAVE_UP: mark("They tried, and gave up."),
    Objection.TOO_DANGEROUS: mark("It is too dangerous."),
    Objection.TOO_FAR: mark("It is too far away."),
    Objection.NOT_ITS_TRADE: mark("They have no taste for such work."),
    Objection.BUSY: mark("They have better things to do."),
    Objection.NOT_INVITED: mark("It is not offered to their guilds."),
    Objection.WARNED_OFF: mark("They heed your keep-away flag."),
}


def common_objection_words(objection: str) -> str:
    """The heroes' shared objection, in words. None means that there were no heroes to ask."""
    if not objection:
        return _("You have no heroes.")
    return _(_COMMON.get(objection, mark("It is not worth the trouble.")))


def turnout_words(terms: Quote) -> str:
    """The turnout forecast, in words. Empty if no one would go, or if no one else is needed."""
    turnout, gold = terms.turnout, number(terms.enough_for_a_band or 0)
    if turnout.chance is Chance.WITH_LATECOMERS:
        count = len(turnout.latecomers) + turnout.recruits
        return ngettext(
            "More are needed. {count} is likely to join, and then they should set out.",
            "More are needed. About {count} are likely to join, and then they should set out.",
            count,
        ).format(count=count)
    if not terms.too_few:
        return ""
    if terms.enough_for_a_band:
        remedy = _("{gold} gold should draw enough.").format(gold=gold)
    else:
        remedy = _("More or stronger heroes would help.")
    return _("Too few so far, and enough are unlikely to join in time.") + " " + remedy


def objection_words(answer: Answer, level: int, content: Content) -> str:
    if not answer.objection:
        return ""
    doing = option_words(answer.rather, content) if answer.rather else ""
    return _(_OBJECTIONS[answer.objection]).format(level=level, doing=doing[:1].lower() + doing[1:])


def is_for_now(answer: Answer) -> bool:
    """Whether a refusal is temporary: no sum would do now, but one may later."""
    passing = Objection.FLEEING, Objection.RECOVERING, Objection.BUSY, Objection.WARNED_OFF
    return answer.price is None and (answer.may_join or answer.objection in passing)


def answer_words(answer: Answer, level: int, content: Content) -> str:
    if not (reason := objection_words(answer, level, content)):
        return _("Goes for this bounty.")
    if answer.objection is Objection.NOT_INVITED:
        return f"{reason}."
    if is_for_now(answer):
        return _("{reason}; will think about it afterwards.").format(reason=reason)
    if answer.price is None:
        return _("{reason}; no sum would do.").format(reason=reason)
    return _("{reason}; {gold} would do.").format(reason=reason, gold=number(answer.price))
