"""Numbers, times and the names of things."""

from collections.abc import Iterable

from game.content.catalogue import Content
from game.content.fields import TICKS_PER_SECOND
from game.text import _, ngettext

Figures = tuple[tuple[str, str], ...]


def number(value: int) -> str:
    # Translators: the mark between thousands.
    return f"{value:,}".replace(",", _(",")).replace("-", "−")


def signed(value: int) -> str:
    return f"+{number(value)}" if value > 0 else number(value)


def decimal(value: float) -> str:
    # Translators: the mark before a fraction.
    return f"{round(value, 2):g}".replace(".", _("."))


def percent(value: float) -> str:
    return _("{amount}%").format(amount=decimal(value))


def tiles(distance: float) -> str:
    whole = int(distance)
    return ngettext("{count} tile", "{count} tiles", whole).format(count=number(whole))


def clock(ticks: int) -> str:
    minutes, rest = divmod(max(ticks, 0) // TICKS_PER_SECOND, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{rest:02}" if hours else f"{minutes}:{rest:02}"


def title(content: Content, kind: str) -> str:
    """The name of anything in the content, to stand alone."""
    found = content.units.get(kind) or content.buildings.get(kind) or content.items.get(kind)
    ability = content.skills.get(kind) or content.spells.get(kind) or content.research.get(kind)
    named = found or ability or content.relics.get(kind) or content.charters.get(kind)
    knack = content.trainings.get(kind) or content.enchantments.get(kind)
    return _(named.name if named else knack.name if knack else "")


def noun(content: Content, kind: str) -> str:
    """The same, for the middle of a sentence."""
    return uncapital(title(content, kind))


def uncapital(words: str) -> str:
    return words[:1].lower() + words[1:]


def sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}."


def listed(words: Iterable[str]) -> str:
    *most, last = [*words] or [""]
    return _("{most} and {last}").format(most=", ".join(most), last=last) if most else last


def boss_name(content: Content, kind: str) -> str:
    """Empty for anything that is no boss."""
    return _(content.units[kind].boss) if kind in content.units else ""


def relic_name(content: Content, relic: str) -> str:
    """Empty for anything that is no relic."""
    return _(content.relics[relic].name) if relic in content.relics else ""


def given_name(name: str) -> str:
    """A map object's name, as a player should read it: `old_grim` is Old grim."""
    words = _(name).replace("_", " ")
    return words[:1].upper() + words[1:]


def seconds(ticks: int) -> str:
    return _("{seconds} s").format(seconds=-(-ticks // TICKS_PER_SECOND))


def given(*rows: tuple[str, object, str]) -> Figures:
    """Of rows of a label, an amount and its words, those that have an amount."""
    return tuple((label, words) for label, amount, words in rows if amount)


def distance(length: float) -> str:
    if length == int(length):
        return tiles(length)
    return _("{fraction} tiles").format(fraction=decimal(length))
