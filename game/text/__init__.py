"""Puts the game's data into words. Whatever a player reads goes through `_` or `ngettext`."""

import gettext
from functools import cache
from io import BytesIO

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from game.resources import ASSETS
from game.text.system_language import system_languages

LANGUAGES = {"en": "English", "ru": "Русский"}
"""Each by its own name for itself."""
SOURCE_LANGUAGE = "en"
LOCALE = ASSETS / "locale"
_catalogue = gettext.NullTranslations()


def _(message: str) -> str:
    return _catalogue.gettext(message) if message else ""


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue.ngettext(one, many, count)


def mark(message: str) -> str:
    """Flags words in a table for the catalogue; they are translated where they are used."""
    return message


def use_catalogue(catalogue: gettext.NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def use_language(code: str) -> None:
    """With no code, or one that is unknown, it follows the system."""
    if code not in LANGUAGES:
        code = next((it for it in system_languages() if it in LANGUAGES), SOURCE_LANGUAGE)
    use_catalogue(_catalogue_of(code))


@cache
def _catalogue_of(code: str) -> gettext.NullTranslations:
    """Compiled in memory, so that there is no .mo file to go stale."""
    if code == SOURCE_LANGUAGE:
        return gettext.NullTranslations()
    compiled = BytesIO()
    with (LOCALE / f"{code}.po").open("rb") as source:
        write_mo(compiled, read_po(source, locale=code))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)
