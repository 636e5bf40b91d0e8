"""Formats the times and durations of a realm's clock."""

from game.content.realm.tuning import MINUTES_PER_DAY, MINUTES_PER_HOUR
from game.rules.realm.state import Realm
from game.text import _

_HOURS_SHOWN = 72


def span(minutes: int) -> str:
    hours, rest = divmod(max(minutes, 0), MINUTES_PER_HOUR)
    if hours > _HOURS_SHOWN:
        return _("{days} d {hours} h").format(days=hours // 24, hours=hours % 24)
    if hours and rest:
        return _("{hours} h {minutes} min").format(hours=hours, minutes=rest)
    return _("{hours} h").format(hours=hours) if hours else _("{minutes} min").format(minutes=rest)


def whole_hours(hours: int) -> str:
    return _("{hours} h").format(hours=hours)


def time_of_day(minute: int) -> str:
    return "{}:{:02}".format(*divmod(minute % MINUTES_PER_DAY, MINUTES_PER_HOUR))


def moment(minute: int) -> str:
    """A minute as a calendar day and time. Hours after midnight count as the next day."""
    day = minute // MINUTES_PER_DAY + 1
    return _("day {day}, {time}").format(day=day, time=time_of_day(minute))


def coming(realm: Realm, minute: int) -> str:
    return _("in {span} ({moment})").format(span=span(minute - realm.minute), moment=moment(minute))
